"""A key or a parameter that is not known is refused: a misspelt one would be silently ignored."""

import functools
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Schema
from ninja.errors import HttpError
from pydantic import AfterValidator, ConfigDict, StringConstraints

from audit.access import View
from recruit.api.paging import Window


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise ValueError("it holds a null character")
    return text


Words = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1), AfterValidator(_without_nul)
]


class Body(Schema):
    model_config = ConfigDict(extra="forbid")


def known_parameters_only(operation: View) -> View:
    @functools.wraps(operation)
    def checked(request: HttpRequest, **arguments: Any) -> Any:
        windows = (one for one in arguments.values() if isinstance(one, Window))
        known = set(arguments).union(*(type(window).model_fields for window in windows))
        for name in request.GET:
            if name not in known:
                raise HttpError(422, f"`{name}`: This parameter is not known.")
        return operation(request, **arguments)

    return checked
