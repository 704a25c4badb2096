import hmac
import json
import time

from joserfc import jwt

from classroom.sso import attempts, calls
from tests.classroom.sso.provider import (
    CLIENT_ID,
    DISCOVERY,
    KEY,
    NEXT_KEY,
    query_of,
    signed,
    unpadded,
)

REFUSED, DOWN = "could not accept the answer", "Skolkonto does not answer"


def unsigned(claims, alg="none"):
    header = {"alg": alg, "kid": KEY.kid}
    return "".join(unpadded(json.dumps(part).encode()) + "." for part in (header, claims))


def by_hmac_of_the_public_key(claims):
    start = unsigned(claims, "HS256")
    return start + unpadded(hmac.digest(KEY.as_pem(private=False), start[:-1].encode(), "sha256"))


def by_a_key_of_its_own(claims):
    return jwt.encode({"alg": "RS256", "kid": KEY.kid}, claims, NEXT_KEY)


def test_a_token_with_one_thing_wrong_lets_nobody_in(browser, provider, linked, pupil, caplog):
    an_hour_ago, visitor = int(time.time()) - 3600, browser()
    wrong_claims = [
        {"iss": provider.url + "/other"},
        {"aud": "other"},
        {"aud": [CLIENT_ID, "other"]},
        {"azp": "other"},
        {"nonce": "other"},
        {"exp": an_hour_ago},
        {"iat": an_hour_ago + 7200},
        {"sub": ""},
        {"sub": 17},
        {"auth_time": "now"},
        *({claim: None} for claim in ("iss", "aud", "sub", "nonce", "exp", "iat", "auth_time")),
    ]
    wrong_signatures = [
        unsigned,
        by_hmac_of_the_public_key,
        by_a_key_of_its_own,
        lambda claims: signed(claims, NEXT_KEY),
        lambda claims: signed(claims)[:-8],
        lambda claims: "å.ä.ö",
        lambda claims: "W10.W10.W10",
    ]
    cases = [(claims, signed) for claims in wrong_claims] + [({}, s) for s in wrong_signatures]
    for provider.claims, provider.sign in cases:
        assert REFUSED in visitor.sign_in("åke").text, (provider.claims, provider.sign)
        assert visitor.person is None
    assert len([line for line in caplog.records if line.levelname == "ERROR"]) == len(cases)

    provider.claims, provider.sign = {"auth_time": an_hour_ago}, signed
    assert "did not ask who you are" in visitor.sign_in("åke").text
    assert visitor.person is None

    provider.claims = {"aud": [CLIENT_ID], "azp": CLIENT_ID}
    provider.keys, provider.sign = [NEXT_KEY], lambda claims: signed(claims, NEXT_KEY)
    visitor.sign_in("åke")
    assert visitor.person == pupil


def test_cancelled_refused_and_late_each_say_so(browser, provider, linked, monkeypatch):
    visitor = browser()
    for error, said in (("access_denied", "cancelled"), ("<b>own text", REFUSED)):
        state = query_of(visitor.leave())["state"]
        page = visitor.get("/sso/callback/", {"state": state, "error": error}).text
        assert said in page
        assert "own text" not in page
    state = query_of(visitor.leave())["state"]
    assert REFUSED in visitor.get("/sso/callback/", {"state": state, "code": "guess\0å"}).text

    answer = provider.authorize(visitor.leave(), "åke")
    later = time.time() + attempts.MINUTES * 60 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert "took too long" in visitor.get(answer).text


def drip(handler):
    for letter in b"HTTP/1.0 200 OK\r\nSlow: " + b"." * 200:
        handler.wfile.write(bytes([letter]))
        time.sleep(0.05)


def test_a_broken_provider_gets_a_page_and_a_reason_in_the_log(
    browser, provider, teacher, monkeypatch, caplog
):
    monkeypatch.setattr(calls, "SECONDS_CACHED", 0)
    padded = json.dumps(provider.discovery).encode() + b" " * calls.LARGEST_ANSWER
    moved = {"Location": provider.url + "/moved"}

    def naming(**changes):
        return lambda handler: handler.answer(200, provider.discovery | changes)

    for path, answer, said, logged in (
        ("/token", lambda h: h.answer(503, {}), DOWN, "an error of its own"),
        ("/token", lambda h: h.answer(307, {}, **moved), REFUSED, "gave no token"),
        ("/token", lambda h: h.answer(200, {"id_token": 1}), REFUSED, "not OpenID Connect"),
        ("/keys", lambda h: h.answer(200, [1]), REFUSED, "not signed"),
        ("/keys", lambda h: h.answer(404, {}), DOWN, "not found"),
        (DISCOVERY, lambda h: h.answer(200, b"<html>\xff"), REFUSED, "not OpenID Connect"),
        (DISCOVERY, lambda h: h.answer(200, padded), REFUSED, "too large"),
        (DISCOVERY, naming(issuer=provider.url + "/"), REFUSED, "KORTLEK_OIDC_ISSUER"),
        (DISCOVERY, naming(authorization_endpoint="javascript:1"), REFUSED, "without HTTPS"),
        (DISCOVERY, naming(end_session_endpoint="javascript:1"), REFUSED, "without HTTPS"),
        (DISCOVERY, naming(token_endpoint="ftp" + provider.url[4:]), REFUSED, "without HTTPS"),
        (DISCOVERY, drip, DOWN, "in time"),
    ):
        visitor = browser()
        back = provider.authorize(visitor.leave(), "åke")
        provider.instead = {path: answer}
        if answer is drip:
            monkeypatch.setattr(calls, "SECONDS", 0.2)
        caplog.clear()
        assert said in visitor.get(back).text, logged
        assert logged in caplog.text
        provider.instead = {}
    assert "/moved" not in provider.heard


def test_with_the_provider_down_logging_out_and_codes_work(linked, provider, pupil, monkeypatch):
    monkeypatch.setattr(calls, "_cache", {})
    provider.instead = {DISCOVERY: lambda handler: handler.connection.close()}
    assert "but not of Skolkonto" in linked.post("/log-out/", follow=True).text
    assert linked.person is None
    assert DOWN in linked.post("/sso/start/").text
    linked.post("/", {"code": pupil.code})
    assert linked.person == pupil


def test_a_provider_without_basic_authentication_or_logout(browser, provider, pupil):
    provider.discovery["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
    del provider.discovery["end_session_endpoint"]
    visitor = browser()
    assert visitor.link("åke", pupil).url == "/home/"
    assert visitor.post("/log-out/").url == "/"
