from django.urls import path

from classroom.library.new_forms import WAYS
from classroom.library.views import cards, decks, editor, new, printing, sharing

app_name = "library"
urlpatterns = [
    path("decks/", decks.deck_list, name="decks"),
    *(path(f"decks/new/{way}/", new.new_deck, {"way": way}, name=f"new_{way}") for way in WAYS),
    path("decks/<slug:deck_id>/", cards.cards, name="cards"),
    path("decks/<slug:deck_id>/copy/", cards.copy, name="copy"),
    path("decks/<slug:deck_id>/export/", decks.export, name="export"),
    path("decks/<slug:deck_id>/print/", printing.print_pack, name="print"),
    path("decks/<int:deck_id>/edit/", editor.editor, name="editor"),
    path("decks/<int:deck_id>/edits/", editor.edit, name="edit"),
    path("decks/<int:deck_id>/preview/", editor.preview, name="preview"),
    path("decks/<int:deck_id>/delete/", decks.delete, name="delete"),
    path("decks/<int:deck_id>/share/", sharing.share, name="share"),
    path("decks/<int:deck_id>/share/<int:teacher_id>/remove/", sharing.unshare, name="unshare"),
    path("decks/<int:deck_id>/decline/", sharing.decline, name="decline"),
]
