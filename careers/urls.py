from django.urls import path

from careers.views import applicant, feeds, jobs, publishing, requests

app_name = "careers"

LINK = "jobs/application/<slug:token>/"

urlpatterns = [
    # Public: careers.gate answers whatever begins with "jobs/".
    path("jobs/", jobs.jobs, name="jobs"),
    path("jobs/<int:offer_id>/", jobs.job, name="job"),
    path("jobs/logo.png", jobs.logo, name="logo"),
    path("jobs/feed.xml", feeds.atom, name="feed"),
    path("jobs/boards.xml", feeds.boards, name="boards"),
    path(LINK, applicant.overview, name="link"),
    path(f"{LINK}data/", applicant.data, name="data"),
    path(f"{LINK}cv/", applicant.reading, name="reading"),
    path(f"{LINK}cv/<slug:part>/<int:position>/", applicant.correct, name="correct"),
    # For recruiters.
    path("offers/<int:pk>/careers/", publishing.publishing, name="publishing"),
    path("offers/<int:pk>/questions/new/", publishing.question, name="new_question"),
    path("offers/<int:pk>/questions/<int:question_id>/", publishing.question, name="question"),
    path("requests/", requests.overview, name="requests"),
    path("requests/<int:request_id>/", requests.answer_request, name="request"),
    path(
        "requests/corrections/<int:correction_id>/", requests.answer_correction, name="correction"
    ),
    path(
        "requests/submissions/<int:submission_id>/", requests.answer_submission, name="submission"
    ),
    path("requests/stuck/<int:arrival_id>/", requests.answer_stuck, name="stuck"),
    path("requests/stuck/<int:arrival_id>/file/", requests.stuck_file, name="stuck_file"),
]
