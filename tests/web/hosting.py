"""A static server on loopback, with the site under a sub-path."""

import base64
import hashlib
import json
import mimetypes
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FOLDER = "/some/path/"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        if path in host.routes:
            body = host.routes[path](self.rfile.read(int(self.headers["Content-Length"] or 0)))
        elif host.is_offline:
            return  # the connection closes with no reply
        else:
            path = path.removeprefix(FOLDER) or "index.html"
            host.asked.append(path)
            host.open.get(path.rpartition("/")[2], OPEN).wait()
            body = host.files.get(path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Cache-Control", "no-store")  # only the site's own cache may serve offline
        self.end_headers()
        self.wfile.write(body or b"")

    do_POST = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


OPEN = threading.Event()
OPEN.set()


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        paths = (path for path in folder.rglob("*") if path.is_file())
        self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + FOLDER
        #: The tests' own paths, each with a function from a body to a body. They are never offline.
        self.routes = {}
        #: By a file's name, what it waits for.
        self.open = {}
        self.asked, self.is_offline = [], False
        self.publish({})
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def __exit__(self, *_):
        for each in self.open.values():
            each.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        pass  # a browser that has gone

    @property
    def version(self):
        return re.search(r"v-\w{12}", self.files["index.html"].decode())[0]

    def publish(self, answers):
        self.files["answers.json"] = json.dumps({"answers": answers}).encode()

    def hold_up(self, name):
        """Keep back a file until the event that this gives is set."""
        return self.open.setdefault(name, threading.Event())

    def release(self, mark):
        """Replace the site by a version whose page has `mark` as its `release`."""
        old, new = self.version, f"v-{mark:0>12}"
        files = {name.replace(old, new): data for name, data in self.files.items()}
        before = files[script := f"{new}/js/main.js"]
        files[script] += f"document.body.dataset.release = '{mark}';".encode()
        for name in "index.html", "service-worker.js":
            files[name] = files[name].replace(old.encode(), new.encode())
        hashes = (base64.b64encode(hashlib.sha256(d).digest()) for d in (before, files[script]))
        files["service-worker.js"] = files["service-worker.js"].replace(*hashes)
        self.files = files
