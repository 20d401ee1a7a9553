"""How many cores this process may use, which in a container is fewer than the host has."""

import contextlib
import math
import os
from collections.abc import Iterator
from pathlib import Path

CGROUPS = Path("/sys/fs/cgroup")
OWN_CGROUP = Path("/proc/self/cgroup")


def usable_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min([allowed or 1, *_quotas()])


def _quotas() -> Iterator[int]:
    """Those of `docker run --cpus` and of systemd's CPUQuota. Where none is set, "max" or -1."""
    own = Path()
    with contextlib.suppress(OSError):
        own = Path(OWN_CGROUP.read_text().partition("0::/")[2].strip())
    sources = [[CGROUPS / group / "cpu.max"] for group in (own, *own.parents)]
    sources.append([CGROUPS / "cpu" / f"cpu.cfs_{name}_us" for name in ("quota", "period")])
    for files in sources:
        with contextlib.suppress(OSError, ValueError):
            quota, period = (int(number) for file in files for number in file.read_text().split())
            if quota > 0:
                yield math.ceil(quota / period)
