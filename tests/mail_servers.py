"""An SMTP server, Debian's dovecot and an OAuth token endpoint, each on a free loopback port."""

import asyncio
import base64
import contextlib
import email
import email.policy
import grp
import imaplib
import json
import os
import pwd
import shutil
import ssl
import subprocess
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qsl

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.needs import missing
from tests.services import free_port, listening, wait_for

ADDRESS = "jobs@acme.example"
SENDER = f"Acme Jobs <{ADDRESS}>"
SECRET = "pass:w@rd/é"
TOKEN = "valid-" + "t" * 1200  # as long as Microsoft's


class Certificates:
    def __init__(self, folder, host="127.0.0.1"):
        authority = trustme.CA()
        self.authority, self.server = str(Path(folder) / "ca.pem"), str(Path(folder) / "server.pem")
        authority.cert_pem.write_to_path(self.authority)
        authority.issue_cert(host).private_key_and_cert_chain_pem.write_to_path(self.server)

    def context(self):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.server)
        return context


class Smtp:
    """`answers` maps a command, or a recipient, to the reply that it gets in place of 250.

    With "hang" it gets none. A mail whose DATA hangs is kept, as a real server may keep it.
    """

    def __init__(self, scheme="smtp+plain", certificates=None):
        self.port = free_port()
        self.url = f"{scheme}://127.0.0.1:{self.port}"
        self.environment = {"RECRUIT_SMTP_URL": self.url, "RECRUIT_MAIL_FROM": SENDER}
        self.envelopes, self.answers, self.signed_in, self.hanging = [], {}, [], False
        option = {"smtps": "ssl_context", "smtp": "tls_context"}.get(scheme)
        self.options = {option: certificates.context()} if option and certificates else {}
        self.controller = None

    def __enter__(self):
        self.controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="mail.example",
            authenticator=self._check_password, auth_require_tls=False, **self.options,
        )  # fmt: skip
        self.controller.start()
        return self

    def __exit__(self, *_):
        if self.controller:
            self.controller.stop()
            self.controller = None

    @property
    def mails(self):
        return [
            email.message_from_bytes(one.content, policy=email.policy.default)
            for one in self.envelopes
        ]

    async def _answer(self, *keys):
        answer = next((self.answers[key] for key in keys if key in self.answers), "250 OK")
        if answer == "hang":
            self.hanging = True
            await asyncio.sleep(3600)
        return answer

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return await self._answer("MAIL")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return await self._answer(address, "RCPT")

    async def handle_DATA(self, server, session, envelope):
        if self.answers.get("DATA", "hang") == "hang":
            self.envelopes.append(envelope)
        return await self._answer("DATA")

    def _check_password(self, server, session, envelope, mechanism, given):
        return self._sign_in(mechanism, given == (ADDRESS.encode(), SECRET.encode()))

    async def auth_XOAUTH2(self, server, arguments):
        server._reader._limit = 10_000  # of a line; RFC 4954 asks for 12,288
        given = base64.b64decode(arguments[1]) if arguments[1:] else await server.challenge_auth("")
        is_valid = given == f"user={ADDRESS}\1auth=Bearer {TOKEN}\1\1".encode()
        if not is_valid:
            await server.challenge_auth('{"status":"401"}')
        return self._sign_in("XOAUTH2", is_valid)

    def _sign_in(self, mechanism, is_valid):
        self.signed_in += [mechanism] * is_valid
        return AuthResult(success=is_valid, handled=False)


class TokenEndpoint:
    """It gives out `grants` in turn, the last one for ever, and notes what it was asked."""

    def __init__(self, *grants):
        self.requests = requests = []

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                requests.append(dict(parse_qsl(body.decode())))
                grant = grants[min(len(requests), len(grants)) - 1]
                self.send_response(400 if "error" in grant else 200)
                self.end_headers()
                self.wfile.write(json.dumps(grant).encode())

            def log_message(self, *_):
                pass

        self.server = HTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}/token"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()


class Dovecot:
    """Every user name has a mailbox, which SECRET opens, and TOKEN by XOAUTH2."""

    def __init__(self):
        program = shutil.which("dovecot")
        if not program:
            missing("dovecot")
        self.folder = Path(tempfile.mkdtemp(prefix="recruit-dovecot-"))
        self.folder.chmod(0o755)
        self.certificates = Certificates(self.folder)
        self.port, self.tls_port = free_port(), free_port()
        self.url = f"imap+plain://127.0.0.1:{self.port}"
        is_root = os.geteuid() == 0  # as which it refuses to open mail
        owner = pwd.getpwnam("nobody") if is_root else pwd.getpwuid(os.geteuid())
        group = grp.getgrgid(owner.pw_gid).gr_name
        (self.folder / "mail").mkdir()
        shutil.chown(self.folder / "mail", owner.pw_name)
        unprivileged = f"""
            default_internal_user={owner.pw_name}
            default_internal_group={group}
            default_login_user={owner.pw_name}
        """
        (self.folder / "conf").write_text(f"""
            {"" if is_root else unprivileged}
            base_dir={self.folder}/run
            state_dir={self.folder}/state
            log_path={self.folder}/log
            listen=127.0.0.1
            protocols=imap
            ssl_cert=<{self.certificates.server}
            ssl_key=<{self.certificates.server}
            auth_mechanisms=plain xoauth2
            auth_failure_delay=0
            first_valid_uid=1
            mail_location=maildir:{self.folder}/mail/%u
            passdb {{
              driver=static
              mechanisms=xoauth2
              args=password={TOKEN}
            }}
            passdb {{
              driver=static
              mechanisms=plain none
              args=password={SECRET}
            }}
            userdb {{
              driver=static
              args=uid={owner.pw_uid} gid={owner.pw_gid}
            }}
            service anvil {{
              chroot=
              unix_listener anvil-auth-penalty {{
                mode=0
              }}
            }}
            service imap-login {{
              chroot=
              inet_listener imap {{
                port={self.port}
              }}
              inet_listener imaps {{
                port={self.tls_port}
              }}
            }}
        """)
        self.process = subprocess.Popen([program, "-F", "-c", self.folder / "conf"])
        wait_for(lambda: self.process.poll() is not None or listening(self.port), what="dovecot")
        assert self.process.poll() is None

    def stop(self):
        self.process.terminate()
        self.process.wait()
        shutil.rmtree(self.folder)


class Inbox:
    """One user's mail on a Dovecot, as their own mail program sees it."""

    def __init__(self, dovecot, user):
        self.dovecot, self.user = dovecot, user
        self.account = {"url": dovecot.url, "user": user, "password": SECRET}
        self.environment = {f"RECRUIT_IMAP_{k.upper()}": v for k, v in self.account.items()}

    @contextlib.contextmanager
    def client(self):
        with imaplib.IMAP4("127.0.0.1", self.dovecot.port, timeout=60) as client:
            client.authenticate("PLAIN", lambda _: f"\0{self.user}\0{SECRET}".encode())
            yield client

    def deliver(self, *mails, at=None, folder="INBOX"):
        with self.client() as client:
            for mail in mails:
                assert client.append(folder, None, at, bytes(mail))[0] == "OK"

    def flags(self):
        with self.client() as client:
            client.select(readonly=True)
            return [set(imaplib.ParseFlags(one)) for one in client.fetch("1:*", "FLAGS")[1]]

    def renumber(self):
        """As after a repair or a move of the server: a new UIDVALIDITY, and new UIDs."""
        maildir = self.dovecot.folder / "mail" / self.user
        for index in [*maildir.glob("dovecot.*index*"), maildir / "dovecot-uidlist"]:
            index.unlink()
