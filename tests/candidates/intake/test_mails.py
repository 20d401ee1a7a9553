import email
from email.message import EmailMessage

import pytest
from hypothesis import given
from hypothesis import strategies as st

from candidates.intake import originals
from candidates.models import Candidate, StoredFile
from candidates.parsing.pipeline import parse_bytes
from candidates.reading.document import UnreadableFile
from tests.archives import zipped
from tests.candidates.parsing.parsed import RECEIVED
from tests.mails import eml, msg
from tests.uploads import counts, cv_text, letter, send

ANA, RUI = cv_text().encode(), cv_text("Rui Paz", "rui@example.org").encode()
either_kind = pytest.mark.parametrize("mail", [eml, msg])


def name_in(data):
    return parse_bytes(data, received=RECEIVED).cv.person.name.text


@either_kind
def test_the_attached_cv_is_ranked_and_the_body_is_its_letter(db, mail):
    name = f"note.{mail.__name__}"
    upload = send({name: mail({"currículo.txt": ANA})})
    assert counts(upload) == (1, 0, 1, 0)
    files = {file.name: file for file in Candidate.objects.get().files.all()}
    assert {key: file.kind for key, file in files.items()} == {
        "currículo.txt": "cv",
        "message.eml": "other",
    }
    assert "here it is" in files["message.eml"].cv.text
    assert counts(send({name: mail({"currículo.txt": ANA})})) == (0, 2, 0, 0)


@either_kind
def test_an_agencys_mail_gives_each_cv_and_keeps_no_copy_of_them(db, mail):
    upload = send({"two.eml": mail({"ana.txt": ANA, "more.zip": zipped({"rui.txt": RUI})})})
    assert counts(upload) == (2, 0, 1, 0)
    body = StoredFile.objects.get(kind="other")
    assert body.candidate is None
    assert not email.message_from_bytes(originals.load(body.sha256)).is_multipart()


@either_kind
def test_read_as_one_file_a_mail_stands_for_its_cv(mail):
    assert name_in(mail({"letter.txt": letter().encode(), "cv.txt": ANA})) == "Ana Vale"
    assert name_in(mail({}, body=ANA.decode())) == "Ana Vale"
    with pytest.raises(UnreadableFile, match="2 CVs"):
        name_in(mail({"ana.txt": ANA, "rui.txt": RUI}))
    with pytest.raises(UnreadableFile, match=r"attachment could not be read\. The PDF is damaged"):
        name_in(mail({"cv.pdf": b"%PDF-1.4 cut"}))


def test_a_forwarded_mail():
    forward = EmailMessage()
    forward["From"] = "colleague@example.org"
    forward.set_content("See below.")
    forward.add_attachment(email.message_from_bytes(eml({"cv.txt": ANA})))
    assert name_in(forward.as_bytes()) == "Ana Vale"


@either_kind
@given(changes=st.lists(st.tuples(st.integers(0, 30_000), st.integers(0, 255)), max_size=30))
def test_any_damage_gives_a_cv_or_a_cause(mail, changes):
    data = bytearray(mail({"cv.txt": ANA}))
    for position, byte in changes:
        data[position % len(data)] = byte
    try:
        assert parse_bytes(bytes(data), received=RECEIVED).cv.text
    except UnreadableFile as error:
        assert str(error).endswith(".")


def test_a_mail_whose_parts_cannot_be_told_apart_is_refused():
    data = eml({"cv.txt": ANA})
    assert name_in(data.replace(b"\n", b"\r")) == "Ana Vale"
    with pytest.raises(UnreadableFile, match="mail is damaged"):
        name_in(data.replace(b"\n", b" \n"))


@either_kind
def test_without_attachments_a_line_is_no_cv_and_a_pasted_cv_is_one(db, mail):
    note = mail({}, "Is this job still open?\nRui Paz, 912 345 678")
    assert counts(send({f"note.{mail.__name__}": note})) == (0, 0, 1, 0)
    assert name_in(mail({}, ANA.decode())) == "Ana Vale"
