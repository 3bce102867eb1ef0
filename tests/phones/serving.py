"""The real server on loopback, with the test in the hub's place."""

import json
import socket
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from game.desktop.graphics.theme import ANIMAL_HUES
from game.phones.web.server import Server
from game.phones.words import shell_words

PHONE = "0123456789abcdef" * 2
GAMES = {"sample": Path(__file__).parent / "sample_game"}


@contextmanager
def serving(port=0):
    server = Server("127.0.0.1", port, GAMES, shell_words)
    try:
        yield server
    finally:
        server.stop()


def port_of(server):
    return urlsplit(server.url).port


def connect(server):
    return socket.create_connection(("127.0.0.1", port_of(server)), timeout=10)


def fetch(server, path, body=None, headers=None, method=None):
    """A path without a leading slash lies under the secret. The answer has its bytes in `data`."""
    path = path if path.startswith("/") else urlsplit(server.url).path + path
    with closing(HTTPConnection(server.address, timeout=10)) as connection:
        connection.request(method or ("GET" if body is None else "POST"), path, body, headers or {})
        response = connection.getresponse()
        response.data = response.read()
    return response


def post(server, route, phone=PHONE, **fields):
    return fetch(server, route, json.dumps({"phone": phone, **fields}))


def until(condition, pause=time.sleep):
    deadline = time.monotonic() + 15
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        pause(0.01)
    return result


def face(name, animal="fox"):
    return {"name": name, "animal": animal, "colours": list(ANIMAL_HUES[animal])}


def screen(kind, **fields):
    return {"language": "en", "words": shell_words(), "kind": kind, **fields}


def choosing(names, taken=(), **fields):
    players = [
        face(name, animal)
        | {"key": animal, "taken": name in taken, "note": "Has a phone" * (name in taken)}
        for name, animal in zip(names, ANIMAL_HUES, strict=False)
    ]
    said = {"title": "Who are you?", "text": "Tap your animal.", "may_add": True}
    return screen("choose", players=players, **said | fields)


def waiting(name="Ada", **fields):
    said = {"title": "You are in!", "text": "Watch the big screen.", "may_leave": True}
    return screen("wait", me=name and face(name), **said | fields)


def playing(names="ABC", name="Ada", timed=False, **fields):
    view = {"names": list(names), "timed": timed}
    return screen("play", game="sample", me=face(name), view=view, may_leave=True, **fields)
