from candidates.unknown_terms_admin import UnknownTermAdmin

__all__ = ["UnknownTermAdmin"]
