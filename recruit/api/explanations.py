"""The shape of an explanation in the API. The fields are read from the engine's own."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

Points = Annotated[float, AfterValidator(lambda points: round(points, 2))]
Label = Annotated[str, BeforeValidator(lambda status: status.label)]


class Read(BaseModel, from_attributes=True):
    # Not ninja's Schema, which calls Python for each of a ranking's thousands of fields.
    pass


class Quote(Read):
    text: str
    answers: str = Field(description="On the line Duties, the advert's duty that it is quoted for")


class Judged(Read):
    status: Label = Field(description="met, partly met, not found or unclear")
    points: Points
    maximum: Points


class RequirementResult(Judged):
    name: str
    asked: str
    required: bool
    core: bool
    rare: bool
    sentence: str
    quotes: list[Quote]


class SectionResult(Judged):
    section: str = Field(description="experience, education, languages, technologies or fit")
    percent: Points
    requirements: list[RequirementResult]


class ExtraSkills(Read):
    points: Points
    maximum: Points
    sentence: str
    quotes: list[Quote]


class Explanation(Read):
    total: Points
    sections: list[SectionResult]
    extra: ExtraSkills | None = Field(description="Only in decisions made with release 0.1.0")
