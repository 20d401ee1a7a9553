from candidates.unknown_terms.admin import UnknownTermAdmin

__all__ = ["UnknownTermAdmin"]
