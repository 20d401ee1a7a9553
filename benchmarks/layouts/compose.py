"""Invents a career, lays it out as a layout says, and writes down the truth."""

import random
import unicodedata
from dataclasses import dataclass
from typing import Any

from benchmarks.layouts import material
from benchmarks.layouts.blocks import Block, Table, line

Month = tuple[int, int]


@dataclass(frozen=True)
class Layout:
    """Patterns use the notation of `blocks`, with ` / ` between lines and ` || ` between cells.

    A job has {T} title, {E} employer, {D} dates, {P} place, {K} contract, {U} duration, {B} a line
    on the employer, {C} a client, {X} tools; a line `@` is bullets and `@@` prose. What precedes
    ` => ` is printed once for all the roles at an employer, with {G} their dates. ` OR ` separates
    patterns used in turn, and ` // ` table rows. A course has {T}, {E}, {P}, {D} and {Y} last year.
    `dates` is "month pattern|range pattern|pattern of a current job".
    """

    country: str
    container: str
    frame: str
    job: str
    course: str
    dates: str
    options: str = ""

    def has(self, option: str) -> bool:
        return option in self.options.split()


class Composer:
    def __init__(self, layout: Layout, batch: int, seed: str) -> None:
        self.layout, self.share = layout, (batch - 1) % material.SHARES
        self.random = random.Random(seed)
        self.country = material.COUNTRIES[layout.country]
        self.language = self.country.language
        name = f"{self.pick(self.country.given)[0]} {self.pick(self.country.family)[0]}"
        plain = unicodedata.normalize("NFKD", name.lower())
        words = ["".join(filter(str.isalpha, word)) for word in plain.split()]
        self.truth: dict[str, Any] = {
            "layout": f"{layout.container}-{layout.frame}",
            "language": self.language,
            "name": name,
            "email": f"{words[0]}.{words[-1]}@example.com",
            "experience": [],
            "education": [],
            "languages": [],
        }

    def pick(self, items: list[str], count: int = 1) -> list[str]:
        own = items[self.share :: material.SHARES]
        return (self.random.sample(own, len(own)) * count)[:count]

    def month(self, when: Month) -> str:
        year, month = when
        long = material.MONTHS[self.language].split()[month - 1]
        short = material.SHORT_MONTHS[self.language].split()[month - 1]
        return self.layout.dates.split("|")[0].format(
            y=year, yy=f"{year % 100:02}", m=f"{month:02}", month=long, mon=short,
            Month=long.capitalize(), Mon=short.capitalize(),
        )  # fmt: skip

    def period(self, start: Month, end: Month | None) -> str:
        _, closed, current = self.layout.dates.split("|")
        if end is None:
            return current.format(self.month(start))
        return closed.format(self.month(start), self.month(end))

    def present(self) -> str:
        *before, word = self.layout.dates.split("|")[2].split()
        usual = {"en": "Present", "pt": "Atual", "fr": "Aujourd'hui"}[self.language]
        return usual if "{}" in word or len(before) > 2 else word

    def printed(self, when: Month | None) -> str:
        if when is None:
            return "present"
        return str(when[0]) if self.layout.dates.startswith("{y}|") else f"{when[0]}-{when[1]:02}"

    def lines(self, pattern: str, fields: dict[str, str]) -> list[Block]:
        blocks: list[Block] = []
        for text in pattern.split(" / "):
            count = self.random.randint(*((6, 10) if self.layout.has("long") else (2, 4)))
            duties = self.random.sample(material.DUTIES[self.language], count)
            if text == "@":
                blocks += [line(f"- {duty}") for duty in duties]
            elif text == "@@":
                blocks.append(line(". ".join(duties) + "."))
            elif text == "@@@":
                blocks += [line(duty) for duty in duties]
            else:
                blocks.append(line(text.format(**fields)))
        return blocks

    def entry(self, pattern: str, fields: dict[str, str]) -> list[Block]:
        blocks: list[Block] = []
        look = next((one for one in ("grid", "timeline") if self.layout.has(one)), "plain")
        for row in pattern.split(" // "):
            cells = [self.lines(cell, fields) for cell in row.split(" || ")]
            if len(cells) == 1:
                blocks += cells[0]
                continue
            widths = [100 // len(cells)] * len(cells)
            if len(cells) == 2:
                widths = [74, 26] if "{D}" in row.split(" || ")[1] and "{T}" in row else [27, 73]
            if blocks and isinstance(blocks[-1], Table) and blocks[-1].widths == widths:
                blocks[-1].rows.append(cells)
            else:
                blocks.append(Table([cells], widths, look))
        blocks[0].gap = 0 if self.layout.has("tight") else 8
        return blocks

    def listing(self, pattern: str, entries: list[dict[str, str]]) -> list[Block]:
        """`head :: row` is one table, with a row for each entry."""
        head, _, row = pattern.rpartition(" :: ")
        if head:
            cells = [[self.lines(cell, one) for cell in row.split(" || ")] for one in entries]
            titles = [self.lines(f"*{cell}*", {}) for cell in head.split(" || ")]
            return [Table([titles, *cells], [100 // len(titles)] * len(titles), "grid", 4)]
        blocks: list[Block] = []
        patterns = pattern.split(" OR ")
        for number, fields in enumerate(entries):
            group, _, own = patterns[number % len(patterns)].rpartition(" => ")
            if group and fields["G"]:
                blocks += self.entry(group, fields)
            blocks += self.entry(own, fields)
        return blocks

    def duration(self, months: int) -> str:
        units = {"en": ("yrs", "mos"), "pt": ("anos", "meses"), "fr": ("ans", "mois")}
        parts = zip(divmod(months, 12), units[self.language], strict=True)
        return " ".join(f"{count} {unit}" for count, unit in parts if count)

    def jobs(self) -> list[Block]:
        draw = self.random
        count = draw.randint(5, 6) if self.layout.has("long") else draw.randint(3, 4)
        titles = self.pick(material.TITLES[self.language], 12)
        *employers, client = self.pick(self.country.employers, 8)
        clock, current = 2026 * 12 + draw.randint(0, 8), draw.random() < 0.75
        entries: list[dict[str, str]] = []
        while len(entries) < count:
            employer, first, latest = employers.pop(0), len(entries), None
            roles = draw.choice([2, 3] if not entries else [1, 2]) if "=>" in self.layout.job else 1
            for role in range(roles):
                months = draw.randint(13, 40)
                start = ((clock - months) // 12, (clock - months) % 12 + 1)
                end = None if current else (clock // 12, clock % 12 + 1)
                latest = latest if role else end
                clock, current = clock - months - draw.randint(1, 2), False
                title = titles.pop()
                entries.append({
                    "T": title, "E": employer, "D": self.period(start, end), "G": "",
                    "P": self.pick(self.country.places)[0], "U": self.duration(months + 1),
                    "K": draw.choice(material.CONTRACTS[self.language]),
                    "B": draw.choice(material.BLURBS[self.language]),
                    "C": client if client != employer else employers[0],
                    "X": ", ".join(draw.sample(material.SKILLS, 4)), "N": str(len(entries) + 1),
                    "S": self.month(start),
                    "F": self.month(end) if end else self.present(),
                })  # fmt: skip
                self.truth["experience"].append({
                    "title": title, "company": employer,
                    "start": self.printed(start), "end": self.printed(end),
                })  # fmt: skip
            entries[first]["G"] = self.period(start, latest)
        self.year = clock // 12
        return self.listing(self.layout.job, entries)

    def courses(self) -> list[Block]:
        entries = []
        degrees = self.random.sample(self.country.degrees, 2)
        for number, school in enumerate(self.pick(self.country.schools, 2)):
            last = self.year - 3 * number
            entries.append({
                "T": degrees[number], "E": school, "P": self.pick(self.country.places[:5])[0],
                "Y": str(last), "D": self.period((last - 3, 9), (last, 6)),
            })  # fmt: skip
            self.truth["education"].append({"degree": degrees[number], "institution": school})
        return self.listing(self.layout.course, entries)

    def spoken(self) -> list[Block]:
        known = material.SPOKEN[self.language][: self.random.randint(2, 3)]
        self.truth["languages"] = [{"code": code, "level": level} for code, _, level in known]
        form = self.random.choice(["{}: {}", "{} ({})", "*{}* – {}", "- {} - {}", "*{}* / ~{}~"])
        items = [form.format(name, level) for _, name, level in known]
        if form == "{} ({})":
            items = [", ".join(items)]
        return [block for item in items for block in self.lines(item, {})]

    def section(self, index: int, body: list[Block]) -> list[Block]:
        if self.layout.has("no-headings"):
            body[0].gap = 18
            return body
        text = material.HEADINGS[self.language][self.share][index]
        text = f"^{text}^" if self.layout.has("caps") else text
        text += ":" if self.layout.has("colon") else ""
        text = f"={text}" if self.layout.has("centred") else text
        heading = line(text, "body" if self.layout.has("flat") else "heading", 13)
        if self.layout.frame == "rail":
            return [Table([[[heading], body]], [22, 78], gap=6)]
        return [heading, *body]

    def page(self) -> list[Block]:
        layout, truth = self.layout, self.truth
        skills = self.random.sample(material.SKILLS, 7)
        narrow = layout.frame not in ("single", "rail", "form")
        bodies: list[list[Block]] = [
            [line(material.SUMMARIES[self.language])],
            self.jobs(),
            self.courses(),
            [line(skill) for skill in skills] if narrow else [line(", ".join(skills))],
            self.spoken(),
            [line(f"- {extra}") for extra in material.EXTRAS[self.language]],
        ]
        summary, jobs, courses, tools, spoken, extras = map(self.section, range(6), bodies)
        centre = "=" if layout.has("centred") else ""
        name = f"^{truth['name']}^" if self.random.random() < 0.4 else truth["name"]
        top: list[Block] = [line(centre + name, "body" if layout.has("flat") else "name")]
        if layout.has("two-line-name"):
            top = [line(part, "name") for part in truth["name"].split(" ", 1)]
        if self.random.random() < 0.6:
            top.append(line(f"{centre}#{truth['experience'][0]['title']}#"))
        phone = self.country.phone.format(n=self.random.randint(100, 199))
        details = [self.pick(self.country.places[:5])[0], phone, truth["email"]]
        main = courses + jobs if layout.has("school-first") else jobs + courses
        if layout.frame == "form":
            labels = {"en": "Name Address Mobile E-mail", "pt": "Nome Endereço Telefone E-mail"}
            names = labels.get(self.language, "Nom Adresse Téléphone Courriel").split()
            pairs = zip(names, [truth["name"], *details], strict=True)
            top = [line("=Curriculum Vitae", "name"), *(line(f"*{a}:* {b}") for a, b in pairs)]
        elif not narrow:
            top.append(line(centre + self.random.choice([" | ", " • ", " · "]).join(details)))
        if not narrow:
            return top + summary + main + tools + spoken + extras
        contact: list[Block] = [line(f"~{detail}~", gap=3) for detail in details]
        side = contact + tools + spoken + extras
        if layout.has("school-aside"):
            side, main = contact + courses + tools + spoken, jobs + extras
        above, inside = (top, []) if layout.has("banner") else ([], top)
        cells, widths = [side, inside + summary + main], [32, 68]
        if layout.frame == "halves":
            cells, widths = [inside + jobs, summary + courses + contact + tools + spoken], [55, 45]
        elif layout.frame.endswith("right"):
            cells, widths = cells[::-1], widths[::-1]
        return [*above, Table([cells], widths, layout.frame, 8)]
