"""Write the table of how common each English word is in CVs.

python -m training.word_frequencies DATA/graded/word-counts.tsv
"""

import csv
import re
import sys
from pathlib import Path

from vocabulary.text.topic_words import FREQUENCIES, PER


def main(counts: Path) -> None:
    """Each collection of CVs counts alike, so that the larger one's trade does not look common."""
    header, *rows = csv.reader(counts.read_text("utf-8").splitlines(), delimiter="\t")
    sizes = [int(re.findall(r"\d+", name)[0]) for name in header[1:]]
    lines = []
    for word, *found in sorted(rows):
        share = sum(int(n) / size for n, size in zip(found, sizes, strict=True)) / len(sizes)
        if word.isascii() and not word.isdigit():
            lines.append(f"{word}\t{max(1, round(share * PER))}\n")
    FREQUENCIES.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
