"""Periods, spelt in one writer's way."""

from copy import copy

from training.generator.wording import Wording

Months = tuple[int, int | None]  # since the year 0. With no end, it runs to the present
_LAST_MONTH, _FIRST_MONTH = 2026 * 12 + 11, 1975 * 12


class DateWriter:
    def __init__(self, say: Wording, *, studies: bool) -> None:
        self.say = say
        self.form = say.among(
            name=5, short=6, numeric=4, year=14 if studies else 3, day=0.9, clipped=0.7, iso=0.4,
            turned=0.25,
        )  # fmt: skip
        self.lone = say.random.choice((0.05, 0.3, 0.95) if studies else (0.03, 0.03, 0.1, 0.4))
        self.link = say.expand("< - | - | – | – | – |-|–| — | {until} | {until} | / |- | → >")
        of = {"pt": "< de | de |/| |, >", "es": "< de | | | del |. >"}.get(say.language)
        self.joint = say.expand(of or "< | | | | | |, |. >")
        self.numeric = say.expand("</|/|/|/|.|->")
        self.case = say.random.choice((str, str, str, str, str.upper, str.lower))
        self.present = "" if say.chance(0.03) else say("present")
        self.months = say("months").split("|")
        self.with_length = not studies and say.chance(0.1)
        self.overlaps = say.random.choice((0, 0.1, 0.2, 0.5))
        self.oldest_first = say.chance(0.12)
        self.at = _LAST_MONTH - say.random.randrange(170) - 150 * self.oldest_first
        self.last: Months | None = None

    def draw(self) -> Months:
        """The next period of a career. Some are held beside the one before."""
        say, random = self.say, self.say.random
        length = random.choice((2, 3, 6, 9, 12, 18, 24, 36, 50)) + random.randrange(4)
        beside = bool(self.last) and say.chance(self.overlaps)
        step = random.randrange(-20, 0) if beside else random.choice((0, 1, 1, 2, 5, 9))
        if self.oldest_first:
            start = min(self.at + step, _LAST_MONTH - length)
            end = self.at = start + length
        else:
            end = min(max(self.at - step, _FIRST_MONTH), _LAST_MONTH)
            start = self.at = end - length
        newest = not (self.last or self.oldest_first)
        self.last = start, None if say.chance(0.55 if newest else 0.25 if beside else 0.03) else end
        return self.last

    def period(self) -> str:
        return self.spelt(self.draw())

    def parts(self, count: int) -> list[str]:
        """The last period cut into several, as by promotions or by projects."""
        start, end = self.last or self.draw()
        cuts = sorted(self.say.random.randint(start, end or start + 30) for _ in range(count - 1))
        periods = list(zip([start, *cuts], [*cuts, end], strict=True))
        writer = copy(self)
        writer.lone /= 3
        return [writer.spelt(one) for one in periods[:: 1 if self.oldest_first else -1]]

    def spelt(self, period: Months) -> str:
        text = self.link.join(self._ends(*period))
        if self.link.strip().isalpha() and self.link in text and self.say.chance(0.2):
            text = f"{self.say('from')} {text}"
        if self.say.chance(0.015):  # mistyped, or never filled in
            text = text.replace("20", self.say.expand("<2|220|20XX >"), 1)
        return self.case(text.rstrip())

    def _ends(self, first: int, last: int | None) -> list[str]:
        say, start = self.say, self._point(first)
        if last is None:
            return [f"{say('since')} {start}"] if say.chance(0.12) else [start, self.present]
        one_year = first // 12 == last // 12
        if say.chance(0.75 if one_year and self.form == "year" else self.lone):
            return [f"{say('season')} {first // 12}" if say.chance(0.15) else start]
        if one_year and self.form in ("name", "short") and say.chance(0.4):
            start = self.months[first % 12]
        return [start, self._point(last)]

    def _point(self, months: int) -> str:
        year, month = divmod(months, 12)
        name, mark = self.months[month], self.numeric
        if self.say.chance(0.015):  # misspelt, so that the grammar reads only the year
            name = name[:2] + self.say("letter").lower() + name[3:]
        form = "year" if self.say.chance(0.04) else self.form
        return {
            "name": f"{name}{self.joint}{year}",
            "short": f"{name[:3]}{self.joint}{year}",
            "numeric": f"{month + 1:02}{mark}{year}",
            "year": str(year),
            "day": f"{month * 2 + 1:02}{mark}{month + 1:02}{mark}{year}",
            "clipped": f"{month + 1:02}/{year % 100:02}"
            if mark == "/"
            else f"{name[:3]} '{year % 100:02}",
            "iso": f"{year}{mark}{month + 1:02}",
            "turned": f"{year} {name}",
        }[form]
