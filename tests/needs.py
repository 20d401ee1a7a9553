import os

import pytest


def missing(what):
    """Skip for want of an outside part, except in CI, which must have them all."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")
