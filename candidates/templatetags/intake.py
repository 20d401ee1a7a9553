from django import template

from candidates.intake import queue
from candidates.intake.worker_health import worker_missing

register = template.Library()


@register.inclusion_tag("candidates/_worker_warning.html", takes_context=True)
def worker_warning(context: template.Context, bare: bool = False) -> dict[str, bool]:
    return {"missing": bool(context.get("is_recruiter")) and worker_missing(), "bare": bare}


@register.inclusion_tag("candidates/_rereading.html", takes_context=True)
def rereading_notice(context: template.Context) -> dict[str, int]:
    user = context.get("user")  # error pages are drawn without one
    return {"left": queue.outdated().count() if user and user.is_authenticated else 0}
