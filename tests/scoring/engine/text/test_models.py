import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.engine.text import models
from scoring.engine.text.methods import VECTORISERS, MethodUnavailable


@pytest.fixture(scope="module")
def model():
    return models.load("minilm")


def in_new_process(code, **environment):
    command = [sys.executable, "-c", f"from scoring.engine.text import models\n{code}"]
    return subprocess.check_output(command, env=os.environ | environment, text=True).strip()


@given(st.lists(st.sampled_from(["a", "Kubernetes", "programação", "x1y2z3" * 9]), max_size=400))
def test_chunks_hold_the_whole_text_and_fit_the_model(model, words):
    pieces = models.chunks(model, " ".join(words))
    assert "".join(pieces) == " ".join(words)
    assert all(len(model.token_starts(piece)) + 2 <= models.CHUNK_TOKENS for piece in pieces)


def test_the_end_of_a_long_text_counts(model):
    opening = "I answered the telephone and filed the post. " * 40
    endings = ("I wrote Java services. " * 20, "I baked fruit cakes. " * 20)
    offer, java, cakes = models.embed(model, ["Java services", *(opening + e for e in endings)])
    assert offer @ java > offer @ cakes + 0.02


def test_a_vector_does_not_depend_on_its_neighbours(model):
    alone = models.embed(model, ["Data engineer"])[0]
    among = models.embed(model, ["", "Pastry cook", "Data engineer", "A far longer text " * 9])
    assert among[2] == pytest.approx(alone, abs=1e-6)
    assert among[0].size == 0


def test_a_cached_model_asks_no_hub_and_sends_no_telemetry(model):
    code = (
        "import os, sys\n"
        "def watch(event, _):\n"
        "    if event in ('socket.connect', 'socket.getaddrinfo'): os._exit(1)\n"
        "sys.addaudithook(watch)\n"
        "models.load('minilm')\n"
        "print(os.environ['ORT_DISABLE_TELEMETRY'], os.environ['HF_HUB_DISABLE_TELEMETRY'])"
    )
    assert in_new_process(code, ORT_DISABLE_TELEMETRY="0", HF_HUB_DISABLE_TELEMETRY="0") == "1 1"


def test_a_model_is_read_from_a_folder(model, tmp_path):
    from huggingface_hub import hf_hub_download

    cached = hf_hub_download(
        "Xenova/all-MiniLM-L6-v2",
        "tokenizer.json",
        revision=VECTORISERS["minilm"].revision,
        local_files_only=True,
    )
    (tmp_path / "all-MiniLM-L6-v2").symlink_to(Path(cached).parent)
    code = "print(len(models.embed(models.load('minilm'), ['Nurse'])[0]))"
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "empty")}
    assert in_new_process(code, RECRUIT_MODEL_DIR=str(tmp_path), **offline) == "384"


def test_a_missing_model_says_what_to_do(tmp_path, monkeypatch):
    (tmp_path / "all-MiniLM-L6-v2").mkdir()
    monkeypatch.setenv("RECRUIT_MODEL_DIR", str(tmp_path))
    with pytest.raises(MethodUnavailable, match="put its files in RECRUIT_MODEL_DIR"):
        models.load("minilm")


def test_a_hub_that_never_answers_is_given_up_and_only_asked_on_request(tmp_path):
    code = (
        "models.ANSWER_SECONDS = 4\n"
        "try: models.load('minilm', download=%s)\n"
        "except Exception as error: print(error)"
    )
    with socket.create_server(("127.0.0.1", 0)) as hub:
        address = f"http://127.0.0.1:{hub.getsockname()[1]}"
        silent = {"HF_ENDPOINT": address, "HF_HUB_CACHE": str(tmp_path), "no_proxy": "127.0.0.1"}
        assert "RECRUIT_MODEL_DIR" in in_new_process(code % False, **silent)
        hub.setblocking(False)
        with pytest.raises(BlockingIOError):
            hub.accept()
        assert "no end after 4 seconds" in in_new_process(code % True, **silent)
