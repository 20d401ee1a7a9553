"""Load what a sent form needs before the web server forks.

Otherwise each thread of each process does so at the start of the first rush, all at once.
"""

import uuid

from celery import current_app
from django.core.validators import validate_email
from django.template.loader import get_template

from careers import links


def preload() -> None:
    """It touches neither the database nor the broker."""
    validate_email("name@example.com")  # whose pattern takes 50 ms to compile
    links.shown_link(uuid.uuid4())
    for name in ("base.html", "style.css", "overview.html"):
        get_template(f"careers/public/{name}")
    # Celery imports and builds these for its first message.
    _ = current_app.backend, current_app.amqp.router, current_app.amqp.send_task_message
    current_app.connection_for_write().get_transport_cls()
