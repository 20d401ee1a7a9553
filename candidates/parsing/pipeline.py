"""From a file's bytes to a CV."""

import codecs
import json
import logging
from datetime import date
from typing import Literal

import msgspec

from candidates.parsing.added_terms import unpacked
from candidates.parsing.as_of_date import date_cv
from candidates.parsing.builder import NOT_A_CV, Context, new_cv
from candidates.parsing.detector.model import judge
from candidates.parsing.document import CV, Flag, Value
from candidates.parsing.field_flags import add_field_flags
from candidates.parsing.formats import FORMATS
from candidates.parsing.freeform.stated_degrees import stated_degrees
from candidates.reading.containers import read
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.xml import parse_xml
from localisation.sentences import storable
from vocabulary.text.completion import says_unfinished
from vocabulary.text.dates import is_month_first
from vocabulary.text.language import language_of

# Raise it when a change should reach the CVs already stored: they are then parsed again.
PARSER_VERSION = 4

# These formats accept any text, so the detector has to say whether it is a CV.
ANY_TEXT = ("freeform", "text")
_ENOUGH_PROSE = 300  # characters
_ABOUT_THE_DEGREE = 400  # characters; further on, an entry tells of projects and prizes

log = logging.getLogger(__name__)


class Parsed(msgspec.Struct):
    cv: CV
    kind: Literal["cv", "other"] = "cv"
    kind_unsure: bool = False


def parse_bytes(
    data: bytes, *, received: date, as_of: date | None = None, terms: bytes = b""
) -> Parsed:
    """`terms` come from `added_terms`. Raises UnreadableFile, and nothing else."""
    document = read(data)
    if document.attachments:
        return _attached_cv(document, received, as_of, terms)
    return parse_document(document, received=received, as_of=as_of, terms=terms)


def parse_document(
    document: Document, *, received: date, as_of: date | None = None, terms: bytes = b""
) -> Parsed:
    text = "\n".join(line.text for line in document.lines)
    context = Context(received, is_month_first(text), terms=unpacked(terms))
    _open_payloads(document, context)
    cv = _first_format(document, context, text)
    if cv.format not in (NOT_A_CV, "text"):
        add_field_flags(cv, received)
    cv.language = _language(cv)
    _mark_unfinished(cv)
    date_cv(cv, document, received=received, as_of=as_of, month_first=context.month_first)
    _note_reading(cv, document)
    if cv.format not in ANY_TEXT:
        return Parsed(cv, "other" if cv.format == NOT_A_CV else "cv")
    _add_linked_contacts(cv, document.links)
    _mend_emails(cv, document.links)
    is_cv, unsure = judge(cv)
    if document.is_letter and (unsure or not is_cv or not any(job.dates for job in cv.jobs)):
        cv.text += f"\n{document.heading}"  # never in a CV, which a job board may have sent
        return Parsed(cv, "other")
    if is_cv:  # only now, since letters and adverts name degrees in passing too
        cv.education += stated_degrees(cv)
    if unsure:
        cv.flags.append(
            Flag("kind_unsure", storable("This may not be a CV. It is ranked, to be safe."))
        )
    return Parsed(cv, "cv" if is_cv else "other", unsure)


def _attached_cv(mail: Document, received: date, as_of: date | None, terms: bytes) -> Parsed:
    """A mail stands for the one CV that is attached to it, or else for its body."""
    found, errors = [], []
    for data in mail.attachments:
        try:
            found.append(parse_bytes(data, received=received, as_of=as_of, terms=terms))
        except UnreadableFile as error:
            errors.append(error)
    cvs = [one for one in found if one.kind == "cv"]
    cvs = [one for one in cvs if not one.kind_unsure] or cvs
    if len({one.cv.person.name and one.cv.person.name.text.casefold() for one in cvs}) > 1:
        raise UnreadableFile(
            storable("The mail holds %(count)s CVs. Save each one as a file.", count=len(cvs))
        )
    body = cvs[0] if cvs else parse_document(mail, received=received, as_of=as_of, terms=terms)
    if errors and body.kind != "cv":
        raise UnreadableFile(
            storable("Its attachment could not be read. %(phrase)s", phrase=str(errors[0]))
        )
    return body


def _language(cv: CV) -> str:
    """The applicant's own sentences decide, since a template's labels may be in another tongue."""
    values = [cv.summary, *(job.description for job in cv.jobs)]
    prose = " ".join(value.text for value in values if value)
    written_in = language_of(prose) if len(prose) >= _ENOUGH_PROSE else ""
    return written_in or cv.language or language_of(cv.text)


def _mark_unfinished(cv: CV) -> None:
    for course in cv.education:
        start, end = course.span
        wording = cv.text[start : min(end, start + _ABOUT_THE_DEGREE)]
        if course.subjects and not _is_remark(cv.text, course.subjects):
            # "Incomplete markets" is a subject
            wording = wording.replace(cv.text[slice(*course.subjects.span)], "")
        is_running = course.dates and any(period.current for period in course.dates.periods)
        course.unfinished |= bool(is_running) or says_unfinished(wording)


def _is_remark(text: str, subjects: Value) -> bool:
    """With no label, on the line of the degree or its dates, it may be no subject at all."""
    before = text[text.rfind("\n", 0, subjects.span[0]) + 1 : subjects.span[0]]
    return bool(before) and ":" not in before and "\t" not in before


def _add_linked_contacts(cv: CV, links: list[str]) -> None:
    """Only where none is printed, since a link often keeps the address of its template's author."""
    for scheme, known in (("mailto:", cv.person.emails), ("tel:", cv.person.phones)):
        found = {link[len(scheme) :] for link in map(str.lower, links) if link.startswith(scheme)}
        if not known and len(found) == 1 and (address := found.pop()) not in cv.text.lower():
            cv.text += f"\n{address}"
            known.append(Value(address, (len(cv.text) - len(address), len(cv.text))))


def _mend_emails(cv: CV, links: list[str]) -> None:
    """A narrow column may hyphenate or part an address. Its link has it whole."""
    linked = [link[7:] for link in map(str.lower, links) if link.startswith("mailto:")]
    for email in cv.person.emails:
        printed = email.text.lower()
        for address in linked if printed not in linked else ():
            opening = address.removesuffix(printed)
            lost_opening = opening != address and (
                f"{opening}-" in cv.text.lower()
                or cv.text[: email.span[0]].lower().endswith(f"{opening} ")
            )
            if lost_opening or printed.replace("-", "", 1) == address:
                email.text = address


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
    except (ValueError, RecursionError) as error:
        raise UnreadableFile(
            storable("The file is not valid JSON (%(error)s).", error=str(error))
        ) from error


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
                storable(
                    "The data in this file could not be read as a CV. XML and JSON must be Syone, "
                    "Europass, Lattes, CIÊNCIAVITAE or JSON Resume."
                )
            )
        cv = new_cv("text", text)
    if failed:
        message = storable(
            "The layout could not be read in full. Check the fields against the original."
        )
        cv.flags.append(Flag("parser_failed", message))
    return cv


def _note_reading(cv: CV, document: Document) -> None:
    cv.ocr, cv.hidden = document.ocr, document.hidden
    if cv.ocr:
        cv.flags.append(
            Flag("ocr", storable("Read from a scan or photo, so some words may be wrong."))
        )
    if cv.hidden:
        message = storable(
            "The file holds text that cannot be seen, as some templates do. It is not scored."
        )
        cv.flags.append(Flag("hidden_text", message))
    cv.flags += [Flag("reading", warning) for warning in document.warnings]
