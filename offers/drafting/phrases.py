"""The noun phrases of a requirement, found by its grammar, and what the sentence says of each."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from offers.drafting.phrase_bounds import NOUNS, is_participle, phrase_end, without_generic_head
from offers.drafting.tokens import Token, is_light
from offers.drafting.words import LICENCE_WORD, Tag


class Frame(Enum):
    KNOWN = auto()  # "experience with X", "X skills"
    HELD = auto()  # "you have X", "X required"
    BARE = auto()  # an item that is nothing but X
    DONE = auto()  # "able to X"
    ROLE = auto()  # "as an X"
    AREA = auto()  # "a degree in X"
    DETAIL = auto()  # "experience of A in X"
    ASIDE = auto()  # in a purpose, or in a statement about something else


class Joint(Enum):
    """How a phrase hangs on the one before it."""

    NONE = auto()
    COMMA = auto()
    AND = auto()
    OR = auto()
    EXAMPLE = auto()  # the first after "such as" or a bracket


@dataclass(eq=False)
class Phrase:
    tokens: list[Token]
    frame: Frame
    joint: Joint
    is_example: bool = False
    is_valid: bool = False  # "valid", "ativo" or "à jour" stands beside it
    is_open_ended: bool = False  # "etc." follows
    text: str = ""
    words: list[str] = field(default_factory=list)  # of the trade, folded

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end


_JOINTS = {Tag.COMMA: Joint.COMMA, Tag.AND: Joint.AND, Tag.OR: Joint.OR}
_ASKING = {Tag.KNOWS: Frame.KNOWN, Tag.HAS: Frame.HELD, Tag.ABLE: Frame.DONE}
_FOLLOWS_ITS_SUBJECT = re.compile(
    r"experience|exp|knowledge|skills?|background|expertise|proficiency|history|exposure|literacy|"
    r"literate|savvy|abilit(?:y|ies)|trained|qualified|competenc\w+"
)


def phrases_of(text: str, tokens: list[Token], language: str, opening: Frame) -> list[Phrase]:
    """In the order of the text. `opening` is the frame of what the sentence begins with."""
    reader = _Reader(opening)
    at = 0
    while at < len(tokens):
        if tokens[at].tag not in NOUNS:
            reader.note(tokens, at, language)
            at += 1
            continue
        end = phrase_end(tokens, at, language, is_verb=reader.frame is Frame.DONE)
        following = tokens[end].tag if tokens[end:] else None
        is_verb = following is Tag.ARTICLE or is_participle(tokens[at].folded, following, language)
        if end == at + 1 and is_verb and (following is Tag.ARTICLE or reader.after_phrase):
            at = end
            continue
        reader.add(without_generic_head(tokens[at:end], language), tokens, at)
        at = end
    for phrase in reader.phrases:
        phrase.text = text[phrase.start : phrase.end]
        phrase.words = [
            word for one in phrase.tokens if one.tag is Tag.WORD for word in one.folded.split()
        ]
    return reader.phrases


class _Reader:
    """Carries the frame from a cue to the phrases that are listed after it."""

    def __init__(self, opening: Frame) -> None:
        self.phrases: list[Phrase] = []
        self.opening = self.frame = self.listed = opening  # `listed` returns after an aside
        self.joint = Joint.NONE
        self.in_examples = False
        self.brackets: list[Frame] = []
        self.after_phrase = False  # nothing but small words since the last phrase
        self.clause_start = 0  # the first phrase of this clause

    def add(self, words: list[Token], tokens: list[Token], at: int) -> None:
        if not words:
            self.after_phrase = self.after_phrase and self.joint is Joint.NONE
            return
        before = [one.tag for one in tokens[max(at - 3, 0) : at]]
        phrase = Phrase(words, self.frame, self.joint, self.in_examples, Tag.VALID in before)
        self.phrases.append(phrase)
        self.joint, self.after_phrase = Joint.NONE, True

    def note(self, tokens: list[Token], at: int, language: str) -> None:
        tag = tokens[at].tag
        if tag in _JOINTS:
            self._join(tag, tokens[at + 1 : at + 4])
        elif tag is Tag.VALID and self.after_phrase:
            self.phrases[-1].is_valid = True
        elif tag is Tag.ETC and self.phrases:
            self.phrases[-1].is_open_ended = True
        elif tag in (Tag.IN, Tag.WITH, Tag.LINK, Tag.AS):
            self._preposition(tokens[at], language)
        elif tag in _ASKING:
            self._cue(tokens, at, language)
        elif tag in (Tag.SUCH_AS, Tag.OPEN):
            self._examples(is_bracket=tag is Tag.OPEN)
        elif tag is Tag.CLOSE:
            self.frame = self.brackets.pop() if self.brackets else self.frame
            self.in_examples = False
            if tokens[at + 1 :] and LICENCE_WORD.fullmatch(tokens[at + 1].folded):
                self.joint = Joint.OR  # "Professional Engineer (PE) licence" goes on
        elif tag is Tag.EMPHASIS:
            self._emphasis()
        elif tag is Tag.DEGREE:
            if self.after_phrase and language == "en":  # "a culinary degree"
                self._reframe(Frame.AREA, only_choices=True)
            self.open(Frame.AREA)
        elif tag is Tag.INCLUDING:
            self.open(Frame.KNOWN if self.listed is Frame.BARE else self.listed)
        elif tag is Tag.STOP:
            is_label = tokens[at].folded in ":-–—" and self.listed is not Frame.ASIDE
            if tokens[at].folded == ":" and (
                tokens[at] is tokens[-1] or any(one.tag is Tag.WORD for one in tokens[at:])
            ):
                for phrase in self.phrases[self.clause_start :]:
                    phrase.frame = Frame.DETAIL  # "Design sense: ..." only announces the demand
                is_label &= self.listed is not Frame.AREA or not self.phrases
            self.open(self.listed if is_label else self.opening)
            self.clause_start = len(self.phrases)
        elif tag is Tag.CLAUSE or (
            tag is Tag.SUBJECT and not (self.frame is Frame.AREA and language != "en")
        ):
            self.open(Frame.ASIDE)
        elif tag is Tag.OTHER:
            self.after_phrase = False

    def open(self, frame: Frame) -> None:
        self.frame = self.listed = frame
        self.joint, self.in_examples, self.after_phrase = Joint.NONE, False, False

    def _join(self, tag: Tag, following: list[Token]) -> None:
        is_area_list = self.frame is Frame.AREA and (
            tag is Tag.OR or (tag is Tag.COMMA and self.after_phrase) or bool(self.brackets)
        )
        if tag is Tag.OR and not self.after_phrase and self.joint is Joint.NONE and following:
            is_area_list &= following[0].tag is not Tag.WORD  # "MBA or CMA"
        if (self.frame is Frame.AREA and not is_area_list) or (self.frame, tag) == (
            Frame.ROLE,
            Tag.AND,
        ):
            self.open(Frame.HELD)
            return
        if self.frame is Frame.DETAIL and following:
            # "of A in B and of C", "A in B, C": the list goes on after the aside.
            repeats = (
                following[0].tag in (Tag.LINK, Tag.IN, Tag.WITH) and self.listed is Frame.KNOWN
            )
            is_new = following[0].tag in (Tag.ARTICLE, Tag.QUALIFIER) and tag is Tag.AND
            is_choice = any(one.tag is Tag.OR for one in following)  # "in A, B or C"
            if repeats or is_new or (tag is Tag.COMMA and not is_choice):
                self.open(self.listed)
                return
        if self.joint is not Joint.EXAMPLE and (self.after_phrase or self.joint is Joint.COMMA):
            self.joint = _JOINTS[tag]
        self.after_phrase = False

    def _preposition(self, token: Token, language: str) -> None:
        if token.tag is Tag.AS:
            if language == "pt" and self.after_phrase:
                self._examples(is_bracket=False)
            elif self.frame is not Frame.ASIDE:
                self.open(Frame.ROLE)
        elif token.tag is Tag.WITH and self.listed in (Frame.ROLE, Frame.AREA):
            self.open(Frame.HELD)
        elif self.after_phrase and self.frame is Frame.ROLE:
            self.open(Frame.KNOWN)
            self.frame = Frame.DETAIL
        elif self.after_phrase and not (token.tag is Tag.WITH and self.frame is Frame.KNOWN):
            self.frame = self.frame if self.frame in (Frame.AREA, Frame.ASIDE) else Frame.DETAIL
        elif self.frame is not Frame.KNOWN and token.folded in (
            "from",
            "by",
            "before",
            "without",
            "sem",
            "sans",
        ):
            self.frame = Frame.ASIDE if self.frame is Frame.ASIDE else Frame.DETAIL
        self.after_phrase = False

    def _cue(self, tokens: list[Token], at: int, language: str) -> None:
        token, frame = tokens[at], _ASKING[tokens[at].tag]
        is_after = at > 0 and tokens[at - 1].tag in NOUNS and self.after_phrase
        if language == "en" and is_after and _FOLLOWS_ITS_SUBJECT.fullmatch(token.folded):
            self._reframe(Frame.KNOWN)
            self.phrases[-1].is_valid |= token.folded in ("qualified", "trained")
            self.open(Frame.KNOWN)
            following = tokens[at + 1].tag if tokens[at + 1 :] else None
            self.after_phrase = following is Tag.OPEN
        elif self.frame is Frame.ASIDE and is_light(token) and not _follows_subject(tokens, at):
            pass  # "to provide care" is still a purpose
        elif frame is Frame.HELD and self.frame is Frame.KNOWN and self.joint is Joint.NONE:
            pass
        else:
            is_vague = self.frame is Frame.DONE and not token.folded.startswith(("us", "utili"))
            self.open(Frame.BARE if is_vague and is_light(token) else frame)

    def _reframe(self, frame: Frame, *, only_choices: bool = False) -> None:
        for phrase in reversed(self.phrases):
            phrase.frame = frame
            if phrase.joint in (Joint.NONE, Joint.EXAMPLE):
                break
            if only_choices and phrase.joint is not Joint.OR:
                phrase.joint = Joint.NONE
                break

    def _examples(self, *, is_bracket: bool) -> None:
        if is_bracket:
            self.brackets.append(self.frame)
        elif self.frame is Frame.DETAIL:
            self.frame = self.listed
        has_head = self.after_phrase or self.joint in (Joint.COMMA, Joint.EXAMPLE)
        self.joint = Joint.EXAMPLE if has_head else Joint.NONE
        self.in_examples, self.after_phrase = True, False

    def _emphasis(self) -> None:
        """ "X is required" asks for X, and so does "Desirable: X"."""
        said = self.phrases[self.clause_start :]
        for phrase in said:
            phrase.frame = Frame.HELD if phrase.frame is Frame.BARE else phrase.frame
        if not self.brackets:
            is_label = not said and self.frame is not Frame.AREA
            self.open(Frame.HELD if is_label or self.opening is not Frame.ASIDE else Frame.ASIDE)
            self.clause_start = len(self.phrases)


def _follows_subject(tokens: list[Token], at: int) -> bool:
    before = [one for one in tokens[:at] if one.tag is not Tag.QUALIFIER]
    return bool(before) and before[-1].tag is Tag.SUBJECT
