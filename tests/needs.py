import os

import pytest

from candidates.reading import ocr
from scoring.engine.text.methods import MethodUnavailable, check_installed, parse_method


def missing(what):
    """Skip for want of an outside part, except in CI, which must have them all."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


def need_ocr():
    if not ocr.available():
        missing("onnxruntime, for OCR")


def readable_samples():
    """How many of the 48 sample CVs can be read here: two are scans."""
    return 48 if ocr.available() else 46


def need_method(name):
    """Some have no wheels for the newest Python, so CI may lack them too."""
    try:
        check_installed(parse_method(name).vectoriser)
    except MethodUnavailable as error:
        pytest.skip(str(error))
