"""See what became of messages, and undo, retry or download them."""

import io
import zipfile

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from audit.log import Action, record, record_each
from candidates.people.blind import shown_name
from candidates.views.navigation import is_htmx, next_url
from candidates.views.viewing import attachment, number
from careers.mail_servers import accounts
from careers.messages import calendar, display, formats, states
from careers.messages.display import ShownMessage
from careers.messages.forms import ChangeForm
from careers.messages.models import Message, Reply, State
from localisation.sentences import storable
from scoring.views.fetching import application_of

PAGE_SIZE = 50
TABS = {
    "all": Q(),
    "trouble": states.TROUBLED,
    "waiting": Q(state=State.WAITING),
    "by_hand": Q(state=State.BY_HAND),
}


def _messages() -> QuerySet[Message]:
    return Message.objects.select_related("application__offer", "application__candidate")


@requires(Role.RECRUITER)
def message_list(request: HttpRequest) -> HttpResponse:
    states.cancel_outdated(Message.objects.all())
    form, show = ChangeForm(request.GET), request.GET.get("show", "")
    batch = form.cleaned_data["batch"] if form.is_valid() else None
    chosen = _messages().filter(Q(batch=batch) if batch else TABS.get(show, Q()))
    page = Paginator(chosen.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    if not is_htmx(request):  # the page watching its own messages go
        people = {one.application.candidate_id for one in page}
        record_each(request.user, Action.VIEWED, people, detail=storable("list of messages"))
    unread = Reply.objects.filter(unread=True).select_related(
        "application__offer", "application__candidate"
    )
    context = {
        "page": page,
        "shown": [ShownMessage(one) for one in page],
        "show": show if show in TABS else "all",
        "batch": batch,
        "back": next_url(request, ""),
        "replies": [] if batch else [(one, shown_name(one.application)) for one in unread[:100]],
        "watching": batch and states.on_their_way(chosen),
        "unsent": batch and chosen.filter(states.UNSENT).count(),
        "by_hand": batch and chosen.filter(state=State.BY_HAND).count(),
        "troubled": batch
        and accounts.is_set("smtp")
        and chosen.filter(states.TROUBLED & states.UNSENT).count(),
    }
    return render(request, "mail/messages.html", context)


@requires(Role.RECRUITER)
def card(request: HttpRequest, pk: int) -> HttpResponse:
    """The application's card again, while a message is on its way."""
    context = display.card(application_of(request, pk), request.GET.urlencode())
    return render(request, "mail/_card.html", context)


@requires(Role.RECRUITER)
@require_POST
def change(request: HttpRequest) -> HttpResponse:
    chosen, user = _chosen(ChangeForm(request.POST)), user_of(request)
    states.cancel_outdated(chosen)
    if "batch" in request.POST:  # one whose fate is unknown is only ever settled by itself
        chosen = chosen.exclude(state=State.UNKNOWN)
    count, done = 0, ""
    match request.POST.get("action"):
        case "cancel":
            count = states.cancel(chosen, user)
            done = ngettext(
                "%(count)d message is cancelled.", "%(count)d messages are cancelled.", count
            )
        case "sent":
            count = states.mark_sent(chosen, user)
            done = ngettext(
                "%(count)d message is marked as sent.",
                "%(count)d messages are marked as sent.",
                count,
            )
        case "again" if accounts.is_set("smtp"):
            count = states.send_again(chosen, user)
            done = ngettext(
                "%(count)d message is tried again.", "%(count)d messages are tried again.", count
            )
    if count:
        messages.success(request, done % {"count": count})
    else:
        messages.warning(request, _("Nothing was changed: it has been sent or settled meanwhile."))
    return HttpResponseRedirect(next_url(request, reverse("outbox:list")))


@requires(Role.RECRUITER)
@require_POST
def mark_read(request: HttpRequest, pk: int) -> HttpResponse:
    """Up to the one that was shown: another may have come since."""
    last = number(request.POST.get("reply", ""))
    application_of(request, pk).replies.filter(pk__lte=last).update(unread=False)
    return HttpResponseRedirect(next_url(request, reverse("outbox:list")))


@requires(Role.RECRUITER)
def download(request: HttpRequest, message_id: int, as_calendar: bool = False) -> FileResponse:
    states.cancel_outdated(Message.objects.filter(pk=message_id))
    message = get_object_or_404(_messages(), pk=message_id)
    if not ShownMessage(message).can_hand_over or (as_calendar and not message.calendar_uid):
        raise Http404
    _log_export(request, message)
    if as_calendar:
        data = calendar.calendar_file(message, message.text().subject)
        return attachment(data, formats.CALENDAR_NAME, "text/calendar; charset=utf-8")
    return attachment(formats.as_draft(message), _file_name(message), "message/rfc822")


@requires(Role.RECRUITER)
def download_batch(request: HttpRequest) -> FileResponse:
    chosen = _chosen(ChangeForm(request.GET))
    states.cancel_outdated(chosen)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for message in chosen.iterator():
            if ShownMessage(message).can_hand_over:
                archive.writestr(_file_name(message), formats.as_draft(message))
                _log_export(request, message)
        if not archive.namelist():
            raise Http404
    return attachment(packed.getvalue(), "messages.zip", "application/zip")


def _chosen(form: ChangeForm) -> QuerySet[Message]:
    if not form.is_valid():
        raise Http404
    batch, ids = form.cleaned_data["batch"], form.cleaned_data["ids"]
    return _messages().filter(Q(batch=batch) if batch else Q(pk__in=ids))


def _file_name(message: Message) -> str:
    return f"{message.kind}-{message.pk}.eml"


def _log_export(request: HttpRequest, message: Message) -> None:
    application = message.application
    about = {"offer_id": application.offer_id, "candidate_id": application.candidate_id}
    record(request.user, Action.EXPORTED, detail=storable("message"), **about)
