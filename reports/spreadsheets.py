"""Reports as Excel workbooks, in which users' text stays text."""

import datetime
import io
from collections.abc import Sequence
from typing import NamedTuple

import xlsxwriter
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from reports.figures import Chart
from reports.impact import ImpactRatios
from reports.register import RegisterLine
from reports.sexes import GROUPS

HEADER_ROW = 3


class Sheet(NamedTuple):
    title: str
    rows: Sequence[Sequence[str | float | None]]  # the first is the header
    bars: int = 0  # how many rows to draw, from their first two cells


def of_chart(chart: Chart) -> Sheet:
    rows: list[list[str | float]] = [["", *chart.columns]]
    rows += [[row.label, *(one.count for one in row.figures), row.note] for row in chart.rows]
    rows.append([])
    rows += [[figure.title, value] for value, figure in chart.headlines]
    return Sheet(chart.title, rows, len(chart.rows))


def of_comparisons(comparisons: list[ImpactRatios]) -> Sheet:
    rows: list[list[str | float | None]] = [
        [
            _("Measure"),
            _("Group"),
            _("Applicants"),
            _("With this outcome"),
            _("Rate (%)"),
            _("Impact ratio"),
        ]
    ]
    for one in comparisons:
        rows += [
            [one.title, rate.group, rate.applicants, rate.chosen, rate.percent, rate.ratio]
            for rate in one.rates
        ] or [
            [
                one.title,
                one.low_group,
                *[_("withheld")] * 3,
                _("below 0.8") if one.low_group else "",
            ]
        ]
    return Sheet(
        _("Impact ratios"), rows if comparisons else [[_("Withheld: the groups are too small")]]
    )


def register_workbook(
    years: dict[int, list[RegisterLine]], taken_at: datetime.datetime | None
) -> bytes:
    rows: list[list[str | float]] = [
        [pgettext("register", "Item"), _("Year"), _("Total"), *map(str, GROUPS.values())]
    ]
    for year, lines in years.items():
        for one in lines:
            by_sex = [_("withheld")] * len(GROUPS) if one.by_sex is None else one.by_sex
            rows.append([one.label, year, one.total, *by_sex])
    counted = date_format(timezone.localtime(taken_at), "j M Y, H:i")
    subject = _("Código do Trabalho, article 32. Counted %(when)s") % {"when": counted}
    return workbook(subject, [Sheet(_("Recruitment register"), rows)])


def workbook(subject: str, sheets: list[Sheet]) -> bytes:
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        bold, decimal = book.add_format({"bold": True}), book.add_format({"num_format": "0.00"})
        for title, rows, bars in sheets:
            sheet = book.add_worksheet(title)
            sheet.write_string(0, 0, title, bold)
            sheet.write_string(1, 0, subject)
            sheet.set_row(HEADER_ROW, None, bold)
            sheet.set_column(0, 0, 42)
            sheet.set_column(1, 6, 19)
            for row, cells in enumerate(rows, HEADER_ROW):
                for column, cell in enumerate(cells):
                    write = sheet.write_string if isinstance(cell, str) else sheet.write
                    write(row, column, cell, decimal if isinstance(cell, float) else None)
            if bars:
                sheet.insert_chart(HEADER_ROW + len(rows) + 1, 0, _bar_chart(book, title, bars))
    return output.getvalue()


def _bar_chart(book: xlsxwriter.Workbook, sheet: str, bars: int) -> object:
    chart = book.add_chart({"type": "bar"})
    labels, values = ([sheet, HEADER_ROW + 1, at, HEADER_ROW + bars, at] for at in (0, 1))
    chart.add_series({"categories": labels, "values": values, "fill": {"color": "#3F9189"}})
    chart.set_title({"name": sheet})
    chart.set_legend({"none": True})
    chart.set_y_axis({"reverse": True})
    return chart
