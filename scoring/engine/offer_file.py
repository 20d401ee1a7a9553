"""An offer from a file: Syone JSON as it stands, or an advert drafted into requirements."""

from contextlib import nullcontext
from datetime import date
from functools import partial

from candidates.intake.sandbox import Sandbox
from candidates.parsing.pipeline import ANY_TEXT, parse_document
from candidates.reading.containers import read
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.sniffing import file_kind, text_kind
from localisation.sentences import storable
from offers.spec import OfferSpec
from offers.syone import InvalidOffer, read_offer
from vocabulary.files.decoding import decode
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.pasted import as_typed

_IS_A_CV = storable("This is a CV, and not a job offer.")


def read_offer_file(data: bytes, lexicon: Lexicon, sandbox: Sandbox | None = None) -> OfferSpec:
    """With many files, pass a `sandbox` for them to share."""
    try:
        with nullcontext(sandbox) if sandbox else Sandbox() as reader:
            content = reader.run(partial(_content, data))
    except UnreadableFile as error:
        raise InvalidOffer(str(error)) from error
    if isinstance(content, bytes):
        return read_offer(content)
    # Only adverts pay for its patterns.
    from offers.drafting.advert import LONGEST_ADVERT, draft_offer

    if len(content) > LONGEST_ADVERT:
        raise InvalidOffer(
            storable(
                "The advert has %(count)s characters, and the limit is %(limit_count)s. "
                "Keep only the part about this job.",
                count=len(content),
                limit_count=LONGEST_ADVERT,
            )
        )
    return draft_offer(content, lexicon)


def _content(data: bytes) -> bytes | str:
    """The JSON of an offer, or the text of an advert."""
    document = read(data)
    if document.attachments:
        raise UnreadableFile(
            storable("This mail has attachments. Save the advert as a file of its own.")
        )
    if not document.lines:
        return document.payloads[0]
    if document.lines[0].text.startswith("{"):
        return data  # broken JSON must be refused, not read as prose
    if _is_cv(document):
        raise UnreadableFile(_IS_A_CV)
    if document.container == "text" and file_kind(data) == "text":
        return as_typed(text_kind(decode(data))[1])  # an advert's spacing makes no columns
    return "\n".join(
        "\n" * (line.gap > 0) + "- " * line.bullet + line.text for line in document.lines
    )


def _is_cv(document: Document) -> bool:
    """An advert shares a CV's words and headings, so doubt goes to the advert."""
    parsed = parse_document(document, received=date.today())
    cv = parsed.cv
    dated_jobs = sum(bool(job.dates) for job in cv.jobs)
    if parsed.kind != "cv" or parsed.kind_unsure:
        return dated_jobs >= 3
    is_dated = dated_jobs or any(course.dates for course in cv.education)
    is_outlined = cv.jobs and cv.education and cv.person.name
    return bool(is_dated or is_outlined or cv.format not in ANY_TEXT)
