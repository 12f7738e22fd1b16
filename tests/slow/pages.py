"""Serves a folder on loopback as GitHub Pages would, and counts what it sends."""

import gzip
import hashlib
import mimetypes
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

# Anything else, such as a zip, a font or a notebook, goes as it is.
GZIPPED = {".html", ".css", ".js", ".mjs", ".json", ".svg", ".wasm"}
_gzipped = cache(lambda content: gzip.compress(content, 5))


class Pages(ThreadingHTTPServer):
    """`sent` has each path with its size. A path that contains `refused` is cut off, as by a bad line.

    `stale` has what to send for a path, once, in place of its file. `stalled` has an event that a path's content
    waits for, once.
    """

    request_queue_size = 64

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder, self.sent, self.refused, self.stale, self.stalled = folder, [], None, {}, {}
        self.address = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_error):
        self.shutdown()
        self.server_close()

    def megabytes(self):
        return sum(size for _path, size in self.sent) / 1e6

    def has_sent(self, part):
        return any(part in path for path, _size in self.sent)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        if self.server.refused and self.server.refused in path:
            return None
        file = self.server.folder / (path + "index.html" * path.endswith("/")).lstrip("/")
        if not file.is_file():
            return self.send_error(404)
        body = self.server.stale.pop(path, None) or file.read_bytes()
        headers = {"ETag": f'"{hashlib.sha1(body).hexdigest()}"', "Cache-Control": "max-age=600"}
        headers["Content-Type"] = mimetypes.guess_type(file)[0] or "application/octet-stream"
        if is_same := self.headers["If-None-Match"] == headers["ETag"]:
            body = b""
        elif file.suffix in GZIPPED:
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        self.server.sent.append((path, len(body)))
        self.send_response(304 if is_same else 200)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        with suppress(ConnectionError):  # The page has moved on.
            self.end_headers()
            if line := self.server.stalled.pop(path, None):
                line.wait()
            self.wfile.write(body)
        return None

    def log_message(self, *_facts):
        pass
