"""One application: its explanation, its CV and its notes."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from candidates.models import Application, Phase
from candidates.people.blind import is_masked, shown_name
from candidates.people.duplicates.suggestions import suggestions_about
from candidates.views.navigation import is_htmx
from localisation.sentences import storable
from scoring.engine.text.methods import is_text_method
from scoring.forms import (
    FilterForm,
    InterviewForm,
    NoteForm,
    WeightsForm,
    first_error,
)
from scoring.ranking.disclosure import disclose, shown_email, shown_text
from scoring.ranking.rankings import query_for
from scoring.ranking.reasons import reason_label, suggested_reasons
from scoring.ranking.table import Table
from scoring.ranking.verdicts import shown_verdicts
from scoring.review import clearing, interviews, notes, verdicts
from scoring.review.grounds import explain_some, kept_explanation, kept_figures
from scoring.review.original import file_with_pages
from scoring.review.passages import passages
from scoring.review.timeline import timeline
from scoring.review.to_do import PAGE_VIEW
from scoring.templatetags.figures import day_and_time
from scoring.views.fetching import PLAIN_TEXT, application_of, back, log_view

NOTES_IN_A_ROW = 3


@requires(Role.HIRING_MANAGER)
def application(request: HttpRequest, pk: int) -> HttpResponse:
    one = application_of(request, pk)
    offer = one.offer
    table = Table(offer)
    user = user_of(request)
    known = shown_verdicts(user, [pk])[pk]
    activity = notes.activity(one, with_verdicts=bool(known.given) and not known.withheld)
    standing = (
        entry.act
        for entry in activity
        if entry.act and not entry.act.undone_at and entry.request in (None, *known.awaited)
    )
    context = {
        "offer": offer,
        "application": one,
        "name": shown_name(one),
        "email": shown_email(one),
        "masked": is_masked(one),
        "reason": shown_text(one, reason_label(one.decline_reason)),
        "table": table,
        "activity": activity,
        "undoable": next(standing, None),
        "suggestions": suggestions_about(one.candidate_id),
        "doubtful_files": one.candidate.files.filter(current=True, kind_unsure=True),
        "verdicts": known,
        "was_asked": bool(known) and verdicts.was_asked(user, one),
        "managers": verdicts.managers_to_ask(offer),
        "has_pages": bool(file_with_pages(one)),
        "phases": list(Phase),
        "reasons": suggested_reasons(),
    }
    if shown := disclose(one, table.query):
        context |= {"shown": shown, "passages": passages(shown), "timeline": timeline(shown)}
    row = next(iter(table.rows(table.positions_of([pk]), with_cvs=False)), None)
    context |= {"row": row, "checks": clearing.checks(one, table, row)}
    # Previous, Next and the way back follow the list as the user left it.
    trial = WeightsForm(request.GET, offer).weights()
    listed = Table(offer, trial) if trial else table
    for position in listed.positions_of([pk]).tolist():
        filters = FilterForm(request.GET, offer, user).filters()
        context["around"] = listed.neighbours(position, filters)
    log_view(request, one, PAGE_VIEW)
    return render(request, "scoring/application.html", context)


@requires(Role.HIRING_MANAGER)
def explanation(request: HttpRequest, pk: int) -> HttpResponse:
    """What a row of the table opens to."""
    one = application_of(request, pk)
    offer = one.offer
    trial = WeightsForm(request.GET, offer).weights()
    context = {
        "application": one,
        "shown": disclose(one, query_for(offer, trial)),
        "verdicts": shown_verdicts(user_of(request), [pk])[pk],
        "notes": one.notes.select_related("author").order_by("-pk")[:NOTES_IN_A_ROW],
        "by_text": is_text_method(offer.method),
    }
    log_view(request, one, storable("explanation"))
    return render(request, "scoring/_opened_row.html", context)


@requires(Role.HIRING_MANAGER)
def grounds(request: HttpRequest, pk: int, decision: int) -> HttpResponse:
    """The explanation as it was when a decision was made."""
    one = application_of(request, pk)
    # It may quote an older CV, which can no longer be masked reliably.
    if is_masked(one):
        raise Http404
    made = one.decisions.filter(pk=decision)
    explain_some(made)
    kept = get_object_or_404(made)
    if not kept.explanation and not kept.figures:
        raise Http404
    log_view(request, one, storable("earlier explanation"))
    if not kept.explanation:
        return render(request, "scoring/_figures.html", {"figures": kept_figures(kept)})
    context = {"explanation": kept_explanation(kept)}
    return render(request, "scoring/_explanation.html", context)


@requires(Role.HIRING_MANAGER)
@require_POST
def add_note(request: HttpRequest, pk: int) -> HttpResponse:
    one = application_of(request, pk)
    form = NoteForm(request.POST)
    if not form.is_valid():
        if is_htmx(request):
            return HttpResponse(first_error(form), status=400, content_type=PLAIN_TEXT)
        messages.error(request, first_error(form))
        return back(request, one.offer)
    try:
        notes.add_note(one, form.cleaned_data["text"], user_of(request))
    except Application.DoesNotExist:
        raise Http404 from None
    messages.success(request, _("Your note is saved."))
    return HttpResponse(status=204) if is_htmx(request) else back(request, one.offer)


@requires(Role.HIRING_MANAGER)
@require_POST
def delete_note(request: HttpRequest, pk: int, note: int) -> HttpResponse:
    one = application_of(request, pk)
    get_object_or_404(one.notes, pk=note, author=request.user).delete()
    messages.success(request, _("Your note is deleted."))
    return back(request, one.offer)


@requires(Role.RECRUITER)
@require_POST
def interview(request: HttpRequest, pk: int) -> HttpResponse:
    one = application_of(request, pk)
    form, was = InterviewForm(request.POST), one.interview_at
    try:
        if "remove" in request.POST:
            interviews.set_interview(one, None, user_of(request))
            if was:
                removed = _("The interview of %(time)s is removed.")
                messages.success(request, removed % {"time": day_and_time(was)})
        elif form.is_valid():
            at = form.cleaned_data["at"]
            interviews.set_interview(one, at, user_of(request))
            if was and was != at:
                done = _("The interview is moved from %(was)s to %(time)s.")
            else:
                done = _("The interview is set for %(time)s.")
            times = {"was": was and day_and_time(was), "time": day_and_time(at)}
            messages.success(request, done % times)
        else:
            messages.error(request, first_error(form))
    except interviews.ImplausibleDate as error:
        messages.error(request, str(error))
    return back(request, one.offer)
