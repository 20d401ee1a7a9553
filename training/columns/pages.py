"""Invented CVs set on pages, with the order in which their pieces should be read."""

import re
from collections.abc import Callable
from itertools import count
from random import Random

from candidates.parsing.freeform.cells import Style
from candidates.reading.document import Fragment
from candidates.reading.layout.pieces import Piece
from candidates.reading.layout.rows import rows_of
from training.columns.contents import DATED, ITEMS, Contents, in_rows
from training.columns.truth import ANYWHERE, LETTERHEAD, Truth, draw
from training.generator.page import Band, Run, Text
from training.generator.wording import LANGUAGES, Wording

# How often a CV has each section, and how often that stands in the sidebar, if there is one.
_SECTIONS = {
    "personal": (0.5, 0.95), "summary": (0.55, 0.3), "experience": (1, 0.06),
    "education": (0.95, 0.35), "skills": (0.85, 0.75), "projects": (0.4, 0.15),
    "certifications": (0.3, 0.5), "volunteering": (0.15, 0.2), "languages": (0.55, 0.9),
    "interests": (0.3, 0.8), "references": (0.15, 0.3),
}  # fmt: skip
Setter = Callable[[float, float, float], float]  # from left, width and top to the bottom


def invent_pages(seed: int, bare: bool = False) -> tuple[list[list[Piece]], dict[int, Truth]]:
    """The pieces of each page, and the truth about them by their `id`.

    A `bare` CV has only a few short sections, as a Word table or the end of a CV has.
    """
    random = Random(seed)
    sheet = _Sheet(Wording(random, random.choice(LANGUAGES), {}), bare)
    sheet.compose()
    units: dict[int, list[Piece]] = {}
    for piece in sheet.pieces:
        units.setdefault(sheet.truths[id(piece)].unit, []).append(piece)
    read = [piece for unit in units.values() for row in rows_of(unit) for piece in row]
    for turn, piece in enumerate(read):
        sheet.truths[id(piece)].turn = turn
    draw(sheet.pieces, sheet.truths, random, by_rows=sheet.medium == "text")
    height = random.uniform(680, 790) if sheet.medium == "print" else 1e9
    if bare and random.random() < 0.3:
        height = max(piece.base for piece in sheet.pieces) * random.uniform(0.65, 0.9)
    pages: dict[float, list[Piece]] = {}
    for piece in sheet.pieces:
        pages.setdefault(piece.base // height, []).append(piece)
    return [pages[number] for number in sorted(pages)[:2]], sheet.truths


class _Sheet(Contents):
    def __init__(self, say: Wording, bare: bool) -> None:
        super().__init__(say, bare)
        random = self.random
        self.pieces: list[Piece] = []
        self.truths: dict[int, Truth] = {}
        self.numbers = count()
        self.section = LETTERHEAD
        # A word processor's paragraphs reach the reader whole, and plain text has no styles.
        self.medium = say.among(print=7, paragraphs=2, text=0.8)
        self.in_step = self.medium == "text" or say.chance(0.15)
        self.letter, self.leading = random.uniform(0.42, 0.56), random.uniform(1.12, 1.65)
        larger = random.choice((0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 8))
        self.heading = Style(self.body.size + larger, say.chance(0.75), False)
        self.place = say.among(above=12, centred=2, margin=3)
        self.unknown = random.choice((0.05, 0.05, 0.2, 0.3, 1))  # of the headings
        self.jitter = random.choice((0, 0, 0, 1.5))
        self.abreast = random.choice((0, 0.15, 0.4))
        self.form = say.chance(0.12)
        self.under_heading = random.choice((0, 3, 6, 12))
        if bare:
            self.unknown, self.form = 0.08, say.chance(0.2)
            self.medium = say.among(print=4, paragraphs=4, text=1.5)
            self.in_step = self.medium == "text" or say.chance(0.5)

    def compose(self) -> None:
        say, random = self.say, self.random
        kinds = [kind for kind, (share, _) in _SECTIONS.items() if say.chance(share)]
        kinds += ["skills"] * say.chance(0.3)
        kinds = random.sample(kinds, min(random.randint(2, 4), len(kinds))) if self.brief else kinds
        spread = random.choice((1, 2, 5))
        kinds.sort(key=lambda kind: list(_SECTIONS).index(kind) + random.gauss(0, spread))
        left, width = random.uniform(15, 70), random.uniform(440, 560)
        if self.form or say.chance(0.45):
            self.abreast *= not self.form
            self._column(kinds)(left, width, self._letterhead(left, width, 30))
            return
        top = 30.0
        named = random.choice((None, None, 0, 1))
        if named is None:
            top = self._letterhead(left, width, top)
            if say.chance(0.35):
                top = self._column([kinds.pop(0)])(left, width, top)
        closing = [kinds.pop() for _ in range(say.chance(0.2) * min(2, len(kinds) - 2))]
        side = [kind for kind in kinds if say.chance(_SECTIONS[kind][1])]
        if say.chance(0.5):
            kinds = [kind for kind in kinds if kind != "personal"]
            side = ["personal", *(kind for kind in side if kind in kinds)]
        if self.bare:
            side = kinds[::2] if say.chance(0.8) else side
            self.place = "above"
        share = random.uniform(0.22, 0.5)
        columns = [
            self._column(side, named == 0, random.choice((0, 0, 0, 0, 0.5, 1))),
            self._column([kind for kind in kinds if kind not in side], named == 1),
        ]
        shares = [share, 1 - share]
        flip = random.choice((1, 1, -1))
        drops = [
            random.choice((0, 0, 0, 8, 40, 150 * (not self.bare))) * random.random()
            for _ in columns
        ]
        bottom = self._beside(columns[::flip], shares[::flip], left, width, top, drops)
        self._column(closing)(left, width, bottom)

    def _beside(
        self,
        setters: list[Setter],
        shares: list[float],
        left: float,
        width: float,
        top: float,
        drops: list[float] | None = None,
    ) -> float:
        gutter, bottoms = self.random.uniform(8, 36), []
        for number, (setter, share) in enumerate(zip(setters, shares, strict=True)):
            room = (width + gutter) * share
            bottoms.append(setter(left, room - gutter, top + (drops[number] if drops else 0)))
            left += room
        return max(bottoms)

    def _column(self, kinds: list[str], named: bool = False, align: float = 0) -> Setter:
        def setter(left: float, width: float, y: float) -> float:
            self.align = align
            if named:
                self.section = ANYWHERE
                y = self._letterhead(left, width, y)
            waiting = list(kinds)
            while waiting:
                most = 1 + (width > 300 and self.say.chance(self.abreast))
                most += most > 1 and width > 450 and self.say.chance(0.25)
                group, waiting = waiting[:most], waiting[most:]
                if len(group) == 1:
                    y = self._section(group[0], left, width, y)
                    continue
                shares = [self.random.choice((1, 1, 1.6)) for _ in group]
                stacks = [[kind] for kind in group]
                if waiting and self.say.chance(0.3):
                    self.random.choice(stacks).append(waiting.pop(0))
                shares = [share / sum(shares) for share in shares]
                y = self._beside(list(map(self._column, stacks)), shares, left, width, y)
            self.align = 0
            return y

        return setter

    def _letterhead(self, left: float, width: float, y: float) -> float:
        say, random = self.say, self.random
        if self.bare and say.chance(0.8):
            return y
        large = Style(self.body.size + random.choice((2, 6, 10, 14, 22)), say.chance(0.7), False)
        align = random.choice((0, 0, 0, 0.5, 0.5, 1))
        name = [Text([Run(self.case(say("person")), large)], align=align)]
        small = Style(self.body.size + random.choice((0, 2, 4)), say.chance(0.3), False)
        name += [Text([Run(say("title"), small)], align=align)] * say.chance(0.6)
        details = [self._text(ITEMS["personal"]) for _ in range(random.choice((0, 2, 3, 4, 5)))]
        if len(details) > 1 and width > 300 and say.chance(0.5):
            for text in details:
                text.align = 1 - align // 1
            stacks = [self._units([[Band([stack])]]) for stack in (name, details)]
            drops = [random.uniform(-8, 30), 0]
            return self._beside(stacks, [0.6, 0.4], left, width, y, drops) + self.under_heading
        y = self._units([[Band([name])]])(left, width, y)
        abreast = random.choice((1, 1, 2, 3, 4)) if width > 300 else 1
        for text in details:
            text.align = align
        return self._units(in_rows(details, abreast, width))(left, width, y + 4) + self.space

    def _section(self, kind: str, left: float, width: float, y: float) -> float:
        say, random = self.say, self.random
        self.section = next(self.numbers)
        wording = self.case(say("field" if say.chance(self.unknown) else kind))
        heading = Text([Run(wording, self.heading)], align=self.align)
        y += self.space
        if self.place == "margin" and width > 400:
            inset = 60 + self.heading.size * 4
            heading.align, first = float(self.space > 20), len(self.pieces)
            drop = max(self.under_heading - 6, 0)
            bottom = self._units([[Band([[heading]])]], heads=True)(left, inset - 12, y + drop)
            middle = len(self.pieces)
            bottom = max(bottom, self._content(kind, width - inset)(left + inset, width - inset, y))
            if middle < len(self.pieces):  # the heading is read across, with the first entry
                unit = self.truths[id(self.pieces[middle])].unit
                for piece in self.pieces[first:middle]:
                    self.truths[id(piece)].unit = unit
            return bottom
        if kind == "personal" and say.chance(0.4):
            self.section = ANYWHERE
        else:
            heading.align = 0.5 if self.place == "centred" else self.align
            heading.left = 18 * (self.under_heading == 3)  # after an icon
            y = self._units([[Band([[heading]])]], heads=True)(left, width, y)
        return self._content(kind, width)(
            left, width, y + self.under_heading + random.random() * self.jitter
        )

    def _content(self, kind: str, width: float) -> Setter:
        """Entries or items, in one stack or in a grid."""
        say, random = self.say, self.random
        if width > 300 and kind != "summary" and (self.form or say.chance(0.06)):
            return self._units(
                self._table(kind, width) if say.chance(0.3) else self._form(kind, width)
            )
        if width > 300 and kind == "languages" and say.chance(0.2):
            return self._units(self._table(kind, width))
        odds = {"references": 0.7, "skills": 0.3, "summary": 0}.get(kind, 0.1)
        abreast = random.choice((2, 2, 3)) if width > 300 and say.chance(odds) else 1
        room = width if abreast == 1 else (width + 36) / abreast - 36
        units = self._entries(kind, room, abreast) if kind in DATED else self._items(kind, room)
        if abreast == 1 or len(units) < abreast:
            return self._units(units)
        shares = [1 / abreast] * abreast
        stacks = [self._units(units[at::abreast]) for at in range(abreast)]
        rows = [
            [self._units([unit]) for unit in units[at : at + abreast]]
            for at in range(0, len(units), abreast)
        ]
        rows = rows if kind in DATED and say.chance(0.7) else [stacks]

        def grid(left: float, width: float, y: float) -> float:
            for row in rows:
                y = self._beside(row, shares[: len(row)], left, width, y)
            return y

        return grid

    def _units(self, units: list[list[Band]], heads: bool = False) -> Setter:
        def setter(left: float, width: float, y: float) -> float:
            for index, bands in enumerate(units):
                unit = next(self.numbers)
                for band in bands:
                    top = y + band.gap * (index > 0 or band is not bands[0])
                    for at, stack in enumerate(band.stacks):
                        box = 10 * unit + at + 5 * (band is bands[0] and self.space > 12)
                        below = top
                        for text in stack:
                            truth = (unit, self.section, heads, box)
                            below = self._paragraph(text, left, width, below, truth)
                        y = max(y, below)
            return y

        return setter

    def _paragraph(
        self, text: Text, left: float, width: float, y: float, truth: tuple[int, int, bool, int]
    ) -> float:
        style = Style(10, False, False) if self.medium == "text" else text.runs[0].style
        if self.medium != "text" and not text.runs[0].text:
            style = text.runs[-1].style
        room = max(min(text.right or width, width) - text.left, 30)
        letter = style.size * self.letter
        wording = " ".join("".join(run.text for run in text.runs).split())
        most = 10_000 if self.medium == "paragraphs" else max(int(room / letter), 4)
        for number, line in enumerate(re.findall(rf"\S.{{0,{most - 1}}}(?= |$)|\S+", wording)):
            step = self.body.size * self.leading
            y += style.size * self.leading
            y = round(y / step + 0.2) * step if self.in_step else y
            own = min(len(line) * letter * self.random.uniform(0.94, 1.03), room)
            x = left + text.left + text.align * (room - own) + self.random.random() * self.jitter
            fragments = [Fragment(line, x, x + own, *style)]
            piece = Piece(line, fragments, x, x + own, y, style.size, len(self.pieces))
            piece.bullet = text.bullet and not number and self.medium != "text"
            self.pieces.append(piece)
            self.truths[id(piece)] = Truth(*truth)
        return y
