"""Turns for the thinking process, which must be able to import them."""

import os
import threading


class Answers:
    def think(self):
        return {"process": os.getpid()}


class Prints(Answers):
    def think(self):
        print("thinking", flush=True)
        os.write(1, b"still thinking\n")
        return super().think()


class Fails:
    def think(self):
        raise OSError("no move")


class Exits:
    def think(self):
        os._exit(1)


class Hangs:
    def think(self):
        threading.Event().wait(60)
