import re
import tomllib
from pathlib import Path

from recruit.cli import COMMANDS

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
PACKAGES = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["mypy"]["packages"]
SETTING = r"RECRUIT_[A-Z_]+|[A-Z]+_URL|XDG_[A-Z_]+"


def test_the_documented_settings_are_those_that_the_code_reads():
    source = "".join(path.read_text() for name in PACKAGES for path in (ROOT / name).rglob("*.py"))
    table = (ROOT / "docs" / "deployment.md").read_text().split("## Settings")[1].split("\n## ")[0]
    assert set(re.findall(f'"({SETTING})"', source)) == set(re.findall(f"`({SETTING})`", table))


def test_compose_passes_on_every_setting():
    table = (ROOT / "docs" / "deployment.md").read_text().split("## Settings")[1].split("\n## ")[0]
    documented = set(re.findall(r"^\| `([A-Z_]+)`", table, re.MULTILINE))
    passed = set(re.findall(r"^    ([A-Z_]+):", (ROOT / "compose.yaml").read_text(), re.MULTILINE))
    assert passed == documented - {"RECRUIT_DATA"}  # the image sets it, to its volume


def test_every_command_is_documented():
    page = (ROOT / "docs" / "commands-and-api.md").read_text()
    assert set(re.findall(r"`recruit (\w+)", page)) == set(COMMANDS)


def test_the_readme_lists_every_page_and_every_link_leads_somewhere():
    for page in PAGES:
        assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[0].read_text()
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]
                assert anchor in slugs, (page.name, name, anchor)
