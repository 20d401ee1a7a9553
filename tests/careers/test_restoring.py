"""What was taken back after a backup stays taken back when that is restored."""

from tests.stack import Stack

STATE = """
    from candidates.models import Candidate
    from offers.models import Offer
    result = [
        sorted(Candidate.objects.filter(in_pool=True).values_list("name", flat=True)),
        list(Offer.objects.order_by("pk").values_list("published", flat=True)),
    ]
"""


def test_a_restore_neither_publishes_again_nor_refills_the_talent_pool(tmp_path):
    backup = tmp_path / "backup.zip"
    with Stack(tmp_path / "own") as stack:
        stack.recruit("manage", "migrate")
        stack.evaluate("""
            from django.contrib.auth.models import User
            from tests.careers.submissions import submitted
            from tests.uploads import send
            from tests.world import cv_text, make_offer
            User.objects.create(username="admin")
            offer, *_ = [make_offer(published=True) for _ in range(4)]
            for name in ("Ana Lopes", "Eva Matos"):
                submitted(offer, cv_text(name), pool_consent=True)
            send({"cv.txt": cv_text("Ivo Reis")})
        """)
        stack.recruit("backup", backup)
        stack.evaluate("""
            from django.utils import timezone
            from candidates.models import StoredFile, Submission
            from offers.models import Offer
            now = timezone.now()
            Submission.objects.filter(file__candidate__name="Ana Lopes").update(
                consent_withdrawn_at=now
            )
            StoredFile.objects.get(candidate__name="Ivo Reis").pool_objections.create()
            Offer.objects.filter(pk=2).update(published=False)
            Offer.objects.filter(pk=3).update(closed_at=now)
            Offer.objects.filter(pk=4).delete()
        """)
        stack.recruit("restore", backup, "--overwrite")
        assert stack.evaluate(STATE) == [["Eva Matos"], [True, False, False, False]]

    with Stack(tmp_path / "empty") as stack:
        stack.recruit("restore", backup)
        assert stack.evaluate(STATE) == [["Ana Lopes", "Eva Matos", "Ivo Reis"], [True] * 4]
