from django.urls import path

from scoring.similarity import views

app_name = "similarity"
urlpatterns = [
    path("offers/<int:offer_id>/second-opinion/", views.second_opinion, name="second_opinion"),
    path("offers/<int:offer_id>/second-look/", views.second_look, name="second_look"),
    path("offers/<int:offer_id>/second-look/add/", views.add_term, name="add_term"),
    path("roles/suggestions/", views.suggest_roles, name="suggest_roles"),
]
