from django import template

from candidates.intake.worker_health import worker_alive

register = template.Library()


@register.inclusion_tag("candidates/_worker_warning.html", takes_context=True)
def worker_warning(context: template.Context, bare: bool = False) -> dict[str, bool]:
    return {"missing": bool(context.get("is_recruiter")) and not worker_alive(), "bare": bare}
