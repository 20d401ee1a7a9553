"""What the careers pages add to the staff's own."""

from typing import Any

from django import template
from django.db.models import Q
from django.utils.translation import gettext_lazy

from candidates.models import Application, Source, Submission
from candidates.people.blind import is_masked
from candidates.people.corrections.parts import PARTS
from careers import guards, to_do
from careers.models import Company, ProposedCorrection
from scoring.ranking import answers
from scoring.ranking.disclosure import shown_text

register = template.Library()

MOST_SUBMISSIONS = 10
TO_DO = {
    "requests": gettext_lazy("Requests to answer"),
    "corrections": gettext_lazy("Corrections"),
    "unconfirmed": gettext_lazy("To confirm"),
    "unreadable": gettext_lazy("Not read as a CV"),
    "overdue": gettext_lazy("Not taken in yet"),
}


register.filter("shown_answer", answers.shown)


@register.inclusion_tag("careers/_to_do.html", takes_context=True)
def careers_to_do(context: template.Context) -> dict[str, Any]:
    if not context.get("is_recruiter"):
        return {}
    counts = to_do.counts()
    is_full = guards.is_over_limit(Company.read())
    lines = [(label, counts[name]) for name, label in TO_DO.items()]
    return {
        "lines": lines,
        "waiting": sum(counts.values()),
        "is_full": is_full,
        "overdue": counts["overdue"],
    }


@register.inclusion_tag("careers/_submissions.html", takes_context=True)
def submissions_card(context: template.Context, application: Application) -> dict[str, Any]:
    """The forms that they sent, newest first, and what of theirs waits for a recruiter."""
    recruits, hide = bool(context.get("is_recruiter")), is_masked(application)
    sent = Submission.objects.of(application).order_by("-pk").prefetch_related("answers__question")
    forms = sent.filter(source=Source.FORM)
    counted = list(forms.counted()[:MOST_SUBMISSIONS])
    waiting = list(sent.waiting()[:MOST_SUBMISSIONS]) if recruits else []
    shown = {
        "application": application,
        "hide": hide,
        "is_recruiter": recruits,
        "here": context["request"].get_full_path(),
        "csrf_token": context.get("csrf_token"),
        "submissions": [(one, _answers(one, hide)) for one in (*waiting, *counted)],
        "last_counted": forms.last_counted().first() if counted else None,
    }
    if not recruits:
        return shown
    person = application.candidate_id
    theirs = ProposedCorrection.objects.filter(file__candidate=person, granted=False)
    return shown | {
        "version": to_do.waiting_versions().filter(Q(earlier=person) | Q(later=person)).first(),
        "requests": to_do.open_requests().filter(file__candidate=person),
        "corrections": [(one, _changes(one, application)) for one in theirs],
    }


def _answers(submission: Submission, hide: bool) -> list[tuple[str, str, bool]]:
    """Each question as it was asked, its answer, and whether that is a knock-out."""
    return [
        (
            one.asked,
            answers.shown(one.question, one.text, hide=hide),
            not one.question.removed
            and one.asked == one.question.text
            and answers.fails(one.question, answers.Given(one.text, one.number)),
        )
        for one in submission.answers.all()
    ]


def _changes(proposal: ProposedCorrection, application: Application) -> dict[str, Any]:
    part, read = PARTS[proposal.part], proposal.read or {}
    if proposal.part == "person" and is_masked(application):
        return {"heading": part.heading, "withheld": True}
    return {
        "heading": part.heading,
        "entry": shown_text(application, next(iter(read.values()), "")) if part.repeats else "",
        "fields": [
            (part.fields.get(name, name), *(shown_text(application, one) for one in (was, text)))
            for name, text in proposal.values.items()
            for was in [read.get(name, "")]
        ],
    }
