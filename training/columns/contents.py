"""What the sections of an invented CV hold, as units that must each be read without a break."""

from collections.abc import Callable

from candidates.parsing.freeform.cells import Style
from training.generator.design import design_of
from training.generator.entries import EntryWriter
from training.generator.page import Band, Run, Text
from training.generator.wording import Wording

DATED = ("experience", "education", "projects", "certifications", "volunteering")
ITEMS = {
    "personal": "<{email}|{phone}|{place}|{site}|{street}|{personal_detail}>",
    "skills": "<{tool}|{tool}|{tool}|{soft_skill}|{tools}|{skill_group}: {tools}>",
    "languages": "{language}<: {level}| ({level})|>",
    "interests": "<{hobby}|{hobby}|{award}>",
}
_FIELDS = {
    "role": "{title}", "organisation": "{employer}", "dates": "{month} {year} - <{year}|{present}>",
    "place": "{place}", "sector": "{trade}", "duties": "{duty}. {duty}.< {duty}. {duty}.|>",
    "technologies": "{tools}",
}  # fmt: skip
_LABELS = {"languages": "{language}"}


class Contents:
    def __init__(self, say: Wording, bare: bool) -> None:
        self.say, self.random = say, (random := say.random)
        self.bare, self.brief = bare, bare or say.chance(0.15)
        self.body = Style(random.choice((7, 8, 9, 9, 10, 10, 11, 12)), False, False)
        self.design = design_of(say, self.body)
        self.case = random.choice((str, str.upper))
        self.space = random.uniform(4, 26)  # between sections
        self.align = 0.0  # of the column that is being written

    def _text(self, form: str, bullet: bool = False, bold: bool = False) -> Text:
        run = Run(self.say.expand(form), self.body._replace(bold=bold))
        return Text([run], 10 * bullet, align=self.align * (not bullet), bullet=bullet)

    def _form(self, kind: str, width: float) -> list[list[Band]]:
        """Each value beside its label."""
        say, random = self.say, self.random
        labels = [say(f"{key}_label") for key in random.sample(list(_FIELDS), random.randint(3, 6))]
        values = random.choices(list(_FIELDS.values()), k=len(labels))
        if kind not in DATED:
            labels = [*say("contact_label").split("|"), say("skill_group")][: random.randint(2, 6)]
            values = [ITEMS.get(kind, "{person}")] * len(labels)
        labels = [
            label + say.expand("<||| {at} {sector_label}| / {organisation_label}>")
            for label in labels
        ]
        colon, bold, align = say.expand("<:||>"), say.chance(0.5), random.choice((0, 0, 1))
        edge, gap = width * (0.15 + self.space / 80), random.choice((0, 2, 6))
        units = []
        for _ in range(random.randint(1, 3) if kind in DATED else 1):
            for label, value in zip(labels, values, strict=True):
                name, rest = self._text(label + colon, bold=bold), self._text(value)
                name.right, name.align, rest.left = edge - 10, align, edge
                units.append([Band([[name], [rest]], gap + self.design.gap * (label == labels[0]))])
        return units

    def _table(self, kind: str, width: float) -> list[list[Band]]:
        """Rows under a header."""
        say, random = self.say, self.random
        keys = random.sample(list(_FIELDS)[:5], random.randint(2, 5))
        header, cells = [say(f"{key}_label") for key in keys], [_FIELDS[key] for key in keys]
        if kind == "languages":
            header = say("abilities").split("|")[: random.randint(2, 6)]
            cells = [
                "{language}",
                *[say.random.choice(("<A2|B1|B2|C1>", "{own_level}"))] * len(header[1:]),
            ]
        elif kind not in DATED:
            header = [say(key) for key in ("skill_group", "subject", "dates_label")][: len(keys)]
            cells = ["{tool}", "{own_level}", "{length}"][: len(header)]
        align, gap, bold = random.choice((0, 0.5)), random.choice((0, 3, 8)), say.chance(0.8)
        rows = [[self._text(self.case(name), bold=bold) for name in header]]
        if kind == "languages" and say.chance(0.5):  # as in Europass: three titles over five skills
            rows = [rows[0][:3], [self._text(name) for name in header]]
        rows += [[self._text(cell) for cell in cells] for _ in range(random.randint(1, 5))]
        for row in rows:
            for at, text in enumerate(row):
                text.left, text.align = width * at / len(row), align
                text.right = text.left + width / len(row) - 10
        return [[Band([[text] for text in row], gap) for row in rows]]

    def _entry_with_side(self, kind: str, width: float) -> Callable[[], list[Band]]:
        """Place, dates and length stand one under the other, at one side of the entry."""
        say, random = self.say, self.random
        forms = ["{place}", "<{year} – {year}|{month} {year} – {present}|{length}>", "{length}"]
        forms = random.sample(forms, random.randint(2, 3)) if say.chance(0.5) else forms[:2]
        at_left, room, bullet = say.chance(0.3), random.uniform(90, 140), say.chance(0.6)
        heads = ["{title}", "{employer}"] if kind != "education" else ["{school}", "{degree}"]
        heads = [", ".join(heads)] if say.chance(0.4) else heads

        def entry() -> list[Band]:
            side = [self._text(form) for form in forms]
            main = [self._text(head, bold=head == heads[0]) for head in heads]
            main += [self._text("{duty}", bullet) for _ in range(random.randrange(4))]
            for text in side:
                text.left, text.right = (0, room - 10) if at_left else (width - room + 10, None)
                text.align = float(not at_left or bullet)
            for text in main:
                text.left, text.right = text.left + room * at_left, width - room * (not at_left)
            return [Band([side, main] if at_left else [main, side], self.design.gap + 2)]

        return entry

    def _entries(self, kind: str, width: float, least: int) -> list[list[Band]]:
        say = self.say
        if self.bare and say.chance(0.5):
            forms = ("{title}", "{employer}<, {year}|, {place}|>", "{year} - {year}")
            lines = forms[: self.random.randint(1, 3)]
            return [[Band([list(map(self._text, lines))])] for _ in range(least)]
        if width > 300 and say.chance(0.12):
            entry = self._entry_with_side(kind, width)
            return [entry() for _ in range(self.random.randint(least, 4))]
        design = self.design if say.chance(0.7) else design_of(say, self.body)
        if width > 300 and say.chance(0.15):
            design = design_of(say, self.body)
            design.form = say.among(rail=3, table=1, labelled=1)
        writer = EntryWriter(say, design, kind, width)
        if least > 1:
            writer.described *= 0.4
        most = 1 if self.brief else 5 if kind == "experience" else 3
        entries = [writer.write(1) for _ in range(self.random.randint(least, max(most, 2 * least)))]
        return [bands[writer.form == "table" and bool(at) :] for at, bands in enumerate(entries)]

    def _items(self, kind: str, width: float) -> list[list[Band]]:
        say, random = self.say, self.random
        if kind == "summary":
            return [[Band([[self._text("{about}. {about}.< {duty}.|>")]])]]
        if kind == "references":
            forms = ("{title}", "{employer}", "{phone}", "{email}")
            people = [[self._text("{person}", bold=True), *map(self._text, forms)] for _ in "ab"]
            return [[Band([person], 8)] for person in people]
        number, gap = random.randint(2, 12 if kind == "skills" else 5), random.choice((0, 0, 3, 9))
        number = random.choice((1, 2, 2, 3, number)) if self.brief else number
        form = say.among(lines=5, labelled=2.5, chips=1.2 * (kind == "skills"), groups=1.5)
        bullet, bold = say.chance(0.4), say.chance(0.5)
        label = _LABELS.get(kind, "{skill_group}" + say.expand("<:|>"))
        if form == "chips":
            chips = [self._text("{tool}") for _ in range(2 * number)]
            return in_rows(chips, max(int(width // 75), 1), width, ragged=self.body.size * 0.6)
        units = []
        edge, align = width * random.uniform(0.2, 0.6), random.choice((0, 0, 1))
        value = {"languages": say.random.choice(("{level}", "{level}", "●●●○○"))}.get(kind)
        if kind == "skills" and say.chance(0.4):
            label, value = "{tool}", random.choice(("{own_level}", "●●●○○", "{length}"))
        for _ in range(number if form == "lines" or value else min(number, 5)):
            stacks = [[self._text(ITEMS[kind], bullet)]]
            if form == "labelled":
                name, rest = self._text(label, bold=bold), self._text(value or ITEMS[kind])
                name.right, name.align, rest.left, rest.align = edge - 10, align, edge, 0
                stacks = [[name], [rest]]
            elif form == "groups":
                stacks[0].insert(0, self._text(label, bold=bold))
                stacks[0] += [self._text(ITEMS[kind], bullet) for _ in range(random.randrange(3))]
            units.append([Band(stacks, gap)])
        return units


def in_rows(texts: list[Text], abreast: int, width: float, ragged: float = 0) -> list[list[Band]]:
    """Short texts that are read across. With `ragged`, a letter's width, they close up."""
    units = []
    for first in range(0, len(texts), abreast):
        row, left = texts[first : first + abreast], 0.0
        for text in row:
            room = min(ragged * len(text.runs[0].text) + 14, width / abreast) if ragged else 0
            text.left, left = left, left + (room or width / abreast)
            text.right = left - 10
        units.append([Band([[text] for text in row], 2 * ragged)])
    return units
