"""A hiring manager's queue, and the page on which they give one verdict."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from audit.access import Role, requires, user_of, visible
from candidates.models import Application
from candidates.people.blind import is_masked, shown_name
from candidates.views.viewing import number
from localisation.sentences import storable
from scoring.forms import VerdictForm
from scoring.models import Verdict
from scoring.ranking.disclosure import disclose, latest_title, shown_text
from scoring.ranking.rankings import query_for
from scoring.ranking.score_summary import requirement_results
from scoring.ranking.verdicts import shown_verdicts, standing_verdicts
from scoring.review import verdicts
from scoring.review.original import file_with_pages
from scoring.review.passages import passages
from scoring.review.to_do import NAMED
from scoring.views.fetching import application_of, log_view

PAGE_SIZE = 50
RECENT = 10


@requires(Role.HIRING_MANAGER)
def queue(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    waiting = verdicts.queue(user).select_related(*NAMED)
    given = visible(user, standing_verdicts().filter(manager=user), "application__offer")
    context = {
        "page": Paginator(waiting, PAGE_SIZE).get_page(request.GET.get("page")),
        "given": given.select_related(*NAMED).order_by("-pk")[:RECENT],
    }
    return render(request, "scoring/verdict_queue.html", context)


@requires(Role.HIRING_MANAGER)
@require_http_methods(["GET", "POST"])
def verdict(request: HttpRequest, pk: int) -> HttpResponse:
    one, user = application_of(request, pk), user_of(request)
    if not verdicts.was_asked(user, one):
        messages.warning(request, _("Your verdict on that applicant is not asked for."))
        return redirect("scoring:verdict_queue")
    waiting = list(dict.fromkeys(verdicts.queue(user).values_list("application", flat=True)))
    at = waiting.index(pk) if pk in waiting else -1
    following = [other for other in waiting[at + 1 :] + waiting[: at + 1] if other != pk]
    form = VerdictForm(request.POST or None)
    if form.is_valid():
        try:
            verdicts.give(one, manager=user, **form.cleaned_data)
        except Application.DoesNotExist:
            raise Http404 from None
        if following and pk in waiting:
            return redirect(f"{reverse('scoring:verdict', args=following[:1])}?after={pk}")
        messages.success(request, _("Your verdict is saved."))
        return redirect("scoring:verdict_queue")

    known = shown_verdicts(user, [pk])[pk]
    own = next((given for given in known.given if given.manager_id == user.pk), None)
    is_awaited = any(asked.manager_id == user.pk for asked in known.awaited)
    if own and not is_awaited:
        form.initial["reason"] = shown_text(one, own.reason)
    context = {
        "application": one,
        "offer": one.offer,
        "name": shown_name(one),
        "masked": is_masked(one),
        "form": form,
        "asked": one.verdict_requests.filter(manager=user, undone_at=None).last(),
        "verdicts": known,
        "own": None if is_awaited else own,
        "left": len(waiting),
        "following": next(iter(following), None),
        "previous": _just_given(request),
    }
    if shown := disclose(one, query_for(one.offer)):
        context |= {
            "shown": shown,
            "has_pages": bool(file_with_pages(one)),
            "passages": passages(shown),
            "title": latest_title(shown.cv, hide=is_masked(one)),
            "results": requirement_results(shown.explanation),
        }
    log_view(request, one, storable("application, for a verdict"))
    return render(request, "scoring/verdict.html", context)


def _just_given(request: HttpRequest) -> Verdict | None:
    """The verdict that led here. A stored message could not name the applicant."""
    if "after" not in request.GET:
        return None
    own = Verdict.objects.filter(manager=user_of(request), application=number(request.GET["after"]))
    return visible(request.user, own, "application__offer").select_related(*NAMED).last()
