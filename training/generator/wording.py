"""Draws wording from the lists in wording/, and from public lists where they are given."""

import re
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_uppercase

from training.generator.sources import Lists
from vocabulary.text.folding import fold

LANGUAGES = ("en", "pt", "fr", "es")
_CHOICE = re.compile(r"<([^<>]*)>")
_REFERENCE = re.compile(r"\{([a-z_]+)\}")
_ONSETS = ("", *"bcdfgklmnprstvzjhw", "br", "tr", "st", "cl", "gr", "sh", "qu", "pl", "ch")
_VOWELS = (*"aaeeiioou", "ia", "ea", "y", "ou")
_CODAS = ("", "", "", "", *"nrslxmtk", "nt", "ll", "rd", "ton", "ra", "tis", "via", "co")
_WITHOUT_PUBLIC_LISTS = {
    "listed_title": "{own_title}", "real_title": "{own_title}", "listed_duty": "{own_duty}",
    "listed_skill": "{field}", "listed_tool": "{tech}", "given": "{stem}", "family": "{stem}",
    "town": "{stem}", "any_word": "{stem}",
}  # fmt: skip


@cache
def own_lists() -> Lists:
    lists: Lists = {}
    for path in sorted(Path(__file__).with_name("wording").glob("*.txt")):
        parts = re.split(r"(?m)^\[(\w+)\]\n", path.read_text(encoding="utf-8"))
        for key, text in zip(parts[1::2], parts[2::2], strict=True):
            items = lists.setdefault(f"{path.stem}.{key}".removeprefix("common."), [])
            for item in re.split("; |\n", text.rstrip()):
                weight, star, rest = item.partition("*")
                items += [rest] * int(weight) if star else [item]
    return lists


class Wording:
    def __init__(self, random: Random, language: str, public: Lists) -> None:
        self.random, self.language, self.public = random, language, public
        self.handle, self.name = "someone", "Someone"
        self.said: dict[str, str] = {}

    def __call__(self, key: str) -> str:
        if (invented := self._invented(key)) is not None:
            return invented
        # People and firms cross borders, and titles are often left in English.
        abroad = key in ("given", "family", "town", "own_employer", "school") and self.chance(0.12)
        language = self.random.choice(LANGUAGES) if abroad else self.language
        for lists in (own_lists(), self.public):
            if items := lists.get(f"{language}.{key}") or lists.get(key):
                break
        else:
            items = [_WITHOUT_PUBLIC_LISTS[key]]
        own, self.language = self.language, language
        text = self.expand(self.random.choice(items))
        self.language = own
        return text

    def expand(self, text: str) -> str:
        if "<" in text:
            text = _CHOICE.sub(lambda match: self.random.choice(match[1].split("|")), text)
        return _REFERENCE.sub(lambda match: self(match[1]), text) if "{" in text else text

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def among(self, **weights: float) -> str:
        return self.random.choices(list(weights), list(weights.values()))[0]

    def several(self, key: str, *counts: int) -> list[str]:
        """As many as one of the counts, less those that came twice."""
        return list(dict.fromkeys(self(key) for _ in range(self.random.choice(counts))))

    def be(self, name: str) -> None:
        """Addresses drawn from now on mostly echo this name."""
        self.name = name
        parts = re.findall("[a-z]+", fold(name if self.chance(0.8) else self("stem"))) or ["me"]
        first = self.random.choice((parts[0], parts[0], parts[0][0], ""))
        self.handle = first + self.expand("<.|_|||>" * bool(first) + parts[-1] + "<{number}||>")

    def again(self, key: str, probability: float) -> str:
        """People stay in one town, keep a title, and go back to an employer."""
        if key not in self.said or not self.chance(probability):
            self.said[key] = self(key)
        return self.said[key]

    def _common(self, rarity: float) -> str:
        words = self.public.get(f"{self.language}.any_word")
        return words[int(rarity * len(words))] if words else self("stem")

    def _invented(self, key: str) -> str | None:
        random = self.random
        match key:
            case "stem":
                syllables = range(random.choice((1, 2, 2, 2, 3)))
                stem = "".join(random.choice(_ONSETS) + random.choice(_VOWELS) for _ in syllables)
                return (stem + random.choice(_CODAS[4 * (len(stem) < 4) :])).capitalize()
            case "word":  # of those that carry meaning
                return self._common(random.uniform(0.2, 1) ** 2)
            case "small_word":
                return self("word").lower()
            case "words":  # as often as running text has them
                draws = (random.random() ** 5 for _ in range(random.randint(2, 9)))
                return " ".join(map(self._common, draws)).lower()
            case "acronym":
                return "".join(random.choices(ascii_uppercase + "AEISTU", k=random.randint(2, 5)))
            case "letter":
                return random.choice(ascii_uppercase)
            case "digit" | "number" | "digits":
                low = {"digit": 1, "number": 10, "digits": 100}[key]
                return str(random.randrange(low, low * 10))
            case "year":
                return str(random.randint(1998, 2026))
            case "month":
                return random.choice(self("months").split("|"))
            case "own_name":
                return self.name
            case "last_employer" | "last_title" | "last_place":
                return self.said.get(key[5:]) or self.again(key[5:], 1)
            case "handle":
                return self.handle
        return None
