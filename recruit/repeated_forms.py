"""A form that is sent twice counts once, and both times gets the same answer.

Django masks the CSRF token anew for each page that it draws, so the token names the page, and no
form needs a field of its own. The same page sending the same data twice in a row is a repeat.
"""

import base64
import datetime
import hashlib
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

import msgspec
from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from audit.middleware import Handler
from candidates.views.navigation import is_htmx
from recruit.api.errors import is_api_call
from recruit.models import FormReceipt

REPLAYED_FOR = datetime.timedelta(minutes=10)  # an older answer may show what is no longer so
AWAITED_FOR = datetime.timedelta(minutes=1)
POLL_SECONDS = 0.05


class StoredResponse(msgspec.Struct):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    content: bytes


class PostedForm:
    """The key to its answer comes from the request and is never stored.

    So the database cannot give away a name or a new API token that the answer held.
    """

    def __init__(self, request: HttpRequest, token: str) -> None:
        cookies = (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME)
        page = [token, *map(request.COOKIES.get, cookies)]
        data = [request.get_full_path(), [*request.POST.lists()], _file_digests(request)]
        key = _keyed_hash([page, data])
        self.page = _keyed_hash(page).hex()
        self.digest = hashlib.sha256(key).hexdigest()
        self.cipher = Fernet(base64.urlsafe_b64encode(key))
        self.row = FormReceipt.objects.filter(pk=self.digest)

    def claim(self, request: HttpRequest) -> HttpResponse | None:
        """None for the first of its kind. A repeat waits for the first one's answer."""
        while True:
            first, is_new = FormReceipt.objects.get_or_create(
                digest=self.digest, defaults={"page": self.page}
            )
            if is_new:
                return None
            if first.answer is not None:
                return self._replay(request, bytes(first.answer))
            if timezone.now() - first.sent_at > AWAITED_FOR:
                return _refusal(
                    request,
                    _(
                        "This was already sent, and has not finished or was cut short. See whether "
                        "it worked."
                    ),
                )
            time.sleep(POLL_SECONDS)

    def keep(self, response: HttpResponse) -> None:
        cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        answer = StoredResponse(
            response.status_code, dict(response.headers), cookies, response.content
        )
        self.row.update(answer=self.cipher.encrypt(msgspec.msgpack.encode(answer)))
        # Close, reopen and close again are three actions, though the last repeats the first.
        earlier = FormReceipt.objects.filter(page=self.page, answer__isnull=False)
        earlier.exclude(pk=self.digest).delete()
        expired = timezone.now() - datetime.timedelta(seconds=settings.SESSION_COOKIE_AGE)
        FormReceipt.objects.filter(sent_at__lt=expired).delete()

    def _replay(self, request: HttpRequest, encrypted: bytes) -> HttpResponse:
        try:
            packed = self.cipher.decrypt(encrypted, ttl=int(REPLAYED_FOR.total_seconds()))
        except InvalidToken:
            return _refusal(request, _("This was already sent, and it is not done twice."))
        answer = msgspec.msgpack.decode(packed, type=StoredResponse)
        response = HttpResponse(answer.content, status=answer.status, headers=answer.headers)
        for cookie in answer.cookies:
            response.cookies.load(cookie)
        return response


class WriteWatcher:
    """Notes whether any statement that passes through it changes the database."""

    wrote = False

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        self.wrote = self.wrote or sql.startswith(("INSERT", "UPDATE", "DELETE"))
        return execute(sql, *rest)


def counted_once(get_response: Handler) -> Handler:
    """It stands outside the session and the messages, so that their cookies are replayed too."""

    def respond(request: HttpRequest) -> HttpResponse:
        if not (token := _page_token(request)):
            return get_response(request)
        form, watcher = PostedForm(request, token), WriteWatcher()
        if repeated := form.claim(request):
            return repeated
        with connection.execute_wrapper(watcher):
            response = get_response(request)
        if watcher.wrote and response.status_code < 400 and not response.streaming:
            form.keep(response)
        else:
            form.row.delete()  # nothing was done, so it may be tried again
        return response

    return respond


def _page_token(request: HttpRequest) -> str:
    """Empty for the API, and for scripts that send the bare cookie, which names no page."""
    if request.method != "POST" or is_api_call(request):
        return ""
    try:
        token = request.POST.get("csrfmiddlewaretoken", "")
    except UnreadablePostError:
        return ""
    if not token and is_htmx(request):
        token = request.headers.get("X-CSRFToken", "")
    return token if len(token) == CSRF_TOKEN_LENGTH else ""


def _file_digests(request: HttpRequest) -> list[tuple[str, str | None, str]]:
    digests = []
    for field, files in request.FILES.lists():
        for file in files:
            digests.append((field, file.name, hashlib.file_digest(file, "sha256").hexdigest()))
            file.seek(0)
    return digests


def _keyed_hash(value: object) -> bytes:
    return salted_hmac(__name__, msgspec.msgpack.encode(value), algorithm="sha256").digest()


def _refusal(request: HttpRequest, reason: str) -> HttpResponse:
    if is_htmx(request):
        text = " ".join([reason, _("Reload the page.")])
        return HttpResponse(text, status=HTTPStatus.CONFLICT, content_type="text/plain")
    # Drawn without the request, whose user is not known yet.
    return render(None, "409.html", {"reason": reason}, status=HTTPStatus.CONFLICT)
