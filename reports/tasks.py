from celery import shared_task

from reports import census, register


@shared_task
def keep_up() -> None:
    register.drop_old_years()
    census.renew_if_old()
