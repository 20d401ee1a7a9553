"""The sex under which people are counted. Nothing that names a person may import this."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy

from candidates.models import Application, Candidate, DeclaredSex, Sex, Submission

# Any other answer is counted with no answer, since so small a group could never be shown.
REST = ""
GROUPS = {
    Sex.FEMALE.value: gettext_lazy("Women"),
    Sex.MALE.value: gettext_lazy("Men"),
    REST: gettext_lazy("Other, or not stated"),
}


def sexes_of(applications: QuerySet[Application]) -> dict[int, str]:
    """By candidate: their latest answer on a form, or else what their CV states."""
    people = applications.values("candidate")
    stated = Candidate.objects.filter(pk__in=people).exclude(stated_sex="")
    forms = Submission.objects.counted().filter(file__candidate__in=people)
    declared = DeclaredSex.objects.filter(submission__in=forms)
    answers = declared.order_by("submission").values_list("submission__file__candidate", "sex")
    sexes = dict(stated.values_list("pk", "stated_sex")) | dict(answers)
    return {pk: sex for pk, sex in sexes.items() if sex in GROUPS}
