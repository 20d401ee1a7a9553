"""Django's translations, remembered. It searches seven catalogues for each English sentence."""

from collections.abc import Callable
from functools import lru_cache, partial

from django.utils import translation


@lru_cache(maxsize=8192)
def _in_language(language: str | None, look_up: Callable[..., str], *arguments: object) -> str:
    return look_up(*arguments)


def _remembered(look_up: Callable[..., str], *arguments: object) -> str:
    return _in_language(translation.get_language(), look_up, *arguments)


gettext = partial(_remembered, translation.gettext)
ngettext = partial(_remembered, translation.ngettext)
pgettext = partial(_remembered, translation.pgettext)
npgettext = partial(_remembered, translation.npgettext)
