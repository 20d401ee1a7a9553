"""From positioned words to lines in reading order."""
