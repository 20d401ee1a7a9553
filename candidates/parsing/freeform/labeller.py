"""The trained model, which labels a CV's words and cells. training/parser makes its files."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from candidates.parsing.freeform.inputs import Inputs, numbering

MODEL_FOLDER = Path(__file__).with_name("model")
NETWORK_FILE, WORDS_FILE = "network.onnx", "words.txt"
INPUTS = ("tokens", "cells", "measures")

Probabilities = NDArray[np.float32]


class Labels(NamedTuple):
    fields: Probabilities  # of each token, by Field
    opens: Probabilities  # of each token, by Opens
    sections: Probabilities  # of each cell, in the order of SECTIONS
    continues: Probabilities  # that each cell is the rest of the one above it


class Labeller:
    def __init__(self, folder: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime  # slow to import, and the web process never parses

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            (folder / NETWORK_FILE).read_bytes(), options, providers=["CPUExecutionProvider"]
        )
        self.numbers = numbering((folder / WORDS_FILE).read_text(encoding="ascii").split())

    def label(self, inputs: Inputs) -> Labels:
        given = {name: getattr(inputs, name)[None] for name in INPUTS}
        fields, opens, sections, joins = (np.exp(one[0]) for one in self._session.run(None, given))
        return Labels(fields, opens, sections, joins[:, 1])


@cache
def shipped_labeller() -> Labeller:
    return Labeller(MODEL_FOLDER)
