"""Lead a link to someone who has been merged, as after Back, to the person they now are."""

import re

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from audit.access import visible
from audit.middleware import Handler
from candidates.models import Merge, MergedApplication

_ID = re.compile(r"(^/candidates/|^/applications/|[?&]application=)([0-9]{1,18})\b")


def follow_merges(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code != 404 or request.method != "GET":
            return response
        old = request.get_full_path()
        new = _ID.sub(lambda found: f"{found[1]}{_present_id(request, *found.groups())}", old)
        return response if new == old else HttpResponseRedirect(new)

    return respond


def _present_id(request: HttpRequest, kind: str, former: str) -> int | str:
    if "candidates" in kind:
        merges = Merge.objects.filter(merged_id=int(former))
        merge = visible(request.user, merges, "kept__applications__offer").first()
        return merge.kept_id if merge else former
    applications = MergedApplication.objects.filter(former_id=int(former))
    merged = visible(request.user, applications, "into__offer").first()
    return merged.into_id if merged else former
