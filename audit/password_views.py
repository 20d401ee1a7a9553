from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import forms as auth_forms
from django.contrib.auth import views as auth_views
from django.contrib.auth.models import User
from django.http import HttpResponse
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audit import passwords


class PasswordChangeForm(auth_forms.PasswordChangeForm):
    keep_tokens = forms.BooleanField(
        label=gettext_lazy("Keep my API tokens"),
        required=False,
        help_text=gettext_lazy(
            "Otherwise they are revoked, and programs that use them need new ones."
        ),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(user, *args, **kwargs)
        if not user.api_tokens.exists():
            del self.fields["keep_tokens"]


class PasswordChangeView(auth_views.PasswordChangeView):
    form_class = PasswordChangeForm
    success_url = reverse_lazy("home")

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        keep = form.cleaned_data.get("keep_tokens", False)
        passwords.after_change(form.user, by=form.user, revoke_tokens=not keep)
        messages.success(self.request, _("Your password is changed."))
        return response
