"""Fill an empty installation with the rows and files that uploads and a day's work would leave."""

import shutil
from collections import Counter
from pathlib import Path
from random import Random
from uuid import uuid4

import msgspec
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, transaction

from audit.access import Role, assign_role
from audit.log import Action, record_each
from benchmarks.speed import stock
from benchmarks.speed.sizes import Size
from candidates.intake import originals, queue
from candidates.models import (
    Answer,
    Application,
    Candidate,
    FileKind,
    MatchKey,
    Outcome,
    Phase,
    Profile,
    Scope,
    Source,
    StoredFile,
    Submission,
    Upload,
    UploadItem,
    WordFilter,
)
from candidates.models.pool import decode_cv
from candidates.people import profiles, tagging
from candidates.people.duplicates.keys import CV_BUCKET, cv_keys, identity_of
from careers.messages.models import Message
from offers.models import Offer
from recruit.migrating import migrate
from scoring.models.vectors import TextVector
from scoring.ranking import live_index, stored_rankings
from scoring.review import decisions
from scoring.similarity import cache, computing, titles
from scoring.similarity.selected import like_the_selected
from tests.stack import PASSWORD
from training.generator import invented
from vocabulary.store import current_lexicon

RECRUITERS = 20
FLAGGED_ONE_IN = 20
DECIDED = {Phase.CONTACTED: 10, Phase.ANALYZED: 30}  # on the first offer


def fill(size: Size) -> None:
    call_command("migrate", verbosity=0)
    if connection.vendor == "sqlite":  # a build that is cut short is begun again anyway
        for setting in ("journal_mode=OFF", "synchronous=OFF", "cache_size=-500000"):
            connection.cursor().execute(f"PRAGMA {setting}")
    admin = _add_users()
    for spec in invented.offers(size.offers):
        offer = Offer()
        offer.spec = spec
        offer.save()
    first, *others = Offer.objects.order_by("pk")
    ids, upload, buckets = [], None, Counter()
    for chunk in stock.chunks(size.pool):
        offer = first if len(ids) < size.applicants else None
        if upload is None or upload.offer != offer:
            upload = Upload.objects.create(offer=offer, user=admin)
        ids += _add_cvs(chunk, upload, buckets, start=len(ids))
    random = Random(0)
    applied = {first: ids[: size.applicants]} | {o: random.sample(ids, size.each) for o in others}
    for offer, people in applied.items():
        Application.objects.bulk_create(Application(offer=offer, candidate_id=pk) for pk in people)
    _add_forms(first)
    record_each(admin, Action.VIEWED, ids, detail="application")
    waiting = iter(first.applications.values_list("pk", "version"))
    for phase, count in DECIDED.items():
        if seen := dict(pair for _, pair in zip(range(count), waiting, strict=False)):
            decisions.decide(first, seen, decisions.move_to(phase), admin)
    _catch_up()


def update() -> None:
    """Leave what an upgrade's worker would, but tag each CV once for all its copies."""
    migrate()
    lexicon, ids = current_lexicon(), list(Profile.objects.order_by("pk").values_list("pk"))
    with transaction.atomic():
        queue.outdated().update(**queue.OFF_THE_QUEUE)
        label = tagging.follow_lists(lexicon).label
        for start in range(min(len(ids), stock.DISTINCT) if tagging.is_under_way() else 0):
            copies = [pk for (pk,) in ids[start :: stock.DISTINCT]]
            new = profiles.draft(Profile.objects.get(pk=copies[0]).cv, lexicon)
            Profile.objects.filter(pk__in=copies).update(features=new.features, tagged_with=label)
            WordFilter.objects.filter(pk__in=copies).update(bits=new.wordfilter.bits)
    tagging.finish(lexicon)
    shutil.rmtree(Path(settings.DATA_DIR, "index"), ignore_errors=True)
    _catch_up()


def _catch_up() -> None:
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as its own daemon would before long
    live_index.refresh_snapshot(always=True)
    stored_rankings.rerank(Offer.objects.all())
    like_the_selected(Offer.objects.earliest("pk"), [])
    finish_text_runs()
    while not titles.refresh():
        pass
    connection.close()


def finish_text_runs() -> None:
    """Do here what the worker would."""
    while run := computing.waiting_runs().first():
        computing.advance(run.pk)


def _add_forms(offer: Offer) -> None:
    """Everybody applied on the careers page, answered a question, and was thanked."""
    question = offer.questions.create(text="Why this job?", kind="text")
    files = StoredFile.objects.filter(candidate__applications__offer=offer)
    forms = Submission.objects.bulk_create(
        Submission(
            source=Source.FORM, offer=offer, file_id=pk, filed=True, scope=Scope.PERSON,
            name=name, email=email,
        )
        for pk, name, email in files.values_list("pk", "candidate__name", "candidate__email")
    )  # fmt: skip
    Answer.objects.bulk_create(
        Answer(submission=form, question=question, asked=question.text, text="It is near my home.")
        for form in forms
    )
    Message.objects.bulk_create(
        Message(
            application_id=pk, author="admin", kind="free", language="en", state="sent",
            message_id=uuid4(), recipient=email, subject="Thank you", body="We have your CV.",
        )
        for pk, email in offer.applications.values_list("pk", "candidate__email")
    )  # fmt: skip


def _add_users() -> User:
    password = make_password(PASSWORD)
    roles = {f"recruiter{number}": Role.RECRUITER for number in range(RECRUITERS)}
    for name, role in (roles | {"admin": Role.ADMIN}).items():
        assign_role(User.objects.create(username=name, password=password), role)
    return User.objects.get(username="admin")


@transaction.atomic
def _add_cvs(chunk: list[stock.Stored], upload: Upload, buckets: Counter, start: int) -> list[int]:
    lists = tagging.lists_of(current_lexicon())
    cvs = [decode_cv(one.document) for one in chunk]
    people = Candidate.objects.bulk_create(Candidate(**profiles.contact_fields(cv)) for cv in cvs)
    rows, files = [], []
    for number, (one, person) in enumerate(zip(chunk, people, strict=True), start):
        shared = {"candidate": person, "document": one.document}
        flagged = number % FLAGGED_ONE_IN == 0
        rows.append(Profile(features=one.features, tagged_with=lists, flagged=flagged, **shared))
        rows[-1].wordfilter = WordFilter(bits=one.word_filter)
        file = StoredFile(
            sha256=originals.checksum(one.original), name=f"cv{number:06}.txt", kind=FileKind.CV,
            size=len(one.original), current=True, identity=one.identity, **shared,
            **queue.OFF_THE_QUEUE,
        )  # fmt: skip
        path = Path(settings.MEDIA_ROOT, file.path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(one.original)
        files.append(file)
    profiles.save_all(rows)
    StoredFile.objects.bulk_create(files)
    UploadItem.objects.bulk_create(
        UploadItem(upload=upload, name=file.name, file=file, outcome=Outcome.RANKED)
        for file in files
    )
    keys = [(file.pk, key) for file in files for key in cv_keys(identity_of(file))]
    _insert(MatchKey, "file_id, key", [pair for pair in keys if _has_room(buckets, pair[1])])
    held = [
        (row.pk, *titles.TITLES[:2], row.revision, cache.digest(row.document), _job_titles(cv))
        for row, cv in zip(rows, cvs, strict=True)
    ]
    _insert(TextVector, "profile_id, kind, version, revision, document_digest, data", held)
    return [person.pk for person in people]


def _has_room(buckets: Counter, key: int) -> bool:
    buckets[key] += 1
    return buckets[key] <= CV_BUCKET


def _job_titles(cv) -> bytes:
    """What the worker would cache for role suggestions. Invented titles need no masking."""
    return msgspec.msgpack.encode(list(dict.fromkeys(job.title.text for job in cv.jobs)))


def _insert(model, columns: str, rows: list[tuple]) -> None:
    """Several times as fast as making a model instance of each row."""
    table = f"{model._meta.db_table} ({columns})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            places = ", ".join("%s" for _ in columns.split(","))
            cursor.executemany(f"INSERT INTO {table} VALUES ({places})", rows)
