"""The lists of pairs who may be one person, and of what recruiters said of them."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Paginator
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from audit.access import Role, requires
from candidates.models import Candidate, Merge, MergeSuggestion
from candidates.people import blind
from candidates.people.duplicates.suggestions import involving
from candidates.views.viewing import number

PAGE_SIZE = 50


@dataclass
class Listed:
    row: Merge | MergeSuggestion
    people: list[Candidate]
    masked: bool = False


@requires(Role.RECRUITER)
def suggestions(request: HttpRequest) -> HttpResponse:
    show = request.GET.get("show", "")
    page = Paginator(_rows(request, show), PAGE_SIZE).get_page(request.GET.get("page"))
    lines = [
        Listed(row, [row.kept] if isinstance(row, Merge) else [row.earlier, row.later])
        for row in page
    ]
    hidden = blind.hidden_behind(request.user, [one.pk for line in lines for one in line.people])
    for line in lines:
        # Naming either of a pair would name both.
        line.masked = any(person.pk in hidden for person in line.people)
    context = {"page": page, "lines": lines, "show": show if show in ("merged", "apart") else ""}
    return render(request, "candidates/duplicates.html", context)


def _rows(request: HttpRequest, show: str) -> QuerySet[Any]:
    if show == "merged":
        return Merge.objects.select_related("kept").order_by("-pk")
    person = request.GET.get("candidate")
    pairs = involving(number(person)) if person else MergeSuggestion.objects.all()
    pairs = pairs.filter(dismissed=show == "apart").select_related("earlier", "later")
    return pairs.order_by(F("dismissed_at").desc(nulls_last=True), "-pk")
