from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse

from audit.access import Role, requires
from candidates.intake.worker_health import worker_alive
from recruit import disk


@requires(Role.STRANGER)
def health(request: HttpRequest) -> JsonResponse:
    """200 while pages can be read. A missing worker or a full disk takes no page down."""
    has_room = not disk.is_low()
    try:
        return JsonResponse({"database": True, "worker": worker_alive(), "disk": has_room})
    except DatabaseError:
        return JsonResponse({"database": False, "worker": False, "disk": has_room}, status=503)
