"""Europass's self-assessment grid."""


def speaking_level(interaction: str, production: str) -> str:
    """The grid rates speaking twice. The lower rating is the one that holds for both."""
    return min(filter(None, (interaction, production)), default="")
