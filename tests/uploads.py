"""Small invented documents, and a way to send them through intake in this process."""

import io
import random
import string

from candidates.intake import queue
from candidates.intake.processing import Batch, own_sandbox
from candidates.intake.receiving import receive
from candidates.intake.report import tally

TECHNOLOGIES = ["Java", "Python", "SQL", "Docker", "Linux", "Kafka", "Git", "Scala", "Spark"]


def invented_words(seed, count):
    chance = random.Random(seed)
    return ["".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(count)]


def cv_text(name="Ana Vale", email="ana.vale@example.org", *, seed=None, since=2019, stack="Java"):
    """People differ in their prose, which `seed` (by default the name) decides."""
    words = invented_words(seed or name, 60)
    return f"""{name}
{email}

EXPERIENCE
Software Engineer, Alfa Systems
01/{since} - 12/2024
- Built billing services with {stack}.
- Maintained {" ".join(words[:30])}.

Support Analyst, Beta Retail
01/2012 - 12/2013
- Supported {" ".join(words[30:])}.

EDUCATION
MSc in Computer Science, University of Examples
2009 - 2011

LANGUAGES
English: B1

SKILLS
Git, Linux
"""


def crowd(count):
    """Files of that many different people, who do not all score the same."""
    files = {}
    for number in range(count):
        first, last = invented_words(number, 2)
        stack = ", ".join(random.Random(number).sample(TECHNOLOGIES, 3))
        name, email = f"{first} {last}".title(), f"{first}@example.org"
        files[f"cv{number}.txt"] = cv_text(name, email, since=2014 + number % 10, stack=stack)
    return files


def letter(name="Ana Vale", email=""):
    return f"""Dear Sir or Madam,

I am writing to apply for the position that you advertised last week. I believe that I would be a
good fit for your team, and I would welcome the chance to tell you why in an interview.

Please find my CV enclosed. Thank you for your time, and I look forward to hearing from you.

Yours faithfully,
{name}
{email}
"""


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def queue_files(files, **options):
    return receive([(name, io.BytesIO(as_bytes(data))) for name, data in files.items()], **options)


def process_pending():
    while files := queue.claim():
        Batch(files, own_sandbox()).run()


def send(files, **options):
    upload = queue_files(files, **options)
    process_pending()
    return upload


def counts(upload):
    """Ranked, duplicates, other documents and failed, once nothing waits."""
    found = tally(upload)
    assert found.waiting == 0
    return found.ranked, found.duplicate, found.other, found.failed
