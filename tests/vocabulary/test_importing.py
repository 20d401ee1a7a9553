import io
import zipfile

import pytest

from recruit.cli import main
from vocabulary.importing.files import import_files
from vocabulary.lexicon.builtin import builtin_lexicon, builtin_terms
from vocabulary.lexicon.table import InvalidTable
from vocabulary.store import current_lexicon

pytestmark = pytest.mark.django_db

ESCO = """conceptType,conceptUri,preferredLabel,altLabels
Occupation,urn:1,cruise nurse,"ship nurse
data engineer
shared label"
Occupation,urn:2,software developer,"code wrangler
shared label"
"""


def role(name):
    return current_lexicon().lookup("role", name)


def load(text, encoding="utf-8", **options):
    return import_files([("list.csv", text.encode(encoding))], None, **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_adds_terms_and_what_they_link_to(encoding):
    text = "role;aliases;related\nWet Nurse;Nourrice agréée;enfermeira:0,5|Doula\n"
    assert load(text, encoding) == "2 terms added, 0 changed."
    assert role("Wet Nurse").aliases == ("Nourrice agréée",)
    assert role("Wet Nurse").related == {"Nurse": 0.5, "Doula": 0.7}


def test_a_row_adds_to_a_term_unless_told_to_replace():
    load("role,aliases\nNurse,Sick Bay Sister")
    assert role("Sick Bay Sister") == role("Enfermeira")
    load("role,aliases\nNurse,Sick Bay Sister", replace=True)
    assert role("Enfermeira") is None
    assert role("Nurse").related


def test_an_alias_used_twice_imports_nothing():
    with pytest.raises(InvalidTable, match="already stands for Nurse"):
        load("role,aliases\nDoula,\nMidwife,Enfermeira")
    assert role("Doula") is None


def test_the_command_exports_what_it_imports(tmp_path, capsys):
    assert main(["vocabulary", "export", str(tmp_path)]) == 0
    assert main(["vocabulary", "import", "--replace", str(tmp_path)]) == 0
    assert "0 terms added, 0 changed." in capsys.readouterr().out
    assert main(["vocabulary", "import", str(tmp_path / "absent.csv")]) == 2


def test_esco_adds_occupations_without_displacing_ours():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as download:
        download.writestr("occupations_en.csv", ESCO)
        download.writestr("skillGroups_en.csv", "other,table")
    import_files([("esco.zip", archive.getvalue())], None)
    assert role("ship nurse").related == {"Nurse": 0.6}
    assert role("code wrangler").name == "Software Engineer"
    assert role("data engineer").name == "Data Engineer"
    assert role("shared label") is None
    mentions = current_lexicon().find("role", "Cruise Nurse")
    assert {one.name for one in mentions} == {"Cruise nurse", "Nurse"}
    assert load(ESCO) == "0 terms added, 0 changed."


def test_another_language_of_esco_joins_the_same_occupation():
    load(ESCO)
    load(
        "conceptType,conceptUri,preferredLabel\n"
        "Occupation,urn:1,enfermeiro de bordo/enfermeira de bordo"
    )
    assert role("Enfermeira de Bordo").name == "Cruise nurse"


def test_esco_skills_join_the_skills():
    load(
        "conceptType,conceptUri,preferredLabel,altLabels\n"
        'KnowledgeSkillCompetence,esco/skill/1,tune pianos,"adjust piano strings\ntune"\n'
        "KnowledgeSkillCompetence,esco/skill/2,manage inventory,keep tabs on stock\n"
        "KnowledgeSkillCompetence,esco/skill/3,Python (computer programming),\n"
    )
    lexicon = current_lexicon()
    assert [one.name for one in lexicon.find("skill", "Adjusted piano strings")] == ["Tune pianos"]
    assert lexicon.lookup("skill", "keep tabs on stock").name == "Inventory management"
    assert lexicon.lookup("skill", "tune") is None
    assert lexicon.competence("Python (computer programming)") is None


def onet(name, column):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as download:
        download.writestr(
            "db/Occupation Data.txt", "O*NET-SOC Code\tTitle\tDescription\n1\tOrgan Builders\tx\n"
        )
        download.writestr(f"db/{name}.txt", f"O*NET-SOC Code\t{column}\n1\tPipe Voicer\n")
    return [("onet.zip", archive.getvalue())]


@pytest.mark.parametrize("column", ["Alternate Title", "Job Title"])
def test_onet_titles_under_their_old_and_new_names(column):
    import_files(onet(f"{column}s", column), None)
    assert role("Pipe Voicer").name == "Organ Builders"


def test_onet_titles_under_an_unknown_name_are_not_lost_in_silence():
    with pytest.raises(InvalidTable, match="none of the columns"):
        import_files(onet("Job Titles", "Lay Title"), None)


def test_the_real_downloads(outside_data):
    assert main(["vocabulary", "import", str(outside_data / "taxonomies")]) == 0
    lexicon = current_lexicon()
    assert len(lexicon.terms("role")) > 3400
    assert role("Metal Drawing Machine Operators").imported_aliases
    assert role("Chief Sustainability Officer").related
    for term in (term for term in builtin_terms() if term.kind == "role"):
        for spelling in term.spellings:
            assert lexicon.find("role", spelling) == builtin_lexicon().find("role", spelling)
        assert role(term.name).related == term.related
