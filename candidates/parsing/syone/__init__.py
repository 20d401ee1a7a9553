"""The parts of the Syone template. It is matched by its labels, never by styles or widths."""
