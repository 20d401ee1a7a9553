"""An OpenID Connect provider on loopback, which signs in whoever a test names."""

import base64
import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

CLIENT, SECRET = "recruit", "the client's secret"


class Provider(ThreadingHTTPServer):
    """`person` holds the claims of whoever comes next, and `faults` overrides their ID token's."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://localhost:{self.server_port}"  # another site than the product's
        self.key = rsa.generate_private_key(65537, 2048)
        self.person, self.faults, self.challenges, self.is_down = {}, {}, {}, False
        threading.Thread(target=self.serve_forever, daemon=True).start()

    @property
    def environment(self):
        return {
            "RECRUIT_OIDC_URL": self.url,
            "RECRUIT_OIDC_CLIENT_ID": CLIENT,
            "RECRUIT_OIDC_CLIENT_SECRET": SECRET,
            "RECRUIT_OIDC_NAME": "Alfa ID",
        }

    def id_token(self):
        claims = {"iss": self.url, "aud": CLIENT, "exp": time.time() + 300, **self.person}
        return jwt.encode(claims | self.faults, self.key, "RS256")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider, address = self.server, urlsplit(self.path)
        if provider.is_down:
            self.answer(503)
        elif address.path == "/.well-known/openid-configuration":
            names = ("authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri")
            self.answer(200, issuer=provider.url, **{n: f"{provider.url}/{n}" for n in names})
        elif address.path == "/authorization_endpoint":
            asked, code = dict(parse_qsl(address.query)), secrets.token_hex()
            provider.challenges[code] = asked["code_challenge"]
            outcome = {"code": code} if provider.person else {"error": "access_denied"}
            self.answer(302, f"{asked['redirect_uri']}?{urlencode(asked | outcome)}")
        else:
            self.answer(200, **provider.person)

    def do_POST(self):
        sent = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        digest = hashlib.sha256(sent["code_verifier"].encode()).digest()
        proof = base64.urlsafe_b64encode(digest).decode().rstrip("=")
        if (self.server.challenges.pop(sent["code"], ""), sent["client_secret"]) == (proof, SECRET):
            self.answer(200, access_token="any", id_token=self.server.id_token())
        else:
            self.answer(400, error="invalid_grant")

    def answer(self, status, location="", **content):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        if location:
            self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass
