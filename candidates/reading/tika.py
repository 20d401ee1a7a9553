"""Every other kind of file, through an Apache Tika server when TIKA_URL names one."""

import json
import os
import re
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from candidates.reading import limits
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.office.html import read_html
from localisation.sentences import storable

_UNKNOWN = storable(
    "This kind of file cannot be read."
    " Send the CV as PDF, Word, OpenDocument text, RTF, HTML, a picture or plain text in UTF-8."
)
_NOT_READ = storable(
    "The extraction server (Tika) could not read the file. %(phrase)s", phrase=_UNKNOWN
)
_PREFIXES = ("X-TIKA:", "tk:")  # until Tika 3, and from Tika 4
_FAILURE = re.compile(r"(?:X-TIKA|tk):exception:(?!warn)", re.IGNORECASE)
_BODY = re.compile(r"<body[^>]*>(.*)</body>", re.DOTALL)


def read_with_tika(data: bytes) -> Document:
    url = os.environ.get("TIKA_URL", "").strip().rstrip("/")
    if not url:
        raise UnreadableFile(_UNKNOWN)
    try:
        parts = json.loads(_ask(url, data) or "[]")  # the file, then each file embedded in it
        pages = [part.get(prefix + "content") or "" for part in parts for prefix in _PREFIXES]
        markup = "\n".join(body for page in pages for body in _BODY.findall(page))
        has_failed = any(_FAILURE.match(key) for part in parts for key in part)
    except (ValueError, TypeError, AttributeError) as error:
        raise UnreadableFile(
            storable("The answer from TIKA_URL is not that of a Tika server.")
        ) from error
    document = read_html(f"<body>{markup}</body>", "tika")
    if not parts or (has_failed and not document.lines):  # reported with status 200
        raise UnreadableFile(_NOT_READ)
    if has_failed:
        document.warnings.append(
            storable("The extraction server (Tika) could not read all of the file.")
        )
    return document


def _ask(url: str, data: bytes) -> bytes:
    headers = {"Accept": "application/json", "Content-Type": "application/octet-stream"}
    request = Request(f"{url}/rmeta/xml", data, headers, method="PUT")  # which is never redirected
    try:
        with urlopen(request, timeout=limits.TIKA_SECONDS) as response:
            return response.read()
    except HTTPError as error:
        failed = storable(
            "The extraction server (Tika) failed with status %(status)d. Retry later.",
            status=error.code,
        )
        raise UnreadableFile(_NOT_READ if error.code in (415, 422) else failed) from error
    except (OSError, HTTPException) as error:
        raise UnreadableFile(
            storable("The extraction server (Tika) did not answer. Retry when it is running again.")
        ) from error
