from django.urls import path

from scoring.views import (
    application,
    board,
    deciding,
    insight,
    offer_deletion,
    ranking,
    talent,
    verdicts,
)

app_name = "scoring"
urlpatterns = [
    path("offers/<int:pk>/", ranking.ranking, name="ranking"),
    path("offers/<int:pk>/board/", board.board, name="board"),
    path("offers/<int:pk>/arrivals/", ranking.arrivals_stamp, name="arrivals"),
    path("offers/<int:pk>/matching/", ranking.matching, name="matching"),
    path("offers/<int:pk>/ranking.<slug:file_type>", ranking.export, name="export"),
    path("offers/<int:pk>/weights/", ranking.weights, name="weights"),
    path("offers/<int:pk>/delete/", offer_deletion.delete, name="delete_offer"),
    path("offers/<int:pk>/decide/", deciding.decide, name="decide"),
    path("offers/<int:pk>/clear/", deciding.clear, name="clear"),
    path("offers/<int:pk>/ask/", deciding.ask, name="ask"),
    path("offers/<int:pk>/undo/<uuid:batch>/", deciding.undo, name="undo"),
    path("offers/<int:pk>/picture/", insight.picture, name="picture"),
    path("offers/<int:pk>/compare/", insight.compare, name="compare"),
    path("offers/<int:pk>/review/", insight.review, name="review"),
    path("offers/<int:pk>/shortlist/", insight.shortlist, name="shortlist"),
    path("offers/<int:pk>/pool/", talent.offer_pool, name="offer_pool"),
    path("offers/<int:pk>/pool/<int:candidate>/", talent.prospect, name="prospect"),
    path("offers/<int:pk>/pool/add/", talent.add, name="add"),
    path("applications/<int:pk>/", application.application, name="application"),
    path("applications/<int:pk>/explanation/", application.explanation, name="explanation"),
    path("applications/<int:pk>/decisions/<int:decision>/", application.grounds, name="grounds"),
    path("applications/<int:pk>/interview/", application.interview, name="interview"),
    path("applications/<int:pk>/notes/", application.add_note, name="add_note"),
    path(
        "applications/<int:pk>/notes/<int:note>/delete/",
        application.delete_note,
        name="delete_note",
    ),
    path("applications/<int:pk>/verdict/", verdicts.verdict, name="verdict"),
    path("verdicts/", verdicts.queue, name="verdict_queue"),
    path("pool/", talent.pool, name="pool"),
    path("candidates/<int:pk>/offers/", talent.best_offers, name="best_offers"),
]
