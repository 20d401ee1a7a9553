"""What pages of the apps below this one show of messages."""

from collections.abc import Mapping
from typing import Any

from django import template

from candidates.models import Application
from careers.messages import display, states
from careers.messages.models import Message, Reply, State

register = template.Library()


@register.inclusion_tag("mail/_card.html", takes_context=True)
def messages_card(context: Mapping[str, Any], application: Application) -> dict[str, Any]:
    if not context.get("is_recruiter"):
        return {}
    return display.card(application, context["request"].GET.urlencode())


@register.inclusion_tag("mail/_card_link.html", takes_context=True)
def messages_link(context: Mapping[str, Any], application: Application) -> dict[str, Any]:
    """The card is far down the page, so what is urgent in it is said at the top."""
    if not context.get("is_recruiter"):
        return {}
    states.cancel_outdated(application.messages.all())
    return {
        "shown": True,
        "troubled": application.messages.filter(states.TROUBLED).exists(),
        "unread": application.replies.filter(unread=True).exists(),
        "untold": any(display.reminders(application)),
    }


@register.inclusion_tag("mail/_to_do.html", takes_context=True)
def messages_to_do(context: Mapping[str, Any]) -> dict[str, int]:
    if not context.get("is_recruiter"):
        return {}
    return {
        "troubled": Message.objects.filter(states.TROUBLED).count(),
        "by_hand": Message.objects.filter(state=State.BY_HAND).count(),
        "replies": Reply.objects.filter(unread=True).count(),
    }
