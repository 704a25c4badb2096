import pytest

from classroom.sso import calls, configuration
from tests.classroom.sso.browsing import Browser
from tests.classroom.sso.provider import CLIENT_ID, SECRET, Provider


@pytest.fixture
def provider(settings, monkeypatch):
    running = Provider()
    settings.SSO = configuration.Provider(running.url, CLIENT_ID, SECRET, "Skolkonto")
    settings.PUBLIC_URL = "http://testserver"
    # An earlier test's provider may have had the same port.
    monkeypatch.setattr(calls, "_cache", {})
    yield running
    running.stop()


@pytest.fixture
def browser(provider, db):
    def new(teacher=None):
        opened = Browser(provider)
        if teacher:
            opened.force_login(teacher)
        return opened

    return new


@pytest.fixture
def pupil(school_class):
    return school_class.students.get(name="Åke Lindqvist")


@pytest.fixture
def classmate(school_class):
    return school_class.students.get(name="Nora Berg")


@pytest.fixture
def linked(browser, pupil):
    """The browser in which the pupil has linked the account `åke`."""
    own = browser()
    own.link("åke", pupil)
    assert own.person == pupil
    return own
