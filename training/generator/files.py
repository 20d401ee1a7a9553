"""A CV document drawn as a PDF, a Word file or plain text."""

import io
import textwrap
from collections.abc import Iterator

from candidates.parsing.document import CV

_MARGIN = 50
_SIZES = {"name": 20, "heading": 13, "title": 10.5, "body": 10}


def _styled_lines(cv: CV) -> Iterator[tuple[str, str, bool]]:
    """Each line, its style, and whether it belongs in a sidebar."""
    styles = {job.span[0]: "title" for job in cv.jobs}
    styles |= {section.span[0]: "heading" for section in cv.sections} | {0: "name"}
    aside = [one.span for one in cv.sections if one.kind in ("languages", "skills", "interests")]
    at = 0
    for line in cv.text.splitlines():
        yield line, styles.get(at, "body"), any(start <= at < end for start, end in aside)
        at += len(line) + 1


def as_text(cv: CV) -> bytes:
    lines = (
        f"\n{line.upper() if style == 'heading' else line}" if style != "body" else line
        for line, style, _ in _styled_lines(cv)
    )
    return "\n".join(lines).strip().encode()


def as_docx(cv: CV) -> bytes:
    import docx

    file = docx.Document()
    for line, style, _ in _styled_lines(cv):
        if style in ("name", "heading"):
            file.add_heading(line, int(style == "heading"))
        elif line.startswith("• "):
            file.add_paragraph(line[2:], "List Bullet")
        else:
            file.add_paragraph().add_run(line).bold = style == "title"
    file.save(stream := io.BytesIO())
    return stream.getvalue()


def as_pdf(cv: CV, sidebar: bool = False) -> bytes:
    from reportlab.lib.pagesizes import A4
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas(stream := io.BytesIO(), A4, invariant=True)
    lines = list(_styled_lines(cv))
    columns = [(_MARGIN, 100, lines)]
    if sidebar:
        side, main = ([line for line in lines if line[2] == aside] for aside in (True, False))
        columns = [(_MARGIN, 28, side), (220, 68, main)]
    for left, width, column in columns:
        height = A4[1] - _MARGIN
        for line, style, _ in column:
            height -= 0 if style == "body" else 7
            for piece in textwrap.wrap(line.replace("\t", "  "), width):
                if height < _MARGIN:
                    canvas.showPage()
                    height = A4[1] - _MARGIN
                canvas.setFont("Helvetica" if style == "body" else "Helvetica-Bold", _SIZES[style])
                canvas.drawString(left, height, piece)
                height -= _SIZES[style] + 4
    canvas.save()
    return stream.getvalue()
