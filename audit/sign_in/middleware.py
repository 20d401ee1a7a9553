"""No page is served to a session that has not passed the second factor, however it began."""

from typing import Any

from django.contrib.auth import logout
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from audit.access import View
from audit.sign_in import codes

NEEDED_TO_SET_UP = {"mfa_activate_totp", "account_reauthenticate", "logout"}


class SecondFactorMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: View, *_: Any) -> HttpResponse | None:
        if not getattr(view, "login_required", True) or not isinstance(request.user, User):
            return None
        authenticator = codes.authenticator_id(request.user)
        # The codes were turned on, off or reset elsewhere since this session began.
        if request.session.get(codes.PROVED) != authenticator:
            logout(request)
            return redirect_to_login(request.get_full_path())
        page = request.resolver_match and request.resolver_match.view_name
        if authenticator or page in NEEDED_TO_SET_UP or not codes.are_required(request.user):
            return None
        if "HX-Request" in request.headers:
            return HttpResponse(status=204, headers={"HX-Redirect": reverse("mfa_activate_totp")})
        return redirect("mfa_activate_totp")
