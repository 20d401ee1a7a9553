"""Stretches of a text."""

Span = tuple[int, int]  # start and end offsets
