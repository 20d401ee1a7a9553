"""The trainer of the free-form parser's model."""
