import io
import json
import zipfile

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from candidates.people.duplicates import merging
from privacy.erasure import erase
from privacy.subject_access import write_archive
from scoring.models import Verdict, VerdictRequest
from scoring.review.last_action import last_action
from tests.scoring.pages.conftest import HTMX, decide, names, url
from tests.scoring.pages.test_exports import read_csv
from tests.world import bearer


def signed_in(name):
    client = Client()
    client.user = User.objects.create(username=name)
    client.force_login(client.user)
    return client


@pytest.fixture
def marta(db):
    return signed_in("marta")


@pytest.fixture
def nuno(db):
    return signed_in("nuno")


def ask(client, applications, *managers, question=""):
    form = {
        "applications": ",".join(str(one.pk) for one in applications),
        "managers": [manager.user.pk for manager in managers],
        "question": question,
    }
    return client.post(url("ask", applications[0].offer), form, headers=HTMX)


def give(manager, application, answer, reason="Because"):
    return manager.post(url("verdict", application), {"answer": answer, "reason": reason})


def queue(manager):
    return [one.application for one in manager.get(url("verdict_queue")).context["page"]]


def test_a_manager_works_through_the_queue_and_the_recruiter_reads_it(
    client, offer, applicants, marta
):
    first, second, third, _ = applicants
    toast = ask(client, [first, second, third], marta, question="Senior enough?").text
    assert "Sent for a verdict: 3 applications" in toast
    assert queue(marta) == [first, second, third]
    assert "Senior enough?" in marta.get(url("verdict", second)).text

    page = marta.get(give(marta, second, "no", "Too little <b>SQL</b>").url)
    assert page.context["application"] == third and "Saved for Bruno Quaresma: no" in page.text
    assert give(marta, third, "maybe").url.startswith(url("verdict", first))
    assert queue(marta) == [first]

    table = client.get(url("ranking", offer)).text
    assert all(tag in table for tag in ("1 no<", "1 maybe<", "1 awaited<"))
    assert "Too little &lt;b&gt;SQL" in client.get(url("explanation", second)).text
    assert names(client.get(url("ranking", offer), {"verdict": "no"})) == ["Bruno Quaresma"]
    assert names(client.get(url("ranking", offer), {"verdict": "awaited"})) == ["Inês Zambujal"]
    assert read_csv(client.get(url("export", offer, "csv")))[1]["Verdicts"] == "marta: no"


def test_nothing_shows_a_manager_the_others_verdicts_before_their_own(
    client, offer, applicants, marta, nuno
):
    one = applicants[1]
    pages = [url(name, one) for name in ("application", "explanation", "verdict")]
    pages += [f"/api/applications/{one.pk}", url("ranking", offer)]

    def told():
        texts = [nuno.get(page, headers=bearer(nuno.user)).text for page in pages]
        return ["Overpriced" in text or "1 no<" in text for text in texts]

    ask(client, [one], marta)
    give(marta, one, "no", "Overpriced")
    offer.shared_with.add(nuno.user)
    assert not any(told())
    ask(client, [one], nuno)
    assert not any(told())
    assert len(names(nuno.get(url("ranking", offer), {"verdict": "no"}))) == len(applicants)
    give(nuno, one, "yes")
    assert all(told())
    ask(client, [one], nuno)  # as after an interview
    assert not any(told()) and queue(nuno) == [one]


def test_only_who_was_asked_gives_a_verdict_and_it_needs_a_reason(client, applicants, marta):
    ask(client, applicants[:1], marta)
    give(marta, applicants[1], "yes")
    assert "Give a reason" in give(marta, applicants[0], "yes", " ").text
    assert "Kept words" in give(marta, applicants[0], "perhaps", "Kept words").text
    assert not Verdict.objects.exists()


def test_a_change_of_mind_counts_and_keeps_the_history(client, offer, applicants, marta):
    one = applicants[0]
    ask(client, [one], marta)
    for answer in ("no", "yes", "yes"):
        give(marta, one, answer)
    assert [verdict.answer for verdict in one.verdicts.all()] == ["no", "yes"]
    assert names(client.get(url("ranking", offer), {"verdict": "no"})) == []
    assert "Verdict: no" in client.get(url("application", one)).text


def test_sending_twice_counts_once_and_undo_takes_back_the_unanswered(
    client, offer, applicants, marta, nuno, recruiter
):
    decide(client, applicants[3:], "decline", reason="Withdrew")
    assert "1 not sent" in ask(client, applicants[1:], marta, nuno).text
    assert "2 not sent" in ask(client, applicants[1:3], marta).text
    give(marta, applicants[1], "yes")
    action = last_action(offer, recruiter)
    assert action.label == "Sent for a verdict: 2 applications"
    client.post(url("undo", offer, action.batch))
    assert queue(marta) == queue(nuno) == [] and Verdict.objects.count() == 1
    assert last_action(offer, recruiter).label.startswith("Declined")


def test_the_queue_drops_whom_no_verdict_can_help(client, offer, applicants, marta):
    ask(client, applicants, marta)
    decide(client, applicants[:1], "hired")
    decide(client, applicants[1:2], "decline", reason="Withdrew")
    assert queue(marta) == applicants[2:]
    offer.shared_with.clear()
    assert queue(marta) == [] and give(marta, applicants[2], "yes").status_code == 404


def test_blind_review_hides_the_name_in_the_queue_and_in_what_is_written(
    client, offer, applicants, marta
):
    one = applicants[0]
    ask(client, [one], marta, question="Is Zambujal any good?")
    ask(client, applicants[1:2], marta)
    offer.blind = True
    offer.save()
    texts = [marta.get(page).text for page in ("/", url("verdict_queue"), url("verdict", one))]
    texts.append(marta.get(give(marta, one, "yes", "Zambujal sails").url).text)
    texts += [marta.get(page).text for page in (url("verdict_queue"), url("verdict", one))]
    texts += [client.get(page).text for page in ("/", url("application", one))]
    assert "sails" in texts[-1]
    for text in texts:
        assert not [line for line in text.splitlines() if "Zambujal" in line]


def test_verdicts_follow_a_merge_and_its_undo_and_go_with_the_person(client, applicants, marta):
    kept, merged = applicants[:2]
    ask(client, [merged], marta)
    give(marta, merged, "yes", "Sharp")
    record = merging.merge(kept.candidate, merged.candidate, "eva")
    assert Verdict.objects.get().application == kept and queue(marta) == []
    merging.undo(record)
    assert Verdict.objects.get().application == VerdictRequest.objects.get().application == merged

    write_archive(merged.candidate, archive := io.BytesIO())
    records = json.loads(zipfile.ZipFile(archive).read("records.json"))
    assert records["verdicts"][0]["reason"] == "Sharp"
    erase([merged.candidate_id], None, "asked")
    assert not Verdict.objects.exists() and not VerdictRequest.objects.exists()


def test_more_verdicts_take_no_more_queries(client, offer, applicants, marta, nuno):
    def count():
        with CaptureQueriesContext(connection) as queries:
            client.get(url("ranking", offer), headers=HTMX)
            marta.get(url("verdict_queue"))
        return len(queries)

    ask(client, applicants[:1], marta, nuno)
    give(nuno, applicants[0], "yes")
    count()
    few = count()
    ask(client, applicants, marta, nuno)
    for one in applicants:
        give(nuno, one, "no")
    assert count() == few
