from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse

from audit.access import Role, requires
from candidates.intake.worker_health import worker_alive


@requires(Role.STRANGER)
def health(request: HttpRequest) -> JsonResponse:
    """200 while pages can be served. A missing worker is reported, and takes no page down."""
    try:
        return JsonResponse({"database": True, "worker": worker_alive()})
    except DatabaseError:
        return JsonResponse({"database": False, "worker": False}, status=503)
