from django.urls import URLPattern, path

from offers import hints, preview, views


def offer_urls(
    method_field: views.MethodField, reader: views.OfferReader, previewer: preview.Previewer
) -> tuple[list[URLPattern], str]:
    """Scoring and file readers lie above offers, so the project's URLs hand them in."""
    editor = {"method_field": method_field}
    patterns = [
        path("offers/new/", views.new, editor, name="new"),
        path("offers/draft/", views.draft, {**editor, "reader": reader}, name="draft"),
        path("offers/preview/", preview.preview, {"previewer": previewer}, name="preview"),
        path("offers/passage/", preview.rows_for_passage, name="passage"),
        path("offers/hints/", hints.hints, name="hints"),
        path("offers/related-role/", hints.accept_related_role, name="accept_related_role"),
        path("offers/<int:pk>/edit/", views.edit, editor, name="edit"),
        path("offers/<int:pk>/copy/", views.copy, editor, name="copy"),
        path("offers/<int:pk>/close/", views.close, name="close"),
        path("offers/<int:pk>/offer.json", views.export, name="export"),
    ]
    return patterns, "offers"
