"""Tells a name from the ordinary word, initial or address that is spelled like it."""

import re
from itertools import pairwise

from msgspec import Struct

from vocabulary.lexicon.lookalikes import is_lookalike
from vocabulary.lexicon.terms import Kind, Mention
from vocabulary.text.folding import fold
from vocabulary.text.tokens import word_set

_REACH = 40
_ADDRESS = re.compile(r"\w@\w|://|www\.|\w\.(?:com|org|pt|br|fr|eu)\b|\.(?:io|net|dev)/[a-z]")
_FIRST_RUN = re.compile(r"[^\s,;|()]*")
_LIST_GAP = re.compile(
    r"(?: ?v?\d[\d.x+]*)?(?: ?\([^()\n]{1,25}\))?"
    r"(?:\s*[,;/|+&•·▪●()*–-]+\s*|\s+)(?:(?:and|or|e|ou|et|and/or|e/ou)\s+)?"
)
_ITEM_START = re.compile(r"(?:\A|[\n\t,;:/|(•·▪●*+]|\s[-–]|\A[-–]|  |\b(?:and|or|e|ou|et) ) *\Z")
_ITEM_END = re.compile(
    r" *(?:\Z|[\r\n\t,;:/|()•·▪●★*+]|\.(?:\s|\Z)|[-–—] |\d)|  | (?:and|or|e|ou|et) "
)
_CUE_BEFORE = re.compile(
    r"\b(?:in|with|using|used|use|em|com|usando|usei|en|avec|sous|language|linguagem|langage|"
    r"developer|programador|programadora|desenvolvedor|desenvolvedora|developpeur|developpeuse|"
    r"embedded|low.level|ansi|also|advanced|intermediate|modern|framework|"
    r"(?:years?|anos?|ans?|knowledge|conhecimentos?|maitrise) (?:of|d[eou])"
    r") \Z"
)
# What is made with a technology. After a name, these tell it even at the start of a sentence.
MADE_WITH = re.compile(
    r" (?:jobs\b|cluster|pipeline|quer[yi]|dashboard|component|container|macro|spreadsheet)"
)
_CUE_AFTER = re.compile(
    r"[ -](?:develop|programm|engineer|language|framework|code|script|services?\b|microserv|"
    r"backend|librar|app|api|based|firmware|driver|package|experience|skills|embarque|"
    r"avanc|advanced|intermedi|basi|expert|is a plus|[23]d\b)"
)
_SENTENCE_START = re.compile(r"(?:\A|[\n.!?•·▪●*–-])\s*\Z")
_CAPITALISED_BEFORE = re.compile(r"[^\s.!?•*–-] +[A-ZÀ-Ý][a-zà-ÿ]+ \Z")
# Their products that the lists know are listed with the maker's name, and so are found whole.
_MAKER_BEFORE = re.compile(
    r"\b(?:Autodesk|Veeva|Siemens|Bentley|Trimble|Intuit|Symantec|Veritas|Dassault|Bloomberg) \Z"
)
# "SAS" also ends the names of French firms. A verb or a rank is no firm's name.
_COMPANY_FORM = "SAS"
_FIRM_BEFORE = re.compile(r"\b(?!(?:\w+ed|senior|junior|lead|base) )\w+\.? \Z", re.IGNORECASE)
_CAPITALISED_AFTER = re.compile(r" [A-ZÀ-Ý][A-Za-zà-ÿ]")
_CAPITALS_BESIDE = re.compile(r"[A-ZÀ-Ý]{4} \0|\0 [A-ZÀ-Ý]{4}")
_TITLE_START = re.compile(
    r"(?:\A|[\n\t;|/(]|[-–—:] |  |\d |\b(?:as an?|como|tant que) ) *"
    r"(?:(?:senior|sr|junior|jr|lead|head|freelance|(?:part|full).time)\.? )?\Z"
)
_TITLE_END = re.compile(
    r" *(?:\Z|[\r\n\t,;|/(@]|[-–—] |\d\d)|  | (?:at|na|no|chez|senior|junior|confirmee?|i+)\b"
)
_ENGLISH_WORDS = ("solid", "rest", "less", "can", "soap", "arm", "lamp", "rag", "sip", "pic")
_SHORT_WORDS = word_set("but bit bed cap cet dut med as be me ma de it ai ti")


class Hit(Struct):
    mention: Mention
    sure: bool  # otherwise it counts only in a list, beside a sure one


def hit(
    kind: Kind, text: str, start: int, end: int, spelling: str, name: str, ambiguous: bool
) -> Hit | None:
    """What a match of `spelling` at this place amounts to; None when it means something else."""
    previous, following = text[start - 1 : start], text[end : end + 1]
    if not spelling.endswith(".com") and is_in_address(text, start, end):
        return None
    if spelling[-1] == "+" and spelling[-2:] != "++":
        if following != "+":
            return None
        end += 1
    written = text[start:end]
    if spelling[0] == ".":
        if previous == "." and (written[0].isupper() or not text[start - 2 : start - 1].isalpha()):
            start -= 1
        elif spelling[1:].isalpha():
            return Hit(Mention(name, start, end), sure=False) if written.isupper() else None
    mention = Mention(name, start, end)
    before, after = around(text, start, end)
    if is_lookalike(kind, before, written, after):
        return None
    if kind == "technology" and ambiguous:
        return _ordinary_word(mention, spelling, before, written, after)
    if kind == "technology":
        # "Power Point" is the product, but "in design", "sales force" and "air flow" are prose.
        is_cased = written.replace(" ", "") in (spelling, spelling[0].upper() + spelling[1:])
        is_parted = spelling.isalpha() and " " in written and not is_cased
        return Hit(mention, sure=not is_parted or is_item(before, after))
    if ambiguous and not _is_whole_title(fold(before), fold(after)):
        return None
    return Hit(mention, sure=True) if _is_meant(spelling, before, written, after) else None


def around(text: str, start: int, end: int) -> tuple[str, str]:
    return text[start - _REACH if start > _REACH else 0 : start], text[end : end + _REACH]


def is_item(before: str, after: str) -> bool:
    """Whether what stands between the two is a whole item of a list."""
    return bool(_ITEM_START.search(before) and _ITEM_END.match(after))


def confirmed(text: str, hits: list[Hit]) -> list[Mention]:
    """The sure mentions, and the doubtful ones that stand in a list with them."""
    sure = [one.sure for one in hits]
    if not all(sure):
        neighbours = [
            at
            for at, (left, right) in enumerate(pairwise(one.mention for one in hits))
            if right.start - left.end < _REACH and _are_listed(text, left, right)
        ]
        for at in neighbours:
            sure[at + 1] |= sure[at]
        for at in reversed(neighbours):
            sure[at] |= sure[at + 1]
    return [one.mention for one, counts in zip(hits, sure, strict=True) if counts]


def _are_listed(text: str, left: Mention, right: Mention) -> bool:
    gap = text[left.end : right.start]
    if not _LIST_GAP.fullmatch(gap):
        return False
    if any(text[one.start : one.end].islower() for one in (left, right)):
        # In "Python and go to meetings", a small word is an item only if nothing trails it.
        is_plain = all(text[one.start : one.end].islower() for one in (left, right))
        return is_plain or (gap != " " and bool(_ITEM_END.match(text, right.end)))
    return True


def is_in_address(text: str, start: int, end: int) -> bool:
    if text[start - 1 : start] not in "./@-_" and text[end : end + 1] not in ".@-_:":
        return False
    head = _FIRST_RUN.match(text[max(start - _REACH, 0) : start][::-1])
    tail = _FIRST_RUN.match(text[end : end + _REACH])
    return bool(head and tail and _ADDRESS.search(head[0][::-1] + text[start:end] + tail[0]))


def _ordinary_word(
    mention: Mention, spelling: str, before: str, written: str, after: str
) -> Hit | None:
    bare = written.rstrip("0123456789")
    is_cased = bare in (spelling, spelling.upper())
    is_listed = is_item(before, after)
    if not is_cased:
        if spelling.isupper() and written[1:].islower() and _qualifies_next_word(written, after):
            return None  # "Solid track record", "solid Java skills"
        is_whole_text = not before.strip() and not after.strip()
        is_named = len(bare) > 2 and bare.istitle() and is_listed
        return Hit(mention, sure=is_whole_text or is_named or bare != written)
    if len(bare) == 1 and after.startswith(".") and not _CUE_BEFORE.search(fold(before)):
        return Hit(mention, sure=False)  # an initial, unless it ends a list
    if _MAKER_BEFORE.search(before):
        return None
    in_proper_name = bool(_CAPITALISED_AFTER.match(after))
    if is_listed or _CUE_AFTER.match(fold(after)) or MADE_WITH.match(after):
        return Hit(mention, sure=True)
    if _CUE_BEFORE.search(fold(before)):
        return Hit(mention, sure=not in_proper_name or bare.isupper())
    if len(bare) == 1 or _CAPITALS_BESIDE.search(f"{before}\0{after}"):
        return Hit(mention, sure=False)
    if spelling.isupper():
        firm = spelling == _COMPANY_FORM and _FIRM_BEFORE.search(before)
        return Hit(mention, sure=not firm or firm[0].islower())
    # In the middle of a sentence, a capital marks a name: ours, unless it is part of a longer one.
    in_proper_name = in_proper_name or bool(_CAPITALISED_BEFORE.search(before))
    return Hit(mention, sure=not in_proper_name and not _SENTENCE_START.search(before))


def _is_whole_title(before: str, after: str) -> bool:
    """A Server waits at tables, but not in "SQL Server" or "Server Administrator"."""
    return bool(_TITLE_START.search(before) and _TITLE_END.match(after))


def _qualifies_next_word(written: str, after: str) -> bool:
    has_more = after[:1] == " " and after[1:2].isalpha() and not _ITEM_END.match(after)
    return has_more and written.lower() in _ENGLISH_WORDS


def _is_meant(spelling: str, before: str, written: str, after: str) -> bool:
    """A short abbreviation needs its capitals: "DE" is a role, "de" and "CHEFE DE SALA" are not."""
    letters = sum(map(str.isalnum, spelling))
    if letters > 3 or not spelling.isascii() or (spelling[1:].isalpha() and spelling[1:].islower()):
        return True
    if "." in written or (letters == 3 and written.lower() not in _SHORT_WORDS):
        return True
    if written.isupper():
        return letters > 2 or not _CAPITALS_BESIDE.search(f"{before}\0{after}")
    is_word = written.lower() in _SHORT_WORDS
    return not before.strip() and (not is_word or not after.strip() or after.startswith(" in "))
