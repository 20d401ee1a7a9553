"""How many applications reached each phase, in all and by where they came from."""

from collections import Counter
from itertools import pairwise

from django.db.models import Count, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from candidates.models import Phase, Source
from localisation.sentences import number
from reports.cohort import Cohort
from reports.figures import Chart, ChartRow, Figure, percent
from reports.steps import HIRED, reached

LABELS = {
    Phase.NEW: pgettext_lazy("applications", "Applied"),
    Phase.ANALYZED: pgettext_lazy("applications", "Analyzed"),
    Phase.CONTACTED: pgettext_lazy("applications", "Contacted"),
    Phase.INTERVIEWED: pgettext_lazy("applications", "Interviewed"),
    Phase.OFFERED: pgettext_lazy("applications", "Offered"),
    Phase.HIRED: pgettext_lazy("applications", "Hired"),
}
BY_SOURCE = {
    Phase.NEW: gettext_lazy("%(source)s: applied"),
    Phase.INTERVIEWED: gettext_lazy("%(source)s: interviewed"),
    Phase.HIRED: gettext_lazy("%(source)s: hired"),
}

Reached = Counter[tuple[str, Phase]]  # by source


def charts(cohort: Cohort) -> list[Chart]:
    counts = _counts(cohort)
    return [_funnel(counts), _sources(counts)]


def _counts(cohort: Cohort) -> Reached:
    counts: Reached = Counter()
    grouped = cohort.applications.values_list("furthest_phase", "source").annotate(count=Count("*"))
    for furthest, source, count in grouped:
        for phase in range(min(furthest, Phase.OFFERED) + 1):
            counts[source, Phase(phase)] += count
    hires = cohort.applications.filter(HIRED).values_list("source", flat=True)
    counts.update((source, Phase.HIRED) for source in hires)
    return counts


def _funnel(counts: Reached) -> Chart:
    figures = [
        Figure(
            f"funnel-{phase.name.lower()}",
            str(LABELS[phase]),
            sum(counts[source, phase] for source in Source),
            reached(phase),
        )
        for phase in Phase
    ]
    rows = [ChartRow(figures[0].title, figures[:1])]
    for before, figure in pairwise(figures):
        note = _("%(share)s of the step before") % {"share": percent(figure.count, before.count)}
        rows.append(ChartRow(figure.title, [figure], note if before.count else ""))
    return Chart(
        _("Funnel"),
        [_("Applications")],
        rows,
        _("Everyone who got at least this far, even if they were declined later."),
        [(number(one.count), one) for one in (figures[phase] for phase in BY_SOURCE)],
    )


def _sources(counts: Reached) -> Chart:
    rows = [
        ChartRow(
            str(source.label),
            [
                Figure(
                    f"funnel-{phase.name.lower()}-{source}",
                    title % {"source": source.label},
                    counts[source, phase],
                    reached(phase) & Q(source=source),
                )
                for phase, title in BY_SOURCE.items()
            ],
        )
        for source in sorted(Source, key=lambda source: -counts[source, Phase.NEW])
        if counts[source, Phase.NEW]
    ]
    return Chart(_("Sources"), [str(LABELS[phase]) for phase in BY_SOURCE], rows)
