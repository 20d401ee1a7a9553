from django.urls import path

from privacy import views

app_name = "privacy"
urlpatterns = [
    path("candidates/<int:pk>/everything.zip", views.export, name="export"),
    path("candidates/<int:pk>/erase/", views.erase, name="erase"),
    path("applications/<int:pk>/account.txt", views.account, name="account"),
]
