"""What the offer form shows of an offer that is not saved yet."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST
from msgspec import Struct

from audit.access import Role, requires
from offers.drafting.advert import LONGEST_ADVERT
from offers.drafting.marks import marked_lines, requirements_of_passage
from offers.requirement_forms import row_formsets, row_values
from offers.spec import MAX_NAME_LENGTH, MAX_REQUIREMENTS, REQUIREMENT_FIELDS, OfferSpec
from vocabulary.store import current_lexicon

LONGEST_PASSAGE = 2_000


class Preview(Struct):
    """`core` and `meeting` have one entry for each of the offer's requirements."""

    core: tuple[bool, ...]
    meeting: list[int]
    people: int


Previewer = Callable[[OfferSpec], Preview]


@requires(Role.RECRUITER)
@require_POST
def preview(request: HttpRequest, previewer: Previewer) -> HttpResponse:
    """For each row, whether it is core and how many people meet it; and the advert, marked."""
    lexicon = current_lexicon()
    formsets = row_formsets(request.POST, OfferSpec(), lexicon)
    rows = [row for field in REQUIREMENT_FIELDS.values() for row in formsets[field]]
    asked = [(row, one) for row in rows if row.is_valid() for one in row.requirements()]
    asked = asked[:MAX_REQUIREMENTS]
    spec = OfferSpec(
        request.POST.get("title", "")[:MAX_NAME_LENGTH],
        request.POST.get("description", "")[:LONGEST_ADVERT],
    ).asking_for([one for _, one in asked])
    found = previewer(spec)
    answers: dict[str, dict[str, Any]] = {
        row.prefix: {"lists_several": row.lists_several, "asks": []} for row in rows
    }
    for (row, one), core, meeting in zip(asked, found.core, found.meeting, strict=True):
        answers[row.prefix]["asks"].append({"name": one.name, "core": core, "meeting": meeting})
    lines = marked_lines(spec, lexicon)
    context = {"lines": lines, "unused": sum(one.is_unused for one in lines)}
    advert = render_to_string("offers/advert.html", context).strip()
    return JsonResponse({"rows": answers, "people": found.people, "advert": advert})


@requires(Role.RECRUITER)
@require_POST
def rows_for_passage(request: HttpRequest) -> HttpResponse:
    """The rows that a line of the advert, or a selection in it, becomes."""
    passage, advert = (request.POST.get(key, "") for key in ("passage", "description"))
    if not passage.strip() or len(passage) > LONGEST_PASSAGE:
        raise BadRequest(f"Choose a passage of at most {LONGEST_PASSAGE:,} characters.")
    requirements = requirements_of_passage(passage, advert[:LONGEST_ADVERT], current_lexicon())
    rows = [
        {"section": REQUIREMENT_FIELDS[type(one)], "values": row_values(one)}
        for one in requirements
    ]
    return JsonResponse(rows, safe=False)
