"""Which phrases of a sentence are one requirement, and the words that they share."""

import re
from dataclasses import replace

from offers.drafting.phrases import Frame, Joint, Phrase
from offers.drafting.words import ACTION, LICENCE_WORD, Tag
from offers.spec import MAX_NAME_LENGTH
from vocabulary.text.folding import fold

_LONGEST_DEMAND = 7  # a longer list gives examples: nobody is expected to have them all
_ADJECTIVE = {
    "en": re.compile(r"\w+(?:al|ic|ive|ary|ial)|\w+-"),
    "pt": re.compile(r"\w+(?:al|ais|eis|il|ari[oa]s?|ic[oa]s?|iv[oa]s?|eir[oa]s?|ar|ares|istas?)"),
    "fr": re.compile(r"\w+(?:iques?|ale?s?|aux|aires?|ifs?|ives?|el(?:le)?s?)"),
}
_CATEGORY = re.compile(r"[A-E][1-2]?\+?E?|EC|A[B-E]|\d{1,2}[AB]?")


def lists_of(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Phrases that commas, conjunctions or "such as" join."""
    found: list[list[Phrase]] = []
    for phrase in phrases:
        if found and phrase.joint is not Joint.NONE:
            found[-1].append(phrase)
        else:
            found.append([phrase])
    return found


def with_shared_words(listed: list[Phrase], language: str) -> list[Phrase]:
    """ "Hydraulic and pneumatic systems" names hydraulic systems, and "CNH B ou C" a CNH C."""
    whole = list(listed)
    for at, phrase in enumerate(whole):  # which may have been made an alternative on the way
        before = whole[at - 1] if at else None
        if len(phrase.tokens) > 1 or " " in phrase.text:
            if before and _follows_in_series(before, phrase):
                series = before.text.rsplit(" ", 1)[0]
                whole[at] = replace(phrase, text=f"{series} {phrase.tokens[0].folded}")
            # "manutenção preventiva e corretiva de máquinas"
            first = replace(phrase, tokens=phrase.tokens[:1], text=phrase.text.split()[0])
            is_linked = language != "en" and phrase.tokens[1:] and phrase.tokens[1].tag is Tag.LINK
            if is_linked and (text := _completed(first, before, None, language)):
                whole[at] = replace(phrase, text=text, words=fold(text).split())
            continue
        after = next((one for one in listed[at + 1 :] if len(one.text.split()) > 1), None)
        if after and any(
            one.joint is Joint.EXAMPLE for one in listed[at + 1 : listed.index(after) + 1]
        ):
            after = None
        if text := _completed(phrase, before, after, language):
            whole[at] = replace(phrase, text=text, words=fold(text).split())
        elif after and _shares_object(phrase, after, listed[:at]):
            whole[at] = replace(phrase, text=f"{phrase.text} {after.text.split(' ', 1)[1]}")
            whole[at + 1] = replace(whole[at + 1], joint=Joint.OR)
    return _with_shared_licence_word(whole) if language == "en" else whole


def _follows_in_series(before: Phrase, phrase: Phrase) -> bool:
    """As the second does in "Series 7 and 63 licenses"."""
    is_number = phrase.tokens[0].folded.isdigit() and LICENCE_WORD.fullmatch(phrase.words[-1])
    return bool(is_number and re.search(r"\w \d+$", before.text))


def _with_shared_licence_word(listed: list[Phrase]) -> list[Phrase]:
    """ "Tanker and hazmat endorsements" names a tanker endorsement."""
    *others, last = listed
    head = last.text.split()[-1].lower()
    if not (head.endswith("s") and LICENCE_WORD.fullmatch(head) and len(last.text.split()) > 1):
        return listed
    completed = (
        replace(one, text=f"{one.text} {head[:-1]}", words=[*one.words, head])
        if one.text[1:].islower()
        and len(one.text.split()) <= 2
        and one.frame is last.frame
        and not any(map(LICENCE_WORD.fullmatch, one.words))
        else one
        for one in others
    )
    return [*completed, last]


def _completed(phrase: Phrase, before: Phrase | None, after: Phrase | None, language: str) -> str:
    word, adjective = phrase.tokens[0].folded, _ADJECTIVE[language]
    earlier = before.text.split() if before else []
    if before and _CATEGORY.fullmatch(phrase.text):
        is_licence = any(LICENCE_WORD.fullmatch(one) for one in before.words) or len(earlier) > 1
        if is_licence and (len(earlier) == 1 or _CATEGORY.fullmatch(earlier[-1])):
            return " ".join([*(earlier[:-1] or earlier), phrase.text])
    if (
        not adjective.fullmatch(word)
        or word in ("local", "federal", "national")
        or phrase.joint is Joint.EXAMPLE
    ):
        return ""
    if language == "en":
        if after and adjective.fullmatch(after.words[0]):
            return f"{phrase.text.rstrip('-')} {after.text.split(' ', 1)[-1]}"
    elif before and len(earlier) > 1 and adjective.fullmatch(last := before.words[-1]):
        is_noun = len(before.tokens) > 1 and before.tokens[-2].tag is Tag.LINK
        is_alike = phrase.text.istitle() == earlier[-1].istitle() and phrase.text[1:].islower()
        is_alike &= {last.rstrip("s")[-1], word.rstrip("s")[-1]} != {"a", "o"}
        if is_alike and not is_noun and last.endswith("s") == word.endswith("s"):
            return " ".join([*earlier[:-1], phrase.text])
    return ""


def _shares_object(phrase: Phrase, after: Phrase, earlier: list[Phrase]) -> bool:
    word, other = phrase.tokens[0].folded, after.tokens[0].folded
    if phrase.frame is Frame.DONE:
        is_verb = not word.endswith(("s", "cao", "ion", "nto"))
        return is_verb and all(len(one.tokens) == 1 for one in earlier)
    is_alike = ACTION.fullmatch(other) or (word.endswith("ing") and other.endswith("ing"))
    return bool(ACTION.fullmatch(word) and is_alike)


def choices_of(listed: list[Phrase]) -> list[list[Phrase]]:
    """A list as requirements, each with its alternatives: "A, B or C" is one, "A and B" two."""
    if len(listed) > _LONGEST_DEMAND or (listed[-1].is_open_ended and not listed[-1].is_example):
        return [listed]
    groups = [[listed[-1]]]
    in_choice = False
    for left, right in zip(listed[-2::-1], listed[:0:-1], strict=True):
        if right.is_example:
            joined, in_choice = True, False
        else:
            # The commas of "A, B or C and D" stand for "and".
            is_last_or = in_choice and (listed[-1].joint is Joint.OR or listed[-1].is_example)
            in_choice = right.joint is Joint.OR or (is_last_or and right.joint is Joint.COMMA)
            joined = in_choice
        if joined:
            groups[0].insert(0, left)
        else:
            groups.insert(0, [left])
    return groups


def any_of(names: list[str]) -> str:
    """As many alternatives as a name has room for."""
    distinct = list({fold(name): name for name in reversed(names)}.values())
    ordered = sorted(distinct, key=names.index)
    while len(ordered) > 1 and len(" or ".join(ordered)) > MAX_NAME_LENGTH:
        ordered.pop()
    name = " or ".join(ordered)[:MAX_NAME_LENGTH]
    return name[0].upper() + name[1:] if name.split()[0].islower() else name
