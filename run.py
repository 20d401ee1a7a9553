#!/usr/bin/env python3
"""Set up .venv, then start Recruit.

python3 run.py                 serve
python3 run.py test [ARGS]     lint, types and pytest
python3 run.py ARGS            any `recruit` command
--semantic, given first, also installs sentence-transformers.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
BIN = ENVIRONMENT / "bin"
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def install(requirements: str, *more: str, use_uv: bool = True) -> None:
    """Install a requirements file, unless this very file is installed already."""
    sources = (ROOT / requirements).read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    digest = hashlib.sha256(sources + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{requirements}"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing {requirements} into .venv ...", file=sys.stderr)
    python = str(BIN / "python")
    if use_uv and shutil.which("uv"):
        command = ["uv", "pip", "install", "--compile-bytecode", "--python", python]
    else:
        command = [python, "-m", "pip", "install", "--disable-pip-version-check"]
    arguments = ["--quiet", "-r", requirements, *more]
    if subprocess.run([*command, *arguments], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(f"Could not install {requirements}; the reason is above.")
    stamp.write_text(digest)


def test(arguments: list[str]) -> int:
    install("requirements-test.txt")
    commands = [*CHECKS, ["pytest", *arguments]]
    results = [subprocess.run([BIN / tool, *rest], cwd=ROOT) for tool, *rest in commands]
    return max(abs(result.returncode) for result in results)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Recruit needs Python 3.11 or later.")
    if os.name == "nt":
        sys.exit("Recruit runs on Linux and macOS. On Windows, use WSL or Docker.")
    if not (BIN / "pip").exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=True)
    install("requirements.txt", "-e", ".")
    if arguments[:1] == ["--semantic"]:
        arguments = arguments[1:]
        # pip honours a configured source of CPU builds of torch; uv does not read its settings.
        install("requirements-semantic.txt", "-c", "requirements.txt", use_uv=False)
    if arguments[:1] != ["test"]:
        os.execv(BIN / "recruit", ["recruit", *(arguments or ["serve"])])
    return test(arguments[1:])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
