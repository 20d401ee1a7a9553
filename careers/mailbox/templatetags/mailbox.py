from collections.abc import Mapping
from typing import Any

from django import template

from careers.mail_servers import accounts
from careers.mailbox import tray
from careers.mailbox.models import Bookmark

register = template.Library()


@register.inclusion_tag("mail/_mailbox_to_do.html", takes_context=True)
def mailbox_to_do(context: Mapping[str, Any]) -> dict[str, Any]:
    if not context.get("is_recruiter"):
        return {}
    problem = accounts.is_set("imap") and Bookmark.read().problem
    return {"waiting": tray.waiting().count(), "problem": problem}
