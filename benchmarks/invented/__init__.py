"""Invented careers, and the CV documents and files that tell them."""
