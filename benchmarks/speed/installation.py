"""Installations of any size. Each is built once and kept; a measurement works on a copy.

A kept one follows new migrations, lists and features, which is several times quicker than a build.
"""

import contextlib
import hashlib
import json
import multiprocessing
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from benchmarks.speed import stock
from benchmarks.speed.sizes import Size
from candidates.parsing.pipeline import PARSER_VERSION
from scoring.engine.pool import FORMAT
from tests.services import Postgres
from tests.stack import Stack
from vocabulary.lexicon.builtin import builtin_lexicon

ROOT = Path(__file__).parents[2]


def apart(function, *arguments) -> bool:
    """Run it in a new process, since Django takes its settings once. Says whether it worked."""
    sys.stdout.flush()
    process = multiprocessing.get_context("spawn").Process(target=function, args=arguments)
    process.start()
    process.join()
    return process.exitcode == 0


def prepare(size: Size, postgres: Postgres | None) -> None:
    ready, now = _kept(size, postgres) / "ready", _made_with()
    then = json.loads(ready.read_text()) if ready.exists() else None
    if then == now:
        return
    can_follow = then and set(then["migrations"]) <= set(now["migrations"])
    if not apart(_update if can_follow else _build, size, postgres):
        sys.exit("The installation could not be built.")
    ready.write_text(json.dumps(now))


@contextlib.contextmanager
def working_copy(size: Size, postgres: Postgres | None) -> Iterator[Stack]:
    """This process's Django then uses the copy, as do the servers that the stack starts."""
    kept = _kept(size, postgres)
    with tempfile.TemporaryDirectory(dir=stock.KEPT) as folder, Stack(folder, postgres) as stack:
        shutil.copytree(kept / "data", stack.data, copy_function=_copy)
        if postgres:
            name = stack.environment["DATABASE_URL"].rsplit("/", 1)[1]
            _new_database(postgres, name, f"TEMPLATE {kept.name} STRATEGY FILE_COPY")
        os.sync()  # or the first commit that is timed would wait for the copy
        _enter(stack)
        try:
            yield stack
        finally:
            if postgres:
                postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _copy(source: str, target: str) -> None:
    # An original never changes, so the copies can share it.
    is_original = len(Path(source).name) == 64
    (os.link if is_original else shutil.copy)(source, target)


def _kept(size: Size, postgres: Postgres | None) -> Path:
    return stock.KEPT / "_".join(["postgres" if postgres else "sqlite", *map(str, size)])


def _made_with() -> dict[str, list[str]]:
    migrations = sorted(ROOT.glob("[a-z]*/**/migrations/0*.py"))
    return {
        "migrations": [hashlib.sha256(path.read_bytes()).hexdigest()[:8] for path in migrations],
        "versions": [str(PARSER_VERSION), FORMAT, builtin_lexicon().digest],
    }


def _new_database(postgres: Postgres, name: str, how: str = "") -> None:
    postgres.execute(f"DROP DATABASE IF EXISTS {name}")
    postgres.execute(f"CREATE DATABASE {name} {how}")


def _enter(stack: Stack) -> None:
    os.environ.update(stack.environment)
    import_module("recruit.wsgi")  # starts as the web server does


def _build(size: Size, postgres: Postgres | None) -> None:
    kept = _kept(size, postgres)
    print(f"Building {kept} ...", file=sys.stderr)
    shutil.rmtree(kept, ignore_errors=True)
    if postgres:
        _new_database(postgres, kept.name)
    with _entered(kept, postgres):
        import_module("benchmarks.speed.filling").fill(size)


def _update(size: Size, postgres: Postgres | None) -> None:
    kept = _kept(size, postgres)
    print(f"Updating {kept} ...", file=sys.stderr)
    with _entered(kept, postgres):
        import_module("benchmarks.speed.filling").update()


@contextlib.contextmanager
def _entered(kept: Path, postgres: Postgres | None) -> Iterator[None]:
    with Stack(kept, DATABASE_URL=postgres.url(kept.name) if postgres else "") as stack:
        _enter(stack)
        yield
