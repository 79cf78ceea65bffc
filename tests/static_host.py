"""A plain web server for the pocket edition: a sub-folder, no compression, no headers of ours."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.server import free_port

FOLDER = "/game%20night/"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.site)

    def translate_path(self, path):
        self.host.asked.append(path)
        return super().translate_path(path.replace(FOLDER, "/", 1) if FOLDER in path else "/none")

    def log_message(self, *_):
        pass


class StaticHost:
    def __init__(self):
        self.port, self.asked, self._server = free_port(), [], None
        self.url = f"http://127.0.0.1:{self.port}{FOLDER}"

    def serve(self, site):
        self.site = site
        self.asked.clear()
        if not self._server:
            self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
            threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None
