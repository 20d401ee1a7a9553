"""The vocabulary in memory, free of Django. Start at lexicon.py, which the product asks.

Two matchers find names. matching.py takes words in their listed order, for roles, technologies,
areas, degrees and languages. phrases.py takes any form and order, for skills and licences. The
other modules say when a match means something else.
"""
