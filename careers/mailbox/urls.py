from django.urls import path

from careers.mailbox import views

app_name = "mailbox"
urlpatterns = [
    path("tray/", views.show_tray, name="tray"),
    path("tray/remove/", views.remove_several, name="remove_several"),
    path("tray/<int:mail_id>/", views.change, name="change"),
]
