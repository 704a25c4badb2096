import subprocess
import sys

import pytest

from classroom.sso.configuration import PREFIX, fault_in, provider_in

WHOLE = {"ISSUER": "https://localhost", "CLIENT_ID": "a", "CLIENT_SECRET": "hush", "NAME": "Konto"}
URL = "https://kortlek.example.org"


def environment(given):
    return {PREFIX + name: value for name, value in given.items()}


@pytest.mark.parametrize(
    ("changes", "url", "named"),
    [
        ({"CLIENT_SECRET": " "}, URL, "needs KORTLEK_OIDC_CLIENT_SECRET"),
        ({"ISSUER": "", "NAME": ""}, URL, "needs KORTLEK_OIDC_ISSUER, KORTLEK_OIDC_NAME"),
        ({"SECRET": "hush"}, URL, "KORTLEK_OIDC_SECRET is not a setting"),
        ({"ISSUER": "http://login.example.org"}, URL, "KORTLEK_OIDC_ISSUER"),
        ({"ISSUER": "https://[::1"}, URL, "KORTLEK_OIDC_ISSUER"),
        ({"ISSUER": "https://localhost/.well-known/openid-configuration"}, URL, "_ISSUER"),
        ({"NAME": "n" * 31}, URL, "at most 30 characters"),
        ({"CLIENT_ID": "a\nb"}, URL, "KORTLEK_OIDC_CLIENT_ID"),
        ({}, "http://kortlek.example.org", "needs --url"),
        ({}, None, "needs --url"),
        ({}, URL, "needs the extra 'sso'"),
    ],
)
def test_serve_names_what_is_wrong_in_one_line(kortlek, monkeypatch, tmp_path, changes, url, named):
    for name, value in environment(WHOLE | changes).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setitem(sys.modules, "joserfc", None)
    options = ["--data", tmp_path / "data", "--host", "127.0.0.1", *(["--url", url] if url else [])]
    status, printed, error = kortlek("serve", *options)
    assert (status, printed, error.count("\n")) == (2, "", 1)
    assert named in error
    assert "hush" not in error
    assert not (tmp_path / "data").exists()


def test_feide_needs_no_name():
    feide = environment(WHOLE | {"ISSUER": "https://auth.dataporten.no", "NAME": ""})
    assert fault_in(feide | {"KORTLEK_URL": URL}) is None
    assert provider_in(feide).name == "Feide"


def test_without_a_provider_no_page_offers_one(client, as_teacher, teacher, pupil):
    pages = [client.get("/"), client.get("/teacher/")]
    pages += map(as_teacher(teacher).get, ["/teacher/account/", f"/pupils/{pupil.pk}/edit/"])
    for page in pages:
        assert page.status_code == 200
        assert not [word for word in ("/sso/", "link/", "School account") if word in page.text]


def test_without_a_provider_the_extra_is_not_imported():
    script = (
        "import sys, classroom.site.asgi, classroom.site.urls, classroom.sso.templatetags.sso;"
        "print({'httpx', 'joserfc'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
