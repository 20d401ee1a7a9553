"""Small pieces of the ranking pages. They are built in Python because a table has hundreds."""

import datetime
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from textwrap import shorten

from django import template
from django.contrib.humanize.templatetags.humanize import naturaltime
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from candidates.models import Application, Phase
from candidates.people.blind import shown_name
from localisation.choosing import active_language
from localisation.sentences import gettext as _
from localisation.sentences import labelled, npgettext, number, pgettext
from offers.weights import section_label
from scoring.engine.results import Explanation, Quote, RequirementResult, Status
from scoring.engine.search_query import describe
from scoring.models import Verdict
from scoring.ranking.disclosure import shown_text
from scoring.ranking.score_summary import ScoreSummary
from scoring.ranking.table import STAGE_LABELS
from scoring.ranking.verdicts import AWAITED, Verdicts

register = template.Library()
LONGEST_QUOTE, LONGEST_DUTY = 200, 160
register.filter("as_read", describe)
register.filter(section_label)
register.filter(shown_name)


@register.filter
def shown_on(text: str, application: Application) -> str:
    return shown_text(application, text)


@register.filter
def stage_label(stage: str) -> str:
    return str(STAGE_LABELS[stage])


@register.filter
def points(value: float) -> str:
    return number(value, "z.1f").replace("-", "−")


@register.filter("percent")
def as_percent(value: float) -> str:
    return _("%(number)s%%") % {"number": points(value)}


@register.filter
def with_points(differences: list[tuple[str, float]]) -> str:
    return ", ".join(f"{name} ({'+' * (gain > 0)}{points(gain)})" for name, gain in differences)


@register.filter
def ago(moment: datetime.datetime) -> str:
    if timezone.now() - moment < datetime.timedelta(minutes=1):
        return _("just now")
    return str(naturaltime(moment))


@register.filter
def day_and_time(moment: datetime.datetime) -> str:
    local = timezone.localtime(moment)
    return date_format(
        local, "D j M, H:i" if local.year == timezone.localdate().year else "D j M Y, H:i"
    )


@register.simple_tag
def status_tag(status: Status) -> SafeString:
    return _status_tag(status, active_language())


@cache
def _status_tag(status: Status, language: str) -> SafeString:
    label = status.label.capitalize()
    return format_html('<span class="tag status-{}">{}</span>', status.name.lower(), label)


@register.simple_tag
def points_of(earned: float, maximum: float | str) -> SafeString:
    most = escape(maximum) if isinstance(maximum, str) else points(maximum)
    words = _("<strong>%(points)s</strong> of %(maximum)s")
    return SafeString(words % {"points": points(earned), "maximum": most})


@register.simple_tag
def weighting(line: RequirementResult) -> str:
    if line.section == "fit":
        return ""
    return _weighting(line.required, line.core, line.rare, active_language())


@cache
def _weighting(required: bool, core: bool, rare: bool, language: str) -> SafeString:
    reasons = []
    if core:
        reasons += [(_("What the job is about. It weighs more, and Focus measures it."), _("core"))]
    if rare:
        reasons += [(_("Few CVs name it, so it weighs more."), _("rare"))]
    marks = format_html_join("", ' · <span title="{}">{}</span>', reasons)
    return marks if required else format_html(" · {}{}", _("nice to have"), marks)


@register.simple_tag
def quotations(quotes: Sequence[Quote], linked: bool = False, cv_url: str = "") -> str:
    """With `linked`, each leads to its passage on the page `cv_url`."""
    if not quotes:
        return ""
    shown = [_quotation(quote, linked, cv_url) for quote in quotes]
    if quotes[0].answers:
        pairs = zip((_duty(quote.answers) for quote in quotes), shown, strict=True)
        duties = format_html_join("", "<dt>{}</dt><dd>{}</dd>", pairs)
        return format_html('<dl class="duties">{}</dl>', duties)
    first, *others = shown
    if not others:
        return format_html('<div class="quotes">{}</div>', first)
    return format_html(
        '<div class="quotes">{}<details><summary>{}</summary>{}</details></div>',
        first,
        _("%(count)s more") % {"count": len(others)},
        SafeString("".join(others)),
    )


@lru_cache(maxsize=256)  # an advert's few duties are quoted for everyone
def _duty(text: str) -> str:
    return Truncator(text).chars(LONGEST_DUTY, truncate="…")


def _quotation(quote: Quote, linked: bool, cv_url: str) -> SafeString:
    words = " ".join(quote.text.split())
    if len(words) > LONGEST_QUOTE:
        words = shorten(words, LONGEST_QUOTE, placeholder="…")
    if not linked:
        return format_html('<span class="quote">{}</span>', words)
    return format_html('<a class="quote" href="{}#at-{}-{}">{}</a>', cv_url, *quote.span, words)


@register.simple_tag
def phase_tag(application: Application) -> SafeString:
    return _phase_tag(Phase(application.phase), bool(application.declined_at), active_language())


@cache
def _phase_tag(phase: Phase, declined: bool, language: str) -> SafeString:
    if declined:
        at = _("at %(phase)s") % {"phase": phase.label}
        return format_html('<span class="tag tag-bad" title="{}">{}</span>', at, _("Declined"))
    return format_html('<span class="tag phase-{}">{}</span>', phase.name.lower(), phase.label)


@register.filter
def is_floored(explanation: Explanation) -> bool:
    return sum(section.points for section in explanation.sections) < 0


@register.filter
def is_off_by_rounding(explanation: Explanation) -> bool:
    """Some figures, as they are shown, do not add up to the one that is shown as their sum."""
    parts = [section.points for section in explanation.sections]
    sums = [(explanation.total, [*parts, explanation.extra.points] if explanation.extra else parts)]
    sums += [
        (one.points, [line.points for line in one.requirements]) for one in explanation.sections
    ]
    return any(points(whole) != points(sum(round(one, 1) for one in own)) for whole, own in sums)


@register.simple_tag
def section_cells(summary: ScoreSummary) -> SafeString:
    language = active_language()
    # The thesis's rules can leave 0 to 100: the bar stops at its ends, and the figure does not.
    cells = (
        f'<td class="section" data-label="{_cell_label(section, language)}">'
        f"<span>{percent:z.0f}</span>"
        '<progress class="bar" max="100" '
        f'value="{min(max(percent, 0), 100):.0f}" aria-hidden="true"></progress></td>'
        for section, percent in summary.percents.items()
    )
    return SafeString("".join(cells).replace(">-", ">−"))  # no user's text


@cache  # translating it for each cell would slow the table down
def _cell_label(section: str, language: str) -> str:
    return escape(section_label(section))


@cache
def _gap_labels(language: str) -> tuple[str, str, str]:
    return (
        pgettext("must-haves", "Missing"),
        pgettext("must-haves", "Partly"),
        pgettext("must-haves", "Unclear"),
    )


@register.simple_tag
def must_haves(summary: ScoreSummary) -> SafeString:
    if not summary.must_haves:
        return format_html('<span class="text-body-secondary">{}</span>', _("None asked"))
    unmet = summary.missing, summary.partly_met, summary.unclear
    gaps = zip(_gap_labels(active_language()), unmet, strict=True)
    full = " · ".join(labelled(word, ", ".join(names)) for word, names in gaps if names)
    return format_html(
        '<span class="tally{}">{}</span> <span class="gaps" title="{}">{}</span>',
        "" if full else " complete",
        _("%(part)s of %(whole)s") % {"part": summary.must_haves_met, "whole": summary.must_haves},
        full,
        full,
    )


@register.simple_tag
def moved(climbed: Mapping[int, int], application_id: int) -> str:
    if not (positions := climbed.get(application_id)):
        return ""
    way, arrow, label = (
        ("up", "▲", _("up %(count)s")) if positions > 0 else ("down", "▼", _("down %(count)s"))
    )
    return format_html(
        '<span class="moved {}" role="img" aria-label="{}">{}{}</span>',
        way,
        label % {"count": abs(positions)},
        arrow,
        abs(positions),
    )


@register.simple_tag
def verdict_tag(verdict: Verdict) -> SafeString:
    answer = verdict.answer
    return format_html(
        '<span class="tag verdict-{}">{}</span>', answer, verdict.get_answer_display()
    )


@register.simple_tag
def verdict_tags(shown: Mapping[int, Verdicts], application_id: int) -> str:
    """One tag for each answer, such as "2 yes", with the managers' names as its title."""
    if not (verdicts := shown.get(application_id)):
        return ""
    managers = {
        answer: [one.manager for one in verdicts.given if one.answer == answer]
        for answer in Verdict.Answer.values
    } | {AWAITED: [one.manager for one in verdicts.awaited]}
    tags = (
        (answer, ", ".join(str(one) for one in who if one), _verdict_count(answer, len(who)))
        for answer, who in managers.items()
        if who
    )
    return format_html_join(" ", '<span class="tag verdict-{0}" title="{1}">{2}</span>', tags)


def _verdict_count(answer: str, count: int) -> str:
    if answer == AWAITED:
        words = npgettext("verdicts", "%(count)s awaited", "%(count)s awaited", count)
        return words % {"count": count}
    return f"{count} {Verdict.Answer(answer).label.lower()}"


@register.simple_tag
def sort_button(name: str, label: str, sort: str) -> SafeString:
    """A first click puts the highest first, and a second the lowest."""
    return format_html(
        '<button id="sort-{}" type="button" data-sort="{}">{}</button>',
        name,
        f"-{name}" if name and sort == name else name,
        label,
    )


@register.simple_tag
def sort_state(name: str, sort: str) -> str:
    way = {name: "descending", f"-{name}": "ascending"}.get(sort)
    return format_html(' aria-sort="{}"', way) if way else ""
