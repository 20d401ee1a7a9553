from django.urls import path

from careers.messages.views import following, writing

app_name = "outbox"
urlpatterns = [
    path("offers/<int:pk>/write/", writing.write, name="write"),
    path("applications/<int:pk>/messages/", following.card, name="card"),
    path("applications/<int:pk>/replies/read/", following.mark_read, name="mark_read"),
    path("messages/", following.message_list, name="list"),
    path("messages/change/", following.change, name="change"),
    path("messages/drafts.zip", following.download_batch, name="download_batch"),
    path("messages/<int:message_id>.eml", following.download, name="download"),
    path(
        "messages/<int:message_id>.ics", following.download, {"as_calendar": True}, name="calendar"
    ),
]
