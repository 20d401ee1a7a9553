"""Invented careers in CV templates that other people designed."""
