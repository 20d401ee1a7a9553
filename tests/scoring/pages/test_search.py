import pytest

from offers.models import Offer
from tests import uploads
from tests.scoring.pages.conftest import names, url

FOUND = [
    ("kafka OR gardener", "ID"),
    ("Bruno Java", "B"),
    ("Bruno Kafka", ""),
    ("java NOT ines", "B"),
    ("NOT java", "CD"),
    ("(xisto OR quaresma) java", "B"),
    ('"carla xisto" OR spade', "CD"),
    ("java, excel", ""),
    ("R", ""),
    ("res", ""),
    ("quares", "B"),
]


def initials(found):
    return sorted(name[0] for name in found)


def in_the_pool(client, text):
    return [one.shown.name for one in client.get(url("pool"), {"text": text}).context["listings"]]


def test_the_ranking_and_the_pool_search_names_and_text_together(client, offer, applicants):
    for typed, found in FOUND:
        ranked = names(client.get(url("ranking", offer), {"q": typed}))
        assert initials(ranked) == initials(in_the_pool(client, typed)) == sorted(found), typed


def test_both_show_how_the_query_was_read(client, offer, applicants):
    for address, field in {url("ranking", offer): "q", url("pool"): "text"}.items():
        page = client.get(address, {field: "<b> java or kafka"}).text
        assert "(“&lt;b&gt;” AND “java”) OR “kafka”" in page
        assert "at most 10 deep" in client.get(address, {field: "(" * 20 + "java"}).text


@pytest.mark.parametrize("query", ["{}", "NOT {}", "java {}", "spade OR {}", '"{}"'])
def test_no_query_tests_a_guess_at_a_hidden_name(client, offer, applicants, query):
    Offer.objects.update(blind=True)

    def found(name):
        typed = query.format(name)
        return names(client.get(url("ranking", offer), {"q": typed})), in_the_pool(client, typed)

    for guess in ("Zambujal", "Zambu", "Quaresma", applicants[0].candidate.email or "a@b.pt"):
        assert found(guess) == found("Nobodyson")


def test_no_query_finds_what_blind_review_blacks_out(client, offer):
    head = "ana@example.org\nGitHub: zqm88"
    foot = "\nADDITIONAL INFORMATION\nBeekeeping. Citizen of Nigeria. Married.\n"
    uploads.send({"cv.txt": uploads.cv_text(email=head) + foot}, offer=offer)
    secrets = ["zqm88", '"citizen of nigeria"', "nigeria", "married"]
    shown = ["beekeeping", "billing", "alfa", "java"]

    def finding():
        ranking = url("ranking", offer)
        typed = [one for one in secrets + shown if names(client.get(ranking, {"q": one}))]
        assert typed == [one for one in secrets + shown if in_the_pool(client, one)]
        return typed

    assert finding() == secrets + shown
    Offer.objects.update(blind=True)
    assert finding() == shown


def test_nor_inside_a_job_or_a_course_nor_by_a_name_of_the_lists(client, offer):
    text = (
        uploads.cv_text(stack="Java for a citizen portal in Nigeria")
        .replace("- Maintained", "- Citizen of Nigeria.\n- GitHub: zqm88\n- Maintained")
        .replace("- Supported", "- Office: 4 Django Row, Leeds LS1 4AP\n- Supported")
        .replace("2009 - 2011", "2009 - 2011\n9 Quince Lane, York YO1 7HH")
    )
    uploads.send({"cv.txt": text}, offer=offer)
    secrets = ["zqm88", '"citizen of nigeria"', "django", "python", "leeds", "quince"]
    shown = ["citizen nigeria", '"citizen portal"', "github", "java", "examples"]

    def finding():
        ranking = url("ranking", offer)
        return [one for one in secrets + shown if names(client.get(ranking, {"q": one}))]

    assert finding() == secrets + shown
    Offer.objects.update(blind=True)
    assert finding() == shown


def test_a_hidden_applicant_is_found_by_their_label(client, offer, applicants):
    Offer.objects.update(blind=True)
    labels = [f"Applicant {one.pk}" for one in applicants[:2]]
    assert names(client.get(url("ranking", offer), {"q": " OR ".join(labels)})) == labels
