import pytest
from msgspec import structs

from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.terms import Term
from vocabulary.models import Entry, Link
from vocabulary.store import add_alias, add_related, add_term, current_lexicon
from vocabulary.upgrade import merge_shipped, sync_builtin_terms

pytestmark = pytest.mark.django_db

CHANDLER, MILLER, COOPER = (Term("role", name) for name in ("Chandler", "Miller", "Cooper"))
FIRST = structs.replace(CHANDLER, aliases=("Cerieiro",), related={"Miller": 0.5, "Cooper": 0.2})
SECOND = structs.replace(
    CHANDLER,
    group="Crafts",
    aliases=("Cerieiro", "Cirier"),
    related={"Miller": 0.6, "Cooper": 0.3, "Soap Maker": 0.8},
)
UPGRADE = [SECOND, MILLER, COOPER, Term("role", "Soap Maker")]


def role(name):
    return current_lexicon().lookup("role", name)


def test_a_new_database_holds_exactly_the_builtin_lists():
    assert current_lexicon().digest == builtin_lexicon().digest


def test_nothing_new_costs_one_query(django_assert_num_queries):
    current_lexicon()
    with django_assert_num_queries(2):
        sync_builtin_terms()
        current_lexicon()


def test_an_untouched_term_follows_the_upgrade():
    merge_shipped([FIRST, MILLER, COOPER])
    merge_shipped(UPGRADE)
    assert role("Chandler") == SECOND


def test_edits_and_deletions_outlive_an_upgrade():
    merge_shipped([FIRST, MILLER, COOPER])
    Entry.objects.filter(name="Chandler").update(name="Candle Maker", aliases="", group="Ours")
    Entry.objects.filter(name="Cooper").delete()
    add_related("role", "Candle Maker", "Miller", 0.9, None)
    merge_shipped(UPGRADE)
    shares = {"Miller": 0.9, "Soap Maker": 0.8}
    assert role("Cirier") == Term("role", "Candle Maker", ("Cirier",), "Ours", related=shares)
    assert role("Cooper") is role("Chandler") is role("Cerieiro") is None


def test_a_deleted_link_stays_deleted():
    merge_shipped([FIRST, MILLER, COOPER])
    Link.objects.filter(entry__name="Chandler", target__name="Miller").delete()
    merge_shipped(UPGRADE)
    assert "Miller" not in role("Chandler").related


def test_an_upgrade_joins_the_admins_own_term_and_leaves_their_alias():
    add_term("role", "chandler", None)
    add_alias("role", "Cook", "Cirier", None)
    merge_shipped(UPGRADE)
    assert (role("Cerieiro").name, role("Cirier").name) == ("chandler", "Cook")


def test_an_alias_can_become_a_term_of_its_own():
    merge_shipped([structs.replace(FIRST, aliases=("Cerieiro", "Soap Maker")), MILLER, COOPER])
    add_alias("role", "Chandler", "Wick Dipper", None)
    merge_shipped(UPGRADE)
    assert role("Soap Maker").name == "Soap Maker"
    assert role("Chandler").aliases == ("Cerieiro", "Wick Dipper", "Cirier")


def test_a_withdrawn_link_goes_unless_the_admin_changed_it():
    merge_shipped([FIRST, MILLER, COOPER])
    add_related("role", "Chandler", "Miller", 0.9, None)
    merge_shipped([CHANDLER, MILLER, COOPER])
    assert role("Chandler").related == {"Miller": 0.9}
