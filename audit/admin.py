"""Accounts, each with one role, and the read-only log."""

from typing import Any

from axes.models import AccessAttempt
from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import (
    AdminPasswordChangeForm,
    AdminUserCreationForm,
    SetUnusablePasswordMixin,
    UserChangeForm,
)
from django.contrib.auth.models import Group, User
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from audit import passwords, tokens
from audit.access import Role, assign_role, assigned_role
from audit.log import record_account_change
from audit.models import ApiToken, Event
from audit.sign_in import admin as sign_in_admin  # noqa: F401
from audit.sign_in import codes, single_sign_on
from localisation.sentences import storable
from localisation.stored import translated

ROLE = pgettext_lazy("of an account", "Role")
ROLE_CHOICES = {
    Role.HIRING_MANAGER: gettext_lazy(
        "Hiring manager: reads and comments on the offers shared with them"
    ),
    Role.RECRUITER: gettext_lazy("Recruiter: works on all offers and candidates"),
    Role.ADMIN: gettext_lazy("Admin: also manages accounts, weights, lists and retention"),
}


def _role_field() -> forms.Field:
    return forms.TypedChoiceField(
        label=ROLE, choices=ROLE_CHOICES, coerce=int, widget=forms.RadioSelect
    )


class NewAccountForm(AdminUserCreationForm):
    role = _role_field()


class AccountForm(UserChangeForm):
    role = _role_field()
    reset_codes = forms.BooleanField(
        label=gettext_lazy("Reset their two-factor codes"),
        required=False,
        help_text=gettext_lazy(
            "For a lost phone. Their app's codes and their recovery codes stop working, and they "
            "are signed out everywhere. First make sure that it is they who ask."
        ),
    )
    disconnect = forms.BooleanField(
        label=gettext_lazy("Disconnect single sign-on"),
        required=False,
        help_text=gettext_lazy(
            "Whoever next signs in with this account's verified address is connected again."
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["role"] = assigned_role(self.instance)

    def clean(self) -> None:
        super().clean()
        fields = self.cleaned_data
        others = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=self.instance.pk)
        if not (fields.get("is_active") and fields.get("role") == Role.ADMIN) and not others:
            raise forms.ValidationError(_("At least one active admin must remain."))


class PasswordForm(AdminPasswordChangeForm):
    # Django fixes this text in English as it starts.
    usable_password_help_text: Any = format_lazy(
        '{}<ul id="id_unusable_warning" class="messagelist"><li class="warning">{}</li></ul>',
        SetUnusablePasswordMixin.usable_password_help_text,
        gettext_lazy("If disabled, the current password for this user will be lost."),
    )


admin.site.unregister([User, Group])


@admin.register(User)
class AccountAdmin(UserAdmin):
    form, add_form, change_password_form = AccountForm, NewAccountForm, PasswordForm
    list_display = [
        "username", "first_name", "last_name", "role", "has_codes", "is_active", "last_login",
    ]  # fmt: skip
    list_filter = ["is_active"]

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if not obj:
            for_provider = ["email", "usable_password"] if settings.OIDC_PROVIDER else []
            names = ["username", "first_name", "last_name"]
            fields = [*names, *for_provider, "password1", "password2", "role"]
            return [(None, {"fields": fields})]
        access = ["role", "is_active"]
        if self.has_codes(obj):
            access.append("reset_codes")
        if single_sign_on.connections().filter(user=obj).exists():
            access.append("disconnect")
        return [
            (None, {"fields": ["username", "password", "first_name", "last_name", "email"]}),
            (_("Access"), {"fields": access}),
        ]

    @admin.display(description=gettext_lazy("Two-factor codes"), boolean=True)
    def has_codes(self, user: User) -> bool:
        return codes.authenticator_id(user) is not None

    @admin.display(description=ROLE)
    def role(self, user: User) -> str:
        return translated(assigned_role(user).label)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False  # an account is switched off, so that its name in the log stays its own

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        return ["username"] if obj else []

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        assign_role(obj, Role(form.cleaned_data["role"]))
        role = assigned_role(obj).label
        on, off = (
            storable("role %(phrase)s", phrase=role),
            storable("role %(phrase)s; switched off", phrase=role),
        )
        record_account_change(request.user, obj, on if obj.is_active else off)
        if "email" in form.changed_data:  # single sign-on finds the account by it
            record_account_change(request.user, obj, storable("e-mail address set"))
        if form.cleaned_data.get("reset_codes"):
            codes.reset(obj, by=request.user)
        if form.cleaned_data.get("disconnect"):
            single_sign_on.disconnect(obj, by=request.user)

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        before = self.get_object(request, id)
        response = super().user_change_password(request, id, form_url)
        account = self.get_object(request, id)
        if before and account and account.password != before.password:
            passwords.after_change(account, by=request.user)
        return response


@admin.register(AccessAttempt)
class FailedSignInAdmin(admin.ModelAdmin):
    list_display = ["username", "ip_address", "failures_since_start", "attempt_time"]
    list_display_links = None

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_add_permission

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for attempt in queryset:
            # What was typed for a name that no account has is often a password.
            account = User.objects.filter(username=attempt.username).first() or "(unknown)"
            record_account_change(request.user, account, storable("sign-in lock lifted"))
        return super().log_deletions(request, queryset)


@admin.register(Event)
class EventAdmin(admin.ModelAdmin):
    list_display = [
        "shown_time",
        "shown_actor",
        "action",
        "offer_id",
        "candidate_id",
        "shown_detail",
    ]
    list_display_links = None  # a line shows all there is
    list_filter = ["action", "at"]
    search_fields = ["actor"]
    search_help_text = gettext_lazy("An account's name, or the number of a candidate or an offer.")
    show_full_result_count = False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        whole_width = {"title": _("Log"), "is_nav_sidebar_enabled": False}
        return super().changelist_view(request, whole_width)

    def get_fields(self, request: HttpRequest, obj: Event | None = None) -> Any:
        return self.list_display

    @admin.display(description=gettext_lazy("when"), ordering="at")
    def shown_time(self, event: Event) -> str:
        return date_format(timezone.localtime(event.at), "j\u00a0M\u00a0Y, H:i:s")

    @admin.display(description=gettext_lazy("who"), ordering="actor")
    def shown_actor(self, event: Event) -> str:
        return translated(event.actor) if event.actor.startswith("(") else event.actor

    @admin.display(description=gettext_lazy("detail"), ordering="detail")
    def shown_detail(self, event: Event) -> str:
        return translated(event.detail)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Event], search_term: str
    ) -> tuple[QuerySet[Event], bool]:
        if search_term.isdecimal() and len(search_term) < 16:
            return queryset.filter(Q(candidate_id=search_term) | Q(offer_id=search_term)), False
        return super().get_search_results(request, queryset, search_term)

    def has_add_permission(self, request: HttpRequest, obj: Event | None = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


@admin.register(ApiToken)
class ApiTokenAdmin(admin.ModelAdmin):
    list_display = ["name", "user", "created_at", "last_used"]
    list_display_links = None
    actions = ["revoke"]

    @admin.action(description=gettext_lazy("Revoke the selected tokens"))
    def revoke(self, request: HttpRequest, queryset: QuerySet[ApiToken]) -> None:
        tokens.revoke(queryset, request.user)

    def has_add_permission(self, request: HttpRequest, obj: ApiToken | None = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission
