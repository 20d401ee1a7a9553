from django.urls import path

from careers.messages.views import tracking, writing

app_name = "outbox"
urlpatterns = [
    path("offers/<int:pk>/write/", writing.write, name="write"),
    path("applications/<int:pk>/messages/", tracking.card, name="card"),
    path("applications/<int:pk>/replies/read/", tracking.mark_read, name="mark_read"),
    path("messages/", tracking.message_list, name="list"),
    path("messages/change/", tracking.change, name="change"),
    path("messages/drafts.zip", tracking.download_batch, name="download_batch"),
    path("messages/<int:message_id>.eml", tracking.download, name="download"),
    path(
        "messages/<int:message_id>.ics", tracking.download, {"as_calendar": True}, name="calendar"
    ),
]
