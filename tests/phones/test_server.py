"""What the hub and the page rely on."""

import gzip
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from game.desktop.graphics.theme import Face
from game.phones.web import files, roster, routes
from game.phones.web.clocks import now
from game.phones.web.server import Server
from game.phones.words import shell_words
from tests.phones.serving import PHONE, connect, fetch, port_of, post, serving, until


def state(server, seen=0, phone=PHONE):
    return json.loads(post(server, "state", phone, seen=seen).data)


def test_a_message_reaches_the_inbox_with_its_times(server):
    before = now()
    assert post(server, "send", body={"do": "add", "name": "Zoë 🦊"}).status == 204
    post(server, "send", body={"do": "slap", "at": 12.5})
    plain, timed = server.inbox.get_nowait(), server.inbox.get_nowait()
    assert (plain.phone, plain.body) == (PHONE, {"do": "add", "name": "Zoë 🦊"})
    assert plain.touched is None
    assert before <= plain.arrived <= server.heard()[PHONE] <= now()
    assert timed.touched <= timed.arrived


def test_a_waiting_poll_gets_the_next_screen_of_its_own_phone(server, monkeypatch):
    monkeypatch.setattr(roster, "POLL_SECONDS", 60)
    post(server, "send", "f" * 32, body={})
    with ThreadPoolExecutor() as pool:
        first = pool.submit(state, server)
        until(lambda: PHONE in server.heard())
        server.publish("f" * 32, {"text": "another's"})
        server.publish(PHONE, {"text": "one"})
        assert first.result()["screen"] == {"text": "one"}
        second = pool.submit(state, server, first.result()["version"])
        server.publish(PHONE, {"text": "one"})
        server.publish(PHONE, {"text": "two"})
        assert second.result()["screen"] == {"text": "two"}


def test_a_poll_ends_without_news_and_counts_as_heard(server, monkeypatch):
    monkeypatch.setattr(roster, "POLL_SECONDS", 0.05)
    before = now()
    assert state(server) == {"version": 0, "screen": None}
    assert server.heard()[PHONE] >= before + 30


def test_a_forgotten_phone_leaves_nothing_and_can_come_back(server, monkeypatch):
    monkeypatch.setattr(roster, "POLL_SECONDS", 0.05)
    state(server)
    server.publish(PHONE, {"text": "one"})
    seen = state(server)["version"]
    server.forget(PHONE)
    server.publish(PHONE, {"text": "late"})
    assert server.heard() == {}
    assert server.patience(PHONE) > 0
    assert state(server, seen)["screen"] is None
    server.publish(PHONE, {"text": "two"})
    assert state(server, seen)["version"] != seen


@pytest.mark.parametrize(("png", "status"), [(b"picture", 200), (None, 404)])
def test_the_table_paints_the_cards(server, png, status):
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(fetch, server, "cards/five/9F.png")
        wanted = server.inbox.get(timeout=10)
        wanted.png.set_result(png)
    assert (wanted.deck, wanted.code, answer.result().status) == ("five", "9F", status)
    assert (answer.result().data == b"picture") is bool(png)


def test_a_card_that_nobody_waits_for_need_not_be_painted(server, monkeypatch):
    monkeypatch.setattr(routes, "CARD_SECONDS", 0.01)
    assert fetch(server, "cards/five/9F.png").status == 503
    assert until(server.inbox.get_nowait().png.cancelled)


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("", "text/html"),
        ("main.js", "text/javascript"),
        ("games/sample/page.css", "text/css"),
        ("art/avatars/fox-happy.svg", "image/svg+xml"),
        ("fonts/body.ttf", "font/ttf"),
    ],
)
def test_each_file_states_its_type_and_policy(server, monkeypatch, path, kind):
    # As Windows' own list may.
    monkeypatch.setattr("mimetypes.MimeTypes.guess_type", lambda *_, **__: ("text/plain", None))
    answer = fetch(server, path)
    assert (answer.status, answer.headers.get_content_type()) == (200, kind)
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert answer.headers["Referrer-Policy"] == "no-referrer"
    assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    assert "unsafe" not in answer.headers["Content-Security-Policy"]


def test_files_are_packed_for_those_who_can_unpack(server):
    packed = fetch(server, "main.js", headers={"Accept-Encoding": "gzip, deflate"})
    assert packed.headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.data) == fetch(server, "main.js").data


def test_the_fonts_are_the_windows():
    assert set(files.FONTS.values()) == {face.value for face in Face}


def test_stopping_closes_everything_and_frees_the_port(monkeypatch, capfd):
    monkeypatch.setattr(roster, "POLL_SECONDS", 60)
    threads = set(threading.enumerate())
    with serving() as first, connect(first) as idle, ThreadPoolExecutor() as pool:
        poll = pool.submit(state, first)
        until(first.heard)
        first.stop()
        assert isinstance(poll.exception(), ConnectionError)
        assert idle.recv(1) == b""
        with pytest.raises(ConnectionRefusedError):
            connect(first)
        first.publish(PHONE, {"text": "too late"})
    assert set(threading.enumerate()) <= threads
    with serving(port_of(first)) as second:
        assert second.url != first.url
    assert capfd.readouterr() == ("", "")


def test_stopping_also_drops_those_who_have_only_just_come():
    for _ in range(10):
        with serving() as server:
            visitors = [connect(server) for _ in range(8)]
        for visitor in visitors:
            with visitor, suppress(ConnectionError):
                assert visitor.recv(1) == b""


def test_a_port_in_use_is_an_os_error(server):
    with pytest.raises(OSError):
        Server("127.0.0.1", port_of(server), {}, shell_words)


@pytest.mark.parametrize(
    ("host", "port"), [("0.0.0.0", 0), ("", 0), ("::", 0), ("table", 0), ("127.0.0.1", 65536)]
)
def test_it_listens_on_one_literal_address_or_not_at_all(monkeypatch, host, port):
    monkeypatch.setattr(socket, "create_server", lambda *_: pytest.fail("it tried to listen"))
    with pytest.raises(OSError, match="not one IPv4 address"):
        Server(host, port, {}, shell_words)
