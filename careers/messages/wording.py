"""The built-in templates, and how one becomes a message."""

import datetime
import re
from collections.abc import Mapping
from typing import NamedTuple

from django.db import models
from django.utils import dateformat, timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy


class Kind(models.TextChoices):
    RECEIVED = "received", pgettext_lazy("kind of message", "Application received")
    INVITATION = "invitation", pgettext_lazy("kind of message", "Invitation")
    CANCELLATION = "cancellation", pgettext_lazy("kind of message", "Interview cancelled")
    DECLINED = "declined", pgettext_lazy("kind of message", "Declined")
    FREE = "free", pgettext_lazy("kind of message", "Free text")


class Language(models.TextChoices):
    ENGLISH = "en", gettext_lazy("English")
    PORTUGUESE = "pt", gettext_lazy("Portuguese")
    FRENCH = "fr", gettext_lazy("French")


class Wording(NamedTuple):
    subject: str
    body: str

    @property
    def placeholders(self) -> set[str]:
        return {name for text in self for _, name in _PLACEHOLDER.findall(text)}


_USUAL = ("name", "job", "company", "sender")
PLACEHOLDERS: dict[str, tuple[str, ...]] = {
    # Nothing that a stranger typed, or the form could carry their words to any address.
    Kind.RECEIVED: ("job", "company"),
    Kind.INVITATION: (*_USUAL, "when", "minutes", "place"),
    Kind.CANCELLATION: (*_USUAL, "when"),
    Kind.DECLINED: _USUAL,
    Kind.FREE: _USUAL,
}
_PLACEHOLDER = re.compile(r"( ?)\{ *(\w+) *\}")

_EN = "Hello {name},\n\n%s\n\nKind regards,\n{sender}\n{company}"
_PT = "Olá {name},\n\n%s\n\nCom os melhores cumprimentos,\n{sender}\n{company}"
_FR = "Bonjour {name},\n\n%s\n\nCordialement,\n{sender}\n{company}"
BUILT_IN: dict[tuple[str, str], Wording] = {
    (Kind.RECEIVED, "en"): Wording(
        "We have received your application: {job}",
        "Hello,\n\nThank you for applying for the position of {job}. Your application has "
        "arrived, and we will write to you once we have looked at it.\n\nIf you did not apply, "
        "you need do nothing.\n\nKind regards,\n{company}",
    ),
    (Kind.RECEIVED, "pt"): Wording(
        "Recebemos a sua candidatura: {job}",
        "Olá,\n\nAgradecemos a sua candidatura à vaga de {job}. Já a recebemos e entraremos em "
        "contacto consigo depois de a analisarmos.\n\nSe não se candidatou, não precisa de fazer "
        "nada.\n\nCom os melhores cumprimentos,\n{company}",
    ),
    (Kind.RECEIVED, "fr"): Wording(
        "Nous avons bien reçu votre candidature : {job}",
        "Bonjour,\n\nMerci d’avoir postulé à l’offre « {job} ». Votre candidature nous est bien "
        "parvenue, et nous vous écrirons après l’avoir étudiée.\n\nSi vous n’avez pas postulé, "
        "vous n’avez rien à faire.\n\nCordialement,\n{company}",
    ),
    (Kind.INVITATION, "en"): Wording(
        "Interview: {job}",
        _EN % "We would like to meet you to talk about the position of {job}.\n\nWhen: {when}\n"
        "Length: {minutes} minutes\nWhere: {place}\n\nPlease reply to say that you can come, or "
        "to suggest another time.",
    ),
    (Kind.INVITATION, "pt"): Wording(
        "Entrevista: {job}",
        _PT % "Gostaríamos de conversar consigo sobre a vaga de {job}.\n\nQuando: {when}\n"
        "Duração: {minutes} minutos\nOnde: {place}\n\nResponda, por favor, para confirmar a sua "
        "presença ou sugerir outro horário.",
    ),
    (Kind.INVITATION, "fr"): Wording(
        "Entretien : {job}",
        _FR % "Nous aimerions vous rencontrer au sujet de l’offre « {job} ».\n\nDate : {when}\n"
        "Durée : {minutes} minutes\nLieu : {place}\n\nMerci de nous répondre pour confirmer "
        "votre présence ou proposer un autre horaire.",
    ),
    (Kind.CANCELLATION, "en"): Wording(
        "Interview cancelled: {job}",
        _EN % "We have to cancel the interview that was planned for {when}. We are sorry for "
        "the inconvenience.",
    ),
    (Kind.CANCELLATION, "pt"): Wording(
        "Entrevista cancelada: {job}",
        _PT % "Temos de cancelar a entrevista que estava marcada para {when}. Pedimos desculpa "
        "pelo incómodo.",
    ),
    (Kind.CANCELLATION, "fr"): Wording(
        "Entretien annulé : {job}",
        _FR % "Nous devons annuler l’entretien prévu le {when}. Veuillez nous excuser pour ce "
        "contretemps.",
    ),
    (Kind.DECLINED, "en"): Wording(
        "Your application: {job}",
        _EN % "Thank you for applying for the position of {job}, and for the time that you gave "
        "to it. We have decided not to take your application further.\n\nWe wish you well in "
        "your search.",
    ),
    (Kind.DECLINED, "pt"): Wording(
        "A sua candidatura: {job}",
        _PT % "Agradecemos a sua candidatura à vaga de {job} e o tempo que lhe dedicou. "
        "Decidimos não avançar com a sua candidatura.\n\nDesejamos-lhe o maior sucesso na sua "
        "procura.",
    ),
    (Kind.DECLINED, "fr"): Wording(
        "Votre candidature : {job}",
        _FR % "Merci d’avoir postulé à l’offre « {job} » et du temps que vous y avez consacré. "
        "Nous avons décidé de ne pas donner suite à votre candidature.\n\nNous vous souhaitons "
        "une pleine réussite dans vos recherches.",
    ),
    (Kind.FREE, "en"): Wording("About your application: {job}", _EN % ""),
    (Kind.FREE, "pt"): Wording("Sobre a sua candidatura: {job}", _PT % ""),
    (Kind.FREE, "fr"): Wording("Au sujet de votre candidature : {job}", _FR % ""),
}

LINK_INTRODUCTIONS = {
    "en": "By this personal link you can confirm your address, see what we read from your CV, "
    "withdraw, or ask for your data or its erasure. Do not pass it on.",
    "pt": "Nesta ligação pessoal pode confirmar o seu endereço, ver o que lemos do seu CV, retirar "
    "a candidatura ou pedir os seus dados ou o respetivo apagamento. Não a partilhe.",
    "fr": "Ce lien personnel vous permet de confirmer votre adresse, de voir ce que nous avons lu "
    "dans votre CV, de retirer votre candidature, ou de demander vos données ou leur effacement. "
    "Ne le transmettez pas.",
}
_MOMENTS = {
    "en": r"l j F Y \a\t H:i",
    "pt": r"l, j \d\e F \d\e Y, à\s H:i",
    "fr": r"l j F Y à H \h i",
}


def unknown_placeholders(kind: str, text: str) -> str:
    """What to tell whoever wrote one that this kind of message cannot fill in."""
    for _space, name in _PLACEHOLDER.findall(text):
        if name not in PLACEHOLDERS[kind]:
            problem = _("%(unknown)s cannot be filled in. Use %(known)s.")
            return problem % {"unknown": f"{{{name}}}", "known": listed(kind)}
    return ""


def listed(kind: str) -> str:
    return ", ".join(f"{{{name}}}" for name in PLACEHOLDERS[kind])


def filled(wording: Wording, values: Mapping[str, str]) -> Wording:
    """In one pass, so that a value is never read as a placeholder."""

    def value(found: re.Match[str]) -> str:
        text = one_line(values.get(found[2], ""))
        return found[1] + text if text else ""

    subject, body = (_PLACEHOLDER.sub(value, text) for text in wording)
    # A line that held only an empty value, as a signature may, goes with it.
    lines = zip(wording.body.split("\n"), body.split("\n"), strict=True)
    body = "\n".join(after for before, after in lines if after.strip() or not before.strip())
    return Wording(one_line(subject), body.strip())


def one_line(text: str) -> str:
    return "".join(char for char in " ".join(text.split()) if char.isprintable())


def spelled_moment(moment: datetime.datetime, language: str) -> str:
    local = timezone.localtime(moment)
    with translation.override(language):
        words = dateformat.format(local, _MOMENTS[language])
    zone = timezone.get_current_timezone_name().replace("_", " ")
    return f"{words if language == 'en' else words.lower()} ({zone})"
