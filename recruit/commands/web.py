import argparse

from recruit.datafolder import hold_folder
from recruit.processes.web import WebServer, add_web_arguments, listen
from recruit.startup import start_django

add_arguments = add_web_arguments


def run(options: argparse.Namespace) -> None:
    listener = listen(options)
    hold_folder()
    start_django()
    from recruit.processes.preparation import prepare

    prepare(listener)
    WebServer(listener, options.web_processes).run()
