"""An offer from a file: Syone JSON as it stands, or an advert drafted into requirements."""

import re

from candidates.reading.containers import read
from candidates.reading.document import UnreadableFile
from offers.spec import OfferSpec
from offers.syone import SECTION_KEYS, InvalidOffer, read_offer
from vocabulary.lexicon.lexicon import Lexicon

_JSON_SECTION = re.compile(rf'"(?:{"|".join(SECTION_KEYS)})"\s*:\s*[\[{{]')


def read_offer_file(data: bytes, lexicon: Lexicon) -> OfferSpec:
    try:
        document = read(data)
    except UnreadableFile as error:
        raise InvalidOffer(str(error)) from error
    if not document.lines:
        return read_offer(document.payloads[0])
    if document.lines[0].text.startswith("{"):
        return read_offer(data)  # broken JSON must be refused, not read as prose
    if any(_JSON_SECTION.search(line.text) for line in document.lines):
        raise InvalidOffer(
            "The offer is JSON with something before it, such as a comment or a Markdown fence. "
            'Remove what stands before the first "{" and after the last "}".'
        )
    from offers.drafting.advert import draft_offer  # only adverts pay for its patterns

    lines = (f"- {line.text}" if line.bullet else line.text for line in document.lines)
    return draft_offer("\n".join(lines), lexicon)
