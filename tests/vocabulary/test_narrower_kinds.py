import pytest
from django.db import transaction
from msgspec import structs

from vocabulary.batch import Batch
from vocabulary.importing.tables import export_list, import_list
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.table import InvalidTable
from vocabulary.lexicon.terms import Term
from vocabulary.store import add_alias, add_related, current_lexicon
from vocabulary.upgrade import merge_shipped

KINDS = ("Beeswax Chandler=Cirier d'Abeille", "Tallow Chandler")
CHANDLER = Term("role", "Chandler", narrower=KINDS, related={"Cooper": 0.5}, regulated=True)
COOPER = Term("role", "Cooper", related={"Chandler": 0.4})
DIPPING = Term("skill", "Candle dipping", narrower=("Wick trimming = Aparar pavios",))


def test_a_kind_shows_its_term_and_the_term_only_partly_shows_it():
    lexicon = Lexicon([CHANDLER, COOPER, DIPPING])
    assert lexicon.lookup("role", "cirier d'abeille").name == "Beeswax Chandler"
    assert lexicon.lookup("role", "Tallow Chandler").regulated
    assert lexicon.related("role", "Chandler") == {
        "Beeswax Chandler": 1,
        "Tallow Chandler": 1,
        "Cooper": 0.5,
    }
    assert lexicon.related("role", "Tallow Chandler") == {
        "Chandler": 0.8,
        "Beeswax Chandler": 0.7,
        "Cooper": 0.35,
    }
    assert lexicon.related("role", "Cooper")["Tallow Chandler"] == 0.4
    assert [one.name for one in lexicon.find("skill", "Sei aparar pavios.")] == ["Wick trimming"]
    assert lexicon.implied_by("Candle dipping") == {"Wick trimming"}
    assert lexicon.implied_by("Wick trimming") == set()
    assert lexicon.related("skill", "Wick trimming") == {"Candle dipping": 0.8}


@pytest.mark.django_db
def test_an_upgrade_turns_an_alias_into_a_kind_that_admins_can_edit():
    merge_shipped([structs.replace(CHANDLER, aliases=("Tallow Chandler",), narrower=()), COOPER])
    merge_shipped([CHANDLER, COOPER])
    assert current_lexicon().lookup("role", "Tallow Chandler").broader == "Chandler"
    add_alias("role", "Tallow Chandler", "Sebeiro", None)
    add_related("role", "Tallow Chandler", "Cooper", 0.9, None)
    assert current_lexicon().related("role", "Sebeiro")["Cooper"] == 0.9
    assert current_lexicon().related("role", "Chandler")["Tallow Chandler"] == 1


@pytest.mark.django_db
def test_an_exported_list_imports_unchanged_and_a_taken_name_is_refused():
    merge_shipped([CHANDLER, COOPER])
    add_related("role", "Cooper", "Tallow Chandler", 0.9, None)
    before = current_lexicon()
    with transaction.atomic():
        import_list(batch := Batch(), export_list(before, "role"), replace=True)
        batch.save()
    assert current_lexicon().digest == before.digest
    with pytest.raises(InvalidTable, match="already stands for Chandler"):
        import_list(Batch(), "role,narrower\nCooper,Hooper=Beeswax Chandler", replace=False)


@pytest.mark.django_db
def test_an_imported_link_to_a_kind_does_not_go_to_its_term():
    merge_shipped([CHANDLER, COOPER])
    import_list(batch := Batch(), "role,related\nCooper,Cirier d'Abeille:0.9", replace=False)
    batch.save()
    related = current_lexicon().related("role", "Cooper")
    assert (related["Beeswax Chandler"], related["Chandler"]) == (0.9, 0.4)
