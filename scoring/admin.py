import scoring.similarity.admin  # noqa: F401
