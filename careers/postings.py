"""A published offer as the world sees it. Pages, feeds and structured data take nothing else."""

import re
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.formats import number_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from careers.advert_html import advert_html
from careers.models import Company
from offers.models import Contract, Offer, PayPeriod
from vocabulary.text.language import advert_language

EMPLOYMENT_TYPES = {
    Contract.PERMANENT: "FULL_TIME",
    Contract.FIXED_TERM: "TEMPORARY",
    Contract.PART_TIME: "PART_TIME",
    Contract.FREELANCE: "CONTRACTOR",
    Contract.INTERNSHIP: "INTERN",
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Posting:
    def __init__(self, offer: Offer) -> None:
        self._offer = offer
        self.id, self.published_at = offer.pk, offer.published_at or offer.created_at
        self.title, self.place = xml_text(offer.title), xml_text(offer.place)
        self.path = reverse("careers:job", args=[offer.pk])

    @cached_property
    def language(self) -> str:
        return advert_language(f"{self.title} {self._offer.description[:2000]}")

    @property
    def facts(self) -> list[str]:
        offer = self._offer
        remote = _("Remote") if offer.remote else ""
        return list(filter(None, (self.place, remote, offer.get_contract_display(), self.pay)))

    @property
    def pay(self) -> str:
        offer = self._offer
        low, high = (_amount(one) for one in (offer.pay_min, offer.pay_max))
        if not low and not high:
            return ""
        if low and high:
            wording = "%(low)s %(currency)s" if low == high else "%(low)s–%(high)s %(currency)s"
        else:
            wording = _("From %(low)s %(currency)s") if low else _("Up to %(high)s %(currency)s")
        period = {
            PayPeriod.YEAR: _("%(pay)s a year"),
            PayPeriod.MONTH: _("%(pay)s a month"),
            PayPeriod.DAY: _("%(pay)s a day"),
            PayPeriod.HOUR: _("%(pay)s an hour"),
        }[PayPeriod(offer.pay_period)]
        return period % {
            "pay": wording % {"low": low, "high": high, "currency": offer.pay_currency}
        }

    @cached_property
    def description(self) -> SafeString:
        return advert_html(xml_text(self._offer.description), self.title)

    def structured_data(self, company: Company, origin: str) -> dict[str, Any]:
        """A schema.org JobPosting."""
        offer = self._offer
        logo = company.logo_digest and origin + reverse("careers:logo")
        address = _filled(addressLocality=self.place, addressCountry=company.country)
        pay = _filled(minValue=offer.pay_min, maxValue=offer.pay_max)
        return _filled(
            **{"@context": "https://schema.org", "@type": "JobPosting"},
            title=self.title,
            description=self.description or self.title,
            datePosted=self.published_at.date().isoformat(),
            url=origin + self.path,
            directApply=True,
            identifier=_thing("PropertyValue", name=company.name, value=str(self.id)),
            hiringOrganization=_thing(
                "Organization", name=company.name, sameAs=company.website, logo=logo
            ),
            employmentType=offer.contract and EMPLOYMENT_TYPES[Contract(offer.contract)],
            jobLocation=address
            and (self.place or not offer.remote)
            and _thing("Place", address=_thing("PostalAddress", **address)),
            jobLocationType=offer.remote and "TELECOMMUTE",
            applicantLocationRequirements=offer.remote
            and company.country
            and _thing("Country", name=company.country),
            baseSalary=pay
            and _thing(
                "MonetaryAmount",
                currency=offer.pay_currency,
                value=_thing(
                    "QuantitativeValue",
                    unitText=offer.pay_period.upper(),
                    **{bound: float(amount) for bound, amount in pay.items()},
                ),
            ),
        )


def xml_text(text: str) -> str:
    """Pasted text can hold control characters, for which a whole feed would be refused."""
    return _NOT_IN_XML.sub(" ", text)


def _amount(amount: Decimal | None) -> str:
    if not amount:
        return ""
    return number_format(amount, 2 if amount % 1 else 0, force_grouping=True)


def _thing(kind: str, **properties: Any) -> dict[str, Any]:
    return {"@type": kind, **_filled(**properties)}


def _filled(**properties: Any) -> dict[str, Any]:
    return {name: value for name, value in properties.items() if value}
