"""Fits the judge of columns."""
