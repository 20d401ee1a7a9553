"""The network: words make cells, cells see the whole CV, and then each word sees its cell."""

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, pad

from candidates.parsing.freeform import inputs
from candidates.parsing.freeform.labels import SECTIONS, Field, Opens
from candidates.parsing.freeform.tokens import ENDINGS, SEPARATORS, SHAPES

_WORD, _TOKEN, _CELL = 32, 64, 96
_DROPOUT = 0.1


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


class StoredWords(nn.Module):
    """The same vectors worked out once, a byte to a number."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        vectors = words.eval()(torch.arange(len(words.table))).detach()
        self.register_buffer("scale", vectors.abs().amax(dim=0) / 127)
        self.register_buffer("vectors", (vectors / self.scale).round().to(torch.int8))

    def forward(self, rows: Tensor) -> Tensor:
        return self.vectors[rows].float() * self.scale


class _BothWays(nn.Module):
    def __init__(self, size: int, hidden: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(size, hidden, batch_first=True, bidirectional=True)

    def forward(self, sequence: Tensor) -> Tensor:
        # In training, shorter CVs end in zeros. So all do.
        return self.lstm(pad(sequence, (0, 0, 0, 2)))[0][:, :-2]


def _at(rows: Tensor, index: Tensor) -> Tensor:
    if torch.onnx.is_in_onnx_export():
        return rows[:, index[0]]  # one CV at a time, which is quicker
    offsets = torch.arange(len(rows))[:, None] * rows.shape[1]
    return rows.flatten(0, 1).index_select(0, (index + offsets).flatten()).unflatten(0, index.shape)


def _sums(rows: Tensor, index: Tensor, like: Tensor) -> Tensor:
    return torch.zeros_like(like).scatter_add(1, index[..., None].expand_as(rows), rows)


class Network(nn.Module):
    def __init__(self, words: nn.Module) -> None:
        super().__init__()
        self.words, self.word_in = words, nn.Linear(_WORD, _TOKEN)
        sizes = (ENDINGS, SHAPES, SEPARATORS, SEPARATORS, inputs.STYLES, inputs.MARKS)
        self.register_buffer("offsets", torch.tensor((0, *sizes[:-1])).cumsum(0))
        self.signs = _embedding(sum(sizes), _TOKEN, 0.15)
        self.kinds = _embedding(3 * (len(SECTIONS) + 1), _CELL, 0.1)
        self.look = nn.Sequential(nn.Linear(inputs.MEASURES, _CELL), nn.GELU())
        self.look_in = nn.Linear(_CELL, _TOKEN)
        self.along_words = _BothWays(_TOKEN, _CELL // 2)
        self.cell_in = nn.Sequential(nn.Linear(4 * _CELL, _CELL), nn.LayerNorm(_CELL))
        self.down_cells = _BothWays(_CELL, _CELL // 2)
        self.compare = nn.Sequential(nn.Linear(3 * _CELL, _CELL), nn.GELU())
        self.down_again = _BothWays(_CELL, _CELL // 2)
        self.context = nn.Linear(_CELL, _CELL)
        self.mix = nn.Sequential(nn.LayerNorm(_CELL), nn.Linear(_CELL, _TOKEN), nn.GELU())
        self.along_again = _BothWays(_TOKEN, _TOKEN // 2)
        self.token_out = nn.Linear(_TOKEN, len(Field) + len(Opens))
        self.cell_out = nn.Linear(_CELL, len(SECTIONS) + 2)

    def forward(self, tokens: Tensor, cells: Tensor, measures: Tensor) -> tuple[Tensor, ...]:
        """Log probabilities: each token's field and opening, each cell's section and join."""
        first, last = cells[..., inputs.FIRST], cells[..., inputs.LAST]
        present = (last >= first)[..., None]
        cell_of = (tokens[..., inputs.STYLE] // 4 == 1).long().cumsum(1) - 1
        kinds = cells[..., inputs.OWN_KIND :] + torch.arange(3) * (len(SECTIONS) + 1)
        look = self.look(measures) + self.kinds(kinds).sum(2)
        signs = tokens[..., 1:] + self.offsets
        if torch.onnx.is_in_onnx_export():
            token = self.signs(signs).sum(2)
        else:
            token = nn.functional.embedding_bag(
                signs.flatten(0, 1), self.signs.weight, mode="sum"
            ).unflatten(0, signs.shape[:2])
        token = token + self.word_in(self.words(tokens[..., inputs.WORD]))
        token = self.along_words(token + _at(self.look_in(look), cell_of))

        running = token.cumsum(1)
        opening = _at(token, first)
        mean = (_at(running, last) - _at(running, first) + opening) / (last - first + 1).clamp(
            min=1
        )[..., None]
        cell = self.cell_in(torch.cat([opening, _at(token, last), mean, look], -1)) * present
        cell = cell + self.down_cells(dropout(cell, _DROPOUT, self.training))
        # Cells of one look in one section mostly play one part.
        alike, ones = cells[..., inputs.ALIKE], present.float()
        typical = _sums(cell * present, alike, cell) / _sums(ones, alike, ones).clamp(min=1)
        others = [_at(typical, alike), _at(cell, cells[..., inputs.ABOVE])]
        cell = (cell + self.compare(torch.cat([cell, *others], -1))) * present
        cell = cell + self.down_again(dropout(cell, _DROPOUT, self.training))

        token = self.mix(token + _at(self.context(cell), cell_of))
        token = self.token_out(token + self.along_again(token))
        answers = (
            *token.split([len(Field), len(Opens)], -1),
            *self.cell_out(cell).split([len(SECTIONS), 2], -1),
        )
        return tuple(answer.log_softmax(-1) for answer in answers)
