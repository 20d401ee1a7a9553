"""Invented CVs, as untidy as real ones, with the part that each word plays."""
