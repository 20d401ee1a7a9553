"""The parts, the installations that each needs, and how one is run."""

from importlib import import_module

from benchmarks.speed import figures
from benchmarks.speed.installation import working_copy
from benchmarks.speed.sizes import EMPTY, LARGE, SMALL, Size
from tests.services import Postgres

# A part without installations has `run(quick)`; the others have `run(stack, size, quick)`.
PARTS: dict[str, tuple[Size, ...]] = {
    "parsing": (),
    "engine": (),
    "text": (),
    "commands": (),
    "intake": (EMPTY,),
    "applying": (EMPTY,),
    "pages": (SMALL, LARGE),
    "changes": (SMALL, LARGE),
    "serving": (LARGE,),
    "upkeep": (SMALL, LARGE),
    "backup": (SMALL, LARGE),
    "bulk": (EMPTY,),
}


def run_alone(part: str, quick: bool) -> None:
    figures.heading(part)
    import_module(f"benchmarks.speed.{part}").run(quick)


def run_on(part: str, size: Size, postgres: Postgres | None, quick: bool, *only: str) -> None:
    figures.heading(f"{part}: {'PostgreSQL' if postgres else 'SQLite'}, pool of {size.pool:,}")
    with working_copy(size, postgres) as stack:
        import_module(f"benchmarks.speed.{part}").run(stack, size, quick, *only)
