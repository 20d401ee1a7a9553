"""A whole CV: its letterhead, its sections and its columns."""

from copy import copy
from itertools import zip_longest
from random import Random

from msgspec import structs

from candidates.parsing.freeform.cells import Style
from candidates.parsing.freeform.labels import Field, Opens
from training.generator.design import design_of
from training.generator.entries import EntryWriter
from training.generator.page import Band, Page, Run, Text
from training.generator.sources import Lists
from training.generator.wording import Wording

# How often a CV has each section.
_SECTIONS = {
    "summary": 0.45, "experience": 0.97, "education": 0.93, "skills": 0.6, "projects": 0.35,
    "certifications": 0.3, "languages": 0.4, "volunteering": 0.16, "other": 0.25,
    "publications": 0.09, "interests": 0.2, "references": 0.1,
}  # fmt: skip
_ENTRIES = {
    "experience": (1, 2, 2, 3, 3, 4, 4, 5, 7), "education": (1, 1, 2, 2, 3), "projects": (1, 2, 3),
    "certifications": (1, 2, 3), "volunteering": (1, 2), "other": (1, 2, 4),
    "publications": (1, 2, 4),
}  # fmt: skip
# The sections that are plain lists: the form of an item, and how many there may be.
_ITEMS = {
    "summary": ("{about}.< {about}.| {duty}.|>", 2),
    "skills": (
        "<{tool}|{tool}|{tool} ({own_level})|{tool} - {own_level}"
        "|{tool} - {length}|{soft_skill}|{soft_skill}>",
        7,
    ),
    "other": ("{award}<, {year}| ({month} {year})| - {school}|, {employer}, {year}||>", 3),
    "publications": (
        "{family}, {letter}., <{person}|{own_name}> ({year}). {paper}. {acronym}, {place}.",
        2,
    ),
    "interests": ("<{hobby}|{hobby}|{hobby} ({length})|{award} - {month} {year}>", 4),
    "references": ("{on_request}", 1),
}
_ALWAYS = ("experience", "education")
_IN_SIDEBAR = {"skills": 0.8, "languages": 0.9, "interests": 0.8, "education": 0.35,
               "summary": 0.3, "certifications": 0.4, "other": 0.4, "references": 0.3}  # fmt: skip


def invent(seed: int, public: Lists | None = None) -> Page:
    random = Random(seed)
    language = random.choices(("en", "pt", "fr", "es"), (44, 20, 19, 17))[0]
    return _Composer(Wording(random, language, public or {})).compose()


class _Composer:
    def __init__(self, say: Wording) -> None:
        self.say, random = say, say.random
        self.page = Page(random, say.among(pdf=6, docx=2.6, text=1.4))
        self.body = Style(random.choice((8, 9, 9, 10, 10, 10.5, 11, 11, 12)), False, False)
        self.design = design_of(say, self.body)
        larger = random.choice((0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 8, -1))
        self.heading_style = Style(self.body.size + larger, say.chance(0.75), say.chance(0.04))
        self.heading_case = random.choice(
            (str, str, str, str.upper, str.upper, str.upper, str.capitalize)
        )
        self.heading_case = str.lower if say.chance(0.02) else self.heading_case
        self.heading_form = say.expand("<%s|%s|%s|%s|%s|%s|%s|%s|%s|%s|%s:|%s:|%s :|{digit}. %s>")
        self.heading_place = say.among(above=16, centred=2, rail=1.6, inline=0.3, none=1.3)
        self.marked = self.page.medium == "docx" and say.chance(0.3)
        self.name, self.labelled_name = say("person"), False
        self.brief = say.chance(0.15)
        self.one_history = self.design.form in ("flowing", "rail") and say.chance(0.035)
        say.be(self.name)

    def compose(self) -> Page:
        say, page, random = self.say, self.page, self.say.random
        kinds = [kind for kind, share in _SECTIONS.items() if say.chance(share)]
        kinds += ["experience"] * say.chance(0.08) + ["skills"] * say.chance(0.15)
        if self.one_history:
            kinds = [kind for kind in kinds if kind != "education"]
        if self.brief:
            kinds = [kind for kind in kinds if say.chance(0.8 if kind in _ALWAYS else 0.2)]
        spread = random.choice((0.5, 2, 2, 5))
        kinds.sort(key=lambda kind: list(_SECTIONS).index(kind) + random.gauss(0, spread))
        margin, width = random.uniform(20, 85), random.uniform(430, 540)
        if page.medium != "text" and say.chance(0.36):
            self._in_columns(kinds, margin, width)
            return page
        page.open_column(margin, width)
        mixed = page.medium != "text" and say.chance(0.06)
        contacts_later = say.chance(0.12)
        self._letterhead(contacts=not contacts_later)
        if mixed:
            page.strays = [self._plain(say("side_line")) for _ in range(random.randint(5, 25))]
        if contacts_later:
            kinds.insert(random.choice((0, 0, 1, len(kinds))), "personal")
        for index, kind in enumerate(kinds):
            if page.medium != "text" and say.chance(0.05):
                page.open_column(margin, width)
            self._section(kind, headed=index > 0 or kind != "summary" or say.chance(0.6))
        return page

    def _in_columns(self, kinds: list[str], margin: float, width: float) -> None:
        say, page = self.say, self.page
        side = [kind for kind in kinds if say.chance(_IN_SIDEBAR.get(kind, 0.05))]
        main = [kind for kind in kinds if kind not in side]
        narrow = width * say.random.uniform(0.26, 0.5)
        columns = [(side, narrow - 15), (main, width - narrow)][:: 1 if say.chance(0.6) else -1]
        name_in = say.random.choice((None, None, main, main, side))
        contacts_apart = say.chance(0.65)
        if contacts_apart:
            side.insert(say.random.choice((0, 0, 0, len(side))), "personal")
        if name_in is None:
            page.open_column(margin, width)
            self._letterhead(contacts=not contacts_apart)
        if self.heading_place == "rail":
            self.heading_place = "above"
        for sections, own_width in columns:
            page.open_column(margin, own_width)
            margin += own_width + 15
            if sections is name_in:
                self._letterhead(contacts=not contacts_apart)
            for kind in sections:
                self._section(kind, headed=kind != "personal" or say.chance(0.6))

    def _plain(self, text: str, field: Field = Field.BODY, *, bold: bool = False) -> Run:
        return Run(text, self.body._replace(bold=bold), field)

    def _letterhead(self, *, contacts: bool) -> None:
        say, random = self.say, self.say.random
        align = random.choice((0, 0, 0, 0.5, 0.5, 1 if say.chance(0.3) else 0))
        size = self.body.size + random.choice((0, 2, 4, 6, 8, 10, 12, 14, 18, 24))
        style = Style(size, say.chance(0.7), False)
        *given, family = self.name.split()
        name = {
            "plain": self.name, "upper": self.name.upper(), "lower": self.name.lower(),
            "family": f"{' '.join(given)} {family.upper()}",
            "listed": f"{family}, {' '.join(given)}",
            "filed": f"{family.upper()}{say.expand('<,|>')} {' '.join(given)}",
        }[say.among(plain=12, upper=6, lower=0.3, family=1.2, listed=0.3, filed=0.7)]  # fmt: skip
        name = name.split()[0] if say.chance(0.015) else name
        runs = [Run(name, style, Field.NAME)]
        if say.chance(0.14) and " " in name:
            first, rest = name.split(" ", 1) if say.chance(0.6) else name.rsplit(" ", 1)
            joint = "\n" if say.chance(0.7) else " "
            other = style._replace(bold=style.bold != say.chance(0.4))
            if say.chance(0.2):
                other = other._replace(size=max(8, size + random.choice((-6, -3, 4))))
            runs = [
                Run(first + joint, style, Field.NAME),
                Run(rest, other, Field.NAME, Opens.NOTHING),
            ]
        if say.chance(0.07):
            runs.insert(0, Run(say("name_lead") + " ", style, Field.DETAIL))
        elif say.chance(0.04):
            runs.append(Run(say("name_tail"), style, Field.DETAIL))
        self.labelled_name = say.chance(0.05 if contacts else 0.15)
        texts = [] if self.labelled_name or say.chance(0.06) else [Text(runs, align=align)]
        if say.chance(0.55):
            headline = say.expand(
                "<{title}|{title}|{last_title}|{title} {at} {last_employer}|{title}, {tools}>"
            )
            headline += f" | {say('title')}" * say.chance(0.15)
            small = Style(random.uniform(self.body.size, size + 1) // 1, say.chance(0.35), False)
            run = Run(headline.upper() if say.chance(0.25) else headline, small, Field.HEADLINE)
            if texts and say.chance(0.08):
                runs += [Run(say.expand("< - | – |, | · >"), small), run]
            else:
                texts.insert(len(texts) * say.chance(0.92), Text([run], align=align))
        if say.chance(0.12):
            monogram = "".join(word[0] for word in self.name.split()[:2]).upper()
            title = monogram if say.chance(0.25) else say("page_title")
            large = style._replace(size=max(8, size + random.choice((-6, -2, 0, 4, 12))))
            run = Run(title.upper() if say.chance(0.5) else title, large, Field.DETAIL)
            texts.insert(0 if say.chance(0.85) else len(texts), Text([run], align=align))
        bands = [Band([[text]], random.choice((0, 0, 4, 10))) for text in texts]
        details = self._contacts(align) if contacts else []
        if (
            details
            and texts
            and all(len(band.stacks) == 1 for band in details)
            and say.chance(0.15)
        ):
            beside = [band.stacks[0][0] for band in details]
            for text in texts:
                text.right, text.align = self.page.width * 0.6, 0
            for text in beside:
                text.left, text.align = self.page.width * 0.62, 1
            bands = [Band([texts, beside])]
        else:
            bands = details + bands if say.chance(0.06) else bands + details
        for band in bands:
            self.page.add(band, "personal")

    def _contacts(self, align: float = 0) -> list[Band]:
        say = self.say
        address = say.expand(
            "<{place}|{last_place}|{street}, {last_place}|{street}, {digits}{number} {town}>"
        )
        values = [self._plain(say("email")), self._plain(say("phone"))]
        values += [self._plain(address, Field.PLACE), self._plain(say("site"))]
        labels, labelled = say("contact_label").split("|"), say.chance(0.3)
        items = [
            [self._plain(f"{label}: ", bold=self.heading_style.bold)] * labelled + [value]
            for label, value in zip(labels, values, strict=False)
            if say.chance(0.8)
        ]
        items += [
            [self._plain(say("personal_detail"))] for _ in range(say.random.choice((0, 0, 0, 1, 2)))
        ]
        say.random.shuffle(items)
        if self.labelled_name:
            named = [self._plain(f"{labels[-1]}: "), self._plain(self.name, Field.NAME)]
            bands = self._listed(items, align)
            named_band = self._abreast([named] if say.chance(0.6) else [named[:1], named[1:]])
            bands.insert(say.chance(0.2), named_band)
            return bands
        return self._listed(items, align)

    def _abreast(self, cells: list[list[Run]], bullet: bool = False) -> Band:
        share = self.page.width / len(cells)
        stacks = [
            [Text(cell, share * index, share * (index + 1) - 8, bullet=bullet)]
            for index, cell in enumerate(cells)
        ]
        return Band(stacks)

    def _listed(self, items: list[list[Run]], align: float = 0) -> list[Band]:
        """Short items, one to a line, in a run or in a grid."""
        say = self.say
        form, bullet = (
            say.among(lines=5, run=3, grid=1.5 * (self.page.width > 200)),
            say.chance(0.35),
        )
        if form == "run" and items:
            mark = say.random.choice((", ", ", ", " | ", " • ", " · ", " - "))
            runs = [run for item in items for run in (self._plain(mark), *item)][1:]
            return [Band([[Text(runs, align=align)]])]
        if form == "grid":
            rows = zip_longest(*[iter(items)] * say.random.choice((2, 2, 3)))
            return [self._abreast([item for item in row if item], bullet) for row in rows]
        gap = say.random.choice((0, 0, 2, 6))
        return [Band([[Text(item, 10 * bullet, None, align, bullet)]], gap) for item in items]

    def _section(self, kind: str, *, headed: bool) -> None:
        say, page = self.say, self.page
        place = self.heading_place if headed else "none"
        inset = 110 if place == "rail" else 0
        page.width -= inset
        bands = self._content(kind)
        page.width += inset
        for text in (text for band in bands for stack in band.stacks for text in stack):
            text.left, text.right = text.left + inset, text.right and text.right + inset
        if not bands:
            return
        language = say.language
        say.language = "en" if say.chance(0.03) else language
        one_history = kind == "experience" and self.one_history
        wording = self.heading_case(say("history" if one_history else kind))
        say.language = language
        if say.chance(0.015):
            wording = self.heading_case(say.expand("<{word}|{word} {small_word}>"))
        elif say.chance(0.03):
            slip = say.random.randrange(len(wording))
            wording = wording[:slip] + wording[slip + 1 :]
        style = self.heading_style
        if say.chance(0.04):
            style = Style(style.size + say.random.choice((-2, -1, 0, 1)), say.chance(0.6), False)
        run = Run(self.heading_form % wording, style, Field.HEADING)
        heading = Text([run], align=0.5 * (place == "centred"), heading=self.marked)
        simple = kind not in _ENTRIES and len(bands[0].stacks) == 1
        if place == "rail":
            heading.right = inset - 10
            bands[0].stacks.insert(0, [heading])
        elif simple and place != "none" and (place == "inline" or say.chance(0.06)):
            run.text, run.style = f"{wording}: ", self.body._replace(bold=style.bold)
            bands[0].stacks[0][0].runs.insert(0, run)
        elif place != "none" and not say.chance(0.04):
            bands[0].gap = say.random.choice((0, self.design.gap / 2, self.design.gap))
            bands.insert(0, Band([[heading]]))
        bands[0].gap = self.design.gap + say.random.choice((0, 4, 8))
        if say.chance(0.03):  # a page's header that reading did not take out
            running = Text(
                [self._plain(say("running_line"), Field.DETAIL)], align=say.random.random()
            )
            bands.insert(say.random.randrange(len(bands)) + 1, Band([[running]], 12))
        breaks = (
            say.random.randrange(len(bands)) if page.medium != "text" and say.chance(0.04) else -1
        )
        for index, band in enumerate(bands):
            page.add(band, kind)
            if index == breaks:
                page.open_column(page.left, page.width)

    def _content(self, kind: str) -> list[Band]:
        say, random = self.say, self.say.random
        if kind in _ENTRIES and (kind not in ("other", "publications") or say.chance(0.5)):
            design = (
                self.design
                if kind == "experience" or say.chance(0.55)
                else design_of(say, self.body)
            )
            count = random.choice(_ENTRIES[kind][: 2 if self.brief else None])
            writer = EntryWriter(say, design, kind, self.page.width)
            if kind == "experience" and self.one_history:
                return self._history(writer, count)
            return writer.write(count)
        if kind == "personal":
            return self._contacts()
        if kind == "languages":
            return self._languages()
        if kind == "skills" and say.chance(0.5):
            return self._skill_groups()
        if kind == "references" and say.chance(0.7):
            forms = ("{person}", "{title}<, | - | {at} >{employer}", "{phone}", "{stem}@{stem}.com")
            lines = [
                self._plain(say.expand(form), bold=form == forms[0] and self.heading_style.bold)
                for form in forms * random.choice((1, 2))
                if say.chance(0.85)
            ]
            return [Band([[Text([run])]], self.design.gap * run.style.bold) for run in lines]
        form, most = _ITEMS[kind]
        items = [[self._plain(say.expand(form))] for _ in range(random.randint(1, most))]
        if kind in ("skills", "interests"):
            return self._listed(items)
        bullet = say.chance(0.15 if kind == "summary" else 0.5)
        return [Band([[Text(item, bullet=bullet)]], self.design.gap / 3) for item in items]

    def _history(self, jobs: EntryWriter, count: int) -> list[Band]:
        """Jobs and studies under one heading."""
        studies = copy(jobs)
        studies.kind, studies.extras, studies.subheads, studies.blurbs = (
            "education",
            {},
            False,
            False,
        )
        entries = [jobs.write(1) for _ in range(count)]
        for _ in range(self.say.random.choice((1, 1, 2))):
            entry = [structs.replace(band, section="education") for band in studies.write(1)]
            entries.insert(self.say.random.randint(0, len(entries)), entry)
        return [band for entry in entries for band in entry]

    def _skill_groups(self) -> list[Band]:
        say, bands = self.say, []
        form, bold, bullet = (
            say.among(inline=6, above=3, beside=2),
            say.chance(0.6),
            say.chance(0.25),
        )
        for _ in range(say.random.randint(2, 4)):
            group = self._plain(say("skill_group") + ": " * (form == "inline"), bold=bold)
            tools = self._plain(say("tools"))
            if form == "beside":
                bands.append(self._abreast([[group], [tools]]))
            elif form == "above":
                bands += [
                    Band([[Text([group])]], self.design.gap / 2),
                    Band([[Text([tools], bullet=bullet)]]),
                ]
            else:
                bands.append(Band([[Text([group, tools], bullet=bullet)]]))
        return bands

    def _languages(self) -> list[Band]:
        say = self.say
        names = [say("language") for _ in range(say.random.randint(1, 3))]
        form = say.among(inline=7, beside=1.5, above=1.2, grid=0.8 * (self.page.width > 300))
        if form == "inline":
            item = say.random.choice(("{}: {}", "{} ({})", "{} - {}", "{} – {}", "{} {}", "{}"))
            return self._listed([[self._plain(item.format(name, say("level")))] for name in names])
        rows = [[name, say("level")] for name in names]
        if form == "grid":
            mother_tongue = [say("mother_tongue"), say("language")]
            header = say("abilities").split("|")
            rows = [header] + [
                [name] + [say.expand("<B1|B2|C1>")] * len(header[1:]) for name in names
            ]
            rows.insert(0, mother_tongue if say.chance(0.5) else [": ".join(mother_tongue)])
        elif form == "above":
            rows = [[text] for row in rows for text in row]
        return [self._abreast([[self._plain(text)] for text in row]) for row in rows]
