"""From a file's bytes to a CV."""

import codecs
import io
import json
import logging
import re
import zipfile
from datetime import date
from typing import Literal

import msgspec

from candidates.parsing.as_of_date import date_cv
from candidates.parsing.builder import NOT_A_CV, Context, new_cv
from candidates.parsing.detector.model import judge
from candidates.parsing.document import CV, Flag
from candidates.parsing.formats import FORMATS
from candidates.parsing.language import cv_language
from candidates.reading.containers import read
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.xml import parse_xml
from vocabulary.text.dates import is_month_first

# Raise it when a change should reach the CVs already stored: they are then parsed again.
PARSER_VERSION = 1

# These formats accept any text, so the detector has to say whether it is a CV.
ANY_TEXT = ("freeform", "text")
_JSON_MEMBER = re.compile(r'"\w+":\s')

log = logging.getLogger(__name__)


class Parsed(msgspec.Struct):
    cv: CV
    kind: Literal["cv", "other"] = "cv"
    kind_unsure: bool = False


def parse_bytes(data: bytes, *, received: date, as_of: date | None = None) -> Parsed:
    """Raises UnreadableFile, and nothing else."""
    return parse_document(read(data), received=received, as_of=as_of)


def parse_document(document: Document, *, received: date, as_of: date | None = None) -> Parsed:
    text = "\n".join(line.text for line in document.lines)
    context = Context(received, is_month_first(text))
    _refuse_wrapped_json(document)
    _open_payloads(document, context)
    cv = _first_format(document, context, text)
    cv.language = cv_language(cv)
    date_cv(cv, document, received=received, as_of=as_of, month_first=context.month_first)
    _note_reading(cv, document)
    if cv.format not in ANY_TEXT:
        return Parsed(cv, "other" if cv.format == NOT_A_CV else "cv")
    is_cv, unsure = judge(cv)
    if unsure:
        cv.flags.append(Flag("kind_unsure", "This may not be a CV. It is ranked, to be safe."))
    return Parsed(cv, "cv" if is_cv else "other", unsure)


def is_single_cv_zip(data: bytes) -> bool:
    """Whether a ZIP is one document (Word, OpenDocument, a Lattes export) and not a batch."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
            if "[Content_Types].xml" in names or {"mimetype", "content.xml"} <= set(names):
                return True
            files = [name for name in names if not name.endswith(("/", ".DS_Store"))]
            if len(files) != 1 or not files[0].lower().endswith(".xml"):
                return False
            with archive.open(files[0]) as member:
                return b"<CURRICULO-VITAE" in member.read(1024)
    except Exception:  # zipfile raises half a dozen kinds for damaged and locked archives
        return False


def _refuse_wrapped_json(document: Document) -> None:
    """Read as prose, it would give a CV with the wrong fields."""
    if document.container == "text":
        members = sum(bool(_JSON_MEMBER.match(line.text)) for line in document.lines)
        if members > max(3, len(document.lines) / 3):
            raise UnreadableFile(
                "The file is not valid JSON: remove the comment or code fence around the data."
            )


def _open_payloads(document: Document, context: Context) -> None:
    for payload in document.payloads:
        try:
            if payload.removeprefix(codecs.BOM_UTF8).lstrip(b"\xff\xfe\0 \t\r\n")[:1] == b"<":
                context.xml.append(parse_xml(payload))
            elif isinstance(content := _json(payload), dict):
                context.month_first |= is_month_first(payload.decode("latin-1"))
                inner = content.get("document")  # a saved line of `recruit parse`
                context.json.append(inner if isinstance(inner, dict) else content)
        except UnreadableFile:
            if not document.lines:  # a PDF can still be read from its pages
                raise


def _json(payload: bytes) -> object:
    try:
        return json.loads(payload)
    except UnicodeDecodeError as error:
        raise UnreadableFile("The file is not valid JSON: save it as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise UnreadableFile(f"The file is not valid JSON ({error}).") from error


def _first_format(document: Document, context: Context, text: str) -> CV:
    failed = []
    for name, parse in FORMATS.items():
        try:
            cv = parse(document, context)
        except UnreadableFile:
            if not document.lines:
                raise
        except MemoryError:
            raise
        except Exception as error:
            # One parser's fault must not lose an applicant. The message may quote the CV.
            log.error("The %s parser failed with %s", name, type(error).__name__)
            failed.append(name)
        else:
            if cv:
                break
    else:
        if not document.lines:
            raise UnreadableFile(
                "The data in this file could not be read as a CV. XML and JSON must be Syone, "
                "Europass, Lattes, CIÊNCIAVITAE or JSON Resume."
            )
        cv = new_cv("text", text)
    if failed:
        message = "The layout could not be read in full. Check the fields against the original."
        cv.flags.append(Flag("parser_failed", message))
    return cv


def _note_reading(cv: CV, document: Document) -> None:
    cv.ocr, cv.hidden = document.ocr, document.hidden
    if cv.ocr:
        cv.flags.append(Flag("ocr", "Read from a scan or photo, so some words may be wrong."))
    if cv.hidden:
        message = "The file holds text that cannot be seen, as some templates do. It is not scored."
        cv.flags.append(Flag("hidden_text", message))
    cv.flags += [Flag("reading", warning) for warning in document.warnings]
