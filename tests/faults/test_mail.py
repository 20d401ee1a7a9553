"""The worker is killed while it sends a message, and while it takes mail."""

import os
import signal
import uuid

from tests.careers.mail_fixtures import dovecot, mail_with  # noqa: F401
from tests.mail_servers import Inbox, Smtp
from tests.services import wait_for
from tests.uploads import crowd

LEASES_RUN_OUT = """
    from django.db.models import F
    from careers.messages.models import MailServer, Message
    from careers.messages.server_turns import LEASE
    MailServer.objects.update(busy_until=F("busy_until") - LEASE)
    Message.objects.update(due_at=F("due_at") - LEASE)
"""


def kill_worker(stack):
    os.killpg(stack.processes["worker"].pid, signal.SIGKILL)
    stack.stop("worker")


def test_a_message_that_was_being_sent_is_shown_as_unknown_and_the_rest_go(either_stack):
    with Smtp() as smtp:
        either_stack.environment |= smtp.environment
        smtp.answers["DATA"] = "hang"
        stack = either_stack.start("web").start("worker", "--worker-processes", "2")
        stack.add_user()
        first = stack.evaluate("""
            from django.contrib.auth.models import User
            from django.test import Client
            from django.test.utils import setup_test_environment
            from tests.careers.mail_fixtures import applicant, make_offer, write
            setup_test_environment()
            offer, client = make_offer(), Client()
            client.force_login(User.objects.get())
            people = [applicant(offer, name) for name in ("Ana Lopes", "Eva Matos", "Rui Sousa")]
            write(client, people)
            result = people[0].pk
        """)
        wait_for(lambda: smtp.hanging, what="the first message")
        kill_worker(stack)
        smtp.answers.clear()
        stack.evaluate(LEASES_RUN_OUT)
        session = stack.start("worker", "--worker-processes", "2").start("beat").session()
        wait_for(lambda: session.get(f"{stack.url}/messages/").text.count(">Sent<") == 2)
        assert "May not have been sent" in session.get(f"{stack.url}/applications/{first}/").text
        assert [mail["To"][:3] for mail in smtp.mails] == ["ana", "eva", "rui"]


def test_each_mail_is_taken_once(either_stack, dovecot):  # noqa: F811
    inbox = Inbox(dovecot, uuid.uuid4().hex)
    inbox.deliver(*(mail_with({name: cv}, subject="Cook") for name, cv in crowd(12).items()))
    either_stack.environment |= inbox.environment
    stack = either_stack.start("web")
    stack.evaluate("from offers.models import Offer; Offer.objects.create(title='Cook')")
    dies_before_its_fifth_commit = """
import itertools, os
from careers.mailbox import taking
count, take = itertools.count(1), taking._take
taking._take = lambda *given: (take(*given), next(count) == 5 and os.kill(os.getpid(), 9))
while taking.take_new():
    pass
"""
    died = stack.recruit("manage", "shell", "-c", dies_before_its_fifth_commit, check=False)
    assert died.returncode == -signal.SIGKILL
    inbox.renumber()
    stack.evaluate(LEASES_RUN_OUT)
    stack.start("worker", "--worker-processes", "2").start("beat")
    counts = stack.evaluate("""
        from candidates.models import Application, Upload
        from careers.mailbox.models import TakenMail
        from tests.services import wait_for
        wait_for(lambda: TakenMail.objects.filter(stage="filed").count() == 12, 180)
        result = [model.objects.count() for model in (TakenMail, Upload, Application)]
    """)
    assert counts == [12, 12, 12] and len(inbox.flags()) == 12
