from celery import shared_task

from careers import arrivals


@shared_task
def enter_arrivals() -> None:
    arrivals.await_lull()
    arrivals.enter(arrivals.waiting())


@shared_task
def forget_old_arrivals() -> None:
    arrivals.forget_old()
