"""What CVs and adverts are read with alike: folding, tokens, word forms, dates and levels."""
