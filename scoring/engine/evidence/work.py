"""What each job was about: how far its title, its description and its stack are the offer's."""

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import (
    ASSISTING,
    UNCOUNTED_IN_JOB,
    UNKNOWN,
    VAGUE,
    Source,
)
from scoring.engine.evidence.accepted_terms import Wanted
from scoring.engine.evidence.core import asked_skills, core_stack, rivals_of
from scoring.engine.evidence.credit import IS_TITLE, WHOLE, Column, by_source
from scoring.engine.evidence.likeness import likenesses
from scoring.engine.evidence.sources import Sources
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits
from vocabulary.text.seniority import is_assisting, without_seniority
from vocabulary.text.word_hashes import stems

_TITLE_MENTIONS = 3
_MAIN = 0.5
_TOPICS_A_SKILL = 20  # so much prose about other things weighs as much as naming another skill
_ASSISTANT_SHARE = 0.4
# Where a role's name may be the applicant's own title, when no job was read.
_AS_TITLE = by_source(
    {Source.TITLE: 1, Source.HEADLINE: 1, Source.WORK: 1, Source.CLAIM: 1}
    | dict.fromkeys((Source.SUMMARY, Source.ASIDE, Source.MENTION), 0.6)
)


class Work:
    """Each array but `text_of_cv` has an entry for each job of the selection."""

    def __init__(self, sources: Sources) -> None:
        self._sources, selection, constants = sources, sources.selection, sources.constants
        offer, lexicon = sources.query.offer, sources.query.lexicon
        self._titles: dict[Wanted, tuple[Column, Hits]] = {}
        self._trades: dict[tuple[Wanted, ...], Column] = {}
        self._count = len(selection.job_rows)
        shared_jobs = selection.jobs(sources.shared)
        # Only the words that the advert lacks, so that more of its own never count against a job.
        in_job = selection.sentence_flags(sources.shared) & UNCOUNTED_IN_JOB == 0
        shared = np.bincount(shared_jobs, in_job, self._count)
        topics = np.maximum(selection.job_column("topics") - shared, 0).astype(np.float32)
        self._described = np.where(
            sources.is_job, topics / (topics + constants.terse_job), np.float32(1)
        )

        of_jobs, self.text_of_cv = likenesses(sources, shared_jobs, in_job)
        self.text = self._or_else(of_jobs, self.text_of_cv)

        self.stacks: dict[Wanted, Column] = {}  # how central each part of the core was
        self.is_main: dict[Wanted, NDArray[np.bool_]] = {}
        self.stack: Column | None = None
        if core := core_stack(offer, lexicon):
            asked = self._mentions(self._tagged(sorted(asked_skills(offer, lexicon))))
            others = np.maximum(selection.job_column("skills") - asked, 0)
            rest = constants.stack_against_others * (others + topics / _TOPICS_A_SKILL)
            for one in core:
                self._weigh_stack(one, rest)
            self.stack = np.mean([*self.stacks.values()], axis=0)

    def _or_else(self, own: Column, of_cv: Column) -> Column:
        """Many CVs say little under each job, and list their skills once."""
        prior = of_cv.take(self._sources.selection.job_rows)
        return own + (1 - self._described) * np.maximum(prior - own, 0)

    def _tagged(self, keys: list[int]) -> Hits:
        return self._sources.own(
            self._sources.selection.tagged(keys, np.ones(len(keys), np.float32))
        )

    def _mentions(self, hits: Hits) -> Column:
        selection = self._sources.selection
        job = selection.jobs(hits)
        counts = selection.sentence_flags(hits) & UNCOUNTED_IN_JOB == 0
        weights = np.where(selection.of("source", hits) == Source.TITLE, _TITLE_MENTIONS, counts)
        return np.bincount(job, weights, self._count).astype(np.float32)

    def _weigh_stack(self, core: Wanted, rest: Column) -> None:
        """Several duties and several tools of one stack outweigh a mention beside another stack."""
        sources, query = self._sources, self._sources.query
        mentions = self._mentions(sources.find(core.terms))
        rivals = self._mentions(self._tagged(rivals_of(core, query.offer, query.lexicon)))
        whole = mentions + sources.constants.stack_against_rivals * rivals + rest
        own = mentions / np.maximum(whole, np.float32(1e-6))
        self.stacks[core] = self._or_else(own, own.take(sources.selection.first_job[:-1]))
        self.is_main[core] = (mentions >= rivals) & (own >= _MAIN)

    def titles(self, role: Wanted) -> tuple[Column, Hits]:
        """How far each job's title is the role, and the places that name the role."""
        if role not in self._titles:
            self._titles[role] = self._match_titles(role)
        return self._titles[role]

    def _match_titles(self, role: Wanted) -> tuple[Column, Hits]:
        sources, selection = self._sources, self._sources.selection
        hits = Hits.join([sources.find(role.terms), *self._unlisted(role)])
        hits = hits.worth(hits.share * _AS_TITLE.take(selection.of("source", hits)))
        hits = hits.where(hits.share > 0)
        shares = np.maximum(
            highest(self._count, selection.jobs(hits), hits.share), self._shared_words(role)
        )
        return shares, hits

    def _unlisted(self, role: Wanted) -> list[Hits]:
        """Titles with the very words of a role that no list knows."""
        selection, found = self._sources.selection, []
        for name in role.unknown:
            words = set(stems(without_seniority(name)))
            hits = Hits.join([selection.worded([word]) for word in words])
            _, first, counts = np.unique(hits.place, return_index=True, return_counts=True)
            hits = hits[first[counts == len(words)]]
            hits = hits.where(IS_TITLE.take(selection.of("source", hits)))
            assists = (selection.of("flags", hits) & ASSISTING > 0) & (not is_assisting(name))
            found.append(hits.worth(np.where(assists, np.float32(_ASSISTANT_SHARE), hits.share)))
        return found

    def _shared_words(self, role: Wanted) -> Column:
        sources, selection = self._sources, self._sources.selection
        best, has_all = np.zeros(self._count, np.float32), np.zeros(self._count, bool)
        for phrase in role.words:
            covered, whole = np.zeros(self._count, np.float32), sum(t.weight for t in phrase)
            for topic in phrase:
                hits = selection.about([topic.key], np.ones(1, np.float32))
                hits = hits.where(IS_TITLE.take(selection.of("source", hits)))
                covered[selection.jobs(sources.own(hits))] += topic.weight / whole
            best = np.maximum(best, covered**2)
            has_all |= (covered >= WHOLE) & (len(phrase) > 1)  # as in "Java Front-End Developer"
        flags = selection.of("flags", selection.titles)
        if not any(map(is_assisting, role.names)):
            best[flags & ASSISTING > 0] *= _ASSISTANT_SHARE
        if not role.unknown:  # where the lists know both, they say how close the two are
            best[sources.is_job & (flags & (VAGUE | UNKNOWN) == 0) & ~has_all] = 0
        return best * np.float32(sources.constants.shared_title_words)

    def trade(self, *roles: Wanted) -> Column:
        """How far each job was in one of the roles: by its title, lifted by the work described."""
        if roles not in self._trades:
            self._trades[roles] = self._lifted(np.max([self.titles(one)[0] for one in roles], 0))
        return self._trades[roles]

    def _lifted(self, titles: Column) -> Column:
        constants, selection = self._sources.constants, self._sources.selection
        room = constants.lift_open_title - constants.lift_other_title
        lift = constants.lift_other_title + room * titles
        is_open = selection.of("flags", selection.titles) & (VAGUE | UNKNOWN) > 0
        lift[is_open | ~self._sources.is_job] = constants.lift_open_title
        described = self.text if self.stack is None else (self.text + self.stack) / 2
        return titles + (1 - titles) * lift * described**constants.lift_power
