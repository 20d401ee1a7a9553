"""The European scales that Europass uses."""

_QUALIFICATIONS = {"4": "Secondary school", "6": "Bachelor", "7": "Master", "8": "Doctorate"}


def speaking_level(interaction: str, production: str) -> str:
    """The grid rates speaking twice. The lower rating is the one that holds for both."""
    return min(filter(None, (interaction, production)), default="")


def eqf_level(code: str) -> str:
    """With the degree that it stands for, since a title may be just "Computer Science"."""
    name = _QUALIFICATIONS.get(code)
    return f"EQF level {code} ({name})" if name else code and f"EQF level {code}"
