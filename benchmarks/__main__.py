"""Time the product, each figure beside its target and a baseline from the same run.

Installations are built on first use and kept in RECRUIT_BENCHMARKS (by default, recruit-timing in
the temporary folder). With both databases they take several gigabytes.
"""

import argparse
import contextlib
import os
import platform
import sys

from benchmarks.speed import stock
from benchmarks.speed.installation import apart, prepare
from benchmarks.speed.running import PARTS, run_alone, run_on
from benchmarks.speed.sizes import EMPTY, LARGE, SMALL, TINY
from candidates.intake.cores import usable_cores
from tests.services import Postgres


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"all, or: {', '.join(PARTS)}")
    parser.add_argument("--quick", action="store_true", help="small inputs and few repeats")
    parser.add_argument("--postgres", action="store_true", help="on PostgreSQL and Redis as well")
    parser.add_argument("--no-sqlite", action="store_true", help="with --postgres: on them alone")
    parser.add_argument("--pool", type=int, choices=(SMALL.pool, LARGE.pool), help="just this size")
    parser.add_argument("--build", action="store_true", help="only build the installations")
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="NAME",
        help="of the part `pages`, just those whose name holds this; may be repeated",
    )
    options = parser.parse_args()
    if options.only and options.parts != ["pages"]:
        parser.error("--only goes with the part `pages` alone")
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part named {min(unknown)}")
    stock.KEPT.mkdir(parents=True, exist_ok=True)
    machine = f"{usable_cores()} cores, {platform.machine()}, Python {platform.python_version()}"
    print(f"{machine}, load {os.getloadavg()[0]:.1f}")
    worked = []
    with contextlib.ExitStack() as servers:
        databases: list[Postgres | None] = [] if options.no_sqlite else [None]
        if options.postgres:
            databases.append(postgres := Postgres(stock.KEPT / "postgres"))
            servers.callback(postgres.stop)
        for part in options.parts or PARTS:
            if not PARTS[part] and not options.build:
                worked.append(apart(run_alone, part, options.quick))
            sizes = [size for size in PARTS[part] if options.pool in (None, size.pool)]
            sizes = sizes or PARTS[part]
            for size in dict.fromkeys(TINY if options.quick and s != EMPTY else s for s in sizes):
                for database in databases:
                    prepare(size, database)
                    if not options.build:
                        how = options.quick, *options.only
                        worked.append(apart(run_on, part, size, database, *how))
    return int(not all(worked))


if __name__ == "__main__":
    sys.exit(main())
