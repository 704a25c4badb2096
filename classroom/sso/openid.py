"""OpenID Connect's authorization code flow, and its logout. This needs the extra `sso`."""

import base64
import hashlib
import time
from typing import TypeVar
from urllib.parse import quote_plus, urlencode

import msgspec
from django.conf import settings
from django.urls import reverse

from classroom.sso import calls, id_tokens
from classroom.sso.attempts import Attempt
from classroom.sso.configuration import Provider, is_safe
from classroom.sso.failures import NotAskedAgain, Untrusted

Answer = TypeVar("Answer")


class Discovery(msgspec.Struct, frozen=True):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    end_session_endpoint: str | None = None
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("client_secret_basic",)


class Tokens(msgspec.Struct, frozen=True):
    id_token: str


def login_url(provider: Provider, attempt: Attempt) -> str:
    challenge = hashlib.sha256(attempt.verifier.encode()).digest()
    return _with_query(
        _discover(provider).authorization_endpoint,
        response_type="code",
        scope="openid",
        client_id=provider.client_id,
        redirect_uri=_redirect_uri(),
        state=attempt.state,
        nonce=attempt.nonce,
        code_challenge=base64.urlsafe_b64encode(challenge).rstrip(b"=").decode(),
        code_challenge_method="S256",
        # A session that is open at the provider may be the last pupil's, or the teacher's.
        prompt="login",
        max_age="0",
    )


def redeem(provider: Provider, attempt: Attempt, code: str) -> tuple[str, str]:
    """The provider's id for the account, and the ID token that says so."""
    discovery = _discover(provider)
    form = {
        "grant_type": "authorization_code",
        "code": code,
        "redirect_uri": _redirect_uri(),
        "code_verifier": attempt.verifier,
    }
    basic = None
    if "client_secret_basic" in discovery.token_endpoint_auth_methods_supported:
        basic = quote_plus(provider.client_id), quote_plus(provider.client_secret)
    else:
        form |= {"client_id": provider.client_id, "client_secret": provider.client_secret}
    answer = calls.call("POST", discovery.token_endpoint, data=form, auth=basic)
    took = time.time() - attempt.started
    if answer.status != 200:
        raise Untrusted("the provider gave no token. Check the client's id and secret")
    token = _read(answer.body, Tokens).id_token
    claims = id_tokens.claims_of(token, provider, discovery.jwks_uri, attempt)
    if not id_tokens.is_from_new_login(claims, took, answer.sent):
        raise NotAskedAgain(logout_url(provider, token))
    return str(claims["sub"]), token


def logout_url(provider: Provider, id_token: str | None) -> str | None:
    """None if the provider has no logout. Without the token, it does not lead back here."""
    endpoint = _discover(provider).end_session_endpoint
    if not endpoint or not id_token:
        return endpoint
    back = settings.PUBLIC_URL + reverse("roster:log_in")
    return _with_query(endpoint, id_token_hint=id_token, post_logout_redirect_uri=back)


def _discover(provider: Provider) -> Discovery:
    url = provider.issuer.rstrip("/") + "/.well-known/openid-configuration"
    found = _read(calls.document(url), Discovery)
    if found.issuer != provider.issuer:
        raise Untrusted("KORTLEK_OIDC_ISSUER is not, to the letter, what the provider calls itself")
    for_browsers = filter(None, [found.end_session_endpoint])
    if not all(map(is_safe, [found.authorization_endpoint, *for_browsers])):
        raise Untrusted("the provider named an address without HTTPS")
    return found


def _read(body: bytes, kind: type[Answer]) -> Answer:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Untrusted("the provider's answer is not OpenID Connect") from None


def _redirect_uri() -> str:
    return settings.PUBLIC_URL + reverse("sso:callback")


def _with_query(url: str, **query: str) -> str:
    return f"{url}{'&' if '?' in url else '?'}{urlencode(query)}"
