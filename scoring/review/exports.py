"""A ranking as a spreadsheet, in which users' text stays text."""

import csv
import datetime
import io
from collections.abc import Iterator

import xlsxwriter
from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from audit.log import Action, record_each
from candidates.models import Phase, Source
from localisation.sentences import labelled, storable
from offers.weights import section_label
from scoring.engine.results import Status
from scoring.ranking.answers import shown_answers
from scoring.ranking.columns import MOST_FETCHED_BY_ID
from scoring.ranking.disclosure import shown_email, shown_phone, shown_text
from scoring.ranking.reasons import reason_label
from scoring.ranking.score_summary import percent_columns, requirement_label
from scoring.ranking.table import Filters, Positions, RankedRow, Table
from scoring.ranking.verdicts import shown_verdicts

Cell = str | int | float | datetime.datetime
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# A spreadsheet program runs a CSV cell that starts with one of these, in either width.
FORMULA_STARTS = tuple("=+-@＝＋－＠")


def export_ranking(table: Table, filters: Filters, file_type: str, user: User) -> bytes:
    positions = table.select(filters)
    content = (_csv if file_type == "csv" else _xlsx)(_cells(table, positions, user))
    record_each(
        user,
        Action.EXPORTED,
        table.candidate_ids[positions].tolist(),
        offer_id=table.offer.pk,
        detail=storable("ranking as %(format)s", format=file_type.upper()),
    )
    return content


def _cells(table: Table, positions: Positions, user: User) -> list[list[Cell]]:
    spec = table.query.offer
    has_knockouts = table.has_knockouts
    applications = table.offer.applications.all()
    questions, answers = shown_answers(
        table.offer, applications.only("offer", "candidate", "furthest_phase")
    )
    cells: list[list[Cell]] = [
        [
            *(_("Rank"), _("Name"), _("E-mail")),
            (_("Text likeness") if table.by_text else _("Score")) + " (%)",
            *(
                f"{section_label(section)} (%)"
                for section in percent_columns(spec, table.ranking.scores)
            ),
            *(_("Must-haves met"), _("Must-haves"), _("Phase"), _("Furthest phase")),
            *(_("Declined"), _("Reason"), _("Phone"), _("Source")),
            *(pgettext("date", "Applied"), _("Interview"), _("Verdicts")),
            *((_("Set apart"), _("Knock-outs not met")) if has_knockouts else ()),
            *map(requirement_label, spec.requirements),
            *(question.text for question in questions),
        ]
    ]
    phases = {phase: str(label) for phase, label in Phase.choices}
    sources = {source: str(label) for source, label in Source.choices}
    statuses = {status: status.label for status in Status}
    yes, no, zone = _("yes"), _("no"), timezone.get_current_timezone()
    verdicts = shown_verdicts(user, applications)
    for row in _rows(table, positions):
        application, summary = row.application, row.summary
        cells.append(
            [
                *(row.rank, row.name, shown_email(application), round(summary.total, 2)),
                *(round(percent, 2) for percent in summary.percents.values()),
                *(summary.must_haves_met, summary.must_haves),
                *(phases[application.phase], phases[application.furthest_phase]),
                yes if application.declined_at else no,
                shown_text(application, reason_label(application.decline_reason)),
                *(shown_phone(application), sources[application.source]),
                *(_local(application.created_at, zone), _local(application.interview_at, zone)),
                "; ".join(
                    labelled(one.manager or _("A former user"), one.get_answer_display().lower())
                    for one in verdicts[application.pk].given
                ),
                *(_knockout_cells(row) if has_knockouts else ()),
                *(statuses[status] for status in summary.statuses),
                *(answers[application.pk].get(question.pk, "") for question in questions),
            ]
        )
    return cells


def _rows(table: Table, positions: Positions) -> Iterator[RankedRow]:
    """A few hundred at a time, since each comes with its CV."""
    for start in range(0, len(positions), MOST_FETCHED_BY_ID):
        yield from table.rows(positions[start : start + MOST_FETCHED_BY_ID])


def _local(moment: datetime.datetime | None, zone: datetime.tzinfo) -> Cell:
    """A spreadsheet knows no time zones."""
    return timezone.make_naive(moment, zone).replace(microsecond=0) if moment else ""


def _knockout_cells(row: RankedRow) -> tuple[str, str]:
    otherwise = _("restored") if row.failed_knockouts else _("no")
    return _("yes") if row.set_apart else otherwise, "; ".join(row.failed_knockouts)


def _csv(cells: list[list[Cell]]) -> bytes:
    output = io.StringIO()
    # All text is quoted, or a program that splits on ";" would find a new cell inside a name.
    csv.writer(output, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in cells)
    return output.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents


def _inert(cell: Cell) -> Cell:
    return (
        f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS) else cell
    )


def _xlsx(cells: list[list[Cell]]) -> bytes:
    output = io.BytesIO()
    # In memory, so that no temporary file holds anyone's name.
    with xlsxwriter.Workbook(
        output, {"in_memory": True, "default_date_format": "yyyy-mm-dd hh:mm"}
    ) as book:
        sheet = book.add_worksheet(_("Ranking"))
        for row, values in enumerate(cells):
            for column, cell in enumerate(values):
                write = sheet.write_string if isinstance(cell, str) else sheet.write
                write(row, column, cell)
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.set_column(1, 2, 30)
        sheet.set_column(3, len(cells[0]) - 1, 16)
        sheet.freeze_panes(1, 2)
        sheet.autofilter(0, 0, len(cells) - 1, len(cells[0]) - 1)
    return output.getvalue()
