"""The offer as Syone JSON, the structured document of the thesis."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

from localisation.sentences import gettext as _
from localisation.sentences import gettext_noop
from offers.repeats import without_repeats
from offers.spec import (
    MAX_YEARS,
    EducationRequirement,
    LanguageRequirement,
    LicenceRequirement,
    OfferSpec,
    Requirement,
    RoleRequirement,
    SkillRequirement,
    TechnologyGroup,
    TechnologyRequirement,
    fault_of,
)
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.levels import DegreeLevel, Proficiency
from vocabulary.text.pasted import as_typed
from vocabulary.text.proficiency import read_proficiency

T = TypeVar("T")

KEY_ENDINGS: dict[TechnologyGroup, str] = {
    "programming_languages": "programming",
    "databases": "database",
    "operating_systems": "osys",
    "tools": "tool",
}
SECTION_KEYS = (
    "professional_experience",
    "education",
    "languages",
    "technologies",
    "skills",
    "licences",
)
DEGREE_NAMES = {
    DegreeLevel.SECONDARY: "Secondary",
    DegreeLevel.SHORT_CYCLE: "Short cycle",
    DegreeLevel.BACHELOR: "BSc",
    DegreeLevel.POST_GRADUATION: "Post-Graduation",
    DegreeLevel.MASTER: "MSc",
    DegreeLevel.DOCTORATE: "PhD",
}
_STEPS = (
    gettext_noop("Basic"),
    gettext_noop("Average"),
    gettext_noop("Good"),
    gettext_noop("Very Good"),
)
LANGUAGE_LEVELS = dict(zip(Proficiency, (*_STEPS, gettext_noop("Native")), strict=True))
TECHNOLOGY_LEVELS = dict(zip(Proficiency, (*_STEPS, gettext_noop("Advanced")), strict=True))
_MARK_KEYS = ("is_required", "is_core", "is_knockout")
_YES_OR_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_YEARS = re.compile(r"(\d+(?:[.,]\d{1,2})?|\d+\.\d+)\s*\+?\s*(?:y|yrs?|years?|anos?|ans?)?", re.I)


class InvalidOffer(Exception):
    """The message names the place and the fault."""


def read_offer(data: bytes) -> OfferSpec:
    try:
        return offer_from_json(msgspec.json.decode(data.decode("utf-8-sig")))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        message = _("The offer is not valid JSON in UTF-8: %(error)s") % {"error": error}
        raise InvalidOffer(message) from error


def offer_from_json(document: Any) -> OfferSpec:
    top = _Entry(document, _("The offer"), ("title", "description", *SECTION_KEYS, "judge_level"))
    groups = _Entry(top.fields.get("technologies") or {}, "technologies", tuple(KEY_ENDINGS))
    spec = OfferSpec(
        title=top.text("title"),
        description=top.text("description"),
        roles=tuple(
            RoleRequirement(row.name("occupation"), row.years("duration"), **row.marks())
            for row in top.rows("professional_experience", "occupation", "duration")
        ),
        education=tuple(
            EducationRequirement(
                row.text("area"), row.degree(), row.yes("is_finished"), **row.marks()
            )
            for row in top.rows("education", "area", "level", "is_finished")
        ),
        languages=tuple(
            LanguageRequirement(
                row.name("language"), row.level("level", LANGUAGE_LEVELS), **row.marks()
            )
            for row in top.rows("languages", "language", "level")
        ),
        technologies=tuple(
            TechnologyRequirement(
                row.name(f"name_{ending}"),
                group,
                row.level(f"level_{ending}", TECHNOLOGY_LEVELS),
                row.years(f"duration_{ending}"),
                **row.marks(),
            )
            for group, ending in KEY_ENDINGS.items()
            for row in groups.rows(group, f"name_{ending}", f"level_{ending}", f"duration_{ending}")
        ),
        skills=tuple(
            SkillRequirement(row.name("name"), row.years("duration"), **row.marks())
            for row in top.rows("skills", "name", "duration")
        ),
        licences=tuple(
            LicenceRequirement(row.name("name"), **row.marks())
            for row in top.rows("licences", "name")
        ),
        judge_level=top.yes("judge_level"),
    )
    if not spec.requirements and not spec.description:
        raise InvalidOffer(_("The offer has no requirement and no description."))
    if spec.requirements and (fault := fault_of(spec, by_text=False)):
        raise InvalidOffer(fault)
    return without_repeats(spec)


def offer_to_json(spec: OfferSpec) -> dict[str, Any]:
    """Keys that the thesis lacks are written only where they say something."""
    skills = [
        {"name": one.name, "duration": _plain(one.years), "is_required": one.required} | _marks(one)
        for one in spec.skills
    ]
    licences = [
        {"name": one.name, "is_required": one.required} | _marks(one) for one in spec.licences
    ]
    return {
        **({"title": spec.title} if spec.title else {}),
        **({"description": spec.description} if spec.description else {}),
        "professional_experience": [
            {"duration": _plain(role.years), "occupation": role.name}
            | ({} if role.required else {"is_required": False})
            | _marks(role)
            for role in spec.roles
        ],
        "education": [
            {"is_finished": one.finished, "area": one.name, "level": DEGREE_NAMES[one.level]}
            | ({} if one.required else {"is_required": False})
            | _marks(one)
            for one in spec.education
        ],
        "languages": [
            {"language": one.name, "level": LANGUAGE_LEVELS[one.level], "is_required": one.required}
            | _marks(one)
            for one in spec.languages
        ],
        "technologies": {
            group: [
                {
                    f"name_{ending}": one.name,
                    f"level_{ending}": TECHNOLOGY_LEVELS[one.level],
                    f"duration_{ending}": _plain(one.years),
                    "is_required": one.required,
                }
                | _marks(one)
                for one in spec.technologies
                if one.group == group
            ]
            for group, ending in KEY_ENDINGS.items()
        },
        **({"skills": skills} if skills else {}),
        **({"licences": licences} if licences else {}),
        **({} if spec.judge_level else {"judge_level": False}),
    }


def _marks(requirement: Requirement) -> dict[str, bool]:
    core = {} if requirement.core is None else {"is_core": requirement.core}
    return core | ({"is_knockout": True} if requirement.knockout else {})


def _plain(years: float | None) -> float | None:
    return int(years) if years and years == int(years) else years


def _key(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.strip().casefold())


class _Entry:
    """One JSON object. An unknown key is refused: a misspelt one would drop a requirement."""

    def __init__(self, fields: Any, place: str, keys: tuple[str, ...]) -> None:
        self.place = place
        if not isinstance(fields, dict):
            raise InvalidOffer(_("%(place)s must be a JSON object.") % {"place": place})
        self.fields = {_key(key): value for key, value in fields.items()}
        for key in self.fields:
            if key not in keys:
                message = _('%(place)s has the unknown key "%(key)s". Use: %(keys)s.')
                raise InvalidOffer(message % {"place": place, "key": key, "keys": ", ".join(keys)})

    def rows(self, key: str, *keys: str) -> Iterator["_Entry"]:
        rows = self.fields.get(key) or []
        if not isinstance(rows, list):
            raise InvalidOffer(_("%(key)s must be a list.") % {"key": key})
        for number, row in enumerate(rows, 1):
            place = _("%(key)s, entry %(number)s") % {"key": key, "number": number}
            entry = _Entry(row or {}, place, (*keys, *_MARK_KEYS))
            if any(entry.text(one) for one in keys if not one.startswith("is_")):
                yield entry

    def text(self, key: str) -> str:
        value = self.fields.get(key)
        if isinstance(value, dict | list):
            raise self._fault(key, _("a single value"))
        return "" if value is None else as_typed(str(value)).strip()

    def name(self, key: str) -> str:
        if not self.text(key):
            raise self._fault(key, _("a name"))
        return " ".join(self.text(key).split())

    def years(self, key: str) -> float | None:
        if self.text(key).casefold() in ("", "n/a", "null"):
            return None
        found = _YEARS.fullmatch(self.text(key))
        if not found or (years := float(found[1].replace(",", "."))) > MAX_YEARS:
            wanted = _("a number of years from 0 to %(most)s, or null") % {"most": MAX_YEARS}
            raise self._fault(key, wanted)
        return years or None

    def yes(self, key: str) -> bool:
        answer = _YES_OR_NO.get(self.text(key).casefold() or "true")
        if answer is None:
            raise self._fault(key, _("true or false"))
        return answer

    def marks(self) -> dict[str, Any]:
        required = self.yes("is_required")
        knockout = bool(self.text("is_knockout")) and self.yes("is_knockout")
        if knockout and not required:
            raise self._fault("is_knockout", _("false for a requirement that is not a must-have"))
        core = self.yes("is_core") if self.text("is_core") else None
        return {"required": required, "core": core, "knockout": knockout}

    def level(self, key: str, names: dict[Proficiency, str]) -> Proficiency:
        if not self.text(key):
            return Proficiency.BASIC
        return self._named(key, names, read_proficiency(self.text(key)))

    def degree(self) -> DegreeLevel:
        return self._named(
            "level", DEGREE_NAMES, builtin_lexicon().degree_level(self.text("level"))
        )

    def _named(self, key: str, names: dict[T, str], otherwise: T | None) -> T:
        by_name = {_key(name): level for level, name in names.items()}
        level = by_name.get(_key(self.text(key)), otherwise)
        if level is None:
            raise self._fault(key, _("one of %(names)s") % {"names": ", ".join(names.values())})
        return level

    def _fault(self, key: str, wanted: str) -> InvalidOffer:
        found = msgspec.json.encode(self.fields.get(key)).decode()[:60]
        message = _('%(place)s: "%(key)s" is %(found)s, and must be %(wanted)s.')
        return InvalidOffer(
            message % {"place": self.place, "key": key, "found": found, "wanted": wanted}
        )
