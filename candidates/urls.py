from django.urls import path

from candidates.views import correcting, duplicates, files, merging, people, reports, uploading

app_name = "candidates"

urlpatterns = [
    path("upload/", uploading.upload, name="upload"),
    path("offers/<int:offer_id>/upload/", uploading.upload, name="offer_upload"),
    path("uploads/<int:upload_id>/chunks/<int:chunk>/", uploading.chunk, name="chunk"),
    path("uploads/<int:upload_id>/", reports.report, name="report"),
    path("uploads/<int:upload_id>/retry/", reports.retry, name="retry"),
    path("uploads/<int:upload_id>/items/<int:item_id>/", reports.change_item, name="item"),
    path("candidates/<int:candidate_id>/", people.detail, name="detail"),
    path("candidates/<int:candidate_id>/original/", people.original, name="original"),
    path("candidates/<int:candidate_id>/export/<slug:format>/", people.export, name="export"),
    path("candidates/<int:candidate_id>/cv.docx", people.word_file, {"anonymous": False}, "word"),
    path(
        "candidates/<int:candidate_id>/anonymous-cv.docx",
        people.word_file,
        {"anonymous": True},
        "anonymous_word",
    ),
    path("candidates/<int:candidate_id>/files/", uploading.add_to_candidate, name="add_files"),
    path("candidates/<int:candidate_id>/correct/", correcting.correct, name="correct"),
    path("candidates/<int:candidate_id>/merge/", merging.merge_by_hand, name="merge"),
    path("files/", files.unowned, name="unowned"),
    path("files/<int:file_id>/", files.detail, name="file"),
    path("files/<int:file_id>/download/", files.download, name="download"),
    path("files/<int:file_id>/change/", files.change, name="change_file"),
    path("duplicates/", duplicates.suggestions, name="duplicates"),
    path("duplicates/<int:suggestion_id>/", merging.compare, name="compare"),
    path("duplicates/undo-merge/", merging.undo_merge, name="undo_merge"),
]
