"""Keep Python's frames in one block of memory.

CPython keeps them in blocks of 16 kB, and asks the system for a new block each time that a call
runs past the end of one. A loop that happens to stand there makes a page take 40 % longer.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

Answer = TypeVar("Answer")

_FRAME_SLOTS = 2**15


def in_one_block(work: Callable[..., Answer], *arguments: object) -> Answer:
    return work(*arguments)


# A block is doubled until its first frame fits, so this frame leaves as much again for the rest.
in_one_block.__code__ = in_one_block.__code__.replace(co_stacksize=_FRAME_SLOTS)


def middleware(get_response: Callable[[Any], Answer]) -> Callable[[Any], Answer]:
    return partial(in_one_block, get_response)
