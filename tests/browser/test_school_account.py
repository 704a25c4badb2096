"""Signing in at oidc-provider-mock, a provider that was written without Kortlek in mind."""

import time
from urllib.parse import urlsplit

import httpx
import oidc_provider_mock
import pytest
from oidc_provider_mock._storage import AuthorizationCode
from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.roster.enrolment import create_class
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PATIENCE_MS, SCREENS
from tests.classroom.sso.serving import serving_at_a_known_address


@pytest.fixture
def server(transactional_db, monkeypatch):
    kortlek = serving_at_a_known_address()
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    # It asks who you are every time, but leaves out the claim that says when.
    monkeypatch.setattr(AuthorizationCode, "get_auth_time", lambda code: int(time.time()))
    strict = {"require_client_registration": True, "require_nonce": True}
    with oidc_provider_mock.run_server_in_thread(**strict) as provider:
        # Another site than 127.0.0.1, so the cookies have to survive a visit elsewhere.
        issuer = f"http://localhost:{provider.server_port}"
        registration = {"redirect_uris": [f"{kortlek.url}/sso/callback/"]}
        client = httpx.post(f"{issuer}/oauth2/clients", json=registration, trust_env=False).json()
        monkeypatch.setenv("KORTLEK_OIDC_ISSUER", issuer)
        monkeypatch.setenv("KORTLEK_OIDC_CLIENT_ID", client["client_id"])
        monkeypatch.setenv("KORTLEK_OIDC_CLIENT_SECRET", client["client_secret"])
        monkeypatch.setenv("KORTLEK_OIDC_NAME", "Skolkonto")
        with kortlek:
            yield kortlek


def test_a_pupil_links_logs_out_and_comes_back(chromium, server):
    teacher = Teacher.objects.create_user("ingrid")
    school_class = create_class(teacher, "9B", ["Åke Lindqvist", "Sølvi Bråten"])
    pupil = school_class.students.get(name="Åke Lindqvist")
    context = chromium.new_context(base_url=server.url, **SCREENS["chromebook"])
    context.set_default_timeout(PATIENCE_MS)
    # The mock's own pages ask for a style sheet on the internet.
    context.route(lambda url: urlsplit(url).hostname not in ("127.0.0.1", "localhost"), _refuse)
    page, asked = context.new_page(), []
    page.on("request", lambda request: asked.append(request.url))

    def press(name):
        page.get_by_role("button", name=name).click()

    def sign_in_as(subject):
        page.get_by_placeholder("sub").fill(subject)
        press("Authorize")

    page.goto("/")
    assert all(url.startswith(server.url) for url in asked)
    press("Log in with Skolkonto")
    sign_in_as("åke")
    page.get_by_label("The code on your login card").fill(pupil.code)
    assert_accessible(page, "linking a pupil")
    press("Link and log in")
    expect(page.get_by_text("Your account is linked")).to_be_visible()
    assert not [url for url in asked if pupil.code[:4] in url and pupil.code[5:] in url]

    press("Log out")
    press("End session")
    press("Log in with Skolkonto")
    sign_in_as("åke")
    expect(page.get_by_text(pupil.name)).to_be_visible()

    page.goto("/card/")
    press("Log in with Skolkonto")
    press("Deny")
    expect(page.get_by_text("It was cancelled")).to_be_visible()
    assert_accessible(page, "a cancelled login")


def _refuse(route):
    route.abort()
