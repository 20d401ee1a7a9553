"""The REST API. It calls the same functions as the pages, under the same access rule."""

from django.contrib.auth.models import User
from django.http import HttpRequest
from ninja import NinjaAPI, Swagger
from ninja.security import HttpBearer

from audit import tokens
from audit.access import Role, requires
from recruit import __version__
from recruit.api import applications, candidates, errors, offers, questions, rankings, uploads
from recruit.api.inputs import known_parameters_only


class Token(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if user := tokens.owner(token):
            request.user = user
        return user


api = NinjaAPI(
    title="Recruit API",
    version=__version__,
    description="Create a token under Account, API tokens. Send it as `Authorization: Bearer`.",
    urls_namespace="api",
    auth=Token(),
    # Swagger would otherwise show a badge from an outside validator.
    docs=Swagger(settings={"validatorUrl": None}),
    docs_decorator=requires(Role.HIRING_MANAGER),
)
errors.add_handlers(api)
api.add_decorator(known_parameters_only)
for module in (offers, questions, uploads, rankings, applications, candidates):
    api.add_router("", module.router)

urls = api.urls
for pattern in urls[0]:
    # A token and not a session signs these in, so the sign-in page must not intercept them.
    vars(pattern.callback).setdefault("login_required", False)
