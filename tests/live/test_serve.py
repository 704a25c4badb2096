"""`kortlek serve`, as it comes."""

import re
import stat
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests import forking
from tests.serving import ForkedServer, Server

pytestmark = pytest.mark.sqlite
fetch = build_opener(ProxyHandler({})).open


def test_it_sets_itself_up_and_is_safe_as_it_comes(tmp_path):
    data = tmp_path / "new" / "folder"
    with Server(data) as server:
        assert f"Pupils go to    {server.url}" in server.printed
        assert fetch(f"{server.url}/healthz").status == 200
        assert fetch(f"{server.url}/static/ui/base.css").status == 200
        setup = fetch(re.search(r"http://\S+/setup/\S+", server.printed)[0])
        assert "default-src 'none'" in setup.headers["Content-Security-Policy"]
        assert "no-store" in setup.headers["Cache-Control"]
        with pytest.raises(HTTPError) as missing:
            fetch(f"{server.url}/no/such/page")
        assert "There is nothing here" in missing.value.read().decode()

        for private in (data, data / "secret-key", data / "kortlek.sqlite3"):
            assert stat.S_IMODE(private.stat().st_mode) & 0o077 == 0
        key = (data / "secret-key").read_text()
    with ForkedServer(data):
        assert (data / "secret-key").read_text() == key


def refusal_from(*options):
    status, output, errors = forking.run("serve", "--host", "127.0.0.1", *options)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    return errors


def test_a_port_in_use_gets_one_clear_line(server, tmp_path):
    assert "already in use" in refusal_from("--port", server.port, "--data", tmp_path)


def test_a_data_folder_that_cannot_be_used_gets_one_clear_line(tmp_path):
    (tmp_path / "kortlek.sqlite3").write_text("These are my notes, not a database.\n" * 50)
    assert "not a database" in refusal_from("--port", 0, "--data", tmp_path)
    assert "data folder" in refusal_from("--port", 0, "--data", tmp_path / "kortlek.sqlite3")
    assert "0 to 65535" in refusal_from("--port", 70000)
