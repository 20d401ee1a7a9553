"""Fits the judge of columns on invented and real pages.

python -m training.columns DATA [--cvs 6000] [--out FILE]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from sklearn.neural_network import MLPClassifier

from candidates.reading.layout.columns import sides
from candidates.reading.layout.cues import Numbers
from candidates.reading.layout.judge import WEIGHTS, describe
from candidates.reading.layout.pieces import Piece
from candidates.reading.layout.rows import rows_of
from candidates.reading.layout.splits import Region, Split
from training.columns.labelled import labelled_pages
from training.columns.pages import invent_pages
from training.columns.truth import Truth, draw, faults

Example = tuple[Numbers, list[tuple[bool, bool]]]

_HIDDEN = (96, 32)
_REDRAWINGS = 6
_MOST_KEPT = {(False, False): 14, (True, False): 6, (True, True): 4}  # of a region's splits


def _verdict(
    region: Region, split: Split, truths: list[Truth], least: int, inherited: float | None
) -> tuple[bool, bool]:
    """Whether the split mends more than it breaks, and whether it breaks nothing."""

    def best(part: list[Truth]) -> list[Truth]:
        return sorted(part, key=lambda truth: truth.turn)

    above, band, below = (
        best(truths[: split.start]),
        truths[split.start : split.end],
        best(truths[split.end :]),
    )
    on_right = (region.left[split.start : split.end] >= split.gutter).tolist()
    left, right = (
        best([truth for truth, at in zip(band, on_right, strict=True) if at == side])
        for side in (False, True)
    )
    apart = faults(above + left + right + below) - least
    across = faults(above + band + below) - least
    if inherited and not split.start and abs(split.gutter - inherited) < 20:
        # Each column has to go on from its own part of the page before.
        across += 2 * {truth.section for truth in left}.isdisjoint(truth.section for truth in right)
    parts_columns = 2 * apart < across and apart <= max(3, across / 6) and across > 0
    return parts_columns, parts_columns and apart <= 0


def _examples(
    pieces: list[Piece], truth: dict[int, Truth], inherited: float | None, random: Random
) -> tuple[list[Example], float | None]:
    """The region's examples and those of its columns, and the gutter with which it ends."""
    region = Region(pieces)
    splits = region.splits()
    if not splits:
        return [], None
    truths = [truth[id(piece)] for piece in region.pieces]
    least = faults(sorted(truths, key=lambda one: one.turn))
    verdicts = [_verdict(region, split, truths, least, inherited) for split in splits]
    kept = []
    for kind, most in _MOST_KEPT.items():
        alike = [at for at, verdict in enumerate(verdicts) if verdict == kind]
        kept += random.sample(alike, min(len(alike), most))
    found = [
        (describe(region, [splits[at] for at in kept], inherited), [verdicts[at] for at in kept])
    ]
    verdict, _, split = max(
        (verdict, split.end - split.start, split)
        for verdict, split in zip(verdicts, splits, strict=True)
    )
    if not verdict[0]:
        return found, None
    for side in sides(region, split):
        found += _examples(side, truth, None, random)[0]
    return found, split.gutter if split.end == len(pieces) else None


def _of_cv(pages: list[list[Piece]], truth: dict[int, Truth], random: Random) -> list[Example]:
    found, gutter = [], None
    for pieces in pages:
        own, gutter = _examples(pieces, truth, gutter, random)
        found += own
    # A Word table is judged without the rest of its page.
    rows = rows_of(pages[0])
    headed = [at for at, row in enumerate(rows) if any(truth[id(piece)].heads for piece in row)]
    if len(headed) > 1:
        first, last = sorted(random.sample([*headed, len(rows)], 2))
        part = [piece for row in rows[first + random.randrange(2) : last] for piece in row]
        found += _examples(part, truth, None, random)[0] if part else []
    return found


def invented(seeds: range, bare: bool = False) -> Iterator[Example]:
    for seed in seeds:
        yield from _of_cv(*invent_pages(seed, bare), Random(seed))


def labelled(data: Path) -> Iterator[Example]:
    """Each real CV in its own drawing order, and in those of other programs."""
    random = Random(0)
    for pages, truth in labelled_pages(data):
        for again in range(_REDRAWINGS):
            yield from _of_cv(pages, truth, random) * (1 if again else _REDRAWINGS)
            for pieces in pages:
                draw(sorted(pieces, key=lambda piece: truth[id(piece)].turn), truth, random, False)


def fit(found: list[Example], out: Path) -> None:
    values = np.concatenate([described for described, _ in found])
    verdicts = np.array([verdict for _, verdicts in found for verdict in verdicts])
    mean, spread = values.mean(axis=0), values.std(axis=0) + 0.1
    values = (values - mean) / spread
    network = MLPClassifier(_HIDDEN, alpha=0.03, batch_size=400, random_state=0)
    for rate in (2e-3,) * 7 + (6e-4,) * 4 + (1e-4,) * 3:
        network.partial_fit(values, verdicts, classes=[0, 1])
        network._optimizer.learning_rate_init = rate
    weights, biases = list(network.coefs_), list(network.intercepts_)
    weights[0] = weights[0] / spread[:, None]
    biases[0] = biases[0] - mean @ weights[0]
    layers = [
        part.astype(np.float32) for layer in zip(weights, biases, strict=True) for part in layer
    ]
    np.savez_compressed(out, *layers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--cvs", type=int, default=6000)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    seeds = range(options.cvs)
    fit([*invented(seeds), *invented(seeds, bare=True), *labelled(options.data)], options.out)


if __name__ == "__main__":
    main()
