"""Working vocabulary of Portuguese, French and Spanish in English, word for word.

training/glossary.py builds the file, in part from ESCO (European Commission, CC BY 4.0).
"""

from functools import cache
from pathlib import Path

GLOSSARY_FILE = Path(__file__).with_name("glossary.tsv")


@cache
def glossary(language: str) -> dict[str, str]:
    """Dictionary forms in lower case. A few are phrases, such as "recursos humanos"."""
    rows = (line.split("\t") for line in GLOSSARY_FILE.read_text("utf-8").splitlines())
    return {word: english for listed, word, english in rows if listed == language}
