"""Bytes to text."""


def decode(data: bytes, *likely: str) -> str:
    """By its byte-order mark, else in the first that fits of `likely`, UTF-8 and Windows-1252."""
    from bs4 import UnicodeDammit  # slow to import, and most files are not text

    encodings = [*likely, "utf-8", "windows-1252"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
