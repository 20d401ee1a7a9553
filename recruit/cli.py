"""The `recruit` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import gc
import importlib
import os
import sys

from recruit import __version__
from recruit.command_error import CommandError
from recruit.frame_stack import in_one_block

COMMANDS = {
    "serve": "start the web server, a worker and the scheduler",
    "web": "start the web server alone",
    "worker": "start a worker alone",
    "beat": "start the scheduler alone",
    "manage": "run a Django management command, such as migrate or createsuperuser",
    "parse": "read CVs and print them as JSON, or write them as Word files",
    "draft": "draft offers from job adverts and print them as JSON",
    "rank": "rank CVs against an offer",
    "evaluate": "measure the ranking methods against graded labels",
    "related": "suggest job titles that resemble a role",
    "likeness": "study whether the selected CVs resemble each other",
    "import": "import a folder of CVs",
    "vocabulary": "import or export the lists of roles, technologies and other terms",
    "backup": "write everything to one archive",
    "restore": "bring back an archive",
    "doctor": "check the configuration, the worker, the files and the index",
}


def main(arguments: list[str] | None = None) -> int:
    # There is a process for each core, and their BLAS threads would spin against each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # loading the lists makes many objects, and hardly any garbage
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(prog="recruit", description="Screen CVs against job offers.")
    parser.add_argument("--version", action="version", version=f"recruit {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that `rank` never pays for Django.
        if arguments[:1] == [name]:
            command = importlib.import_module(f"recruit.commands.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    options = parser.parse_args(arguments)
    try:
        return in_one_block(options.run, options) or 0
    except CommandError as error:
        print(f"recruit: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
    except Exception as error:
        from recruit.startup import explanation_of  # it needs Django, which `rank` starts without

        if not (explanation := explanation_of(error)):
            raise
        print(f"recruit: {explanation}", file=sys.stderr)
        return 2
