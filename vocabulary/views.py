from django.http import HttpRequest, JsonResponse

from audit.access import Role, requires
from vocabulary import completion
from vocabulary.lexicon.terms import KINDS
from vocabulary.store import current_lexicon


@requires(Role.RECRUITER)
def complete(request: HttpRequest) -> JsonResponse:
    """`kind` names one list, or several with commas between them."""
    asked = request.GET.get("kind", "").split(",")
    kinds = tuple(kind for kind in KINDS if kind in asked)
    if len(kinds) < len(asked):
        return JsonResponse({"error": f"kind must be one of: {', '.join(KINDS)}"}, status=400)
    terms = completion.complete(current_lexicon(), kinds, request.GET.get("q", ""))
    return JsonResponse([{"name": term.name, "group": term.group} for term in terms], safe=False)
