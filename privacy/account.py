"""A candidate's score for one offer, in plain words that name nobody else."""

from django.template.loader import render_to_string

from candidates.models import Application, Profile
from scoring.engine.methods import explain
from scoring.engine.text.methods import is_text_method, parse_method
from scoring.ranking.rankings import query_for, rank_offer


def score_account(application: Application) -> str:
    offer = application.offer
    query = query_for(offer)
    profile = Profile.objects.filter(pk=application.candidate_id).first()
    context = {
        "application": application,
        "offer": offer,
        "on": query.on,
        "explanation": profile and explain(profile.cv, query),
    }
    if profile and is_text_method(offer.method):
        ranking = rank_offer(offer)
        context["text_method"] = parse_method(offer.method).label
        if not ranking.notice:
            context["text_total"] = ranking.scores.total[ranking.scores.ids == profile.pk].item()
    return render_to_string("privacy/account.txt", context).strip() + "\n"
