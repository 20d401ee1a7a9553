"""Every refusal under /api/ is JSON with one sentence in `detail`, whichever layer made it."""

from http import HTTPStatus

from django.conf import settings
from django.core import exceptions
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.defaultfilters import filesizeformat
from ninja import NinjaAPI
from ninja.errors import ValidationError

from audit.middleware import Handler

# Django's names for what the API calls otherwise.
FIELD_NAMES = {"limit": "top", "title": "document.title", "description": "document.description"}


def is_api_call(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def add_handlers(api: NinjaAPI) -> None:
    for kind in (
        ValidationError,
        exceptions.ValidationError,
        exceptions.PermissionDenied,
        exceptions.RequestDataTooBig,
        exceptions.TooManyFilesSent,
    ):
        api.add_exception_handler(kind, lambda _, error: _refusal(*_explain(error)))


def errors_as_json(get_response: Handler) -> Handler:
    """For what never reaches an operation, such as an unknown route, or escapes from one."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_json = response.get("Content-Type", "").startswith("application/json")
        if response.status_code < 400 or is_json or not is_api_call(request):
            return response
        status = HTTPStatus(response.status_code)
        refusal = _refusal(status, status.phrase)
        if allowed := response.get("Allow"):
            refusal["Allow"] = allowed
        return refusal

    return respond


def _explain(error: object) -> tuple[int, str]:
    match error:
        case ValidationError():
            faults = [(_place(one["loc"]), _fault(one)) for one in error.errors]
        case exceptions.ValidationError():
            by_field = error.message_dict.items()
            faults = [(FIELD_NAMES.get(name, name), " ".join(texts)) for name, texts in by_field]
        case exceptions.RequestDataTooBig():
            limit = filesizeformat(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The body is over {limit}, files aside."
        case exceptions.TooManyFilesSent():
            limit = f"{settings.DATA_UPLOAD_MAX_NUMBER_FILES:,}"
            advice = f"Send at most {limit} files at once, or put them in a ZIP."
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, advice
        case _:
            return HTTPStatus.FORBIDDEN, "Your role does not allow this."
    return HTTPStatus.UNPROCESSABLE_ENTITY, " ".join(f"`{at}`: {fault}" for at, fault in faults)


def _place(location: tuple[str | int, ...]) -> str:
    """After "body" comes the name of the operation's own argument, which the caller never sees."""
    source, *path = location
    return ".".join(map(str, path[1:] if source == "body" else path)) or str(source)


def _fault(error: dict[str, str]) -> str:
    return "This key is not known." if error["type"] == "extra_forbidden" else f"{error['msg']}."


def _refusal(status: int, detail: str) -> HttpResponse:
    return JsonResponse({"detail": detail}, status=status)
