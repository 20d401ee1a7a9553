from scoring.models.clearances import Clearance
from scoring.models.decisions import Decision
from scoring.models.rankings import StoredRanking
from scoring.models.scans import ScanWords
from scoring.models.vectors import TextRun, TextScore, TextVector, TitleVector
from scoring.models.verdicts import Verdict, VerdictRequest
from scoring.models.visits import Visit

__all__ = [
    "Clearance",
    "Decision",
    "ScanWords",
    "StoredRanking",
    "TextRun",
    "TextScore",
    "TextVector",
    "TitleVector",
    "Verdict",
    "VerdictRequest",
    "Visit",
]
