"""Move, decline and reinstate applications, and undo that. Only people call this, never a task."""

import uuid
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from msgspec import Struct, structs

from audit.inserting import insert_all
from candidates.models import Application, Phase, PoolClock
from candidates.models.applications import DecidedFields
from candidates.people.contact import note_contact
from offers.models import Offer
from scoring.models.decisions import BULKY, Decision
from scoring.review.act_log import log_acts
from scoring.review.grounds import current_grounds, explain_soon

MAX_REASON = 1000
MOST_AT_ONCE = 10_000


Change = Callable[[DecidedFields], DecidedFields]


class BatchResult(Struct):
    decisions: list[Decision]  # made, and then without their ids; or undone
    conflicts: list[int]  # applications left alone because someone changed them meanwhile
    changed_by: list[str] = []


def move_to(phase: Phase) -> Change:
    """Also reinstates a declined application."""
    return lambda state: DecidedFields(int(phase), max(int(phase), state.furthest_phase), None, "")


def advance(state: DecidedFields) -> DecidedFields:
    if state.declined_at or state.phase == Phase.HIRED:
        return state
    return move_to(Phase(state.phase + 1))(state)


def decline(reason: str) -> Change:
    """Whoever is declined already keeps their own reason."""
    now = timezone.now()
    return lambda state: (
        state
        if state.declined_at
        else structs.replace(state, declined_at=now, decline_reason=reason)
    )


def decline_or_amend(reason: str) -> Change:
    return lambda state: structs.replace(decline(reason)(state), decline_reason=reason)


def reinstate(state: DecidedFields) -> DecidedFields:
    return structs.replace(state, declined_at=None, decline_reason="")


def decide(offer: Offer, seen: Mapping[int, int], change: Change, user: User) -> BatchResult:
    """Apply a change. `seen` holds the version of each application that the user was looking at."""
    change, stored = cache(change), cache(msgspec.to_builtins)  # most are in the same few states
    # Explaining is the slow part, so it is done before anything is locked.
    grounds = current_grounds(offer, seen)
    batch, author = uuid.uuid4(), user.get_username()
    result = BatchResult([], [])
    states = {}
    with transaction.atomic():
        PoolClock.lock()
        now = timezone.now()
        for application in offer.applications.filter(pk__in=seen).order_by("pk"):
            before = application.state
            after = change(before)
            if application.version != seen[application.pk]:
                result.conflicts.append(application.pk)
            elif after != before:
                states[application.pk] = after
                result.decisions.append(
                    Decision(
                        application=application,
                        batch=batch,
                        author=author,
                        made_at=now,
                        phase=after.phase,
                        declined=after.declined_at is not None,
                        reason=after.decline_reason,
                        before=stored(before),
                        **grounds(application.pk),
                    )
                )
        _apply(states)
        insert_all(result.decisions)
        note_contact(one.application.candidate_id for one in result.decisions if _is_contact(one))
        log_acts(offer, result.decisions, user)
        explain_soon(result.decisions)
    result.changed_by = _last_deciders(result.conflicts)
    return result


@transaction.atomic
def undo(offer: Offer, batch: uuid.UUID, user: User, only: int | None = None) -> BatchResult:
    """Take back one action, or its part on `only` one application. Later decisions stand."""
    PoolClock.lock()
    in_force = Decision.objects.filter(application__offer=offer, undone_at=None)
    touched = offer.applications.filter(pk__in=in_force.filter(batch=batch).values("application"))
    if only:
        touched = touched.filter(pk=only)
    applications = touched.order_by("pk").in_bulk()
    history = in_force.filter(application__in=applications).defer(*BULKY)
    latest = {decision.application_id: decision for decision in history}
    result = BatchResult([], [])
    for pk, decision in latest.items():
        # A merge brings along decisions that were made on the other application.
        if decision.batch == batch and _led_to(decision, applications[pk]):
            decision.application = applications[pk]
            result.decisions.append(decision)
        else:
            result.conflicts.append(pk)
    _apply(
        {one.application_id: msgspec.convert(one.before, DecidedFields) for one in result.decisions}
    )
    Decision.objects.filter(pk__in=[one.pk for one in result.decisions]).update(
        undone_at=timezone.now(), undone_by=user.get_username()
    )
    log_acts(offer, result.decisions, user, undone=True)
    result.changed_by = _last_deciders(result.conflicts)
    return result


def _is_contact(decision: Decision) -> bool:
    return decision.phase >= Phase.CONTACTED and decision.phase != decision.before["phase"]


def _led_to(decision: Decision, application: Application) -> bool:
    furthest = max(decision.phase, decision.before["furthest_phase"])
    now = application.phase, application.furthest_phase, application.declined_at is not None
    return (decision.phase, furthest, decision.declined) == now


def _apply(states: dict[int, DecidedFields]) -> None:
    alike = defaultdict(list)
    for pk, state in states.items():
        alike[state].append(pk)
    for state, ids in alike.items():
        changed = Application.objects.filter(pk__in=ids)
        changed.update(**structs.asdict(state), version=F("version") + 1)


def _last_deciders(application_ids: list[int]) -> list[str]:
    history = Decision.objects.filter(application__in=application_ids)
    acts = [
        (undone_at or made_at, pk, undone_by or author)
        for pk, author, made_at, undone_by, undone_at in history.values_list(
            "application", "author", "made_at", "undone_by", "undone_at"
        )
    ]
    return sorted(set({pk: name for _, pk, name in sorted(acts)}.values()))
