from django.apps import AppConfig
from django.db.models.signals import pre_delete


class ReportsConfig(AppConfig):
    name = "reports"

    def ready(self) -> None:
        from reports.register import keep_counts_of_offer

        pre_delete.connect(keep_counts_of_offer, sender="offers.Offer")
