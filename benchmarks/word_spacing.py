"""Words of PDFs that are glued together or split, judged against pypdf's reading.

Usage: python -m benchmarks.word_spacing FOLDER
"""

import re
import sys
from collections import Counter
from pathlib import Path

import pypdf

from candidates.reading.containers import read


def words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[A-Za-z]+", text))


def main(folder: str) -> None:
    total = wrong = 0
    files = sorted(Path(folder).glob("*.pdf"))
    for file in files:
        theirs = words("\n".join(page.extract_text() for page in pypdf.PdfReader(file).pages))
        ours = words("\n".join(line.text for line in read(file.read_bytes()).lines))
        total += theirs.total()
        wrong += (ours - theirs).total()
    print(f"{wrong:,} of {total:,} words in {len(files)} files differ ({wrong / total:.2%})")


if __name__ == "__main__":
    main(sys.argv[1])
