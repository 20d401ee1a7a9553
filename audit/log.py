"""Write to the event log. `detail` must never hold anything from a CV."""

from collections.abc import Iterable

from django.utils import timezone

from audit.access import Visitor
from audit.full_disk import skipped_if_disk_full
from audit.inserting import insert_all
from audit.models import Action, Event
from localisation.sentences import storable

__all__ = ["Action", "record", "record_account_change", "record_each"]


def record(
    user: Visitor | None,
    action: Action,
    *,
    offer_id: int | None = None,
    candidate_id: int | None = None,
    detail: str = "",
) -> None:
    record_each(user, action, [candidate_id], offer_id=offer_id, detail=detail)


def record_account_change(by: Visitor | None, account: object, change: str) -> None:
    detail = storable("account %(name)s: %(phrase)s", name=account, phrase=change)
    record(by, Action.CHANGED, detail=detail)


def record_each(
    user: Visitor | None,
    action: Action,
    candidate_ids: Iterable[int | None],
    *,
    offer_id: int | None = None,
    detail: str = "",
) -> None:
    """One entry for each candidate. Without a user, the product itself or a command acted."""
    actor = user.get_username() if user else storable("(system)")
    ids, now = list(candidate_ids), timezone.now()
    events = [
        Event(
            at=now, actor=actor, action=action, offer_id=offer_id, candidate_id=one, detail=detail
        )
        for one in ids
    ]
    if action in (Action.VIEWED, Action.EXPORTED):
        with skipped_if_disk_full(
            f"{actor} {action} {detail} (offer {offer_id}, candidates {ids})"
        ):
            insert_all(events)
    else:
        insert_all(events)
