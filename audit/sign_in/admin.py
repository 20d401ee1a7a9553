"""The page on which an admin requires two-factor codes."""

from typing import Any

from allauth.account import admin as address_admin
from allauth.mfa import admin as codes_admin
from allauth.mfa.models import Authenticator
from allauth.socialaccount import admin as provider_admin
from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse

from audit.access import Role, requires
from audit.log import Action, record
from audit.models import Policy, SignInRules

REQUIRED_OF = {
    None: "Nobody: each person chooses",
    Role.ADMIN.value: "Admins",
    Role.RECRUITER.value: "Admins and recruiters",
    Role.HIRING_MANAGER.value: "Everyone",
}

# These pages would show and change secrets and identities, and log none of it.
admin.site.unregister(
    [
        address_admin.EmailAddress,
        codes_admin.Authenticator,
        provider_admin.SocialAccount,
        provider_admin.SocialApp,
        provider_admin.SocialToken,
    ]
)


class RulesForm(forms.Form):
    codes_required_from = forms.TypedChoiceField(
        label="Require two-factor codes of",
        choices=list(REQUIRED_OF.items()),
        coerce=int,
        empty_value=None,
        required=False,
        help_text="Whoever has none yet must set them up before they see another page. This holds "
        "for single sign-on too. API tokens keep working.",
    )


@admin.register(SignInRules)
class SignInRulesAdmin(admin.ModelAdmin):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(requires(Role.ADMIN)(self.edit))
        return [path("", view, name="audit_signinrules_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def edit(self, request: HttpRequest) -> HttpResponse:
        stored = {"codes_required_from": Policy.read().codes_required_from}
        form = RulesForm(request.POST or None, initial=stored)
        if form.is_valid():
            Policy.objects.update_or_create(pk=1, defaults=form.cleaned_data)
            who = REQUIRED_OF[form.cleaned_data["codes_required_from"]]
            record(request.user, Action.CHANGED, detail=f"two-factor codes required of: {who}")
            self.message_user(request, "Saved.")
            return redirect(request.path)
        with_codes = Authenticator.objects.values("user")
        context: dict[str, Any] = {
            **self.admin_site.each_context(request),
            "title": "Sign-in rules",
            "form": form,
            "without": User.objects.filter(is_active=True).exclude(pk__in=with_codes),
            "provider": settings.OIDC_PROVIDER.get("name"),
            "callback": request.build_absolute_uri(reverse("openid_connect_callback")),
        }
        return render(request, "accounts/rules.html", context)
