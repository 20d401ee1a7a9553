import pytest

from offers.weights import normalised


@pytest.mark.parametrize("shares", [(0, 0, 0, 0), (1, -1, 1, 1), (1e308, 1e308, 0, 0)])
def test_weights_that_cannot_be_scaled_are_refused(shares):
    with pytest.raises(ValueError, match="weight"):
        normalised(shares)
