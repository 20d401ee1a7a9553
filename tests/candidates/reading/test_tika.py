"""Against a stand-in on loopback that answers as Tika's /rmeta/xml does."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from candidates.reading.containers import read
from candidates.reading.document import UnreadableFile
from tests.candidates.reading.files import texts

WORDPERFECT = b"\xffWPC" + bytes(range(32)) * 4
PAGE = "<html><head><title/></head><body><h1>Ana Exemplo</h1><p>Formação</p></body></html>"


class StandIn(BaseHTTPRequestHandler):
    def do_PUT(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append((self.path, body))
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(json.dumps(self.server.answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def tika(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.received, server.status = [], 200
        server.answer = [{"X-TIKA:content": PAGE}]
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("TIKA_URL", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


def test_only_files_that_we_cannot_read_are_sent(tika):
    read(b"Ana Exemplo")
    assert texts(read(WORDPERFECT)) == ["Ana Exemplo", "Formação"]
    assert tika.received == [("/rmeta/xml", WORDPERFECT)]


@pytest.mark.parametrize(("status", "cause"), [(422, "could not read"), (503, "status 503")])
def test_a_refusal_is_not_an_empty_cv(tika, status, cause):
    tika.status = status
    with pytest.raises(UnreadableFile, match=cause):
        read(WORDPERFECT)


@pytest.mark.parametrize("prefix", ["X-TIKA:", "tk:"])
def test_embedded_files_are_kept_and_failures_are_told(tika, prefix):
    inner = "<html><head><title>x</title></head><body><p>Kafka</p></body></html>"
    tika.answer = [{prefix + "content": PAGE}, {prefix + "content": inner}]
    assert texts(read(WORDPERFECT)) == ["Ana Exemplo", "Formação", "Kafka"]
    failure = {prefix + "EXCEPTION:container_exception": "java.io.IOException"}
    tika.answer[0] |= failure
    assert "could not read all" in read(WORDPERFECT).warnings[0]
    tika.answer = [failure]
    with pytest.raises(UnreadableFile, match="could not read the file"):
        read(WORDPERFECT)


def test_a_server_that_is_down_is_named(tika):
    tika.shutdown()
    tika.server_close()
    with pytest.raises(UnreadableFile, match="did not answer"):
        read(WORDPERFECT)


def test_nothing_is_sent_without_the_setting(tika, monkeypatch):
    monkeypatch.delenv("TIKA_URL")
    with pytest.raises(UnreadableFile, match="kind of file cannot be read"):
        read(WORDPERFECT)
    assert tika.received == []
