"""Fits the drafter's two classifiers; see __main__.py."""
