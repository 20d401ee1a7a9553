"""Add, change and remove the questions of an offer's application form."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from audit.access import Visitor
from audit.log import Action, record
from localisation.sentences import storable
from offers.drafting.questions import Proposal, propose_questions
from offers.models import Offer, Question
from vocabulary.store import current_lexicon

MOST_QUESTIONS = 15


class TooManyQuestions(ValueError):
    def __init__(self) -> None:
        super().__init__(
            _("An offer can ask at most %(most)s questions.") % {"most": MOST_QUESTIONS}
        )


def proposals(offer: Offer) -> list[Proposal]:
    """What the advert suggests, and the offer does not ask yet."""
    asked = set(offer.questions.asked().values_list("text", flat=True)) if offer.pk else set()
    proposed = propose_questions(offer.description, current_lexicon())
    return [one for one in proposed if one.text not in asked]


def add_proposed(offer: Offer, texts: Collection[str], user: Visitor) -> None:
    for one in proposals(offer) if texts else []:
        if one.text in texts:
            save_question(Question(offer=offer, text=one.text, kind=one.kind), user)


@transaction.atomic
def save_question(question: Question, user: Visitor) -> None:
    others = question.offer.questions.exclude(pk=question.pk)
    if not question.removed and others.filter(removed=False).count() >= MOST_QUESTIONS:
        raise TooManyQuestions
    if question.pk is None:
        question.position = (others.aggregate(last=Max("position"))["last"] or 0) + 1
    question.save()
    if question.removed:
        detail = storable("question “%(text)s” is removed", text=question.text)
    elif question.is_knockout:
        detail = storable("question “%(text)s” is a knock-out", text=question.text)
    else:
        detail = storable("question “%(text)s” is asked", text=question.text)
    record(user, Action.CHANGED, offer_id=question.offer_id, detail=detail)


@transaction.atomic
def move_up(question: Question) -> None:
    earlier = question.offer.questions.asked().filter(position__lt=question.position).last()
    if earlier:
        earlier.position, question.position = question.position, earlier.position
        Question.objects.bulk_update([earlier, question], ["position"])


def copy_questions(original: Offer, offer: Offer) -> None:
    for question in original.questions.asked():
        question.pk, question.offer = None, offer
        question.save()
