"""Tell the recruiter, under each field, what the lists make of the words typed in it."""

from typing import get_args

from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from audit.access import Role, requires
from offers.spec import MAX_NAME_LENGTH
from vocabulary.lexicon.terms import COMPETENCE_KINDS, Kind
from vocabulary.store import add_related, current_lexicon

KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
ACCEPTED_SHARE = 0.5


@requires(Role.RECRUITER)
def hints(request: HttpRequest) -> HttpResponse:
    kind = KINDS.get(request.GET.get("kind", ""))
    if kind is None:
        raise BadRequest("Unknown kind of term.")
    lexicon = current_lexicon()
    found = []
    for name in lexicon.alternatives(kind, request.GET.get("name", "")[:MAX_NAME_LENGTH]):
        term = lexicon.competence(name) if kind in COMPETENCE_KINDS else lexicon.lookup(kind, name)
        related = sorted(lexicon.related(kind, name).items(), key=lambda pair: -pair[1])
        found.append(
            {
                "name": name,
                "known": term is not None,
                "group": term.group if term and term.kind == "technology" else None,
                "related": [pair for pair in related if pair[0] != name],
            }
        )
    return JsonResponse(found, safe=False)


@requires(Role.RECRUITER)
@require_POST
def accept_related_role(request: HttpRequest) -> HttpResponse:
    role, title = (request.POST.get(key, "").strip() for key in ("role", "title"))
    if not all(0 < len(name) <= MAX_NAME_LENGTH and name.isprintable() for name in (role, title)):
        raise BadRequest("A role and a title are needed.")
    try:
        add_related("role", role, title, ACCEPTED_SHARE, request.user)
    except ValidationError as error:
        return HttpResponse(" ".join(error.messages), status=400, content_type="text/plain")
    return HttpResponse(status=204)
