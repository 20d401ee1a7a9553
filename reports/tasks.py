from celery import shared_task

from reports import counts_by_sex, register


@shared_task
def renew_counts() -> None:
    register.drop_old_years()
    counts_by_sex.renew_if_old()
