"""A poor network between one phone and its server: a relay on loopback that can be spoiled."""

import socket
import threading
from contextlib import suppress


class Wifi:
    """Give it to a device in the server's place."""

    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._open = []
        self.port, self.http = self._listener.getsockname()[1], server.http
        self.is_up = self.answers_arrive = self.passes_sockets = True
        # Only a tap's own answer is lost, and the socket still brings its outcome.
        self.loses_tap_answers = False
        # A socket is never answered, nor closed.
        self.stalls_sockets = False
        self._posting = set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.is_up = False
        self.drop_connections()

    def mend(self):
        if not self.answers_arrive:
            self.drop_connections()
        self.is_up = self.answers_arrive = True
        self.loses_tap_answers = False

    def drop_connections(self):
        while self._open:
            _hang_up(self._open.pop())

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                if not self.is_up:
                    _hang_up(phone)
                    continue
                server = socket.create_connection(self._target)
                self._open += [phone, server]
                for way in ((phone, server, False), (server, phone, True)):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink, is_answer):
        with suppress(OSError):
            while data := source.recv(65536):
                if b"Upgrade: websocket" in data and not self.passes_sockets:
                    break
                if b"Upgrade: websocket" in data and self.stalls_sockets:
                    continue
                if data.startswith(b"POST ") and self.loses_tap_answers:
                    self._posting.add(sink)
                if source in self._posting:
                    break
                if self.answers_arrive or not is_answer:
                    sink.sendall(data)
        _hang_up(source)
        _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
