import pytest

from candidates.reading.glyphs import clean


@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        ("Formac¸˜ao", "Formação"),
        ("Exp´erience `a Nˆımes", "Expérience à Nîmes"),
        ("certiﬁcate oﬃce", "certificate office"),
        ("H´el`ene Lef`evre", "Hélène Lefèvre"),
        ("informaƟon soŌware, Ōsaka", "information software, Ōsaka"),
        ("2014 \xad 2017, 2018\xad2019, e-\xad‐mail", "2014 - 2017, 2018-2019, e-mail"),
        ("Jose\u0301", "José"),
        ("full\u2011stack\u00a0de\u00adveloper", "full-stack developer"),
        ("\uf0e0ana@example.org", "ana@example.org"),
        ("the `ant` tool", "the `ant` tool"),
        ("I´m Ana D´Almeida, master´s degree", "I´m Ana D´Almeida, master´s degree"),
        ("\x1b[32mJava\x1b[0m", "Java"),
    ],
)
def test_what_was_meant(printed, meant):
    assert clean(printed) == meant
