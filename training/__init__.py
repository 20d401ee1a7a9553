"""Trainers of the fitted tables and models. Not shipped."""
