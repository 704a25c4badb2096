from django.contrib.sessions.models import Session
from django.core import serializers

from classroom.privacy.erasing import erase_pupil
from classroom.privacy.pupil_data import data_of
from classroom.roster import guessing
from classroom.roster.enrolment import create_class, take_out
from classroom.sso.configuration import Provider
from classroom.sso.models import Link
from tests.classroom.sso.browsing import onward
from tests.classroom.sso.provider import CLIENT_ID, SECRET, query_of


def test_a_pupil_types_the_code_once_and_only_a_digest_is_kept(browser, provider, pupil):
    provider.claims = {"name": "Åke Oskar", "email": "lindqvist@skola.example", "role": "teacher"}
    assert "Log in with Skolkonto" in browser().get("/").text
    assert browser().get("/sso/start/").url == "/"
    assert "Skolkonto learns that they use Kortlek" in browser().get("/privacy/").text
    assert provider.heard == []
    assert browser().link("subject-17", pupil).url == "/home/"

    next_day = browser()
    assert next_day.sign_in("subject-17").url == "/home/"
    assert next_day.person == pupil
    stored = serializers.serialize("json", Link.objects.all())
    stored += str([session.get_decoded() for session in Session.objects.all()])
    assert not [told for told in ("subject-17", "Oskar", "skola", "eyJ") if told in stored]
    assert data_of(pupil)["pupil"]["school_account"]["issuer"] == provider.url

    erase_pupil(pupil)
    assert not Link.objects.exists()
    assert next_day.sign_in("subject-17").url == "/sso/code/"
    assert next_day.person is None


def test_a_card_takes_one_account_and_an_account_one_card(browser, linked, pupil, classmate):
    finder = browser()
    assert "linked to another account" in finder.link("nora", pupil).text
    assert finder.person is None

    first_tab, second_tab = browser(), browser()
    second_tab.sign_in("nora")
    first_tab.link("nora", classmate)
    third = pupil.classes.get().students.get(name="Nora Dahl")
    assert second_tab.post("/sso/code/", {"code": third.code}).status_code == 200
    assert {link.student for link in Link.objects.all()} == {pupil, classmate}


def test_a_code_links_only_after_the_provider_and_shares_the_limit_on_guesses(browser, pupil):
    guesser = browser()
    assert "Start again" in guesser.post("/sso/code/", {"code": pupil.code}).text
    guesser.sign_in("guesser")
    guesser.get("/sso/code/")
    for guess in range(guessing.BY_BROWSER.failures):
        guesser.post("/sso/code/" if guess % 2 else "/", {"code": "AAAA AAAA"})
    assert "Too many wrong codes" in guesser.post("/sso/code/", {"code": pupil.code}).text
    assert not Link.objects.exists()


def test_a_teacher_sees_and_removes_a_link(browser, linked, teacher, other_teacher, pupil):
    own, path = browser(teacher), f"/pupils/{pupil.pk}/"
    class_list = f"/classes/{pupil.classes.get().pk}/pupils/"
    own.post(path + "edit/", {"name": "Åke", "time": 100, "in_classes": pupil.classes.get().pk})
    assert own.get(class_list).text.count("Skolkonto") == 1
    assert browser(other_teacher).post(path + "unlink/").status_code == 404
    assert linked.post(path + "unlink/").url.startswith("/teacher/")
    assert "Linked to Skolkonto" in own.get(path + "edit/").text

    own.post(path + "unlink/")
    assert "Skolkonto" not in own.get(class_list).text
    assert browser().link("åke", pupil).url == "/home/"

    own.post(path + "new-code/")
    assert linked.person is None
    assert linked.sign_in("åke").url == "/sso/code/"


def test_a_pupil_without_a_class_keeps_out_until_a_new_card(browser, linked, teacher, pupil):
    school_class, returning = pupil.classes.get(), browser()
    for shut_out, let_back in (
        (lambda: take_out(school_class, pupil), lambda: pupil.classes.add(school_class)),
        (lambda: pupil.classes.update(archived=True), lambda: None),
    ):
        returning.sign_in("åke")
        assert returning.person == pupil
        shut_out()
        assert "Your class is closed" in returning.get(returning.sign_in("åke").url).text
        assert "does not work" in returning.post("/sso/code/", {"code": pupil.code}).text
        let_back()

    next_year = create_class(teacher, "1A", ["Åke Lindqvist"]).students.get()
    returning.link("åke", next_year)
    assert returning.person == Link.objects.get().student == next_year


def test_another_providers_account_of_the_same_name_is_a_stranger(
    browser, linked, provider, settings, pupil
):
    provider.discovery["issuer"] = provider.claims["iss"] = issuer = provider.url + "/new"
    settings.SSO = Provider(issuer, CLIENT_ID, SECRET, "Nytt konto")
    assert browser().link("åke", pupil).url == "/home/"
    assert Link.objects.get().issuer == issuer


def test_a_shared_device_is_logged_out_at_the_provider_and_asked_again(linked, provider, pupil):
    leaving = onward(linked.post("/log-out/"))
    assert linked.person is None
    assert leaving.startswith(provider.url + "/logout?")
    assert query_of(leaving) == {
        "id_token_hint": provider.id_token,
        "post_logout_redirect_uri": "http://testserver/",
    }
    asked = query_of(linked.leave())
    assert (asked["prompt"], asked["max_age"], asked["scope"]) == ("login", "0", "openid")

    linked.post("/", {"code": pupil.code})
    assert linked.post("/log-out/").url == "/"

    provider.claims = {"groups": "too long for a cookie " * 200}
    linked.sign_in("åke")
    assert onward(linked.post("/log-out/")) == provider.url + "/logout"


def test_a_stranger_at_the_provider_does_not_inherit_the_last_login(linked):
    linked.sign_in("nora")
    assert linked.person is None
    assert "/logout?" in onward(linked.post("/log-out/"))
    assert linked.get("/sso/code/").status_code == 400
