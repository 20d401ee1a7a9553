class CommandError(Exception):
    """A failure that the user can mend, shown without a traceback."""
