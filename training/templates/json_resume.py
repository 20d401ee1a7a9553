"""JSON Resume's themes from npm, printed by Chromium."""

import json
import subprocess

from playwright.sync_api import Page

from training.templates.career import Resume

TEMPLATES = [
    "caffeine", "class", "elegant", "even", "flat", "kendall", "macchiato", "onepage", "paper",
    "short", "spartan", "stackoverflow",
]  # fmt: skip
_RENDER = """
const theme = require("jsonresume-theme-" + process.argv[1]);
Promise.resolve(theme.render(JSON.parse(require("fs").readFileSync(0, "utf8"))))
  .then(html => process.stdout.write(html));
"""
# The themes' own words are English.
_TRANSLATE = """words => {
  const kinds = {
    summary: /^(about( me)?|summary|profile|background)$/i, education: /^education$/i,
    experience: /^(work|experience|work experience|employment)$/i, skills: /^skills$/i,
    languages: /^languages$/i, interests: /^interests$/i,
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (words.language != "en" && texts.nextNode())
    for (const [kind, wording] of Object.entries(kinds))
      if (wording.test(texts.currentNode.data.trim())) texts.currentNode.data = words[kind];
}"""


def print_json_resume(page: Page, resume: Resume, template: str) -> bytes:
    data = json.dumps({key: value for key, value in resume.items() if key != "meta"})
    command = ["node", "-e", _RENDER, template]
    html = subprocess.run(command, input=data, capture_output=True, text=True, check=True).stdout
    page.set_content(html)
    page.evaluate(_TRANSLATE, resume["meta"])
    # People print both the page for paper and the one for screens, which more often has columns.
    on_screen = resume["meta"]["language"] in ("pt", "es")
    page.emulate_media(media="screen" if on_screen else "print")
    margin = dict.fromkeys(("top", "bottom", "left", "right"), "8mm")
    return page.pdf(
        format="A4", print_background=True, scale=0.7 if on_screen else 1, margin=margin
    )
