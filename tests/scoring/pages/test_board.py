from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.ranking import board
from tests.scoring.pages.conftest import apply, cv, decide, url


def cards(client, offer, **query):
    columns = client.get(url("board", offer), query).context["columns"]
    return {one.stage: [row.name.split()[0] for row in one.rows] for one in columns if one.count}


def test_each_applicant_stands_in_the_column_of_their_phase(client, offer, applicants):
    decide(client, applicants[1:2], "offered")
    decide(client, applicants[3:], "decline", reason="Withdrew")
    expected = {"new": ["Inês", "Carla"], "offered": ["Bruno"], "declined": ["Duarte"]}
    assert cards(client, offer) == expected


def test_a_long_column_lists_its_best_and_whoever_was_just_moved(
    client, offer, applicants, monkeypatch
):
    monkeypatch.setattr(board, "CARDS_A_COLUMN", 1)
    assert cards(client, offer, ids=applicants[2].pk) == {"new": ["Inês", "Carla"]}
    assert "3 more in the ranking" in client.get(url("board", offer)).text


def test_a_manager_reads_the_board_and_moves_nothing(client, offer, applicants, manager):
    offer.shared_with.add(manager)
    client.force_login(manager)
    page = client.get(url("board", offer)).text
    assert "Bruno" in page and 'draggable="true"' not in page and "data-decide" not in page


def test_more_cards_take_no_more_queries(client, offer, applicants):
    def count():
        client.get(url("board", offer))
        with CaptureQueriesContext(connection) as queries:
            client.get(url("board", offer))
        return len(queries)

    decide(client, applicants[:1], "analyzed")
    few = count()
    decide(client, [apply(offer, cv("Eva Matos"))], "hired")
    assert count() == few
