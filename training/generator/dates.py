"""Periods, spelt in one writer's way."""

from training.generator.wording import Wording


class DateWriter:
    def __init__(self, say: Wording, *, studies: bool) -> None:
        self.say = say
        years = 14 if studies else 3
        self.form = say.among(name=5, short=6, numeric=4, year=years, day=0.7, clipped=0.7, iso=0.3)
        self.lone = say.random.choice((0.05, 0.3, 0.95) if studies else (0.03, 0.03, 0.1, 0.4))
        self.link = say.expand("< - | - | – | – | – |-|–| — | {until} | {until} | / |- | → >")
        of = {"pt": "< de | de |/| |, >", "es": "< de | | | del |. >"}.get(say.language)
        self.joint = say.expand(of or "< | | | | | |, |. >")
        self.numeric = say.expand("</|/|/|/|.|->")
        self.case = say.random.choice((str, str, str, str, str.upper, str.lower))
        self.present, self.months = say("present"), say("months").split("|")
        self.with_length = not studies and say.chance(0.1)
        self.year = say.random.randint(2012, 2026)
        self.first = True

    def ends(self) -> list[str]:
        """The next period back in time: its one date, or its start and its end."""
        say, random = self.say, self.say.random
        length = random.choice((0, 0, 1, 1, 2, 3, 4))
        end, self.year = self.year, max(1975, self.year - length)
        current, self.first = say.chance(0.55 if self.first else 0.05), False
        months = sorted(random.sample(range(12), 2))
        start = self._point(self.year, months[0])
        if current:
            return [f"{say('since')} {start}"] if say.chance(0.12) else [start, self.present]
        if say.chance(self.lone):
            return [f"{say('season')} {end}" if say.chance(0.15) else start]
        if self.year == end and self.form in ("name", "short") and say.chance(0.4):
            start = self.months[months[0]]
        return [start, self._point(end, months[1])]

    def period(self) -> str:
        text = self.link.join(self.ends())
        if self.link.strip().isalpha() and self.link in text and self.say.chance(0.2):
            text = f"{self.say('from')} {text}"
        if self.say.chance(0.015):  # mistyped, or never filled in
            text = text.replace("20", self.say.expand("<2|220|20XX >"), 1)
        return self.case(text)

    def _point(self, year: int, month: int) -> str:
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
            "iso": f"{year}-{month + 1:02}",
        }[form]
