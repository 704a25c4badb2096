import gzip
import re

import pytest
from django.conf import settings

from classroom.site.static_files import versioned_url

STYLE = (settings.PACKAGE / "static/ui/base.css").read_bytes()


@pytest.fixture(autouse=True)
def indexed_as_on_a_real_server(settings):
    del settings.WHITENOISE_AUTOREFRESH


@pytest.mark.django_db
def test_a_pages_files_are_compressed_and_kept_for_ever(client):
    address = re.search(r'href="(\S+/ui/base.css)"', client.get("/").text)[1]
    answer = client.get(address, headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(answer.getvalue()) == STYLE
    assert (answer["Content-Encoding"], answer["Vary"]) == ("gzip", "Accept-Encoding")
    assert "immutable" in answer["Cache-Control"]
    assert answer["Content-Type"].startswith("text/css")


@pytest.mark.parametrize("address", ["/static/ui/base.css", "/static/00000000/ui/base.css"])
def test_a_page_from_before_an_upgrade_gets_todays_file_and_does_not_keep_it(client, address):
    answer = client.get(address)
    assert (answer.getvalue(), answer["Cache-Control"]) == (STYLE, "no-cache")
    assert client.get(address, headers={"If-None-Match": answer["ETag"]}).status_code == 304


@pytest.mark.django_db
@pytest.mark.parametrize("name", ["../site/settings.py", "ui", "ui/", "nothing.css"])
def test_nothing_else_is_served(client, name):
    assert client.get(f"/static/{name}").status_code == 404


def test_the_address_changes_with_any_file(tmp_path):
    (tmp_path / "one.js").write_text("1")
    before = versioned_url(tmp_path)
    (tmp_path / "one.js").write_text("2")
    assert versioned_url(tmp_path) != before
