"""The trained network, run in NumPy. training/parser/network.py explains it and makes its files."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from candidates.parsing.freeform import inputs as columns
from candidates.parsing.freeform.inputs import Inputs, numbering
from candidates.parsing.freeform.labels import SECTIONS, Field

MODEL_FOLDER = Path(__file__).with_name("model")
WEIGHTS_FILE, WORDS_FILE = "weights.npz", "words.txt"
# Where the rows of each column of signs begin, in the one table that holds them all.
SIGN_OFFSETS = np.cumsum((0, *columns.SIGN_COUNTS[:-1]))
KIND_OFFSETS = np.arange(3) * (len(SECTIONS) + 1)

Floats = NDArray[np.float32]
Indices = NDArray[np.int64]


class Labels(NamedTuple):
    fields: Floats  # of each token, by Field
    opens: Floats  # of each token, by Opens
    sections: Floats  # of each cell, in the order of SECTIONS
    continues: Floats  # that each cell is the rest of the one above it


class _Groups:
    """Rows that belong together, given as each row's group."""

    def __init__(self, group_of: Indices) -> None:
        self.of = np.ascontiguousarray(group_of)
        self.sizes = np.bincount(group_of).astype(np.float32)[:, None]
        self._divisors = np.maximum(self.sizes, 1)
        self._places: dict[int, Indices] = {}

    def spread(self, rows: Floats) -> Floats:
        """From a row for each group, one for each member."""
        return rows.take(self.of, axis=0)

    def sums(self, rows: Floats) -> Floats:
        width = rows.shape[1]
        if width not in self._places:
            places = np.arange(len(self.sizes) * width).reshape(-1, width)
            self._places[width] = places.take(self.of, axis=0).reshape(-1)
        sums = np.zeros((len(self.sizes), width), np.float32)
        np.add.at(sums.reshape(-1), self._places[width], rows.reshape(-1))
        return sums

    def means(self, rows: Floats) -> Floats:
        sums = self.sums(rows)
        sums /= self._divisors
        return sums


class Labeller:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / WEIGHTS_FILE) as stored:
            self._words = stored["words"]
            self._weights = {
                name: stored[name].astype(np.float32) for name in stored if name != "words"
            }
        self.numbers = numbering((folder / WORDS_FILE).read_text(encoding="ascii").split())

    def label(self, inputs: Inputs) -> Labels:
        tokens, cells, weights = inputs.tokens, inputs.cells, self._weights
        in_cell, in_piece = _Groups(tokens[:, columns.CELL]), _Groups(tokens[:, columns.PIECE])
        look = _relu(self._linear("look", inputs.measures))
        look += weights["kinds"][cells[:, columns.OWN_KIND :] + KIND_OFFSETS].sum(axis=1)
        token = self._linear("word_in", self._words[tokens[:, columns.WORD]].astype(np.float32))
        signs = tokens[:, columns.ENDING : columns.CELL] + SIGN_OFFSETS
        token += weights["signs"].take(signs.T, axis=0).sum(axis=0)
        token += in_cell.spread(self._linear("look_in", look))
        self._mix("near", token, 1)
        self._mix("far", token, 2, in_piece)

        ends = token[cells[:, columns.FIRST]], token[cells[:, columns.LAST]]
        cell = _normal(self._linear("cell_in", *ends, in_cell.means(token), look))
        cell += self._both_ways("down", cell)
        token += in_cell.spread(self._linear("context", cell))
        self._mix("first", token, 1, in_piece)

        guess = np.hstack(_answers(self._linear("guess", token), len(Field)))
        own = in_piece.means(guess)
        votes = [own]
        for peers in map(_Groups, inputs.peers.T):
            votes.append((peers.spread(peers.sums(own)) - own) / peers.spread(peers.sizes - 0.5))
        token += in_piece.spread(_relu(self._linear("votes", *votes)))

        alike = _Groups(cells[:, columns.ALIKE])
        around = cell[cells[:, columns.ABOVE]], cell[cells[:, columns.BELOW]]
        seen = cell, alike.spread(alike.means(cell)), *around, in_cell.means(token)
        cell = _normal(cell + _relu(self._linear("compare", *seen)))
        cell += self._both_ways("down_again", cell)
        token += in_cell.spread(self._linear("context_again", cell))
        self._mix("second", token, 2, in_piece)
        self._mix("last", token, 1)
        sections, joins = _answers(self._linear("cell_out", cell), len(SECTIONS))
        fields, opens = _answers(self._linear("token_out", token), len(Field))
        return Labels(fields, opens, sections, joins[:, 1])

    def _linear(self, name: str, *parts: Floats) -> Floats:
        rows = np.concatenate(parts, axis=1) if parts[1:] else parts[0]
        result = rows @ self._weights[f"{name}.weight"]
        result += self._weights[f"{name}.bias"]
        return result

    def _mix(self, name: str, token: Floats, reach: int, in_piece: _Groups | None = None) -> None:
        hidden = self._linear(f"{name}.words", _with_neighbours(token, reach))
        if in_piece:
            pieces = _with_neighbours(in_piece.means(token), 1)
            hidden += in_piece.spread(self._linear(f"{name}.pieces", pieces))
        token += self._linear(f"{name}.out", _relu(hidden))

    def _both_ways(self, name: str, cell: Floats) -> Floats:
        """An LSTM down the cells and one up them, stepped together.

        Its weights are stored so that one tanh gives all the gates: input, forget, output, value.
        """
        forth, back = cell @ self._weights[f"{name}.input"]
        recurrent = self._weights[f"{name}.recurrent"]
        size = len(recurrent) // 2
        steps = np.empty((len(cell), 4, 2, size), np.float32)
        steps[:, :, 0], steps[::-1, :, 1] = forth.reshape(-1, 4, size), back.reshape(-1, 4, size)
        states = np.empty((len(cell), 2 * size), np.float32)
        # The memory lies behind the value, so that one product applies the gates of both.
        work = np.zeros((5, 2 * size), np.float32)
        opening, keeping, showing, _, memory = work
        gates, switches, gated, held = (
            part.reshape(-1) for part in (work[:4], work[:3], work[:2], work[3:])
        )
        state, half = np.zeros(2 * size, np.float32), np.full(6 * size, 0.5, np.float32)
        add, multiply, tanh = np.add, np.multiply, np.tanh
        for step, following in zip(steps.reshape(len(cell), -1), states, strict=True):
            state.dot(recurrent, gates)
            tanh(add(gates, step, gates), gates)
            add(multiply(switches, half, switches), half, switches)
            multiply(gated, held, gated)
            state = multiply(tanh(add(opening, keeping, memory), following), showing, following)
        return np.hstack([states[:, :size], states[::-1, size:]])


def _with_neighbours(rows: Floats, reach: int) -> Floats:
    """Past the ends are the rows of the other end, as in training those of another CV are."""
    return rows.take(_neighbours(len(rows), reach), axis=0).reshape(len(rows), -1)


@lru_cache(maxsize=8)
def _neighbours(count: int, reach: int) -> Indices:
    return (np.arange(count)[:, None] + (-reach, 0, reach)) % count


def _relu(rows: Floats) -> Floats:
    zeros = np.zeros(rows.shape, np.float32)  # NumPy is four times as slow with a plain 0
    return np.maximum(rows, zeros, out=rows)


def _normal(rows: Floats) -> Floats:
    squares: Floats = np.einsum("ij,ij->i", rows, rows)
    return rows / np.sqrt(squares / rows.shape[1] + 1e-5)[:, None]


def _answers(scores: Floats, first: int) -> tuple[Floats, Floats]:
    """The probabilities of two sets of answers, the second from column `first` on."""
    odds = np.exp(np.clip(scores.T, -60, 60, order="C"))
    one, other = odds[:first], odds[first:]
    return (one / one.sum(axis=0)).T, (other / other.sum(axis=0)).T


@cache
def shipped_labeller() -> Labeller:
    return Labeller(MODEL_FOLDER)
