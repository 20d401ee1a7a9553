"""How many applications reached each phase, in all and by where they came from."""

from collections import Counter
from itertools import pairwise

from django.db.models import Count, Q

from candidates.models import Phase, Source
from reports.cohort import Cohort
from reports.figures import Chart, Figure, Row, percent
from reports.steps import HIRED, reached

LABELS = {**{phase: str(phase.label) for phase in Phase}, Phase.NEW: "Applied"}
BY_SOURCE = (Phase.NEW, Phase.INTERVIEWED, Phase.HIRED)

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
            LABELS[phase],
            sum(counts[source, phase] for source in Source),
            reached(phase),
        )
        for phase in Phase
    ]
    rows = [Row(figures[0].title, figures[:1])]
    for before, figure in pairwise(figures):
        note = f"{percent(figure.count, before.count)} of the step before" if before.count else ""
        rows.append(Row(figure.title, [figure], note))
    return Chart(
        "Funnel",
        ["Applications"],
        rows,
        "Everyone who got at least this far, even if they were declined later.",
        [(f"{one.count:,}", one) for one in (figures[phase] for phase in BY_SOURCE)],
    )


def _sources(counts: Reached) -> Chart:
    rows = [
        Row(
            str(source.label),
            [
                Figure(
                    f"funnel-{phase.name.lower()}-{source}",
                    f"{source.label}: {LABELS[phase].lower()}",
                    counts[source, phase],
                    reached(phase) & Q(source=source),
                )
                for phase in BY_SOURCE
            ],
        )
        for source in sorted(Source, key=lambda source: -counts[source, Phase.NEW])
        if counts[source, Phase.NEW]
    ]
    return Chart("Sources", [LABELS[phase] for phase in BY_SOURCE], rows)
