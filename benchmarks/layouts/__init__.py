"""Batches of invented CVs in many layouts, to test the parser on what it has not seen."""
