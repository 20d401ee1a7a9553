"""Every other kind of file, through an Apache Tika server when TIKA_URL names one."""

import json
import os

from candidates.reading import limits
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.office.html import read_html

_UNKNOWN = (
    "This kind of file cannot be read."
    " Send the CV as PDF, Word, OpenDocument text, RTF, HTML, a picture or plain text in UTF-8."
)


def read_with_tika(data: bytes) -> Document:
    url = os.environ.get("TIKA_URL", "").strip().rstrip("/")
    if not url:
        raise UnreadableFile(_UNKNOWN)
    # Left to its defaults, the client logs to the temporary folder, downloads a server and runs it.
    os.environ["TIKA_LOG_FILE"] = ""
    from tika import parser, tika

    tika.TikaClientOnly = True
    try:
        status, answer = parser.from_buffer(
            data,
            serverEndpoint=url,
            xmlContent=True,
            requestOptions={
                "verify": True,
                "timeout": limits.TIKA_SECONDS,
                "allow_redirects": False,
            },
            raw_response=True,
        )
    except (OSError, ValueError) as error:
        raise UnreadableFile(
            "The extraction server (Tika) did not answer. Retry when it is running again."
        ) from error
    if status in (204, 415, 422):
        raise UnreadableFile(f"The extraction server (Tika) could not read the file. {_UNKNOWN}")
    if status != 200:
        raise UnreadableFile(
            f"The extraction server (Tika) failed with status {status}. Retry later."
        )
    try:
        pages = [part.get("X-TIKA:content") or "" for part in json.loads(answer)]
        # XHTML closes an empty title with a slash, which HTML would read as never closed.
        markup = "".join(pages).replace("<title/>", "").replace("<title />", "")
    except (ValueError, TypeError, AttributeError) as error:
        raise UnreadableFile("The answer from TIKA_URL is not that of a Tika server.") from error
    return read_html(markup, "tika")
