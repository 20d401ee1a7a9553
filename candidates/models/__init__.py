from candidates.models.applications import Application, Note, Phase, Source
from candidates.models.files import (
    Correction,
    FileKind,
    FormerVersion,
    LooseFile,
    MatchKey,
    Priority,
    StoredFile,
)
from candidates.models.merges import Merge, MergedApplication
from candidates.models.people import Candidate, ErasedKey, MergeSuggestion
from candidates.models.pool import PoolClock, Profile, Removal, Tagging, WordFilter
from candidates.models.submissions import (
    Answer,
    DeclaredSex,
    PoolObjection,
    Scope,
    Sex,
    Submission,
)
from candidates.models.uploads import Heartbeat, Outcome, Upload, UploadItem

__all__ = [
    "Answer",
    "Application",
    "Candidate",
    "Correction",
    "DeclaredSex",
    "ErasedKey",
    "FileKind",
    "FormerVersion",
    "Heartbeat",
    "LooseFile",
    "MatchKey",
    "Merge",
    "MergeSuggestion",
    "MergedApplication",
    "Note",
    "Outcome",
    "Phase",
    "PoolClock",
    "PoolObjection",
    "Priority",
    "Profile",
    "Removal",
    "Scope",
    "Sex",
    "Source",
    "StoredFile",
    "Submission",
    "Tagging",
    "Upload",
    "UploadItem",
    "WordFilter",
]  # fmt: skip
