from django.urls import path

from reports.views import by_sex, hiring

app_name = "reports"

urlpatterns = [
    path("", hiring.overview, name="overview"),
    path("ranking/", hiring.ranking, name="ranking"),
    path("people/", hiring.people, name="people"),
    path("report.xlsx", hiring.spreadsheet, name="spreadsheet"),
    path("impact/", by_sex.impact, name="impact"),
    path("impact.xlsx", by_sex.impact_spreadsheet, name="impact_spreadsheet"),
    path("register/", by_sex.register, name="register"),
    path("register.xlsx", by_sex.register_spreadsheet, name="register_spreadsheet"),
    path("count-again/", by_sex.count_again, name="count_again"),
]
