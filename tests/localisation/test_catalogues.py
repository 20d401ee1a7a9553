import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.utils import translation
from django.utils.translation import gettext, ngettext

from localisation.stored import translated

ROOT = Path(__file__).parents[2]


def test_every_sentence_is_translated_and_compiled():
    command = [sys.executable, ROOT / "locale" / "rebuild.py", "--check"]
    check = subprocess.run(command, capture_output=True, text=True)
    assert (check.returncode, check.stdout, check.stderr) == (0, "", "")


@pytest.mark.parametrize("language", ["pt", "fr"])
def test_every_storable_sentence_is_recognised_as_itself(language):
    files = (ROOT / "locale").glob("*/storable.json")
    mistaken = []
    with translation.override(language):
        for forms in (forms for file in files for forms in json.loads(file.read_bytes())):
            for count, form in enumerate(forms, 1):
                names = re.findall(r"%\((\w+)\)", " ".join(forms))
                values = {name: 70 + at for at, name in enumerate(names)} | {"count": count}
                own = ngettext(*forms, count) if len(forms) == 2 else gettext(form)
                if translated(form % values) != own % values:
                    mistaken.append(form)
    assert not mistaken, mistaken
