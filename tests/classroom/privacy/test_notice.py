from django.apps import apps
from django.urls import reverse
from django.utils.html import escape

from classroom.privacy import inventory, retention

ENTRIES = inventory.OF_PUPILS + inventory.OF_OTHERS


def test_the_page_accounts_for_every_stored_field():
    stored = {
        (model._meta.label, field.name)
        for model in apps.get_models()
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if not field.auto_created
    }
    listed = {
        (label, name)
        for fields in (inventory.IMPERSONAL, *(entry.fields for entry in ENTRIES))
        for label, names in fields.items()
        for name in names.split()
    }
    assert stored == listed, "Say in classroom/privacy/inventory.py what is stored, and why."


def test_anyone_can_read_it_from_the_login_page(school_class, client):
    retention.choose(12)
    assert reverse("privacy:notice") in client.get("/").text
    page = client.get(reverse("privacy:notice")).text
    assert "<b>12 months</b>" in page
    assert all(escape(str(text)) in page for e in ENTRIES for text in (e.what, e.why, e.kept))
    assert "ingrid" not in page
