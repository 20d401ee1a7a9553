"""The network as it is trained. candidates/parsing/freeform/labeller.py runs the same in NumPy.

Words see their neighbours and make cells. The cells are read down the CV and up it, which gives a
first guess for each word. Then each piece sees what was guessed for the pieces placed like it in
the other entries, each cell sees those above, below and like it, and the CV is read again.
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding_bag, pad, rms_norm

from candidates.parsing.freeform import inputs
from candidates.parsing.freeform.labeller import KIND_OFFSETS, SIGN_OFFSETS
from candidates.parsing.freeform.labels import SECTIONS, Field, Opens

_WORD, _TOKEN, _MIXED, _LOOK, _CELL = 32, 64, 80, 64, 96
_TOKEN_ANSWERS, _CELL_ANSWERS = [len(Field), len(Opens)], [len(SECTIONS), 2]
_DROPOUT = 0.1


class Batch(NamedTuple):
    """Several CVs end to end, with their cells, pieces and groups numbered throughout."""

    tokens: Tensor
    cells: Tensor
    measures: Tensor
    peers: Tensor
    slots: Tensor  # of each cell, in a grid with a row for each CV
    grid: tuple[int, int]


def _embedding(rows: int, size: int, deviation: float) -> nn.Embedding:
    embedding = nn.Embedding(rows, size)
    nn.init.normal_(embedding.weight, std=deviation)
    return embedding


class Words(nn.Module):
    """A word's vector, from what is known of it. The generator's own words may also drift."""

    def __init__(self, table: Tensor, own: int) -> None:
        super().__init__()
        self.register_buffer("table", pad(table, (0, 0, 1, 0)), persistent=False)
        self.reduce = nn.Sequential(nn.Linear(table.shape[1], 96), nn.GELU(), nn.Linear(96, _WORD))
        self.drift, self.own = _embedding(own + 1, _WORD, 0), own

    def forward(self, rows: Tensor) -> Tensor:
        rows, places = rows.unique(return_inverse=True)
        known, drifts = self.table[rows], rows <= self.own
        if self.training:  # most words of real CVs will be ones that it has not met
            known = known + 0.15 * torch.randn_like(known)
            drifts &= torch.rand(len(rows)) > 0.25
        return nn.functional.embedding(
            places, self.reduce(known) + self.drift(rows * drifts) * drifts[:, None]
        )


def _sums(rows: Tensor, group_of: Tensor) -> tuple[Tensor, Tensor]:
    sizes = torch.bincount(group_of)
    sums = rows.new_zeros(len(sizes), rows.shape[1]).index_add(0, group_of, rows)
    return sums, sizes[:, None].float()


def _means(rows: Tensor, group_of: Tensor) -> Tensor:
    sums, sizes = _sums(rows, group_of)
    return sums / sizes.clamp(min=1)


def _at(rows: Tensor, index: Tensor) -> Tensor:
    return rows.index_select(0, index)  # learns several times as fast as rows[index]


def _with_neighbours(rows: Tensor, reach: int) -> Tensor:
    return torch.cat([rows.roll(reach, 0), rows, rows.roll(-reach, 0)], 1)


def _normal(rows: Tensor) -> Tensor:
    return rms_norm(rows, rows.shape[1:], eps=1e-5)


class _Mix(nn.Module):
    """Each word sees the word `reach` before and after it, and perhaps the pieces around it."""

    def __init__(self, reach: int, *, sees_pieces: bool) -> None:
        super().__init__()
        self.reach = reach
        self.words, self.out = nn.Linear(3 * _TOKEN, _MIXED), nn.Linear(_MIXED, _TOKEN)
        self.pieces = nn.Linear(3 * _TOKEN, _MIXED) if sees_pieces else None

    def forward(self, token: Tensor, piece_of: Tensor) -> Tensor:
        hidden = self.words(_with_neighbours(token, self.reach))
        if self.pieces:
            pieces = _with_neighbours(_means(token, piece_of), 1)
            hidden = hidden + _at(self.pieces(pieces), piece_of)
        return token + self.out(hidden.relu())


class _BothWays(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # With no bias, the zeros that follow a shorter CV leave its state at zero.
        self.lstm = nn.LSTM(_CELL, _CELL // 2, bias=False, batch_first=True, bidirectional=True)

    def forward(self, cell: Tensor, batch: Batch) -> Tensor:
        grid = cell.new_zeros(batch.grid[0] * batch.grid[1], _CELL)
        grid = grid.index_copy(0, batch.slots, dropout(cell, _DROPOUT, self.training))
        return _at(self.lstm(grid.unflatten(0, batch.grid))[0].flatten(0, 1), batch.slots)

    def stored(self) -> dict[str, Tensor]:
        """The gates in the labeller's order, and halved where it takes a sigmoid from a tanh."""
        size, scale = _CELL // 2, torch.tensor([0.5, 0.5, 0.5, 1])[:, None]
        forth, again, back, back_again = (
            weight.T.unflatten(1, (4, size))[:, [0, 1, 3, 2]] * scale
            for weight in self.lstm.parameters()
        )
        recurrent = torch.zeros(2, size, 4, 2, size)
        recurrent[0, :, :, 0], recurrent[1, :, :, 1] = again, back_again
        return {
            "input": torch.stack([forth, back]).flatten(2),
            "recurrent": recurrent.reshape(2 * size, -1),
        }


class Network(nn.Module):
    def __init__(self, words: Words) -> None:
        super().__init__()
        self.words, self.word_in = words, nn.Linear(_WORD, _TOKEN)
        self.signs = _embedding(sum(inputs.SIGN_COUNTS), _TOKEN, 0.15)
        self.kinds = _embedding(3 * (len(SECTIONS) + 1), _LOOK, 0.1)
        self.look, self.look_in = nn.Linear(inputs.MEASURES, _LOOK), nn.Linear(_LOOK, _TOKEN)
        self.near, self.far = _Mix(1, sees_pieces=False), _Mix(2, sees_pieces=True)
        self.cell_in, self.down = nn.Linear(3 * _TOKEN + _LOOK, _CELL), _BothWays()
        self.context, self.first = nn.Linear(_CELL, _TOKEN), _Mix(1, sees_pieces=True)
        self.guess = nn.Linear(_TOKEN, sum(_TOKEN_ANSWERS))
        self.votes = nn.Linear(3 * sum(_TOKEN_ANSWERS), _TOKEN)
        self.compare, self.down_again = nn.Linear(4 * _CELL + _TOKEN, _CELL), _BothWays()
        self.context_again = nn.Linear(_CELL, _TOKEN)
        self.second, self.last = _Mix(2, sees_pieces=True), _Mix(1, sees_pieces=False)
        self.token_out = nn.Linear(_TOKEN, sum(_TOKEN_ANSWERS))
        self.cell_out = nn.Linear(_CELL, sum(_CELL_ANSWERS))

    def forward(self, batch: Batch) -> list[Tensor]:
        return self.answers(batch, *self.embedded(batch))

    def embedded(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """A vector for each word, and one for each cell's look."""
        tokens = batch.tokens
        kinds = batch.cells[:, inputs.OWN_KIND :] + torch.from_numpy(KIND_OFFSETS)
        look = self.look(batch.measures).relu() + self.kinds(kinds).sum(1)
        signs = tokens[:, inputs.ENDING : inputs.CELL] + torch.from_numpy(SIGN_OFFSETS)
        token = self.word_in(self.words(tokens[:, inputs.WORD]))
        token = token + embedding_bag(signs, self.signs.weight, mode="sum")
        return token + _at(self.look_in(look), tokens[:, inputs.CELL].contiguous()), look

    def answers(self, batch: Batch, token: Tensor, look: Tensor) -> list[Tensor]:
        """Probabilities: fields and openings, sections and joins, then the first guess's two."""
        cells = batch.cells.T.contiguous()
        cell_of, piece_of = batch.tokens[:, inputs.CELL :].T.contiguous()
        token = self.far(self.near(token, piece_of), piece_of)

        ends = _at(token, cells[inputs.FIRST]), _at(token, cells[inputs.LAST])
        cell = _normal(self.cell_in(torch.cat([*ends, _means(token, cell_of), look], 1)))
        cell = cell + self.down(cell, batch)
        token = self.first(token + _at(self.context(cell), cell_of), piece_of)

        guess = _answers(self.guess(token), _TOKEN_ANSWERS)
        own = _means(torch.cat(guess, 1).detach(), piece_of)
        votes = [own]
        for peers in batch.peers.T:
            sums, sizes = _sums(own, peers)
            votes.append((sums[peers] - own) / (sizes[peers] - 0.5))
        token = token + _at(self.votes(torch.cat(votes, 1)).relu(), piece_of)

        typical = _at(_means(cell, cells[inputs.ALIKE]), cells[inputs.ALIKE])
        around = _at(cell, cells[inputs.ABOVE]), _at(cell, cells[inputs.BELOW])
        seen = torch.cat([cell, typical, *around, _means(token, cell_of)], 1)
        cell = _normal(cell + self.compare(seen).relu())
        cell = cell + self.down_again(cell, batch)
        token = token + _at(self.context_again(cell), cell_of)
        token = self.last(self.second(token, piece_of), piece_of)
        return [
            *_answers(self.token_out(token), _TOKEN_ANSWERS),
            *_answers(self.cell_out(cell), _CELL_ANSWERS),
            *guess,
        ]

    @torch.no_grad()
    def stored(self) -> dict[str, np.ndarray]:
        """The weights as the labeller loads them. The words' vectors have a byte to a number."""
        weights = {"signs": self.signs.weight, "kinds": self.kinds.weight}
        for name, layer in self.named_modules():
            if isinstance(layer, nn.Linear) and not name.startswith("words."):
                weights |= {f"{name}.weight": layer.weight.T, f"{name}.bias": layer.bias}
            elif isinstance(layer, _BothWays):
                weights |= {f"{name}.{part}": value for part, value in layer.stored().items()}
        vectors = self.words.eval()(torch.arange(len(self.words.table)))
        scale = vectors.abs().amax(dim=0) / 127
        weights["word_in.weight"] = weights["word_in.weight"] * scale[:, None]
        stored = {name: value.detach().contiguous().numpy() for name, value in weights.items()}
        return stored | {"words": (vectors / scale).round().to(torch.int8).numpy()}


def _answers(scores: Tensor, sizes: list[int]) -> list[Tensor]:
    return [part.softmax(1) for part in scores.split(sizes, 1)]
