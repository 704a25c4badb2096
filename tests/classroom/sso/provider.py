"""A strict provider on loopback, which can be told to misbehave."""

import base64
import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote_plus, urlsplit

from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

CLIENT_ID, SECRET = "kortlek", "s3cret: å+&"
KEY, NEXT_KEY = (RSAKey.generate_key(2048, {"kid": kid}) for kid in ("first", "next"))
DISCOVERY = "/.well-known/openid-configuration"


def signed(claims, key=KEY):
    return jwt.encode({"alg": "RS256", "kid": key.kid}, claims, key)


def unpadded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.discovery = {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
            "end_session_endpoint": f"{self.url}/logout",
        }
        self.keys, self.sign, self.claims = [KEY], signed, {}
        # By path, a function that answers in the provider's place.
        self.instead = {}
        self.heard, self._grants = [], {}
        # How far its clock is from Kortlek's, and who last signed in at it, and when.
        self.seconds_ahead, self.session = 0, None
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Kortlek hangs up on an answer that is too slow or too large."""

    def authorize(self, url, subject):
        """Someone signs in. This gives the address that their browser is sent back to."""
        assert url.startswith(self.discovery["authorization_endpoint"])
        asked, code = query_of(url), secrets.token_hex()
        self._grants[code] = asked, subject, {}
        return f"{asked['redirect_uri']}?code={code}&state={asked['state']}"

    def authorize_as_feide(self, url, subject):
        """It asks only if its last login is 80 seconds old, and makes the token at once."""
        now = self.now()
        if not self.session or now - self.session[1] >= 80:
            self.session = subject, now
        back = self.authorize(url, self.session[0])
        self._grants[query_of(back)["code"]][2].update(iat=now, auth_time=self.session[1])
        return back

    def now(self):
        return int(time.time() + self.seconds_ahead)

    def redeem(self, form, authorization):
        if "token_endpoint_auth_methods_supported" in self.discovery:
            client = [form.get("client_id"), form.get("client_secret")]
        else:
            pair = base64.b64decode(authorization.removeprefix("Basic ")).decode()
            client = [unquote_plus(part) for part in pair.split(":")]
        asked, subject, times = self._grants.pop(form["code"], ({}, None, {}))
        challenge = unpadded(hashlib.sha256(form["code_verifier"].encode()).digest())
        expected = {
            "code_challenge": challenge,
            "code_challenge_method": "S256",
            "redirect_uri": form["redirect_uri"],
        }
        if client != [CLIENT_ID, SECRET] or not expected.items() <= asked.items():
            return 400, {"error": "invalid_grant"}
        now = self.now()
        claims = {"iss": self.url, "aud": CLIENT_ID, "sub": subject, "nonce": asked["nonce"]}
        claims |= {"iat": now, "auth_time": now, "exp": now + 3600} | times | self.claims
        self.id_token = self.sign({k: v for k, v in claims.items() if v is not None})
        return 200, {"id_token": self.id_token, "access_token": "a", "token_type": "Bearer"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider = self.server
        provider.heard.append(self.path)
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()))
        if self.path in provider.instead:
            provider.instead[self.path](self)
        elif self.path == "/token":
            self.answer(*provider.redeem(form, self.headers["Authorization"]))
        elif self.path == "/keys":
            self.answer(200, KeySet(provider.keys).as_dict(private=False))
        elif self.path.startswith("/logout?"):
            provider.session = None
            self.answer(200, {})
        else:
            self.answer(200, provider.discovery)

    def date_time_string(self, timestamp=None):
        return super().date_time_string(self.server.now())

    def do_POST(self):
        self.do_GET()

    def answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *line):
        pass
