"""Why applications were declined. Reasons are free text, so the commonest are listed."""

from collections import Counter, defaultdict
from itertools import chain

from django.db.models import Count, Min, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from candidates.models import Application
from candidates.people.blind import MASKED
from localisation.sentences import number
from offers.models import Offer
from reports.cohort import Cohort
from reports.figures import Chart, ChartRow, Figure
from scoring.ranking.disclosure import shown_text
from scoring.ranking.reasons import reason_label
from vocabulary.text.folding import fold

LISTED = 8
SPELLINGS_COMPARED = 200
DECLINED = Q(declined_at__isnull=False)


def charts(cohort: Cohort) -> list[Chart]:
    declined = cohort.applications.filter(DECLINED)
    grouped = declined.values_list("decline_reason").annotate(count=Count("*"), first=Min("pk"))
    commonest = grouped.order_by("-count", "first")[:SPELLINGS_COMPARED]
    counts: Counter[str] = Counter()
    spellings, firsts = defaultdict(list), dict[str, int]()
    for reason, count, first in commonest:
        key = " ".join(fold(reason).split()).rstrip(".")
        counts[key] += count
        spellings[key].append(reason)
        firsts.setdefault(key, first)
    listed = {key: spellings[key] for key, _count in counts.most_common(LISTED)}
    rows = []
    for key, written in listed.items():
        label = _shown(declined, written)
        who = DECLINED & Q(decline_reason__in=written)
        title = _("Declined: %(reason)s") % {"reason": label}
        figure = Figure(f"reason-{firsts[key]}", title, counts[key], who)
        rows.append(ChartRow(label, [figure]))
    total = counts.total() if len(commonest) < SPELLINGS_COMPARED else declined.count()
    if rest := total - sum(counts[key] for key in listed):
        who = DECLINED & ~Q(decline_reason__in=[*chain.from_iterable(listed.values())])
        others = Figure("reason-other", _("Other reasons"), rest, who)
        rows.append(ChartRow(others.title, [others]))
    everyone = Figure("reason-all", pgettext("applications", "Declined"), total, DECLINED)
    return [
        Chart(_("Reasons for declining"), [everyone.title], rows, "", [(number(total), everyone)])
    ]


def _shown(declined: QuerySet[Application], written: list[str]) -> str:
    """A reason may name the person whom it is about, and blind review may hide them."""
    blind_offers = Offer.objects.filter(blind=True)
    hidden = declined.filter(MASKED, offer__in=blind_offers, decline_reason__in=written)
    reason = reason_label(written[0])
    for application in hidden.select_related("offer", "candidate__profile")[:1]:
        reason = shown_text(application, reason)
    return reason or _("No reason given")
