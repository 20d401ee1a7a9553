"""Compare two candidates, say whether they are one person, and take that back."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from audit.access import Role, requires
from audit.log import Action, record, record_each
from candidates.models import Candidate, Merge, MergeSuggestion, PoolClock
from candidates.people import blind, lookup, versions
from candidates.people.duplicates import merging, strangers, suggestions
from candidates.people.profiles import column_text
from candidates.views.display import Display
from candidates.views.navigation import next_url
from candidates.views.viewing import number, refuse_if_masked, view_candidate
from localisation.sentences import storable


@requires(Role.RECRUITER)
def compare(request: HttpRequest, suggestion_id: int) -> HttpResponse:
    if request.method == "POST":
        return _settle(request, suggestion_id)
    if suggestion := _suggestion(suggestion_id):
        return _side_by_side(request, [suggestion.earlier, suggestion.later], suggestion)
    return _settled_already(request)


@transaction.atomic
def _settle(request: HttpRequest, suggestion_id: int) -> HttpResponse:
    PoolClock.lock()
    suggestion = _suggestion(suggestion_id)
    if not suggestion:
        return _settled_already(request)
    earlier, later, action = suggestion.earlier, suggestion.later, request.POST.get("action")
    if action == "merge":
        _merge(request, earlier, later)
    elif action == "dismiss" and not suggestion.dismissed:
        suggestions.keep_apart(earlier.pk, later.pk)
        record(
            request.user,
            Action.CORRECTED,
            candidate_id=later.pk,
            detail=storable("is not %(other)d", other=earlier.pk),
        )
        messages.success(request, _("They stay apart. You can undo that under “Two people”."))
    elif action == "reopen" and suggestion.dismissed:
        suggestions.reopen(suggestion)
        record(
            request.user,
            Action.CORRECTED,
            candidate_id=later.pk,
            detail=storable("may be %(other)d", other=earlier.pk),
        )
        messages.success(request, _("The pair is up for review again."))
    return redirect("candidates:duplicates")


def _suggestion(pk: int) -> MergeSuggestion | None:
    return MergeSuggestion.objects.select_related("earlier", "later").filter(pk=pk).first()


def _settled_already(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("That pair is no longer there: one of them was merged or erased."))
    return redirect("candidates:duplicates")


@requires(Role.RECRUITER)
def merge_by_hand(request: HttpRequest, candidate_id: int) -> HttpResponse:
    if request.method == "POST":
        with transaction.atomic():
            PoolClock.lock()
            return _merge_by_hand(request, candidate_id)
    return _merge_by_hand(request, candidate_id)


def _merge_by_hand(request: HttpRequest, candidate_id: int) -> HttpResponse:
    viewing = view_candidate(request, candidate_id)
    refuse_if_masked(viewing.masked)
    person = viewing.candidate
    if "with" not in request.GET:
        wanted = column_text(request.GET.get("q", person.name))
        matches = [one for one in lookup.known_to(request.user, wanted) if one != person]
        context = {"candidate": person, "wanted": wanted, "matches": matches}
        return render(request, "candidates/merge.html", context)
    other_id = number(request.GET["with"])
    if other_id == person.pk or person.merges.filter(merged_id=other_id).exists():
        messages.info(request, _("They are one candidate already."))
        return redirect(person)
    other = view_candidate(request, other_id)
    refuse_if_masked(other.masked)
    people = sorted((person, other.candidate), key=lambda one: one.pk)
    if request.POST.get("action") != "merge":
        return _side_by_side(request, people, None)
    _merge(request, *people)
    return redirect(people[0])


@requires(Role.RECRUITER)
@require_POST
@transaction.atomic
def undo_merge(request: HttpRequest) -> HttpResponse:
    PoolClock.lock()
    merge = Merge.objects.filter(pk=number(request.POST.get("merge", ""))).first()
    if not merge:
        messages.info(request, _("That merge has been undone already."))
        return redirect("candidates:duplicates")
    kept, merged = merging.undo(merge)
    detail = storable("undid the merge of %(merged)d into %(kept)d", merged=merged.pk, kept=kept.pk)
    record_each(request.user, Action.CORRECTED, [kept.pk, merged.pk], detail=detail)
    messages.success(
        request,
        _(
            "They are two candidates again. Anything decided or written since the merge has gone "
            "to the one whose CV was ranked at the time."
        ),
    )
    return redirect(next_url(request, kept.get_absolute_url()))


def _merge(request: HttpRequest, kept: Candidate, merged: Candidate) -> None:
    merging.merge(kept, merged, request.user.get_username())
    detail = storable("merged %(merged)d into %(kept)d", merged=merged.pk, kept=kept.pk)
    record_each(request.user, Action.CORRECTED, [kept.pk, merged.pk], detail=detail)
    messages.success(
        request, _("They are now one candidate, with both CVs as versions. You can undo the merge.")
    )


def _side_by_side(
    request: HttpRequest, people: list[Candidate], suggestion: MergeSuggestion | None
) -> HttpResponse:
    ids = [person.pk for person in people]
    masked = bool(blind.hidden_behind(request.user, ids))
    record_each(request.user, Action.VIEWED, ids, detail=storable("compared for merging"))
    texts = [_lines(person, masked) for person in people]
    sides = [
        (blind.WITHHELD if masked else person, [(line, line not in others) for line in lines])
        for person, lines, others in zip(people, texts, map(set, texts[::-1]), strict=True)
    ]
    context = {
        "suggestion": suggestion,
        "sides": sides,
        "masked": masked,
        "addresses": strangers.addresses_gained(*ids),
        "ended": merging.ended_by_merging(*people),
    }
    return render(request, "candidates/compare.html", context)


def _lines(person: Candidate, masked: bool) -> list[str]:
    file = versions.current_file(person)
    return Display(file, masked).text.splitlines() if file else []
