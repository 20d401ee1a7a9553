"""E-mail addresses in running text."""

import re

# PDFs and OCR may set a space on either side of the sign.
EMAIL = re.compile(r"[^\W_][\w.+'%-]{0,63} ?@ ?[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}")


def addresses_in(text: str) -> list[str]:
    """Those with no space in them, which "Developer @ Acme.io" has."""
    return [found for found in EMAIL.findall(text) if " " not in found] if "@" in text else []
