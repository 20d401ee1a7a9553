import json

from offers.syone import offer_from_json
from recruit.cli import main


def test_each_advert_gets_a_line_and_a_bad_file_stops_no_other(tmp_path, capfd):
    advert = "Baker\n\nRequirements\n- Experience with sourdough\n- Good communication skills\n"
    (tmp_path / "a.txt").write_bytes(b"")
    (tmp_path / "b.txt").write_text(advert, "utf-8")
    assert main(["draft", str(tmp_path)]) == 1
    failed, drafted = map(json.loads, capfd.readouterr().out.splitlines())
    assert failed.keys() == {"file", "error"}
    assert drafted["file"] == str(tmp_path / "b.txt")
    assert [one.name for one in offer_from_json(drafted["offer"]).requirements] == [
        "Baker",
        "Sourdough",
    ]
    assert drafted["unused"] == ["Good communication skills"]
