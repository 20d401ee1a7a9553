"""`recruit backup`, and `recruit restore` into an empty installation."""

import zipfile

from django.db import connection

from benchmarks.speed.figures import report, timed


def run(stack, size, quick) -> None:
    archive = stack.folder / "backup.zip"
    backup = timed(stack.recruit, "backup", archive)
    with zipfile.ZipFile(archive) as opened:
        baseline = "reading the archive through", timed(opened.testzip)
    report("`recruit backup`", backup, baseline, note=f"{archive.stat().st_size >> 20:,} MB")
    if connection.vendor == "postgresql":
        connection.cursor().execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    connection.close()
    stack.environment["RECRUIT_DATA"] = str(stack.folder / "restored")
    report("`recruit restore`", timed(stack.recruit, "restore", archive), baseline)
