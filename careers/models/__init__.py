from careers.models.arrivals import Arrival
from careers.models.company import Company
from careers.models.requests import ApplicantRequest, ProposedCorrection

__all__ = ["ApplicantRequest", "Arrival", "Company", "ProposedCorrection"]
