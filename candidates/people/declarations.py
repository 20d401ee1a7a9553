"""The sex that applicants declared on the form. It is for counts, never for a page about them."""

from django.db.models import QuerySet

from candidates.models import Application, DeclaredSex, Scope


def declared_sexes(applications: QuerySet[Application]) -> dict[int, str]:
    """By candidate id, from each person's latest declaration that counts."""
    rows = DeclaredSex.objects.filter(
        submission__scope__gt=Scope.NOTHING,
        submission__file__candidate__in=applications.values("candidate"),
    )
    return dict(rows.order_by("submission").values_list("submission__file__candidate", "sex"))
