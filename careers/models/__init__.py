from careers.models.company import Company

__all__ = ["Company"]
