"""E-mail addresses and phone numbers that stand behind a link such as "Email me"."""

import re
from urllib.parse import unquote

_LINK = re.compile(rb"(?<![a-z])(mailto:[\w.%+'-]+(?:@|%40)[\w.-]+\w|tel:[\d%+().B-]{7,30})", re.I)


def contact_links(source: bytes) -> list[str]:
    """Each `mailto:` and `tel:` address in a file's markup."""
    if not any(scheme in source for scheme in (b"mailto:", b"tel:", b"MAILTO:")):
        return []
    return [unquote(link.decode("ascii")) for link in _LINK.findall(source)]
