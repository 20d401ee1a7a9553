from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from audit import tokens
from audit.access import Role, requires, user_of
from audit.models import ApiToken


class TokenForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("What is it for?"), max_length=100)


@requires(Role.HIRING_MANAGER)
def api_tokens(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form, secret = TokenForm(request.POST or None), ""
    if form.is_valid():
        form, secret = TokenForm(), tokens.issue(user, form.cleaned_data["name"])
    context = {"form": form, "secret": secret, "tokens": ApiToken.objects.filter(user=user)}
    return render(request, "accounts/api_tokens.html", context)


@requires(Role.HIRING_MANAGER)
@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    tokens.revoke(ApiToken.objects.filter(pk=pk, user=request.user.pk), request.user)
    return redirect("api_tokens")
