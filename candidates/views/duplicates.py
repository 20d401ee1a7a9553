from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from audit.access import Role, requires
from audit.log import Action, record, record_each
from candidates.models import Candidate, MergeSuggestion, PoolClock
from candidates.people import blind, versions
from candidates.people.duplicates.merging import merge
from candidates.views.display import Display

PAGE_SIZE = 50
WITHHELD = "Applicant under blind review"


@requires(Role.RECRUITER)
def suggestions(request: HttpRequest) -> HttpResponse:
    rows = MergeSuggestion.objects.filter(dismissed=False).select_related("earlier", "later")
    page = Paginator(rows.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    ids = [pk for one in page for pk in (one.earlier_id, one.later_id)]
    hidden = blind.hidden_behind(request.user, ids).keys()
    # Naming either of a pair would name both.
    pairs = [(one, not hidden.isdisjoint((one.earlier_id, one.later_id))) for one in page]
    return render(request, "candidates/duplicates.html", {"page": page, "pairs": pairs})


@requires(Role.RECRUITER)
def compare(request: HttpRequest, suggestion_id: int) -> HttpResponse:
    action = request.POST.get("action")
    if action in ("merge", "dismiss"):
        _settle(request, suggestion_id, same=action == "merge")
        return redirect("candidates:duplicates")
    suggestion = _suggestion(suggestion_id)
    people = [suggestion.earlier, suggestion.later]
    ids = [person.pk for person in people]
    masked = bool(blind.hidden_behind(request.user, ids))
    record_each(request.user, Action.VIEWED, ids, detail="compared for merging")
    texts = [_lines(person, masked) for person in people]
    sides = [
        (WITHHELD if masked else person, [(line, line not in others) for line in lines])
        for person, lines, others in zip(people, texts, map(set, texts[::-1]), strict=True)
    ]
    context = {"suggestion": suggestion, "sides": sides, "masked": masked}
    return render(request, "candidates/compare.html", context)


def _suggestion(pk: int) -> MergeSuggestion:
    return get_object_or_404(MergeSuggestion.objects.select_related("earlier", "later"), pk=pk)


@transaction.atomic
def _settle(request: HttpRequest, suggestion_id: int, *, same: bool) -> None:
    PoolClock.lock()
    suggestion = _suggestion(suggestion_id)
    ids = [suggestion.earlier_id, suggestion.later_id]
    if same:
        merge(suggestion.earlier, suggestion.later)
        record_each(request.user, Action.CORRECTED, ids, detail=f"merged {ids[1]} into {ids[0]}")
        messages.success(request, "They are now one candidate. Both CVs are kept as versions.")
    else:
        MergeSuggestion.objects.filter(pk=suggestion_id).update(dismissed=True)
        record(request.user, Action.CORRECTED, candidate_id=ids[1], detail=f"is not {ids[0]}")
        messages.success(request, "They stay apart.")


def _lines(person: Candidate, masked: bool) -> list[str]:
    file = versions.current_file(person)
    return Display(file, masked).text.splitlines() if file else []
