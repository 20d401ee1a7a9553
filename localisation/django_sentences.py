"""Sentences of Django and django-axes that their Portuguese or French lacks, or words badly.

Marking them here puts them in our catalogue, which comes before theirs.
"""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

SENTENCES = (
    _("%(delta)s ago"),
    ngettext_lazy("an hour ago", "%(count)s hours ago"),
    ngettext_lazy("a minute ago", "%(count)s minutes ago"),
    _("Error:"),
    _("View"), _("View %s"), _("Add %s"), _("Change %s"),
    _("Select %s to change"), _("Select %s to view"),
    _("IP Address"), _("Failed Logins"), _("Attempt Time"), _("Username"),
    _("access attempt"),
    _("access attempts"),
    _(
        "Whether the user will be able to authenticate using a password or not. "
        "If disabled, they may still be able to authenticate using other backends, "
        "such as Single Sign-On or LDAP."
    ),
    _("Raw passwords are not stored, so there is no way to see the user’s password."),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
    _("Ensure this value is a multiple of step size %(limit_value)s."),
    _("“%(pk)s” is not a valid value."),
    _(
        "%(datetime)s couldn’t be interpreted in time zone %(current_timezone)s; "
        "it may be ambiguous or it may not exist."
    ),
    ngettext_lazy("Please submit at most %(num)d form.", "Please submit at most %(num)d forms."),
    _("January"), _("February"), _("March"), _("April"),
    _("May"), _("June"), _("July"), _("August"),
    _("September"), _("October"), _("November"), _("December"),
)  # fmt: skip
