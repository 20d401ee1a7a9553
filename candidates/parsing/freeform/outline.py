"""What each row of a section could be: part of an entry's head, or of its description."""

import re
from functools import cached_property

from candidates.parsing.freeform import cues
from candidates.parsing.freeform.labels import label_at
from candidates.parsing.freeform.pieces import Joint, Piece, pieces_of
from candidates.parsing.freeform.rows import Row, Style
from vocabulary.text.dates.values import Dates
from vocabulary.text.dates.words import SINCE

DESCRIPTION_LABELS = ("duties", "technologies", "subjects", "marks")
FIELD_LABELS = ("title", "employer", "dates", "place", "sector", "degree", "institution")
_BEFORE_DATE = re.compile(r"(?:^|[\t|•·,:;/(\[–—-]|  ) ?$")
_COMPLETED = re.compile(
    r"(?:conclu\w+|previs\w+|graduated|completed|expected|class|obtenue?|promotion)(?: \w+)? $",
    re.I,
)
_AFTER_DATE = re.compile(r" ?(?:$|[\t|•·:)\](–—-]|  )")
_SINCE = re.compile(SINCE)
_LONGEST_NAME_LINE = 130


def is_range(dates: Dates) -> bool:
    return any(period.current or period.start != period.end for period in dates.periods)


def is_since(dates: Dates) -> bool:
    return _SINCE.match(dates.text) is not None


class Outlined:
    """A row, as one kind of section sees it. Most rows are bullets and are never cut up."""

    def __init__(self, row: Row, score: cues.Cues, body: Style) -> None:
        self.row, self._score = row, score
        self.label = "" if row.bullet and ":" not in row.text[:40] else label_at(row)[0]
        style = row.style
        self.capitals = row.text[:12].isupper() and len(row.text) > 5
        self.stands_out = style.bold > body.bold or style.size > body.size + 0.4 or row.heading
        self.look = (style, row.bullet, self.label if self.label in FIELD_LABELS else "")

    @cached_property
    def pieces(self) -> list[Piece]:
        return pieces_of(self.row, self._score)

    @cached_property
    def role(self) -> float:
        if self.label in ("title", "degree"):
            return cues.CLEAR
        pieces = [piece for piece in self.pieces if piece.wordiness < 3.5 and not piece.place]
        if len(pieces) == 1 and self.row.dates and cues.is_placement(pieces[0].words):
            return min(pieces[0].role, 1.5)  # "Internship, 2019" may stand under the real title
        return max((piece.role for piece in pieces), default=0.0)

    @cached_property
    def organisation(self) -> float:
        if self.label in ("employer", "institution"):
            return cues.CLEAR
        return max((p.organisation for p in self.pieces if p.wordiness < 1.5), default=0.0)

    @cached_property
    def wordiness(self) -> float:
        """Titles are often in sentence case, so the words of a clear one count for little."""
        return sum(
            piece.wordiness * (0.3 if piece.role == cues.CLEAR else 1)
            for piece in self.pieces
            if piece.joint != Joint.BRACKET
        )

    @cached_property
    def is_prose(self) -> bool:
        text = self.row.text
        if self.label in FIELD_LABELS:
            return False
        if self.label in DESCRIPTION_LABELS or (self.row.bullet and not self.stands_out):
            return True
        if len(text) > _LONGEST_NAME_LINE and text.count("\t") + text.count("|") < 2:
            return True
        sentence = text[-1] == "." and len(self.pieces) == 1 and self.pieces[0].end < len(text)
        if sentence and self.wordiness and self.role < cues.CLEAR and not self.row.dates:
            return True
        if self.wordiness > 1.5 and self.pieces[0].text[0].islower() and self.role < cues.LIKELY:
            return True
        return self.wordiness + (text[-1] in ".;") > (4.5 if self.stands_out else 2.4)

    @cached_property
    def dates(self) -> Dates | None:
        """The dates that this row gives to an entry, as opposed to a date in a sentence."""
        row = self.row
        if not row.dates or self.label in DESCRIPTION_LABELS:
            return None
        dates = max(row.dates, key=lambda found: (self._set_apart(found), is_range(found)))
        if not self.is_prose:
            return dates if self._set_apart(dates) or is_range(dates) or self._named else None
        start, end = dates.span
        own_cell = "\t" in (row.text[start - 1 : start], row.text[end : end + 1])
        if own_cell or (
            start == 0 and (is_range(dates) or not row.bullet) and self._set_apart(dates)
        ):
            return dates
        if start < 200 and (is_range(dates) or self._set_apart(dates)) and self._named:
            return dates
        return None

    @property
    def names_role(self) -> bool:
        """Whether it opens with a clear title or degree, even as a bullet or a sentence."""
        return any(piece.role == cues.CLEAR and piece.wordiness < 3 for piece in self.pieces[:2])

    @property
    def is_role_line(self) -> bool:
        return not self.is_prose and self.role >= cues.LIKELY

    @property
    def may_open(self) -> bool:
        return not self.is_prose or (len(self.row.text) < 160 and self.names_role)

    @property
    def is_remark(self) -> bool:
        """Whether its dates run on from a few ordinary words: "... bids won since 2022"."""
        if self.dates is None or self.label or self._set_apart(self.dates):
            return False
        return sum(piece.wordiness for piece in self.pieces) > 1.5

    @property
    def mentions_a_date(self) -> bool:
        """A date that runs on from a phrase with no second name in it: "Best Seller in 2019"."""
        dates = self.dates
        if dates is None or self.label or self.stands_out:
            return False
        if is_range(dates) and not (is_since(dates) and self.wordiness and self.role < cues.LIKELY):
            return False
        ends_sentence = self.row.text.startswith(".", dates.span[1])
        names = [p for p in self.pieces if p.start < dates.span[0] or not ends_sentence]
        return len(names) == 1 and not self._set_apart(dates)

    @property
    def _named(self) -> bool:
        return self.role == cues.CLEAR or self.organisation >= 2.5 or self.label == "dates"

    def _set_apart(self, dates: Dates) -> bool:
        start, end = dates.span
        text = self.row.text
        restyled = any(abs(at - start) < 2 or abs(at - end) < 2 for at, _ in self.row.styles[1:])
        if restyled or (start == 0 and not text[end + 1 : end + 2].islower()):
            return True
        before = _BEFORE_DATE.search(text[max(0, start - 3) : start])
        before = before or _COMPLETED.search(text, max(0, start - 20), start)
        return bool(before and _AFTER_DATE.match(text, end))
