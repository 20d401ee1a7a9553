import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_sentence_is_translated_and_compiled():
    command = [sys.executable, ROOT / "locale" / "rebuild.py", "--check"]
    check = subprocess.run(command, capture_output=True, text=True)
    assert (check.returncode, check.stdout, check.stderr) == (0, "", "")
