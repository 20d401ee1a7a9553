import pytest

from tests.stack import Stack

FILL = """
    import io
    from django.contrib.auth.models import User
    from tests.uploads import process_pending
    from candidates.intake.receiving import receive
    from scoring.ranking import stored_rankings
    from scoring.review import decisions
    from scoring.review.notes import add_note
    from careers.models import Arrival, Company
    from tests.careers.submissions import use_everything
    from tests.world import cv_text, make_offer

    user, offer = User.objects.get(), make_offer(pay_min="1200.50")
    names = ["Rita Valente", "Ana Lopes", "Rui Sousa"]
    files = [(f"{name}.txt", io.BytesIO(cv_text(name).encode())) for name in names]
    receive(files, offer=offer, user=user)
    process_pending()
    first = offer.applications.earliest("pk")
    add_note(first, "Ligar às 9 ☎", user)
    decisions.decide(offer, {first.pk: 0}, decisions.advance, user)
    use_everything(first, "Rita Valente", "Java")
    Company.objects.create(logo=b"png", notices={"pt": "Atenção"})
    Arrival.objects.create(offer=offer, entered=True)
    stored_rankings.record_ranking(offer)
"""
EVERY_ROW = """
    import json, msgspec
    from django.apps import apps
    changing = ("Event", "PoolClock", "LooseFile", "Heartbeat", "Session")
    result = json.loads(msgspec.json.encode({
        model._meta.label: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
        if model.__name__ not in changing and model._meta.label != "recruit.Submission"
    }))
"""
NAMES = """
    from candidates.models import Candidate
    result = sorted(Candidate.objects.values_list("name", flat=True))
"""


@pytest.fixture
def filled(either_stack):
    either_stack.start("web").add_user()
    either_stack.evaluate(FILL)
    return either_stack


def test_a_backup_made_while_running_moves_whole_to_the_other_database(filled, postgres, tmp_path):
    archive = tmp_path / "backup.zip"
    filled.recruit("backup", archive)
    assert archive.stat().st_mode & 0o777 == 0o600
    with Stack(tmp_path / "other", None if filled.redis else postgres) as other:
        other.data.mkdir(mode=0o755)
        other.recruit("restore", archive)
        assert other.data.stat().st_mode & 0o777 == 0o700
        assert other.evaluate(EVERY_ROW) == filled.evaluate(EVERY_ROW)
        assert "files: ok" in other.recruit("doctor", check=False).stdout
        other.evaluate("from tests.world import make_offer; make_offer()")
        assert "Rita Valente" in other.start("web").session().get(f"{other.url}/offers/1/").text

        original = next(path for path in (other.data / "files").glob("??/*"))
        original.write_bytes(b"rot")
        assert original.name in other.recruit("doctor", check=False).stdout


def test_restoring_over_an_installation(filled, tmp_path):
    archive, damaged = tmp_path / "backup.zip", tmp_path / "damaged.zip"
    filled.add_user("leaver", "RECRUITER")
    filled.evaluate("""
        from django.contrib.auth.models import User
        from audit import tokens
        tokens.issue(User.objects.get(username="admin"), "leaked")
        User.objects.get(username="leaver").shared_offers.add(1)
    """)
    filled.recruit("backup", archive)
    damaged.write_bytes(archive.read_bytes().replace(b"Rui Sousa", b"Rui Souza"))
    filled.evaluate("""
        from candidates.models import Candidate
        from privacy.erasure import erase
        from tests.people import add_person
        from tests.world import cv_text
        erase([Candidate.objects.get(name="Ana Lopes").pk], None, "on request")
        add_person(cv_text("Lia Tarde"))

        from django.contrib.auth.models import User
        from audit.models import ApiToken
        ApiToken.objects.all().delete()
        User.objects.filter(username="leaver").update(is_active=False)
        User.objects.get(username="leaver").shared_offers.clear()
        from offers.models import Offer
        Offer.objects.update(blind=True)
    """)

    def refusal(*arguments):
        return filled.recruit("restore", *arguments, check=False).stderr

    assert "Stop it first" in refusal(archive, "--overwrite")
    filled.stop("web")
    assert "--overwrite" in refusal(archive)
    assert "damaged" in refusal(damaged, "--overwrite")
    assert filled.evaluate(NAMES) == ["Lia Tarde", "Rita Valente", "Rui Sousa"]

    for _ in range(2):  # the erasure outlives a restore, so a second one honours it too
        filled.recruit("restore", archive, "--overwrite")
        assert filled.evaluate(NAMES) == ["Rita Valente", "Rui Sousa"]
    assert filled.evaluate("""
        from django.contrib.auth.models import User
        from offers.models import Offer
        result = list(User.objects.filter(is_active=True).values_list("username", "api_tokens"))
        result += Offer.objects.values_list("blind", "shared_with")
    """) == [["admin", None], [True, None]]
    stored = b"".join(path.read_bytes() for path in filled.data.rglob("*") if path.is_file())
    assert b"Ana Lopes" not in stored and b"Lia Tarde" not in stored


def test_a_cv_that_was_still_unread_in_the_backup_is_erased_again_too(tmp_path):
    with Stack(tmp_path / "stack") as stack:
        stack.recruit("manage", "migrate")
        stack.evaluate("""
            from django.conf import settings
            from tests.uploads import process_pending
            from candidates.models import Candidate
            from privacy.erasure import erase
            from recruit.backup.writing import write_backup
            from tests.uploads import cv_text, queue_files
            queue_files({"Ana Vale.txt": cv_text("Ana Vale")})
            write_backup(settings.DATA_DIR.parent / "backup.zip")
            process_pending()
            erase([Candidate.objects.get().pk], None, "on request")
        """)
        stack.recruit("restore", stack.folder / "backup.zip", "--overwrite")
        stored = b"".join(path.read_bytes() for path in stack.data.rglob("*") if path.is_file())
        assert b"Ana Vale" not in stored

        assert stack.recruit("backup", tmp_path / "no" / "folder.zip", check=False).returncode == 2
        assert stack.evaluate("""
            from audit.models import Event
            result = list(Event.objects.filter(action="exported").values_list("detail", flat=True))
        """) == ["backup failed"]

        (stack.data / "recruit.sqlite3").write_bytes(b"rot" * 5000)
        refusal = stack.recruit("restore", stack.folder / "backup.zip", "--overwrite", check=False)
        assert refusal.returncode == 2 and "move it away" in refusal.stderr


@pytest.mark.parametrize("before_restoring", ["pass", "process_pending(); forget_unneeded()"])
def test_nor_does_their_second_unread_cv_revive_them(tmp_path, before_restoring):
    with Stack(tmp_path / "stack") as stack:
        stack.recruit("manage", "migrate")
        stack.evaluate(f"""
            from django.conf import settings
            from candidates.intake import queue
            from candidates.intake.processing import Batch, own_sandbox
            from candidates.models import Candidate
            from candidates.people.erased import forget_unneeded
            from privacy.erasure import erase
            from recruit.backup.writing import write_backup
            from tests.uploads import cv_text, process_pending, queue_files
            queue_files(dict(a=cv_text(), b=cv_text(seed=2), c=cv_text("Rui Paz", "rui@a.pt")))
            write_backup(settings.DATA_DIR.parent / "backup.zip")
            first, *others = queue.claim()
            queue.release(others)
            Batch([first], own_sandbox()).run()
            erase([Candidate.objects.get().pk], None, "on request")
            {before_restoring}
        """)
        for _ in range(2):
            stack.recruit("restore", stack.folder / "backup.zip", "--overwrite")
            stack.evaluate("from tests.uploads import process_pending; process_pending()")
            assert stack.evaluate(NAMES) == ["Rui Paz"]
        stack.evaluate("from tests.uploads import *; send(dict(b=cv_text(seed=2)))")
        assert stack.evaluate(NAMES) == ["Ana Vale", "Rui Paz"]  # sent anew, it is an application
