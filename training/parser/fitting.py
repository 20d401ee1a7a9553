"""Fits the network to examples, and saves it as the parser loads it."""

import warnings
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor

from candidates.parsing.freeform import inputs
from candidates.parsing.freeform.labeller import INPUTS, NETWORK_FILE, WORDS_FILE
from candidates.parsing.freeform.tokens import UNKNOWN_WORD
from training.parser.examples import ANY, Example
from training.parser.network import Network, StoredWords

_BATCH_TOKENS = 3000
_DECAY = 0.05
_WEIGHTS = (1.0, 1.0, 1.5, 1.5)  # of the four answers; there are fewer cells than words


def _batches(examples: list[Example], random: Random) -> list[list[Example]]:
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda one: len(one.tokens) * random.uniform(0.95, 1.05)):
        if len(example.tokens) * (len(batches[-1]) + 1) > _BATCH_TOKENS and batches[-1]:
            batches.append([])
        batches[-1].append(example)
    random.shuffle(batches)
    return batches


def _tensors(batch: list[Example]) -> Iterator[Tensor]:
    for part, arrays in enumerate(zip(*batch, strict=True)):
        # A few lengths only, since the LSTM is compiled anew for each.
        step = 32 if Example._fields[part] in ("tokens", "fields", "opens") else 8
        shape = (len(arrays), -(-max(map(len, arrays)) // step) * step, *arrays[0].shape[1:])
        padded = np.full(shape, ANY if part > 2 else 0, np.float32 if part == 2 else np.int64)
        if part == 1:
            padded[..., inputs.FIRST] = 1  # after its last token, so the cell is empty
        for row, array in zip(padded, arrays, strict=True):
            row[: len(array)] = array
        yield torch.from_numpy(padded)


def _loss(network: Network, batch: list[Example]) -> Tensor:
    tokens, cells, measures, *allowed = _tensors(batch)
    tokens[..., inputs.WORD][torch.rand(tokens.shape[:2]) < 0.06] = UNKNOWN_WORD
    tokens[..., inputs.ENDING][torch.rand(tokens.shape[:2]) < 0.3] = 0
    cells[..., inputs.OWN_KIND : inputs.KIND_SO_FAR][torch.rand(cells.shape[:2]) < 0.1] = 0
    cells[..., inputs.KIND_SO_FAR][torch.rand(len(cells)) < 0.3] = 0
    total = torch.zeros(())
    for answer, bits, weight in zip(
        network(tokens, cells, measures), allowed, _WEIGHTS, strict=True
    ):
        right = (bits[..., None] >> torch.arange(answer.shape[-1])) & 1
        total = total - weight * (answer.exp() * right).sum(-1).add(1e-7).log().sum()
    return total / _BATCH_TOKENS


class _Muon:
    """Steps each matrix along its orthogonalised momentum, which learns faster than Adam here.

    PyTorch's own works in bfloat16, which most processors only emulate.
    """

    def __init__(self, matrices: list[Tensor]) -> None:
        self.momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for matrix, momentum in self.momenta.items():
            momentum.lerp_(matrix.grad, 0.1)
            update = matrix.grad.lerp(momentum, 0.9)
            tall = len(update) > update.shape[1]
            update = (update.T if tall else update) / (update.norm() + 1e-7)
            for _ in range(4):  # Newton-Schulz
                gram = update @ update.T
                update = torch.addmm(
                    update,
                    torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315),
                    update,
                    beta=3.4445,
                )
            matrix.mul_(1 - rate * _DECAY)
            matrix.sub_(update.T if tall else update, alpha=rate * 0.2 * max(matrix.shape) ** 0.5)


def fit(network: Network, examples: list[Example], rate: float, seed: int = 0) -> None:
    """One pass, at a rate that falls to nothing."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    batches = _batches(examples, Random(seed))
    inner = [one for one in network.modules() if isinstance(one, torch.nn.Linear | torch.nn.LSTM)]
    muon = _Muon(
        [one for layer in inner for one in layer.parameters() if one.ndim == 2 and len(one) > 20]
    )
    rest = [one for one in network.parameters() if one not in muon.momenta]
    adam = torch.optim.AdamW(rest, rate, (0.9, 0.98), weight_decay=_DECAY, fused=True)
    network.train()
    losses = []
    for step, batch in enumerate(batches, 1):
        now = adam.param_groups[0]["lr"] = rate * min(step / 40, 1, 1.5 * (1 - step / len(batches)))
        network.zero_grad()
        loss = _loss(network, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        adam.step()
        muon.step(now)
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"step {step} of {len(batches)}: loss {np.mean(losses[-500:]):.3f}", flush=True)


def save(network: Network, words: list[str], sample: Example, folder: Path) -> None:
    stored = deepcopy(network).eval()
    stored.words = StoredWords(stored.words)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WORDS_FILE).write_text("\n".join(words) + "\n", encoding="ascii")
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            stored,
            tuple(_tensors([sample]))[:3],
            folder / NETWORK_FILE,
            input_names=list(INPUTS),
            dynamic_axes={name: {1: f"{name}_length"} for name in INPUTS},
            opset_version=17,
            dynamo=False,
        )
