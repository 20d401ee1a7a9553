"""What pages of the apps below this one show of messages."""

import datetime
from collections.abc import Mapping
from typing import Any

from django import template
from django.utils import timezone

from candidates.models import Application
from careers.messages import display, states
from careers.messages.models import Message, Reply, State

WATCHED_FOR = datetime.timedelta(minutes=3)

register = template.Library()


@register.inclusion_tag("mail/_card.html", takes_context=True)
def messages_card(context: Mapping[str, Any], application: Application) -> dict[str, Any]:
    if not context.get("is_recruiter"):
        return {}
    states.cancel_outdated(application.messages.all())
    now = timezone.now()
    on_their_way = application.messages.filter(
        state__in=[State.WAITING, State.SENDING], due_at__range=(now - WATCHED_FOR, now)
    )
    return {
        "application": application,
        "history": display.history(application),
        "reminders": list(display.reminders(application)),
        "watching": on_their_way.exists(),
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
