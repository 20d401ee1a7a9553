"""The documented set-up for a team: TLS ends at a proxy, and Recruit listens on loopback."""

import contextlib
import datetime
import http.client
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import requests
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from playwright.sync_api import expect

from tests.journeys.browsing import click
from tests.services import free_port
from tests.stack import PASSWORD, Stack


def self_signed(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), 1, now, now + datetime.timedelta(days=1)
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.write_bytes(private + builder.sign(key, hashes.SHA256()).public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


@contextlib.contextmanager
def proxy(port, upstream_port, tls):
    class Forward(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {**self.headers, "X-Forwarded-Proto": "https"}
            with contextlib.closing(http.client.HTTPConnection("127.0.0.1", upstream_port)) as web:
                web.request(self.command, self.path, body, headers)
                answer = web.getresponse()
                self.send_response_only(answer.status)
                for name, value in answer.getheaders():
                    if name.lower() not in ("connection", "transfer-encoding"):
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer.read())

        do_GET = do_POST = forward

    with ThreadingHTTPServer(("127.0.0.1", port), Forward) as server:
        server.socket = tls.wrap_socket(server.socket, True, do_handshake_on_connect=False)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield
        server.shutdown()


def test_the_first_admin_signs_up_out_and_in_behind_a_proxy(page, tmp_path):
    port = free_port()
    public = f"https://localhost:{port}"
    with (
        Stack(tmp_path, RECRUIT_URL=public) as stack,
        proxy(port, stack.port, self_signed(tmp_path / "localhost.pem")),
    ):
        stack.start("web", "--web-processes", "1")
        plain = requests.get(f"{stack.url}/login/", allow_redirects=False)
        assert plain.status_code == 301 and plain.headers["Location"].startswith("https://")

        tab = page.context.browser.new_page(ignore_https_errors=True)
        assert stack.setup_link.startswith(public)
        assert "max-age" in tab.goto(stack.setup_link).headers["strict-transport-security"]
        tab.get_by_label("Username").fill("first")
        for field in tab.locator("input[type=password]").all():
            field.fill(PASSWORD)
        tab.keyboard.press("Enter")
        click(tab, "Account")
        click(tab, "Sign out")
        tab.goto(f"{public}/pool/")
        tab.get_by_label("Username").fill("first")
        tab.get_by_label("Password").fill(PASSWORD)
        click(tab, "Sign in")
        expect(tab).to_have_url(f"{public}/pool/")
        secure = {cookie["name"] for cookie in tab.context.cookies() if cookie["secure"]}
        assert secure >= {"sessionid", "csrftoken"}
