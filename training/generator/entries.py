"""Jobs, degrees, projects and certificates, in an arrangement drawn at random for each CV."""

import re
from copy import copy
from itertools import count

from candidates.parsing.freeform.labels import ENTRY_FIELDS, Field, Opens
from training.generator.dates import DateWriter
from training.generator.design import (
    DATES,
    DETAIL,
    MARKS,
    NEW_LINE,
    ORGANISATION,
    PLACE,
    ROLE,
    TAB,
    Design,
    design_of,
)
from training.generator.page import Band, Entry, Run, Text
from training.generator.wording import Wording

# The lists that each kind of section draws its role, organisation and details from.
_LISTS = {
    "experience": ("title", "employer", "remark"),
    "education": ("degree", "school", "mark"),
    "projects": ("project", "school", "tools"),
    "certifications": ("certificate", "issuer", "mark"),
    "volunteering": ("volunteer", "employer", "length"),
    "other": ("honour", "employer", "mark"),
    "publications": ("paper", "authors", "site"),
}
# How often a CV gives the organisation, the dates, the place and a detail.
_GIVES = {
    "experience": (0.97, 0.94, 0.55, 0.2),
    "education": (0.98, 0.9, 0.45, 0.3),
    "projects": (0.25, 0.5, 0.04, 0.35),
    "certifications": (0.6, 0.65, 0.04, 0.08),
    "volunteering": (0.95, 0.8, 0.3, 0.05),
    "other": (0.7, 0.8, 0.2, 0.1),
    "publications": (0.9, 0.9, 0.1, 0.3),
}
_EXTRAS = {"duties": 0.2, "technologies": 0.22, "sector": 0.04, "client": 0.15}  # labelled lines
Values = dict[Field, str]


class EntryWriter:
    def __init__(self, say: Wording, design: Design, kind: str, width: float) -> None:
        self.say, self.design, self.kind, self.width = say, design, kind, width
        random, jobs = say.random, kind == "experience"
        self.form = design.form
        if (width < 300 and self.form in ("rail", "table")) or (
            kind not in ("experience", "education", "projects") and self.form != "rail"
        ):
            self.form = "flowing"
        if kind == "projects" and self.form == "sentences":
            self.form = "flowing"
        fields = (ORGANISATION, DATES, PLACE, DETAIL)
        self.gives = {
            field: (0.96 if field in ENTRY_FIELDS else 0.8) if say.chance(share) else 0.03
            for field, share in zip(fields, _GIVES[kind], strict=True)
        } | {ROLE: 0.98 if say.chance(0.94) else random.choice((0, 0.2, 0.5))}
        self.dates = DateWriter(say, studies=kind in ("education", "certifications"))
        self.rail_at_right = self.form == "rail" and say.chance(0.25)
        self.indent = random.choice((0, 0, 0, 0, 12, 25))
        if self.rail_at_right:
            self.width -= design.rail
        elif self.form == "rail":
            self.indent = design.rail
        self.inner_gap = random.choice((0, 0, 0, 1.5, 3, design.gap))
        self.bullets = say.chance(0.62)
        self.bulleted_lines = say.chance(0.04)
        self.bulleted_heads = say.chance(0.12 if kind != "certifications" else 0.4)
        self.described = random.choice(
            (0.95, 0.95, 0.95, 0.7, 0.1) if jobs or kind == "projects" else (0, 0, 0.3, 0.7)
        )
        self.longest = random.choice((3, 4, 5, 12)) if jobs else 3
        self.runs_on = say.chance(0.09)
        self.centred = self.form == "flowing" and say.chance(0.03)
        self.stresses = say.chance(0.2)
        self.subheads = jobs and say.chance(0.1)
        self.drop = random.choice((0,) * 8 + (1, 2))
        self.end_first = say.chance(0.25)
        self.stays = random.choice((0, 0.3, 0.7, 0.95))  # in one town
        self.below = {  # the field that comes after the description
            "flowing": random.choice([[DATES], [DATES], [DATES, PLACE], [PLACE], *[[]] * 80]),
            "labelled": [ORGANISATION] * say.chance(0.4),
        }.get(self.form, [])
        self.marker = say("marker") + " " if say.chance(0.06) else ""
        self.subjects_apart = kind == "education" and say.chance(0.3)
        self.stacked_dates = say.chance(0.18)
        self.right_aligned = say.chance(0.75)
        self.stop = say.expand("<.|:||||||||||||>")
        self.colon = say.expand("<: |: |: | : | - |\t|\t|:\t|:\n>")
        self.end_labels = say("end_labels").split("|") if say.chance(0.2) else []
        names = {ROLE: "role", ORGANISATION: "organisation"}
        names = {ROLE: "degree", ORGANISATION: "school"} if kind == "education" else names
        names = {ROLE: "client", ORGANISATION: "client"} if kind == "projects" else names
        self.labels = {
            field: say(f"{name}_label")
            for field, name in (names | {DATES: "dates", PLACE: "place"}).items()
            if say.chance(
                {"labelled": 0.4 if field == PLACE else 0.85, "table": 1}.get(self.form, 0.025)
            )
        }
        if jobs and self.form == "flowing" and say.chance(0.05):  # only the title is labelled
            self.labels[ROLE] = say("role_label")
        if self.end_labels and self.form == "labelled":
            self.labels[DATES] = self.end_labels[0]
        self.extras = {
            key: say(f"{key}_label")
            for key, share in _EXTRAS.items()
            if say.chance(max(share * 2.5, 0.3) if self.form == "labelled" else share)
            if jobs or kind == "projects"
        }  # fmt: skip
        self.in_one_paragraph = say.chance(0.3 if self.form == "sentences" else 0.02)
        self.described *= not self.in_one_paragraph
        self.untidy = random.choice((0, 0, 0, 0.05, 0.1, 0.4))
        self.like_jobs = say.chance(0.15)
        self.names_clients = say.chance(0.55)
        self.blurbs = jobs and say.chance(0.14 if self.gives[ROLE] > 0.5 else 0.4)
        self.blurbed = random.choice((0.25, 0.9))
        self.tasks_for_titles = jobs and say.chance(0.03)
        self.full_stops = say.chance(0.65)
        self.numbered = self.form == "table" and say.chance(0.35)
        self.serials = (Run(str(number), design.body, DETAIL) for number in count(1))
        if "duties" in self.extras and say.chance(0.2):
            self.extras["duties"] = say.expand("{word}< {small_word}|>")

    def write(self, entries: int) -> list[Band]:
        say = self.say
        bands = self._table_header() if self.form == "table" else []
        shares = self.form in ("flowing", "rail") and self.kind in ("experience", "education")
        leader = next(field for field in self.design.order if field in (ROLE, ORGANISATION))
        banners = say.random.choice((0.05, 0.1, 0.5)) if self.kind == "experience" else 0.05
        for number in range(entries):
            if self.kind == "experience" and say.chance(0.03):
                bands.append(self._aside(first=not number))
            if shares and say.chance(banners if leader == ORGANISATION else banners / 7):
                bands += self._sharing(ORGANISATION)
            elif shares and self.kind == "experience" and say.chance(0.016):
                bands += self._sharing(ROLE)
            elif shares and number and self.kind == "experience" and say.chance(0.006):
                values = {ROLE: say("title"), DETAIL: say("same_employer")}
                bands += self._entry(values | {DATES: self.dates.period()}, Opens.SHARING_ENTRY)
            else:
                writer = self
                if say.chance(self.untidy):  # people do not keep to their own arrangement
                    writer = copy(self)
                    other = design_of(say, self.design.body)
                    writer.design = copy(self.design)
                    writer.design.order, writer.design.joints = other.order, other.joints
                bands += writer._entry(self._values(), Opens.ENTRY)
        if all(len(band.stacks) == 1 for band in bands) and self.in_one_paragraph:
            mark = Run(" " if self.form == "sentences" else "; ", self.design.body, DETAIL)
            bands = [Band([[Text([run for band in bands for run in (*_runs([band]), mark)])]])]
        return bands

    def _values(self) -> Values:
        say, values = self.say, {}
        keys = dict(zip((ROLE, ORGANISATION, DETAIL), _LISTS[self.kind], strict=True))
        given = [field for field, share in self.gives.items() if say.chance(share)]
        if ROLE not in given and (
            ORGANISATION not in given or self.kind in ("projects", "certifications")
        ):
            given.append(ROLE)
        for field in given:
            repeats = {PLACE: self.stays, ROLE: 0.1, ORGANISATION: 0.07}.get(field, 0.2)
            key = keys.get(field, "place")
            if field == ROLE and self.tasks_for_titles and say.chance(0.7):
                key = "task_title"
            text = self.dates.period() if field == DATES else say.again(key, repeats)
            case = self.design.cases[field]
            if case == "title":
                text = re.sub(r"\b[a-zà-ÿ](?=\w{3})", lambda match: match[0].upper(), text)
            elif case == "sentence" and field != DATES:
                text = text.capitalize()
            if field == ORGANISATION and say.chance(0.03):
                case = say.among(upper=3, lower=1)
            values[field] = getattr(text, case)() if case in ("upper", "lower") else text
        if self.kind == "projects" and self.like_jobs:
            values[DETAIL] = say("title")
        if self.subjects_apart and DETAIL in values:
            values[DETAIL] = say("subject")
        return values

    def _run(self, field: Field, text: str) -> Run:
        return Run(text, self.design.styles[field], field)

    def _field(self, field: Field, text: str) -> list[Run]:
        say, style = self.say, self.design.styles[field]
        runs = [
            Run(text, style, Field.SUBJECTS if field == DETAIL and self.subjects_apart else field)
        ]
        start, _, end = text.partition(self.dates.link)
        if field == DATES and end and self.end_labels and self.form == "labelled":
            label = say.expand("< |\n>") + self.end_labels[1] + ": "
            runs = [Run(start, style, field), Run(label, style, DETAIL), Run(end, style, field)]
        elif field == DATES and self.dates.with_length and re.search(r"\d{4}|/", text):
            runs.append(Run(say.expand("< ({length})| ({length})| · {length}>"), style, DETAIL))
        elif field == DATES and self.kind == "education" and text[-4:].isdigit() > ("-" in text):
            runs[:0] = [Run(say("study_dates_label") + " ", style, DETAIL)] * say.chance(0.15)
        elif field == ORGANISATION and say.chance(0.09):
            asides = "<{acronym}|{acronym}|{brand}|{trade}|{site}|{client_label}: {brand}|{remote}>"
            runs.append(Run(f" ({say.expand(asides)})", style, DETAIL))
        elif field == ROLE and self.kind == "experience" and say.chance(0.05):
            aside = say.expand(" (<{contract}|{remote}|{brand}|{acronym}|{brand} {word}>)")
            runs.append(Run(aside, style, DETAIL))
        elif field == ROLE and self.kind == "experience" and say.chance(0.025):
            runs[0].text += f" ({say('terms')})"
        elif field == ORGANISATION and self.gives[ROLE] < 0.5 and say.chance(0.5):
            runs.append(Run(say.expand(" (<{tech}|{tools}|{field}>)"), style, DETAIL))
        elif field == PLACE and say.chance(0.04):
            runs.insert(0, Run(say("street") + ", ", style, PLACE))
            runs[1].opens = Opens.NOTHING
        return runs

    def _head(self, values: Values) -> list[list[list[Run]]]:
        """Lines, of cells, of runs."""
        design, say = self.design, self.say
        lines: list[list[list[Run]]] = []
        broken, before = True, None
        for field, joint in zip(design.order, design.joints, strict=True):
            if self.form == "labelled" and field in self.labels and design.gap != 3:
                joint = NEW_LINE
            joint = TAB if self.form == "table" and lines else joint
            broken |= joint == NEW_LINE
            if field not in values:
                continue
            runs = self._field(field, values[field])
            if say.chance(0.04) or (joint == "at" and before != ROLE):
                joint = say.random.choice(MARKS)
            if broken and (self.form != "table" or not lines):
                lines.append([[]])
            elif joint == TAB or self.form == "table":
                lines[-1].append([])
            else:
                cell = lines[-1][-1]
                word = f" {say('from_school' if self.kind == 'education' else 'at')} "
                mark = {"(": " (", "at": word}.get(joint, joint)
                cell.append(Run(mark, cell[-1].style, DETAIL))
                runs += [Run(")", runs[-1].style, DETAIL)] * (joint == "(")
            if field in self.labels and self.form != "table":
                self._label(lines, self.labels[field])
            lines[-1][-1] += runs
            broken, before = False, field
        return lines

    def _label(self, lines: list[list[list[Run]]], label: str) -> None:
        style = self.design.styles[DETAIL]
        lines[-1][-1].append(Run(label + self.colon.rstrip("\t\n"), style, DETAIL))
        if self.colon[-1] == TAB:
            lines[-1].append([])
        elif self.colon[-1] == NEW_LINE:
            lines.append([[]])

    def _band(self, cells: list[list[Run]], gap: float) -> Band:
        left, room = self.indent, self.width - self.indent
        if len(cells) == 1:
            return Band([[Text(cells[0], left, align=0.5 * self.centred)]], gap)
        if len(cells) == 2 and self.right_aligned and cells[0][0].field not in (DATES, DETAIL):
            edge = left + room * (0.62 if self.design.gap % 4 else 0.75)
            return Band([[Text(cells[0], left, edge - 8)], [Text(cells[1], edge, align=1)]], gap)
        shares = [1.0 if cell[0].field in (ROLE, ORGANISATION) else 0.5 for cell in cells]
        stacks = []
        for cell, share in zip(cells, shares, strict=True):
            right = left + room * share / sum(shares)
            stacks.append([Text(cell, left, right - 8)])
            left = right
        return Band(stacks, gap)

    def _entry(self, values: Values, opens: Opens, *, described: bool = True) -> list[Band]:
        say, design = self.say, self.design
        if self.form == "sentences":
            return self._sentence(values)
        apart = design.in_rail if self.form == "rail" else self.below
        aside = {field: values.pop(field) for field in apart if field in values}
        lines = self._head(values)
        if lines and self.runs_on and described and len(lines[-1]) == 1:
            story = say.expand("<. {duty}|. {own_story}|: {duty}| - {duty}| – {duty}|, {words}>.")
            lines[-1][-1].append(Run(story, design.body))
        elif lines:
            lines[-1][-1].append(Run(self.stop, lines[-1][-1][-1].style, DETAIL))
        if lines and self.numbered:
            lines[0].insert(0, [next(self.serials)])
        bands = [self._band(cells, self.inner_gap) for cells in lines]
        if bands:
            opening = bands[0].stacks[0][0]
            opening.bullet = self.bulleted_heads
            if self.marker and not self.bullets:
                opening.runs.insert(0, Run(self.marker, design.body, DETAIL))
        for band in bands[1:] if self.bulleted_heads else ():
            band.stacks[0][0].bullet = self.dates.with_length
        for band in bands[1:] if self.bulleted_lines else ():
            band.stacks[0][0].bullet = True
        if self.blurbs and bands and say.chance(self.blurbed):
            blurb = Run(say("blurb"), design.body._replace(italic=self.bullets), DETAIL)
            at = 1 if ORGANISATION in [run.field for run in lines[0][0]] else len(bands)
            bands.insert(at, self._band([[blurb]], 0))
        if described and self.form != "table" and say.chance(self.described):
            bands += self._description()
        if self.form == "rail":
            bands = self._with_rail(aside, bands)
        elif aside and self.runs_on and bands and len(bands[-1].stacks) == 1:
            ending = [run for line in self._head(aside) for cell in line for run in cell]
            bands[-1].stacks[0][0].runs += [Run(" ", design.body), *ending]
        elif aside:
            bands += [self._band(cells, self.inner_gap) for cells in self._head(aside)]
        if bands:
            bands[0].gap = design.gap
        _mark_opening(bands, opens)
        return bands

    def _with_rail(self, aside: Values, bands: list[Band]) -> list[Band]:
        edge, align = self.indent - 10, 0.0 if self.right_aligned else 1.0
        rail = []
        for field, text in aside.items():
            start, _, end = text.partition(self.dates.link)
            if field == DATES and end and self.stacked_dates:  # with no dash between them
                start, end = (end, start) if self.end_first else (start, end)
                rail.append(Text([self._run(DATES, f"{start}\n{end}")], 0, edge, align))
            else:
                rail.append(Text(self._field(field, text), 0, edge, align))
        if not rail:
            return bands
        if self.rail_at_right:
            rail = [Text(text.runs, self.width + 10, None, 1) for text in reversed(rail)]
            for text in (stack[0] for band in bands for stack in band.stacks):
                text.right = text.right or self.width
        beside = 0
        while beside < min(len(bands), 4) and len(bands[beside].stacks) == 1:
            beside += 1
        stacks = [[band.stacks[0][0] for band in bands[:beside]]]
        if bands and not beside:
            stacks, beside = bands[0].stacks, 1
        band = Band([*stacks, rail]) if self.rail_at_right else Band([rail, *stacks], 0, self.drop)
        return [band, *bands[beside:]]

    def _description(self) -> list[Band]:
        say, body, bands = self.say, self.design.body, []

        def add(runs: list[Run], bullet: bool = False) -> None:
            runs = [Run(self.marker * bullet, body), *runs]
            text = Text(runs, self.indent + 12 * bullet, bullet=bullet and not self.marker)
            bands.append(Band([[text]], self.inner_gap if not bands or bullet else 0))

        def labelled(label: str, text: str, field: Field, bullet: bool = False) -> None:
            style = body._replace(bold=len(label) % 3 > 0)
            if self.form == "labelled" and self.colon[-1] == TAB:
                bands.append(self._band([[Run(label, style)], [Run(text, body, field)]], 0))
            else:
                add([Run(f"{label}: ", style), Run(text, body, field)], bullet)

        if "sector" in self.extras:
            labelled(self.extras["sector"], say("sector"), Field.SECTOR)
        projects = say.random.choice((1, 2, 2, 3)) if "client" in self.extras else 1
        for period in self.dates.parts(projects) if "client" in self.extras else [""]:
            if "client" in self.extras:  # a client's project is not a job
                name = say.expand("<{employer}|{project}>" if self.names_clients else "{project}")
                name = f"{self.extras['client']}: {name}" if self.names_clients else name
                dated = f" ({period})" * say.chance(0.9 if self.end_first else 0.45)
                style = body._replace(
                    bold=self.bullets and self.design.styles[ROLE].size > body.size
                )
                if dated and say.chance(0.9 * (TAB in self.design.joints)):
                    bands.append(self._band([[Run(name, style)], [Run(period, body)]], 0))
                else:
                    add([Run(name + dated, style)])
                if not dated and say.chance(0.4):
                    labelled(say("dates_label"), period, Field.BODY)
                if say.chance(0.3):
                    labelled(say("role_label"), say("title"), Field.BODY)
            if "duties" in self.extras:
                story = say("duty") * (not self.bullets)
                labelled(self.extras["duties"], story, Field.BODY)
            if self.kind == "education" and say.chance(0.4):
                subjects = ", ".join(say("subject") for _ in range(say.random.randint(1, 4)))
                labelled(say("subjects_label"), subjects, Field.SUBJECTS, self.bullets)
            key = "study_note" if self.kind == "education" else "duty"
            if self.subheads:
                style = body._replace(bold=self.right_aligned, italic=not self.bullets)
                add([Run(say("duties_heading"), style)])
            elif self.kind == "experience" and say.chance(0.03):
                add([Run(say("title_again"), body)])
            for index in range(
                say.random.choice((1, 1, 2, 2, 3, self.longest if key == "duty" else 1))
            ):
                text = ". ".join(say(key) for _ in range(1 if say.chance(0.75) else 2))
                bullet = self.bullets and (index > 0 or say.chance(0.88))
                add(self._stressed(text + "." * self.full_stops), bullet)
            if self.kind == "experience" and say.chance(0.06):
                for _ in range(say.random.choice((1, 1, 2, 4))):
                    add([Run(say("job_note"), body)], self.bullets and self.right_aligned)
        if "technologies" in self.extras and say.chance(0.85):
            labelled(self.extras["technologies"], say("tools"), Field.TECHNOLOGIES, say.chance(0.2))
            bands.insert(0 if self.stacked_dates else len(bands), bands.pop())
        elif self.kind != "education" and say.chance(0.06):
            add([Run(say.expand("<{tools}|{site}|{project}>"), body)])
        return bands

    def _stressed(self, text: str) -> list[Run]:
        """Some writers set a few words of each sentence in bold."""
        body, random = self.design.body, self.say.random
        if not (self.stresses and self.say.chance(0.6)):
            return [Run(text, body)]
        words = re.findall(r"\S+\s*", text)
        start = random.choice((0, random.randrange(len(words))))
        end = start + random.randint(1, 3)
        parts = (words[:start], words[start:end], words[end:])
        styles = (body, body._replace(bold=True), body)
        return [Run("".join(one), style) for one, style in zip(parts, styles, strict=True) if one]

    def _sharing(self, shared: Field) -> list[Band]:
        """Several roles under one organisation, or the reverse."""
        say = self.say
        other = ROLE if shared == ORGANISATION else ORGANISATION
        key = _LISTS[self.kind][shared == ORGANISATION]
        banner = {shared: self._values().get(shared) or say(key)}
        roles = say.random.choice((2, 2, 3))
        periods = self.dates.parts(roles)
        if shared == ORGANISATION and say.chance(self.gives[PLACE] * 0.7):
            banner[PLACE] = say("place")
        if shared == ORGANISATION and (self.dates.with_length or say.chance(0.5)):
            spelt_out = not self.dates.with_length and say.chance(0.7)
            banner[DATES] = self.dates.spelt(self.dates.last) if spelt_out else say("length")
        bands = self._entry(banner, Opens.ENTRY, described=False)
        for run in _runs(bands):
            if run.field == DATES:
                run.field = DETAIL  # each role has dates of its own
        _mark_opening(bands, Opens.ENTRY)
        stacked = say.chance(0.25)
        listed = self.form == "flowing" and say.chance(0.15 if other == ROLE else 0.5)
        for number, period in enumerate(periods):
            values = {other: say(_LISTS[self.kind][other == ORGANISATION]), DATES: period}
            if PLACE not in banner and say.chance(self.gives[PLACE] + 0.2):
                values[PLACE] = say.again("place", 0.8)
            opens = Opens.SHARING_ENTRY if number else Opens.FIELD
            if listed:
                bands.append(self._list_item(values[other], other, period, opens))
                continue
            own = self._entry(values, opens, described=not stacked or number == roles - 1)
            own[0].gap *= 0.5 * bool(number)
            bands += own
        return bands

    def _list_item(self, name: str, field: Field, period: str, opens: Opens) -> Band:
        body = self.design.body
        before = self.say.expand("< (| (|, | {from} >") if self.bullets else ", "
        runs = [Run(name, body, field), Run(before, body, DETAIL), Run(period, body, DATES)]
        runs += [Run(")", body, DETAIL)] * ("(" in before)
        band = Band([[Text(runs, self.indent + 12, bullet=True)]])
        _mark_opening([band], opens)
        return band

    def _sentence(self, values: Values) -> list[Band]:
        say, body = self.say, self.design.body
        form = say("study_sentence" if self.kind == "education" else "job_sentence")
        keys = {ROLE: _LISTS[self.kind][0], ORGANISATION: _LISTS[self.kind][1], PLACE: "town"}
        runs = []
        for index, part in enumerate(re.split(r"\{([A-Z]+)\}", form)):
            field = Field[part] if index % 2 else DETAIL
            if index % 2:
                part = values.get(field) or (
                    say(keys[field]) if field in keys else self.dates.period()
                )
                follows_word = field == DATES and runs[-1].text[-2:-1].isalpha()
                part = part.lower() if follows_word and say.language != "en" else part
            runs.append(
                Run(part, self.design.styles[field] if index % 2 and self.runs_on else body, field)
            )
        runs.append(Run(say.expand("<.|.|. {duty}.|>"), body))
        bands = [Band([[Text(runs, bullet=self.bullets)]], self.inner_gap)]
        _mark_opening(bands, Opens.ENTRY)
        return bands

    def _table_header(self) -> list[Band]:
        self.gives = {field: float(share > 0.5) for field, share in self.gives.items()} | {
            DETAIL: 0
        }
        style = self.design.body._replace(bold=True)
        shown = [field for field in self.design.order if self.gives[field]] or [ROLE]
        labels = [self.say("serial_label")] * self.numbered + [self.labels[one] for one in shown]
        return [self._band([[Run(label, style, DETAIL)] for label in labels], 0)]

    def _aside(self, *, first: bool) -> Band:
        """Something among the jobs that is none."""
        say, style = self.say, self.design.styles[ROLE]
        if first:
            return self._band([[Run(say("about") + ".", self.design.body)]], 0)
        if say.chance(0.5):
            return self._band([[Run(say("subheading"), style, DETAIL)]], self.design.gap)
        cells = [
            [Run(say("career_break"), style, DETAIL)],
            [self._run(DETAIL, self.dates.period())],
        ]
        return self._band(cells, self.design.gap)


def _runs(bands: list[Band]) -> list[Run]:
    return [run for band in bands for stack in band.stacks for text in stack for run in text.runs]


def _mark_opening(bands: list[Band], opens: Opens) -> None:
    entry = Entry(opens)
    for run in _runs(bands):
        run.entry = entry if run.field in ENTRY_FIELDS else None
