"""Writes invented CVs to a folder: python -m training.generator FOLDER [--count N] [--seed N]"""

import argparse
from pathlib import Path

from training.generator.invented import documents, files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name, data in files(documents(options.count, options.seed)):
        (options.folder / name).write_bytes(data)


if __name__ == "__main__":
    main()
