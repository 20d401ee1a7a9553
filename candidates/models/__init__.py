from candidates.models.applications import Application, Note, Phase, Source
from candidates.models.files import Correction, Kind, LooseFile, MatchKey, Priority, StoredFile
from candidates.models.people import Candidate, MergeSuggestion
from candidates.models.pool import PoolClock, Profile, Removal
from candidates.models.uploads import Heartbeat, Outcome, Upload, UploadItem

__all__ = [
    "Application", "Candidate", "Correction", "Heartbeat", "Kind", "LooseFile", "MatchKey",
    "MergeSuggestion", "Note", "Outcome", "Phase", "PoolClock", "Priority", "Profile", "Removal",
    "Source", "StoredFile", "Upload", "UploadItem",
]  # fmt: skip
