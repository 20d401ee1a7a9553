import pytest

from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.table import InvalidTable, read_table, write_table
from vocabulary.lexicon.terms import KINDS, Term

MIDWIFE = Term("role", "Midwife", ("Parteira", "Sage-femme"), related={"Nurse": 0.5})


@pytest.mark.parametrize("kind", KINDS)
def test_a_written_list_reads_back_the_same(kind):
    terms = [term for term in builtin_lexicon().listed if term.kind == kind]
    assert read_table(write_table(kind, terms)) == terms


@pytest.mark.parametrize(
    "text",
    [
        "role,aliases,related,remarks\nMidwife,Parteira|Sage-femme,Nurse:0.5,new\n",
        'role,synonyms,related\nMidwife,"Parteira, Sage-femme",Nurse:0.5\n',
        'role,aliases,related\nMidwife,Parteira; Sage-femme,"Nurse: 0,5;"\n',
        "```csv\nrole,aliases,related\nMidwife\0,Parteira|Sage-femme,Nurse:0.5\n```\n",
        "Our roles;;\r\n\r\nRole; Aliases;RELATED;\r\n;;\r\n"
        "Midwife ;Parteira | Sage-femme;Nurse: 0,5;",
        'related\trole\taliases\nNurse:50%\tMidwife\t"Parteira\nSage-femme"\n\n',
    ],
)
def test_a_list_as_spreadsheets_save_it(text):
    assert read_table(text) == [MIDWIFE]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name\nMidwife", "No header row"),
        ("role,alias\nMidwife,Parteira", "Is it “aliases”"),
        ("role,titles,related\nMidwife,Parteira,Nurse", "“titles” is unknown"),
        ("role,related\nMidwife,Nurse:5", "Row 2: the share"),
        ("role,related\nMidwife,Nurse:0,5", "Row 2 has more cells"),
        ("degree,level\nX,high", "“high” is not a level"),
        ('role,aliases\nMidwife,"Parteira', "not valid CSV"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InvalidTable, match=cause):
        read_table(text)


def test_a_comma_in_a_linked_name_reads_back():
    term = Term("role", "Clerk", related={"Manager, Sales": 0.2})
    assert read_table(write_table("role", [term])) == [term]


def test_exported_cells_are_no_formulas():
    term = Term("language", "=1+1", ("@SUM(A1)",))
    text = write_table("language", [term])
    assert "'=1+1,'@SUM(A1)" in text
    assert read_table(text) == [term]


def test_a_name_is_stored_as_if_typed():
    (term,) = read_table("role\nTe\u0301cnico de \ufb01bra\u200b\n")
    assert term.name == "Técnico de fibra"


def test_a_cell_under_no_heading_is_refused_though_a_spreadsheet_padded_the_header():
    assert read_table(",role,aliases,\n1,Midwife,Parteira,\n")[0].aliases == ("Parteira",)
    with pytest.raises(InvalidTable, match="Row 2 has more cells"):
        read_table("role,aliases,\nMidwife,Parteira,Sage-femme\n")
