"""Bytes to text."""


def decode(data: bytes, *likely: str) -> str:
    """By its byte-order mark, else in the first encoding that fits, the `likely` ones first."""
    from bs4 import UnicodeDammit  # slow to import, and most files are not text

    encodings = [*likely, "utf-8", "windows-1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
