"""Sentence models. Their files may be downloaded; texts are embedded on this machine alone."""

import math
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path, PurePath
from typing import Any, Protocol

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from candidates.intake.cores import usable_cores
from candidates.intake.sandbox import Sandbox
from candidates.reading.document import UnreadableFile
from localisation.sentences import storable
from scoring.engine.text.methods import VECTORISERS, MethodUnavailable, Vectoriser, check_installed

# The libraries read these when they are imported, which is why they are imported late.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")

Vectors = NDArray[np.float32]

ANSWER_SECONDS, DOWNLOAD_SECONDS = 20, 600
_DOWNLOAD_MEGABYTES = 64_000  # the limit is on time alone

CHUNK_TOKENS = 128  # the length that these models were trained on
SPARE_TOKENS = 8  # for the special tokens, and for a word that splits otherwise once it is cut out
BATCH_TOKENS = 512  # larger batches fall out of the processor's cache and run slower


class Model(Protocol):
    window: int

    def token_starts(self, text: str) -> list[int]: ...

    def encode(self, texts: list[str]) -> Vectors: ...


class OnnxModel:
    window = 256

    def __init__(self, source: str, revision: str | None, download: bool) -> None:
        import onnxruntime
        from huggingface_hub import hf_hub_download
        from tokenizers import Tokenizer

        def path(name: str) -> str:
            if Path(source).is_absolute():
                return str(Path(source, name))
            return hf_hub_download(source, name, revision=revision, local_files_only=not download)

        self.tokenizer = Tokenizer.from_file(path("tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS") or usable_cores())
        # Threads that spin while idle would take the processor from the web server.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self.session = onnxruntime.InferenceSession(
            path("onnx/model.onnx"), options, providers=["CPUExecutionProvider"]
        )

    def token_starts(self, text: str) -> list[int]:
        return [start for start, _ in self.tokenizer.encode(text, add_special_tokens=False).offsets]

    def encode(self, texts: list[str]) -> Vectors:
        tokens = [one.ids[: self.window] for one in self.tokenizer.encode_batch_fast(texts)]
        by_length: dict[int, list[int]] = {}
        for row, ids in enumerate(tokens):
            by_length.setdefault(len(ids), []).append(row)
        vectors: dict[int, Vectors] = {}
        # Texts of one length need no padding, so no vector depends on its neighbours.
        for length, rows in by_length.items():
            size = BATCH_TOKENS // length
            for start in range(0, len(rows), size):
                batch = rows[start : start + size]
                block = np.array([tokens[row] for row in batch], dtype=np.int64)
                inputs = {
                    "input_ids": block,
                    "attention_mask": np.ones_like(block),
                    "token_type_ids": np.zeros_like(block),
                }
                means = self.session.run(None, inputs)[0].mean(axis=1)
                vectors.update(zip(batch, means, strict=True))
        return np.array([vectors[row] for row in range(len(texts))])


class TransformerModel:
    def __init__(self, source: str, revision: str | None, download: bool) -> None:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        self.model: Any = SentenceTransformer(
            source, revision=revision, local_files_only=not download
        )
        self.window = self.model.max_seq_length or CHUNK_TOKENS

    def token_starts(self, text: str) -> list[int]:
        tokens = self.model.tokenizer(
            text, add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        return [start for start, _ in tokens["offset_mapping"]]

    def encode(self, texts: list[str]) -> Vectors:
        return self.model.encode(texts, batch_size=16, show_progress_bar=False)


_loaded: dict[str, Model] = {}


def load(vectoriser: str, *, download: bool = True) -> Model:
    """The model from the admin's folder, else from the local cache, else from its hub."""
    check_installed(vectoriser)
    entry = VECTORISERS[vectoriser]
    source, folder = entry.model, os.environ.get("RECRUIT_MODEL_DIR")
    if folder and (own := Path(folder, PurePath(source).name).expanduser()).is_dir():
        source = str(own.resolve())
    # The hub, the tokenizer and the runtimes share no class of error.
    try:
        if source not in _loaded:
            _loaded[source] = _open(structs.replace(entry, model=source), download)
        return _loaded[source]
    except Exception as error:
        reason = str(error).strip().partition("\n")[0][:200]
        raise MethodUnavailable(
            storable(
                "The model %(model)s could not be downloaded or read (%(phrase)s). "
                "Without access to huggingface.co, put its files in RECRUIT_MODEL_DIR/%(folder)s.",
                model=source,
                phrase=reason,
                folder=PurePath(source).name,
            )
        ) from error


def _open(entry: Vectoriser, download: bool) -> Model:
    kind = OnnxModel if entry.runs_on == "onnx" else TransformerModel
    try:
        return kind(entry.model, entry.revision, download=False)
    except Exception:
        if not download or Path(entry.model).is_dir():
            raise
    # The hub's client retries for minutes and cannot be stopped, but its process can.
    steps = (
        (ANSWER_SECONDS, partial(_reach_hub, entry.model, entry.revision)),
        (DOWNLOAD_SECONDS, partial(kind, entry.model, entry.revision, download=True)),
    )
    for seconds, step in steps:
        with Sandbox(seconds, _DOWNLOAD_MEGABYTES) as sandbox:
            try:
                failure = sandbox.run(partial(_failure_of, step))
            except UnreadableFile:
                failure = storable(
                    "the download was stopped, with no end after %(seconds)s seconds",
                    seconds=seconds,
                )
        if failure:
            raise OSError(failure)
    return kind(entry.model, entry.revision, download=False)


def _reach_hub(source: str, revision: str | None) -> None:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    get_hf_file_metadata(hf_hub_url(source, "config.json", revision=revision))


def _failure_of(step: Callable[[], object]) -> str:
    try:
        step()
    except Exception as error:
        return str(error) or type(error).__name__
    return ""


def chunks(model: Model, text: str) -> list[str]:
    """The whole text in pieces of even length that the model reads to their end."""
    starts = model.token_starts(text)
    if not starts:
        return []
    room = min(model.window, CHUNK_TOKENS) - SPARE_TOKENS
    size = math.ceil(len(starts) / math.ceil(len(starts) / room))
    cuts = [0]
    for token in range(size, len(starts), size):
        # Step back to the start of the word, if it is near.
        near = (starts[token - back] for back in range(min(size, SPARE_TOKENS - 3)))
        cuts.append(next((at for at in near if " " in text[at - 1 : at + 1]), starts[token]))
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def embed(model: Model, texts: Sequence[str]) -> list[Vectors]:
    """A unit vector for each text, the mean of its chunks'; an empty array for an empty text."""
    pieces = [chunks(model, " ".join(text.split())) for text in texts]
    distinct = list(dict.fromkeys(piece for some in pieces for piece in some))
    vectors = dict(zip(distinct, unit(model.encode(distinct)), strict=True)) if distinct else {}
    return [
        unit(np.mean([vectors[piece] for piece in some], axis=0)) if some else np.empty(0, "f4")
        for some in pieces
    ]


def unit(vectors: NDArray[Any]) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return (vectors / np.maximum(lengths, 1e-12)).astype(np.float32)
