from tests.archives import zipped
from tests.stack import Stack
from tests.uploads import crowd, letter


def test_a_folder_is_imported_without_a_worker_or_an_earlier_start(tmp_path):
    folder = tmp_path / "cvs"
    (folder / "inner").mkdir(parents=True)
    (folder / "inner" / "all.zip").write_bytes(zipped(crowd(3)))
    (folder / "inner" / "circle").symlink_to(folder)
    (folder / "letter.txt").write_text(letter())
    (folder / "vazio é.pdf").touch()
    with Stack(tmp_path / "stack") as stack:
        done = stack.recruit("import", folder, check=False)
        unknown = stack.recruit("import", folder, "--offer", "7", check=False)
    assert done.returncode == 1
    assert "3 ranked + 0 duplicates + 1 other documents + 1 failed = 5 sent" in done.stdout
    assert "cvs/vazio é.pdf: " in done.stderr
    assert (unknown.returncode, "no offer 7" in unknown.stderr) == (2, True)
