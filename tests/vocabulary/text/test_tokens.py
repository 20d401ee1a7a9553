import random

import pytest

from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.terms import KINDS
from vocabulary.lexicon.word_forms import content_words
from vocabulary.text.tokens import WORD, located_words

PIECES = [
    *"aceps1_'-/&+#.,()éİ\n\t",
    *(" ", " ", "on", "re", "net", "java", "cdl", "licence", "nurse", "payroll", "fp"),
]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("C, C++, C# and .NET", ["C", "C++", "C#", "and", ".NET"]),
        ("ASP.NET on Node.js", ["ASP", "NET", "on", "Node", "js"]),
        ("RN#1234, 5++ years", ["RN", "1234", "5", "years"]),
        ("d'équipe snake_case", ["d", "équipe", "snake", "case"]),
    ],
)
def test_what_a_word_is(text, words):
    assert located_words(text).written == words


def test_words_and_mentions_keep_their_places_in_any_text():
    chance = random.Random(5)
    for _ in range(1500):
        text = "".join(chance.choices(PIECES, k=chance.randrange(12)))
        words = located_words(text)
        assert [text[a:b] for a, b in zip(words.starts, words.ends, strict=True)] == words.written
        places = [at for word in content_words("licence", text) for at in (word.start, word.end)]
        assert places == sorted(places), text
        for kind in KINDS:
            for mention in builtin_lexicon().find(kind, text):
                assert 0 <= mention.start < mention.end <= len(text), text


def test_a_long_text_has_the_words_of_its_parts():
    chance = random.Random(6)
    for _ in range(300):
        text = "".join(chance.choices([*PIECES, "NET", "++", "\ud800", "²", "𝐚"], k=200))
        found = [(one[0], *one.span()) for one in WORD.finditer(text)]
        assert list(zip(*located_words(text)[1:], strict=True)) == found, text
