"""A loopback stand-in for a Tika server, which hangs until it is told to answer."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.uploads import cv_text

# No reader of ours knows this kind of file, so it goes to Tika.
ODD_FILE = bytes(range(32)) * 40


class SlowExtraction(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked, self.answering = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_PUT(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.server.asked.set()
        self.server.answering.wait()
        lines = "".join(f"<p>{line}</p>" for line in cv_text().splitlines())
        body = json.dumps([{"X-TIKA:content": f"<html><body>{lines}</body></html>"}]).encode()
        with contextlib.suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
