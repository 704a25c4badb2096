"""Validating the provider's ID token. This needs the extra `sso`."""

import json
from typing import Any

from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry

from classroom.sso import calls
from classroom.sso.attempts import Attempt
from classroom.sso.configuration import Provider
from classroom.sso.failures import Untrusted

# Public-key signatures alone: no `none`, and no HMAC.
ALGORITHMS = [f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)]
SECONDS_OF_SLACK = 120


def claims_of(token: str, provider: Provider, keys_url: str, attempt: Attempt) -> dict[str, Any]:
    # Keys that were fetched a moment ago may have been replaced since.
    claims = _signed_by(token, calls.document(keys_url)) or _signed_by(
        token, calls.document(keys_url, refresh=True)
    )
    if not claims:
        raise Untrusted("the ID token is not signed with one of the provider's keys")
    _check_claims(claims, provider, attempt)
    return claims


def _signed_by(token: str, keys: bytes) -> dict[str, Any] | None:
    registry = JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)
    try:
        return jwt.decode(token, KeySet.import_key_set(json.loads(keys)), registry=registry).claims
    except (JoseError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _check_claims(claims: dict[str, Any], provider: Provider, attempt: Attempt) -> None:
    expected = jwt.JWTClaimsRegistry(
        leeway=SECONDS_OF_SLACK,
        iss={"essential": True, "value": provider.issuer},
        sub={"essential": True},
        exp={"essential": True},
        iat={"essential": True},
    )
    try:
        expected.validate(claims)
    except JoseError:
        raise Untrusted(
            "the ID token is incomplete, out of date or from another issuer. "
            "Check this server's clock"
        ) from None
    ours = provider.client_id
    if claims.get("aud") not in (ours, [ours]) or claims.get("azp", ours) != ours:
        raise Untrusted("the ID token is meant for another client")
    if claims.get("nonce") != attempt.nonce:
        raise Untrusted("the ID token belongs to another attempt")


def is_from_new_login(claims: dict[str, Any], took: float, answered: int | None) -> bool:
    """Whether the person signed in after pressing the button, which was `took` seconds ago.

    Despite `prompt=login`, Feide reuses a login for 80 seconds, and anyone can strike the request
    out on its way. So this allows for no clock but the provider's, which counts whole seconds.
    Feide makes the token before the browser returns, so the date of its answer can be later.
    """
    signed_in = claims.get("auth_time")
    if not isinstance(signed_in, int | float):
        raise Untrusted("the ID token has no auth_time")
    pressed = max(claims["iat"], answered or 0) - took
    return bool(signed_in > pressed - 1)
