from django.urls import path

from vocabulary import views

app_name = "vocabulary"
urlpatterns = [path("vocabulary/complete/", views.complete, name="complete")]
