import pytest

from candidates.features.extract import extract
from candidates.features.layout import digest_key, unpack
from candidates.models import PoolClock, Profile, WordFilter
from candidates.people import profiles, tagging
from scoring.ranking import live_index
from tests.people import add_person
from tests.uploads import cv_text
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.terms import KINDS
from vocabulary.lexicon.word_filter import may_hold, word_filter
from vocabulary.models import Entry
from vocabulary.store import add_alias, add_term, current_lexicon

pytestmark = pytest.mark.django_db


def retagged():
    """Who was tagged again. Everyone must end with the features that the lists now give."""
    before = PoolClock.read().revision
    while profiles.retag_some():
        pass
    assert not tagging.is_under_way()
    for profile in Profile.objects.all():
        stored, fresh = unpack(profile.features), unpack(extract(profile.cv, current_lexicon()))
        stored.tagged_with = fresh.tagged_with
        assert stored == fresh
    return set(Profile.objects.filter(revision__gt=before).values_list("pk", flat=True))


@pytest.mark.parametrize(
    ("kind", "name", "alias", "written"),
    [
        ("technology", "Java", "Jay Vee", "JayVee8"),
        ("technology", "Java", "DataWombat", "Data Wombat"),
        ("role", "Java Developer", "Wombat Developer", "développeuse Wombat"),
        ("skill", "Payroll", "wombat grooming", "care, and groomed the wombats"),
    ],
)
def test_a_new_alias_retags_only_those_who_hold_its_words(kind, name, alias, written):
    holder = add_person(cv_text(stack=written))
    add_person(cv_text("Rui Paz"))
    add_term(kind, name, None)
    retagged()
    original = Entry.objects.get(kind=kind, name=current_lexicon().lookup(kind, name).name)
    add_alias(kind, name, alias, None)
    assert tagging.is_under_way() and retagged() == {holder.pk}
    original.save()
    assert retagged() == {holder.pk}


def test_a_term_that_changes_the_topics_of_another_retags_its_holders():
    add_term("skill", "Wombat grooming", None)
    add_alias("skill", "Wombat grooming", "marsupial brushing", None)
    holder = add_person(cv_text(stack="marsupial brushing"))
    add_term("technology", "Wombat", None)
    assert retagged() == {holder.pk}


def test_a_cv_that_was_drafted_before_the_edit_and_saved_after_is_retagged():
    person = add_person(cv_text(stack="Jayvee"))
    late = profiles.draft(person.profile.cv, current_lexicon())
    add_alias("technology", "Java", "Jayvee", None)
    retagged()
    late.candidate = person
    profiles.save_all([late])
    assert retagged() == {person.pk}


def test_a_sweeping_edit_retags_everyone(monkeypatch):
    people = {add_person(cv_text(name)).pk for name in ("Ana Vale", "Rui Paz")}
    monkeypatch.setattr(tagging, "MOST_CHANGED_NAMES", 0)
    add_alias("technology", "Java", "Jayvee", None)
    assert retagged() == people


def test_those_who_were_left_alone_then_count_as_tagged_with_the_new_lists():
    for stack in ("Java", "Jayvee"):
        add_person(cv_text(stack=stack))
    live_index.refresh_snapshot(always=True)
    add_alias("technology", "Java", "Jayvee", None)
    retagged()
    live_index.refresh_snapshot(always=True)
    for pool in (live_index.current_pool(), live_index.fresh_pool()):
        digests = {one for part in pool.select() for one in part.column("cv.tagged_with")}
        assert digests == {digest_key(current_lexicon().alias_digest)}


def test_the_filter_never_misses_a_name_that_is_found(sample):
    lexicon = builtin_lexicon()
    texts = [path.read_text() for path in sorted(sample.glob("**/cvs/*.txt"))]
    for kind in KINDS:
        listed = {}
        for words, spelling in lexicon.spellings_by_words(kind):
            listed.setdefault(spelling.name, []).append(words)
        for line in (line for text in texts for line in text.splitlines()):
            for mention in lexicon.find(kind, line):
                assert may_hold([word_filter(line)], listed[mention.name])[0], (line, mention)


def test_a_cv_of_an_earlier_release_gets_its_word_filter():
    person = add_person(cv_text(stack="Jayvee"))
    WordFilter.objects.all().delete()
    Profile.objects.update(features=b"", tagged_with="")
    assert profiles.retag_some() == 1
    assert may_hold([WordFilter.objects.get(pk=person.pk).bits], [("jayvee",)])[0]
