"""A candidate's score for one offer, in plain words that name nobody else."""

from django.template.loader import render_to_string

from candidates.models import Application, Profile
from scoring.engine.methods import explain
from scoring.engine.text.methods import is_text_method, parse_method
from scoring.ranking.clearances import mark_verified
from scoring.ranking.table import Table


def score_account(application: Application) -> str:
    offer = application.offer
    table = Table(offer)
    query = table.query
    row = next(iter(table.rows(table.positions_of([application.pk]), with_cvs=False)), None)
    profile = Profile.objects.filter(pk=application.candidate_id).first()
    explanation = explain(profile.cv, query) if profile else None
    if explanation:
        mark_verified({application.pk: explanation}, query)
    context = {
        "application": application,
        "offer": offer,
        "on": query.on,
        "explanation": explanation,
        "row": row,
    }
    if row and is_text_method(offer.method):
        context["text_method"] = parse_method(offer.method).label
        if not table.ranking.notice:
            context["text_total"] = row.summary.total
    return render_to_string("privacy/account.txt", context).strip() + "\n"
