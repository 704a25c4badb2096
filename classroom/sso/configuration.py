"""Which provider the school signs in with, as the environment says."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from ipaddress import ip_address
from urllib.parse import urlsplit

PREFIX = "KORTLEK_OIDC_"
VARIABLES = ("ISSUER", "CLIENT_ID", "CLIENT_SECRET", "NAME")
KNOWN_NAMES = {"https://auth.dataporten.no": "Feide"}
LONGEST_NAME = 30
LONGEST_ISSUER = 255
EXTRA = ("httpx", "joserfc")


@dataclass(frozen=True)
class Provider:
    issuer: str
    client_id: str
    client_secret: str = field(repr=False)
    name: str


def provider_in(environment: Mapping[str, str]) -> Provider | None:
    given = _given(environment)
    return Provider(*(given[name] for name in VARIABLES)) if given.keys() >= {*VARIABLES} else None


def fault_in(environment: Mapping[str, str]) -> str | None:
    """What the operator has to mend before the server can start."""
    given = _given(environment)
    if not given:
        return None
    if unknown := sorted(given.keys() - VARIABLES):
        return f"{PREFIX}{unknown[0]} is not a setting. There are {_listed(*VARIABLES)}"
    if missing := [name for name in VARIABLES if name not in given]:
        return f"sign-in with the school's account also needs {_listed(*missing)}"
    if not _is_issuer(given["ISSUER"]):
        return f"{PREFIX}ISSUER: write it like https://auth.dataporten.no"
    if len(given["NAME"]) > LONGEST_NAME:
        return f"{PREFIX}NAME: write at most {LONGEST_NAME} characters"
    if unreadable := [name for name in VARIABLES if not given[name].isprintable()]:
        return f"{_listed(*unreadable)}: write one line of text"
    if not is_safe(environment.get("KORTLEK_URL", "")):
        return "sign-in with the school's account needs --url, like https://kortlek.example.org"
    if not all(map(find_spec, EXTRA)):
        return (
            "sign-in with the school's account needs the extra 'sso'. "
            "Start with scripts/start, or install its folder as ./kortlek[sso]"
        )
    return None


def is_safe(url: str) -> bool:
    """Encrypted, or never leaving this machine."""
    try:
        parts = urlsplit(url)
        if not parts.hostname or parts.port == 0 or not url.isprintable():
            return False
    except ValueError:
        return False
    return parts.scheme == "https" or (parts.scheme == "http" and is_loopback(url))


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_issuer(url: str) -> bool:
    is_bare = not any(part in url for part in ("?", "#", "@", " ", "/.well-known/"))
    return is_safe(url) and is_bare and len(url) <= LONGEST_ISSUER


def _given(environment: Mapping[str, str]) -> dict[str, str]:
    given = {
        name.removeprefix(PREFIX): value.strip()
        for name, value in environment.items()
        if name.startswith(PREFIX) and value.strip()
    }
    if known := KNOWN_NAMES.get(given.get("ISSUER", "")):
        given.setdefault("NAME", known)
    return given


def _listed(*names: str) -> str:
    return ", ".join(PREFIX + name for name in names)
