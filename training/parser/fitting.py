"""Fits the network to examples, and saves it as the parser loads it."""

from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor

from candidates.parsing.freeform import inputs
from candidates.parsing.freeform.labeller import WEIGHTS_FILE, WORDS_FILE, Labeller
from candidates.parsing.freeform.tokens import UNKNOWN_WORD
from training.parser.examples import Example
from training.parser.network import Batch, Network

_BATCH_TOKENS = 3500
_DECAY = 0.05
_MOVE = 0.08  # of the mean length of a word's vector
_FLAT = 0.03  # a word whose slope is this share of the steepest is moved half as far
_WEIGHTS = (1.0, 1.0, 1.5, 1.5, 0.3, 0.3)  # of the network's answers; cells are fewer than words


def _batches(examples: list[Example], random: Random) -> list[list[Example]]:
    batches: list[list[Example]] = [[]]
    tokens = 0
    for example in sorted(examples, key=lambda one: len(one.cells) * random.uniform(0.9, 1.1)):
        if tokens > _BATCH_TOKENS:
            batches.append([])
            tokens = 0
        batches[-1].append(example)
        tokens += len(example.tokens)
    random.shuffle(batches)
    return batches


def _joined(examples: list[Example]) -> Batch:
    length = -(-max(len(one.cells) for one in examples) // 8) * 8  # the LSTM compiles for each
    parts: list[tuple[np.ndarray, ...]] = []
    token = cell = piece = 0
    for row, one in enumerate(examples):
        tokens, cells = one.tokens.astype(np.int64), one.cells.astype(np.int64)
        tokens[:, inputs.CELL :] += (cell, piece)
        cells[:, : inputs.OWN_KIND] += (token, token, cell, cell, cell)
        slots = row * length + np.arange(len(cells))
        peers = one.peers.astype(np.int64) + piece
        parts.append((tokens, cells, one.measures.astype(np.float32), peers, slots))
        token, cell, piece = token + len(tokens), cell + len(cells), piece + len(peers)
    arrays = (torch.from_numpy(np.concatenate(part)) for part in zip(*parts, strict=True))
    return Batch(*arrays, grid=(len(examples), length))


def _obscure(batch: Batch) -> None:
    """Hides words, whole pieces and headings, so that the network learns to do without them."""
    tokens, cells = batch.tokens, batch.cells
    opaque = (torch.rand(len(batch.peers)) < 0.05)[tokens[:, inputs.PIECE]]
    tokens[:, inputs.WORD][opaque | (torch.rand(len(tokens)) < 0.04)] = UNKNOWN_WORD
    tokens[:, inputs.ENDING][opaque | (torch.rand(len(tokens)) < 0.3)] = 0
    cells[:, inputs.OWN_KIND : inputs.KIND_SO_FAR][torch.rand(len(cells)) < 0.1] = 0
    unguided = torch.rand(batch.grid[0]) < 0.25
    cells[:, inputs.KIND_SO_FAR][unguided[batch.slots // batch.grid[1]]] = 0


def _loss(answers: list[Tensor], examples: list[Example]) -> Tensor:
    allowed = [torch.from_numpy(np.concatenate(part)) for part in list(zip(*examples))[-4:]]  # noqa: B905
    total = torch.zeros(())
    for answer, bits, weight in zip(answers, allowed + allowed[:2], _WEIGHTS, strict=True):
        right = (bits[:, None] >> torch.arange(answer.shape[1], dtype=torch.int16)) & 1
        total = total - weight * (answer * right).sum(1).add(1e-7).log().sum()
    return total / _BATCH_TOKENS


def _find_gradients(network: Network, examples: list[Example], adversarial: bool) -> float:
    """Gives the loss. An adversarial step also learns from the words' vectors moved the way that
    misleads most, so that no answer hangs on one faint cue.
    """
    batch = _joined(examples)
    _obscure(batch)
    token, look = network.embedded(batch)
    token.retain_grad()
    loss = _loss(network.answers(batch, token, look), examples)
    (loss / (1 + adversarial)).backward()
    if adversarial:
        slopes = token.grad.norm(dim=1, keepdim=True)
        way = token.grad / (slopes + _FLAT * slopes.max() + 1e-12)
        move = _MOVE * token.detach().norm(dim=1).mean() * way
        token, look = network.embedded(batch)
        (_loss(network.answers(batch, token + move, look), examples) / 2).backward()
    return loss.item()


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


def fit(
    network: Network,
    examples: list[Example],
    rate: float,
    seed: int = 0,
    *,
    adversarial: bool = False,
) -> None:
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
        losses.append(_find_gradients(network, batch, adversarial))
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        adam.step()
        muon.step(now)
        if step % 250 == 0:
            print(f"step {step} of {len(batches)}: loss {np.mean(losses[-500:]):.3f}", flush=True)


def save(network: Network, words: list[str], sample: Example, folder: Path) -> None:
    """Also checks that the labeller gives the network's answers for the sample."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WORDS_FILE).write_text("\n".join(words) + "\n", encoding="ascii")
    np.savez(folder / WEIGHTS_FILE, **network.eval().stored())
    batch = _joined([sample])
    labels = Labeller(folder).label(
        inputs.Inputs(*(part.numpy() for part in batch[:4]), [], [], [])
    )
    for ours, theirs in zip(labels[:3], network(batch), strict=False):
        if np.abs(ours - theirs.detach().numpy()).mean() > 1e-3:
            raise ValueError("The labeller does not run the network that was trained.")
