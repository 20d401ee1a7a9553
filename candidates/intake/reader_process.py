"""The process that `Reader` starts. It has no database, and limits on its time and memory."""

import contextlib
import resource
import signal
import sys
from datetime import date
from multiprocessing.connection import Connection

import msgspec

from candidates.intake.lifetime import end_with_parent
from candidates.parsing.document import CV
from candidates.parsing.pipeline import parse_bytes
from candidates.people.duplicates.fingerprints import Identity, identify
from candidates.reading.document import UnreadableFile


class Request(msgspec.Struct):
    data: bytes
    received: date


class Reading(msgspec.Struct):
    cv: CV
    kind: str
    kind_unsure: bool
    identity: Identity


def answer(request: Request) -> bytes:
    """A reading, or the reason why there is none."""
    try:
        parsed = parse_bytes(request.data, received=request.received)
        reading = Reading(parsed.cv, parsed.kind, parsed.kind_unsure, identify(parsed.cv))
        return msgspec.msgpack.encode(reading)
    except UnreadableFile as error:
        reason = str(error)
    except MemoryError:
        reason = "Reading it needed too much memory, so it was stopped."
    except Exception as error:  # a traceback could put the CV's words in the log
        reason = f"Reading it ran into an error ({type(error).__name__})."
    return msgspec.msgpack.encode(reason)


def serve(pipe: Connection, seconds: float, megabytes: int) -> None:
    end_with_parent()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would hold the CV
    with contextlib.suppress(ValueError):  # a lower limit is already in force
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
    with contextlib.suppress(EOFError, ConnectionError):
        pipe.send_bytes(b"ready")
        while True:
            request = msgspec.msgpack.decode(pipe.recv_bytes(), type=Request)
            # The parent keeps the time. This ends a hang in native code if the parent is gone.
            signal.alarm(int(seconds) + 60)
            pipe.send_bytes(answer(request))
            signal.alarm(0)


if __name__ == "__main__":
    serve(Connection(int(sys.argv[1])), float(sys.argv[2]), int(sys.argv[3]))
