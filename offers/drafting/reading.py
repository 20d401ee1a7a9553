"""One sentence of an advert, with all that the lists and the grammar find in it."""

import re
from functools import cached_property

from offers.drafting import cues
from offers.drafting.advert_line import Line
from offers.drafting.coordination import lists_of, with_shared_words
from offers.drafting.phrases import Frame, Phrase, phrases_of
from offers.drafting.tokens import Token, tokens_of
from offers.drafting.words import TAGS, Tag
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind, Mention
from vocabulary.text.durations import Length, find_lengths
from vocabulary.text.folding import fold
from vocabulary.text.language import advert_language
from vocabulary.text.levels import DegreeLevel
from vocabulary.text.negation import waived
from vocabulary.text.spans import Span, overlap

_RECENTLY = re.compile(r"(?:last|past|first|ultimos|derniere?s|primeiros|after|apos|apres) \Z")
_NOT_AT_WORK = re.compile(
    r" (?:in business|of history|de (?:mercado|historia)|d'existence|or older|left\b|remaining|"
    r"(?!of |in )\w+ (?:degree|diploma|program))"
)
_NO_UNIT = re.compile(r"\b(\d\d?)(?: ?(?:to|-) ?\d\d?)?\+(?= (?:\w+ ){0,2}(?:exp|background))")
_YEARS_IN_WORDS = {
    1: re.compile(r"(?<!\d )\ba (?:full )?year(?= of |'s | or (?:more|two))"),
    2: re.compile(r"\b(?:a couple(?: of)? years|um par de anos)"),
    5: re.compile(r"\b(?:half a decade|meia decada)"),
    10: re.compile(r"\b(?:(?<!half )a decade|uma decada|une decennie|une dizaine d'annees)"),
    15: re.compile(r"\bune quinzaine d'annees"),
}
# Time that gives no number, and the share in "8 anos, dos quais 3": neither names a skill.
_LOOSE_TIME = re.compile(
    r"\b(?:(?:several|a few|many|some|varios|alguns|plusieurs|quelques) (?:years|anos|annees)|"
    r"(?:of which|dos quais|dont) \d\d?)\b(?! (?:years?|anos?|ans?)\b)"
)
_GRADUATED = re.compile(r"\b(?:(?:formad|graduad)[oa]s?(?:\(a\))?|diplomee?s?) (?:ha|depuis) ")
_SINCE = re.compile(r"\b(?:for|ha|depuis|por) (?:\w+ ){0,3}\Z")
_OF_APPLICANT = re.compile(
    rf"{cues.READER.pattern}|{cues.SEEKS.pattern}|"
    r"\b(?:must|should|who|ter|at least|minim\w+|pelo menos|au moins)\b"
)
_OF_A_LICENCE = re.compile(r"\b(?:permis|cnh|cdl|categor\w+|class) \Z")
_YOUNGEST = 16
_NEAR = 40  # characters
_TIME_LIMIT = re.compile(
    r"(?:(?:last|past|first) |(?<=within ))\w+ (?:\(\w+\) )?(?:year|month|day)s?"
)
_WELCOME_ALL_THE_SAME = re.compile(
    r"(?:but|though|mas|mais) (?:is |e |est )?(?:not|nao|pas) (?:e |sao )?"
    r"(?:required|neces|obrig|exig)|"
    r"(?:required|necessar\w+),? (?:but|mas) (?:\w+ ){0,3}(?:prefer|desir|desej|plus|help|valoriz)"
)
# How adverts, unlike CVs, name a level of study.
_STUDY_WORDS = {
    DegreeLevel.DOCTORATE: r"bac ?\+ ?8",
    DegreeLevel.MASTER: r"bac ?\+ ?[56]|(?:ecole|formation) d'ingenieurs?|ms(?= degree| in\b|/)|"
    r"juris doctor\w*|j\.?d\.?(?= degree| from)|pharm\.? ?d",
    DegreeLevel.POST_GRADUATION: r"bac ?\+ ?4",
    DegreeLevel.BACHELOR: r"bac ?\+ ?3|superior(?= (?:complet|conclu|em\b|cursando|incomplet))|"
    r"nivel superior|(?:formad|graduad)[oa](?:\(a\))?(?= em)|(?<=tecnico ou )superior|(?:four|"
    r"4)[ -]year (?:college )?degree|degree[ -](?:level|educated|qualified)|b[as](?= degree| in\b|"
    r"/| or\b)",
    DegreeLevel.SHORT_CYCLE: r"bac ?\+ ?[12]|(?:two|2)[ -]year (?:college )?degree|"
    r"associate'?s(?: degree)?",
    DegreeLevel.SECONDARY: r"bac(?: pro\w*)?(?! ?\+)|(?:formacao|nivel) tecnic[oa]|nivel medio|"
    r"2.? grau|1[0-2].? classe|tecnico(?= (?:complet|conclu|ou superior))|(?:(?<=p/)|(?<=p ou ))bp",
    None: r"ensino (?:fundamental|basico)|escolaridade(?: (?:minima|obrigatoria))*|\d.{0,2} ano\b|"
    r"habilitacoes(?: literarias| academicas)?|cursando|graduat(?:e|ion)(?= (?:of|from))|"
    r"formacao(?= (?:academica |superior )?(?:em|na area))|de formation|diplomee?s?|"
    r"formation(?= (?:en|dans|de niveau|de type|initiale|superieure|technique))|diploma|"
    r"(?<!high )(?<!some )degrees?(?! of)|major(?= in\b)",
}
_STUDIES = [(re.compile(rf"\b(?:{words})(?!\w)"), level) for level, words in _STUDY_WORDS.items()]
# These are also everyday words: "maîtrise d'Excel", "licence de soudure", "a high degree of".
_NO_DEGREE = re.compile(
    r"maitrise(?! en\b)|licen[cs]e(?! (?:pro|en\b|ou (?:un )?(?:master|bts|equi)))|degree of|"
    r"master(?! ?(?:'s|s\b|[12]\b|degree|of\b|in\b|en\b|ou\b|or\b|/|,|$))|but\b|cap\b(?<!CAP)|"
    r"secondary(?! (?:school|educ))|especializacao|bit\b|bms\b|cet\b|grades?\b|(?<=[A-Za-z]-)\w\w\b"
)


class Reading:
    def __init__(self, line: Line, lexicon: Lexicon, language: str) -> None:
        self.line = line
        self.text, self.folded = line.text, line.folded
        self.lexicon = lexicon
        self.language = advert_language(line.text, language)
        self._mentions: dict[Kind, list[Mention]] = {}

    def mentions(self, kind: Kind) -> list[Mention]:
        """Of the lists' terms, but for those that the sentence says are not needed."""
        if kind not in self._mentions:
            found = self.lexicon.find(kind, self.text)
            self._mentions[kind] = [one for one in found if not self.is_waived(one.start)]
        return self._mentions[kind]

    @cached_property
    def _waived(self) -> list[Span]:
        """What is not asked for: "No PhD required", and the employer in "A firm of 40 seeks…"."""
        spans = [] if _WELCOME_ALL_THE_SAME.search(self.folded) else waived(self.folded)
        seeks = None if self.line.is_listed else cues.SEEKS.search(self.folded)
        is_employer_first = seeks and not cues.READER.search(self.folded, 0, seeks.start())
        return [(0, seeks.start()), *spans] if seeks and is_employer_first else spans

    def is_waived(self, position: int) -> bool:
        return any(start <= position < end for start, end in self._waived)

    @cached_property
    def lengths(self) -> list[Length]:
        """The times of experience that it names."""
        bare = [Length(12 * int(one[1]), *one.span()) for one in _NO_UNIT.finditer(self.folded)]
        for years, pattern in _YEARS_IN_WORDS.items():
            bare += [Length(12 * years, *one.span()) for one in pattern.finditer(self.folded)]
        return [
            one
            for one in find_lengths(self.folded) or bare
            if not self.is_waived(one.start) and not self._measures_something_else(one)
        ]

    def _measures_something_else(self, length: Length) -> bool:
        """An age, a course, the employer's history, or the time since a licence or a degree."""
        if _RECENTLY.search(self.folded, 0, length.start) or _NOT_AT_WORK.match(
            self.folded, length.end
        ):
            return True
        since = _SINCE.search(self.folded, 0, length.start)
        if since and any(
            since.start() < one.end() <= length.start for one in _GRADUATED.finditer(self.folded)
        ):
            return True
        is_of_applicant = self.line.is_listed or _OF_APPLICANT.search(self.folded, 0, length.start)
        is_licence = cues.LICENSED.search(self.folded, 0, length.start)
        has_lasted = (is_licence or not is_of_applicant) and since
        if length.months >= 12 * _YOUNGEST:
            return "experi" not in self.folded[max(length.start - _NEAR, 0) : length.end + _NEAR]
        return bool(has_lasted) and "experi" not in self.folded

    @cached_property
    def studies(self) -> dict[Span, DegreeLevel | None]:
        """Where it speaks of a degree, and of which level if it says so."""
        found: dict[Span, DegreeLevel | None] = {}
        listed = [
            ((one.start, one.end), term)
            for one in self.mentions("degree")
            if (term := self.lexicon.lookup("degree", one.name)) and self._is_degree(one)
        ]
        worded = [
            (one.span(), level)
            for pattern, level in _STUDIES
            for one in pattern.finditer(self.folded)
            if not self.is_waived(one.start())
        ]
        exact = [(span, term.level) for span, term in listed if not term.vague]
        loose = [(span, None if t.name == "Diploma" else t.level) for span, t in listed if t.vague]
        levelled = [one for one in worded if one[1]]
        for span, level in levelled + exact + loose + worded:
            if same := next((other for other in found if overlap(span, other)), None):
                found[min(span[0], same[0]), max(span[1], same[1])] = found.pop(same)
            else:
                follows = any(0 <= span[0] - end < 3 for _, end in found)  # "MS degree"
                found[span] = None if follows and (span, level) in loose else level
        return dict(sorted(found.items()))

    def _is_degree(self, mention: Mention) -> bool:
        written = self.text[mention.start : mention.end]
        if _OF_A_LICENCE.search(self.folded, 0, mention.start):
            return False  # "permis BE"
        if written in ("CAP", "BUT", "CET", "DEA", "BEP"):
            return self.language != "en"
        if fold(written) in TAGS[self.language] and not written.isupper():
            return fold(written) == "degree"
        is_licence = self.folded.startswith("licence", mention.start) and self.language == "en"
        return not is_licence and not _NO_DEGREE.match(self.folded, mention.start)

    @cached_property
    def lists(self) -> list[list[Phrase]]:
        """Its noun phrases, those that are listed together in one list."""
        seeks = not self.line.is_listed and cues.SEEKS.search(self.folded)
        opening = Frame.ASIDE if seeks else Frame.BARE
        phrases = phrases_of(self.text, self.tokens, self.language, opening)
        return [with_shared_words(one, self.language) for one in lists_of(phrases)]

    @cached_property
    def phrases(self) -> list[Phrase]:
        return [one for listed in self.lists for one in listed]

    @cached_property
    def skills(self) -> list[Mention]:
        """The mentions of listed skills, personal qualities aside."""
        terms = [(one, self.lexicon.lookup("skill", one.name)) for one in self.mentions("skill")]
        return [one for one, term in terms if term and term.group != "Personal"]

    def wording(self, mention: Mention) -> str:
        return self.text[mention.start : mention.end]

    @cached_property
    def is_prose(self) -> bool:
        """Whether it is a whole sentence, and no item of a list."""
        return any(one.tag in (Tag.SUBJECT, Tag.CLAUSE) for one in self.tokens)

    @cached_property
    def tokens(self) -> list[Token]:
        settled: dict[Span, Tag] = {}
        named = [
            (one.start, one.end)
            for kind in ("licence", "skill", "technology")
            for one in self.mentions(kind)
            if self._is_one_name(kind, one)
        ]
        for spans, tag in (
            (self._waived, Tag.OTHER),
            (self.studies, Tag.DEGREE),
            ([(one.start, one.end) for one in self.lengths], Tag.KNOWS),
            ([one.span() for one in _TIME_LIMIT.finditer(self.folded)], Tag.CLAUSE),
            ([(one.start, one.end) for one in find_lengths(self.folded)], Tag.OTHER),
            ([one.span() for one in _LOOSE_TIME.finditer(self.folded)], Tag.KNOWS),
            (sorted(named, key=lambda span: span[0] - span[1]), Tag.WORD),
        ):
            for span in spans:
                if not any(overlap(span, other) for other in settled):
                    settled[span] = tag
        return tokens_of(self.text, self.language, settled)

    def _is_one_name(self, kind: Kind, mention: Mention) -> bool:
        """Whether a list has these very words, so that no grammar may part them."""
        written = self.text[mention.start : mention.end]
        if not re.search(r"[ /]", written):
            return kind == "technology" or fold(written) not in TAGS[self.language]
        term = self.lexicon.lookup(kind, written)
        is_framed = re.search(
            r"(?i) (?:or|ou|from|for) |^[^(]*\)|^(?:experi|knowledge|conhec|connai|valid)", written
        )
        return bool(term and term.group != "Personal" and not is_framed)


def years_of(length: Length) -> float:
    return round(length.months / 12, 1)
