from django.http import HttpRequest, JsonResponse

from audit.access import Role, requires
from vocabulary import completion
from vocabulary.lexicon.terms import KINDS
from vocabulary.store import current_lexicon


@requires(Role.RECRUITER)
def complete(request: HttpRequest) -> JsonResponse:
    kind = next((kind for kind in KINDS if kind == request.GET.get("kind")), None)
    if not kind:
        return JsonResponse({"error": f"kind must be one of: {', '.join(KINDS)}"}, status=400)
    terms = completion.complete(current_lexicon(), kind, request.GET.get("q", ""))
    return JsonResponse([{"name": term.name, "group": term.group} for term in terms], safe=False)
