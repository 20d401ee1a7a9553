"""The product's settings, with a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["RECRUIT_DATA"] = tempfile.mkdtemp(prefix="recruit-tests-")
atexit.register(shutil.rmtree, os.environ["RECRUIT_DATA"], ignore_errors=True)
# Tests must never reach the database, the broker or the mail of a real installation.
os.environ["DATABASE_URL"] = os.environ.get("RECRUIT_TEST_UNIT_DATABASE_URL", "")
for name in ("REDIS_URL", "RECRUIT_STORAGE", "RECRUIT_URL", "RECRUIT_CAREERS_URL", "TIKA_URL"):
    os.environ.pop(name, None)
for name in list(os.environ):
    if name.startswith(("RECRUIT_SMTP_", "RECRUIT_IMAP_", "RECRUIT_MAIL_", "RECRUIT_OIDC_")):
        del os.environ[name]

from recruit.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
