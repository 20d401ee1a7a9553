"""Share out what one candidate holds between the two people that they turn out to be."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

import msgspec
from django.db.models import F

from candidates.models import (
    Application,
    Candidate,
    Correction,
    FileKind,
    FormerVersion,
    Source,
    StoredFile,
    UploadItem,
)
from candidates.models.applications import DecidedFields
from candidates.people import pool_consent, versions
from candidates.people.corrections.carrying import drop_copies_from_others
from candidates.people.duplicates.attachments import Mentions
from candidates.people.duplicates.fingerprints import same_name, share_a_contact
from candidates.people.duplicates.keys import identity_of

ALWAYS = datetime(1970, 1, 1, tzinfo=UTC)
WRITTEN_ON_AN_APPLICATION = {
    "notes": "created_at",
    "clearances": "made_at",
    "verdict_requests": "made_at",
    "verdicts": "given_at",
    "messages": "created_at",
    "replies": "created_at",
}


class Separation:
    """What was done `since` then was about the person whose CV was ranked at the time."""

    def __init__(self, stayer: Candidate, leaver: Candidate, since: datetime = ALWAYS) -> None:
        self.people, self.since = (stayer, leaver), since
        self.files = stayer.files.order_by("received_at", "pk").in_bulk()
        self.current = versions.current_file(stayer)
        self.former = list(FormerVersion.objects.filter(file__in=self.files).order_by("until"))

    def divide_files(self, staying: Collection[int], leaving: Collection[int]) -> None:
        """Any other file goes to the one whom it resembles."""
        stayer, leaver = self.people
        for file in self.files.values():
            if file.pk in leaving:
                self._give(file, leaver)
        cvs = [file for file in self.files.values() if file.kind == FileKind.CV and file.identity]
        known = [file for file in cvs if file.pk in staying or file.pk in leaving]
        for file in self.files.values():
            if file.pk not in staying and file.pk not in leaving:
                mine, theirs = (_resemblance(file, known, person) for person in (stayer, leaver))
                if theirs > mine or (theirs == mine and self._shown_at(file.received_at) == leaver):
                    self._give(file, leaver)
        drop_copies_from_others(Correction.objects.filter(file__in=self.files))

    def divide_applications(self) -> None:
        sent = UploadItem.objects.filter(file__in=self.files, file__kind=FileKind.CV)
        senders = defaultdict(set)
        for offer_id, sender in sent.values_list("upload__offer", "file__candidate"):
            senders[offer_id].add(sender)
        by_offer = defaultdict(list)
        for application in Application.objects.filter(candidate__in=self.people):
            by_offer[application.offer_id].append(application)
        for offer_id, applications in by_offer.items():
            if len(applications) == 1:
                applications += self._assign(applications[0], senders[offer_id])
            if len(applications) == 2:
                self._divide(*applications)
                self._divide(*reversed(applications))
        Application.objects.filter(candidate__in=self.people).update(version=F("version") + 1)

    def rank_each(self, preferred: Collection[int | None] = ()) -> None:
        """Each is ranked by the CV that is ranked now, or else a preferred one, or their newest."""
        for person in self.people:
            cvs = person.files.filter(kind=FileKind.CV)
            now = cvs.filter(pk=self.current.pk).first() if self.current else None
            if file := now or cvs.filter(pk__in=[pk for pk in preferred if pk]).first():
                versions.make_current(file)
            else:
                versions.refresh(person)
        pool_consent.refresh([person.pk for person in self.people])

    def _give(self, file: StoredFile, person: Candidate) -> None:
        file.candidate, file.current = person, False
        file.save(update_fields=["candidate", "current"])

    def _shown_at(self, moment: datetime) -> Candidate:
        later = self.former[bisect_right(self.former, moment, key=lambda one: one.until) :]
        file = (
            self.files[later[0].file_id] if later else self.current and self.files[self.current.pk]
        )
        if file and file.received_at > moment:  # release 0.1.0 did not record former versions
            cvs = [one for one in self.files.values() if one.kind == FileKind.CV]
            file = next((one for one in reversed(cvs) if one.received_at <= moment), file)
        return file.candidate if file and file.candidate else self.people[0]

    def _assign(self, application: Application, senders: set[int]) -> list[Application]:
        """Give it to the one who applied. Where both did, return one made for the other."""
        applicants = set(senders)
        if application.created_at < self.since:
            applicants.add(application.candidate_id)
        elif application.source == Source.POOL or not senders:
            applicants.add(self._shown_at(application.created_at).pk)
        if len(applicants) == 1:
            application.candidate_id = applicants.pop()
            application.save(update_fields=["candidate"])
            return []
        (other,) = applicants - {application.candidate_id}
        return [Application.objects.create(offer_id=application.offer_id, candidate_id=other)]

    def _divide(self, source: Application, target: Application) -> None:
        def about_target(moment: datetime) -> bool:
            return moment >= self.since and self._shown_at(moment).pk == target.candidate_id

        for relation, dated_by in WRITTEN_ON_AN_APPLICATION.items():
            rows = getattr(source, relation)
            theirs = [pk for pk, at in rows.values_list("pk", dated_by) if about_target(at)]
            rows.filter(pk__in=theirs).update(application=target)
        decisions = list(source.decisions.filter(made_at__gte=self.since))
        if moving := [one for one in decisions if about_target(one.made_at)]:
            start = msgspec.convert(decisions[0].before, DecidedFields)
            source.decisions.filter(pk__in=[one.pk for one in moving]).update(application=target)
            _replay(source, start, [one for one in decisions if one not in moving])
            _replay(target, target.state, moving)
            if target.furthest_phase > source.furthest_phase and not target.interview_at:
                source.interview_at, target.interview_at = None, source.interview_at
                Application.objects.bulk_update([source, target], ["interview_at"])


def _resemblance(file: StoredFile, cvs: list[StoredFile], person: Candidate) -> tuple[int, ...]:
    """How well the file fits the person's CVs: by contacts, by name, and by coming with one."""
    uploads = set(file.items.values_list("upload", flat=True))
    fits = []
    for cv in (one for one in cvs if one.candidate_id == person.pk):
        theirs = identity_of(cv)
        if file.kind == FileKind.CV and file.identity:
            mine = identity_of(file)
            fit: tuple[int, int] = share_a_contact(mine, theirs), same_name(mine.name, theirs.name)
        else:
            fit = (Mentions(file).strength(theirs) if file.kind else None) or (0, 0)
        fits.append((*fit, cv.items.filter(upload__in=uploads).exists()))
    return max(fits, default=(0, 0, 0))


def _replay(application: Application, state: DecidedFields, decisions: list[Any]) -> None:
    """Make the same decisions from another starting point, so that each can still be undone."""
    for decision in (one for one in decisions if not one.undone_at):
        if decision.phase == decision.before["phase"]:  # it only declined or reinstated
            decision.phase = state.phase
        decision.before = msgspec.to_builtins(state)
        decision.save(update_fields=["phase", "before"])
        declined_at = (state.declined_at or decision.made_at) if decision.declined else None
        furthest = max(state.furthest_phase, decision.phase)
        state = DecidedFields(decision.phase, furthest, declined_at, decision.reason)
    Application.objects.filter(pk=application.pk).update(**msgspec.structs.asdict(state))
    application.refresh_from_db()
