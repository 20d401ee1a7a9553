"""Invented CVs, for training, benchmarks and tests, all worded from the lists in wording/.

`compose` sets one in a random layout and labels every word. `invented` gives a coherent career,
as a CV document or as a file.
"""
