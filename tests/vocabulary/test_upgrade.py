import pytest
from msgspec import structs

from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.terms import Term
from vocabulary.models import Entry, Link
from vocabulary.store import add_alias, add_related, add_term, current_lexicon
from vocabulary.upgrade import merge_shipped, sync_builtin_terms

pytestmark = pytest.mark.django_db

BAKER, MILLER, COOPER = (Term("role", name) for name in ("Baker", "Miller", "Cooper"))
FIRST = structs.replace(BAKER, aliases=("Padeiro",), related={"Miller": 0.5, "Cooper": 0.2})
SECOND = structs.replace(
    BAKER,
    group="Food",
    aliases=("Padeiro", "Boulanger"),
    related={"Miller": 0.6, "Cooper": 0.3, "Confectioner": 0.8},
)
UPGRADE = [SECOND, MILLER, COOPER, Term("role", "Confectioner")]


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
    assert role("Baker") == SECOND


def test_edits_and_deletions_outlive_an_upgrade():
    merge_shipped([FIRST, MILLER, COOPER])
    Entry.objects.filter(name="Baker").update(name="Bread Maker", aliases="", group="Ours")
    Entry.objects.filter(name="Cooper").delete()
    add_related("role", "Bread Maker", "Miller", 0.9, None)
    merge_shipped(UPGRADE)
    shares = {"Miller": 0.9, "Confectioner": 0.8}
    assert role("Boulanger") == Term("role", "Bread Maker", ("Boulanger",), "Ours", related=shares)
    assert role("Cooper") is role("Baker") is role("Padeiro") is None


def test_a_deleted_link_stays_deleted():
    merge_shipped([FIRST, MILLER, COOPER])
    Link.objects.filter(entry__name="Baker", target__name="Miller").delete()
    merge_shipped(UPGRADE)
    assert "Miller" not in role("Baker").related


def test_an_upgrade_joins_the_admins_own_term_and_leaves_their_alias():
    add_term("role", "baker", None)
    add_alias("role", "Cook", "Boulanger", None)
    merge_shipped(UPGRADE)
    assert (role("Padeiro").name, role("Boulanger").name) == ("baker", "Cook")
