import pytest

from careers.advert_html import advert_html


@pytest.mark.parametrize("marker", ["-", "•", "➤", "■", "→", "\uf0b7"])
def test_any_list_marker_makes_a_list(marker):
    html = advert_html(f"Duties\n{marker} Bake\n{marker} Sell", "Baker")
    assert html == "<h2>Duties</h2>\n<ul><li>Bake</li>\n<li>Sell</li></ul>"
