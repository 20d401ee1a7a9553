"""Fits the detector that tells CVs from other documents."""
