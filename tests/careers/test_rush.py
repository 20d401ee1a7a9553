"""Many people send the form at once, to the real server."""

import time
from concurrent.futures import ThreadPoolExecutor

import lxml.html
import requests

from careers.guards import QUICKEST_SECONDS
from recruit.processes.web import REQUESTS_HELD
from tests.stack import Stack

PEOPLE = 3 * REQUESTS_HELD


def test_more_people_than_a_process_takes_at_once_are_all_answered_and_stored(tmp_path):
    with Stack(tmp_path) as stack:
        stack.start("web", "--web-processes", "1")
        offer = stack.evaluate(
            "from tests.world import make_offer; result = make_offer(published=True).pk"
        )
        address = f"{stack.url}/jobs/{offer}/"

        def apply(number):
            fields = dict(lxml.html.fromstring(requests.get(address).text).forms[0].fields)
            fields |= {"name": f"Person {number}", "email": f"p{number}@example.com"}
            file = {"cv": ("cv.txt", f"CV {number}")}
            time.sleep(QUICKEST_SECONDS + 0.1)
            assert "Thank you" in requests.post(address, fields, files=file).text

        with ThreadPoolExecutor(PEOPLE) as people:
            list(people.map(apply, range(PEOPLE)))
        stored = "from careers.models import Arrival; result = Arrival.objects.count()"
        assert stack.evaluate(stored) == PEOPLE
