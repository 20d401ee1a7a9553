"""The page on which an admin requires two-factor codes."""

from allauth.account import admin as address_admin
from allauth.mfa import admin as codes_admin
from allauth.mfa.models import Authenticator
from allauth.socialaccount import admin as provider_admin
from django import forms
from django.contrib import admin
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audit.access import Role
from audit.admin_page import SinglePageAdmin
from audit.log import Action, record
from audit.models import Policy, SignInRules
from audit.sign_in.single_sign_on import provider_name
from localisation.sentences import storable
from localisation.stored import translated

REQUIRED_OF = {
    None: storable("Nobody: each person chooses"),
    Role.ADMIN.value: storable("Admins"),
    Role.RECRUITER.value: storable("Admins and recruiters"),
    Role.HIRING_MANAGER.value: storable("Everyone"),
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
        label=gettext_lazy("Require two-factor codes of"),
        choices=lambda: [(role, translated(who)) for role, who in REQUIRED_OF.items()],
        coerce=int,
        empty_value=None,
        required=False,
        help_text=gettext_lazy(
            "Whoever has none yet must set them up before they see another page. This holds for "
            "single sign-on too. API tokens keep working."
        ),
    )


@admin.register(SignInRules)
class SignInRulesAdmin(SinglePageAdmin):
    def page(self, request: HttpRequest) -> HttpResponse:
        stored = {"codes_required_from": Policy.read().codes_required_from}
        form = RulesForm(request.POST or None, initial=stored)
        if form.is_valid():
            Policy.objects.update_or_create(pk=1, defaults=form.cleaned_data)
            who = REQUIRED_OF[form.cleaned_data["codes_required_from"]]
            record(
                request.user,
                Action.CHANGED,
                detail=storable("two-factor codes required of: %(phrase)s", phrase=who),
            )
            self.message_user(request, _("Saved."))
            return redirect(request.path)
        with_codes = Authenticator.objects.values("user")
        context = {
            "title": _("Sign-in rules"),
            "form": form,
            "without": User.objects.filter(is_active=True).exclude(pk__in=with_codes),
            "provider": provider_name(),
            "callback": request.build_absolute_uri(reverse("openid_connect_callback")),
        }
        return self.render(request, "accounts/rules.html", context)
