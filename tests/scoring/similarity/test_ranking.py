from datetime import timedelta

import numpy as np
import pytest
from django.utils import timezone

from candidates.models import Candidate, Profile
from candidates.people import profiles
from scoring.engine.text import encoding
from scoring.models.vectors import TextRun, TextScore, TextVector, TitleVector
from scoring.similarity import cache, computing, titles
from scoring.similarity.ranking import text_ranking
from scoring.similarity.selected import like_the_selected
from tests.needs import need_method
from tests.people import add_person
from tests.scoring.engine.text.people import cv_text, parsed
from tests.scoring.engine.text.scoring import score_texts


def text_totals(offer, ids):
    return text_ranking(offer, ids).totals


def computed_afresh(offer, ids):
    return score_texts(offer.method, offer.spec, [Profile.objects.get(pk=pk).cv for pk in ids])


@pytest.mark.parametrize("method", ["tfidf:manhattan:raw:sections", "minilm", "doc2vec"])
def test_the_worker_gives_the_scores_of_the_command_line(offer, people, work, method):
    need_method(method)
    offer.method = method
    offer.save()
    reading = text_ranking(offer, people)
    assert np.isnan(reading.totals).all()
    assert "0 of 11" in reading.notice
    work()
    assert text_totals(offer, people) == pytest.approx(computed_afresh(offer, people), abs=1e-3)
    assert text_ranking(offer, people).notice == ""


def test_changes_end_in_the_same_scores_as_a_fresh_start(offer, people, work):
    text_totals(offer, people)
    work()
    people.append(add_person(cv_text("java", 7), offer).pk)
    profiles.store(Candidate.objects.get(pk=people[0]), parsed(cv_text("pastry", 8)))
    Candidate.objects.filter(pk=people.pop(1)).delete()
    assert "10 of 11" in text_ranking(offer, people).notice
    work()
    assert text_totals(offer, people) == pytest.approx(computed_afresh(offer, people))


def test_a_new_description_withholds_old_scores_and_reads_no_cv_again(
    offer, people, work, monkeypatch
):
    text_totals(offer, people)
    work()
    offer.description = "Bake cakes and tarts"
    offer.save()
    person = Candidate.objects.get(pk=people[0])
    profiles.store(person, person.profile.cv)  # a new revision of the same text
    assert np.isnan(text_totals(offer, people)).all()
    monkeypatch.delattr(encoding, "encode_cvs")
    work()
    assert text_totals(offer, people).argmax() >= 5


def test_long_work_is_done_in_turns_and_survives_a_lost_worker(offer, people, work, monkeypatch):
    monkeypatch.setattr(computing, "SLICE_SECONDS", 0)
    monkeypatch.setattr(cache, "BATCH", 4)
    text_totals(offer, people)
    assert computing.advance(TextRun.objects.get().pk)
    assert "4 of 11" in text_ranking(offer, people).notice
    TextRun.objects.update(lease_until=timezone.now() + timedelta(minutes=1))
    assert not computing.waiting_runs().exists()
    TextRun.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    work()
    assert text_ranking(offer, people).notice == ""


def test_a_missing_model_is_explained_and_tried_again(offer, people, work, tmp_path, monkeypatch):
    (tmp_path / "all-MiniLM-L6-v2").mkdir()
    monkeypatch.setenv("RECRUIT_MODEL_DIR", str(tmp_path))
    text_ranking(offer, people, "minilm")
    work()
    assert "could not be downloaded or read" in text_ranking(offer, people, "minilm").notice
    assert not computing.waiting_runs().exists()
    monkeypatch.delenv("RECRUIT_MODEL_DIR")
    TextRun.objects.update(finished_at=timezone.now() - timedelta(hours=1))
    text_ranking(offer, people, "minilm")
    work()
    assert text_ranking(offer, people, "minilm").notice == ""


def test_like_the_selected_starts_at_three(offer, people, decide, work):
    decide(selected=people[:2])
    assert like_the_selected(offer, people) is None
    decide(selected=people[:3])
    like_the_selected(offer, people)
    work()
    percents = like_the_selected(offer, people)
    assert percents[3:5].min() > percents[5:].max()


def test_nothing_of_an_erased_person_stays(offer, people, decide, work):
    erased = add_person(cv_text("java", 8, title="Zeppelin Software Engineer"), offer)
    decide(selected=[*people[:2], erased.pk])
    text_totals(offer, people), like_the_selected(offer, people)
    work()
    while not titles.refresh():
        pass
    assert "Zeppelin Software Engineer" in titles.suggest("Zeppelin pilot").titles
    cache.forget([pk := erased.pk])
    erased.delete()
    assert not TextVector.objects.filter(profile=pk) and not TextScore.objects.filter(profile=pk)
    assert not TitleVector.objects.filter(title__contains="Zeppelin")
    assert all(run.findings == {} for run in TextRun.objects.all())
    assert "Zeppelin Software Engineer" not in titles.suggest("Zeppelin pilot").titles


def test_someone_erased_while_the_worker_computes_is_not_stored(offer, people, work, monkeypatch):
    encode = encoding.encode_cvs

    def erase_meanwhile(method, cvs):
        Candidate.objects.filter(pk=people[0]).delete()
        return encode(method, cvs)

    monkeypatch.setattr(encoding, "encode_cvs", erase_meanwhile)
    text_totals(offer, people)
    work()
    assert sorted(TextVector.objects.values_list("profile", flat=True)) == people[1:]
