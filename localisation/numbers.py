from django.utils.formats import get_format


def localised(english: str) -> str:
    """A number such as "1,234.5", with the reader's separators."""
    separators = {",": get_format("THOUSAND_SEPARATOR"), ".": get_format("DECIMAL_SEPARATOR")}
    return english.translate(str.maketrans(separators))
