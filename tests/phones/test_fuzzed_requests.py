"""Whatever arrives, the server stays quiet, goes on, and hands in only what is safe to use."""

import json
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.phones.web import guards, roster, routes
from tests.phones.serving import PHONE, connect, fetch, post, serving

fuzz = settings(
    max_examples=200,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
texts = st.text(st.characters(), max_size=8) | st.just("\ud83e")
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)
bodies = st.fixed_dictionaries({}, optional={"do": values, "at": st.floats() | values})
messages = st.fixed_dictionaries(
    {"phone": st.sampled_from([PHONE] * 9 + [None]), "body": bodies | values},
    optional={"seen": values, "sent": values},
)
junk = st.binary(max_size=12)
lines = st.tuples(
    st.sampled_from([b"GET", b"POST", b"HEAD", b"OPTIONS", b"CONNECT", b"PRI"]),
    st.sampled_from([b"/", b"HOME", b"HOMEsend", b"HOMEcards/a/b.png", b"*", b"http://a.test:"]),
    st.just(b"") | junk | st.sampled_from([b"%", b"%ff", b"?%00", b"[", b"99999999", b"a" * 5000]),
)
headers = st.tuples(
    st.sampled_from(
        b"Host Origin Content-Length Transfer-Encoding Content-Encoding Content-Type Expect "
        b"Connection Upgrade Range Cookie Accept-Encoding".split()
    ),
    st.sampled_from(b"-1 0 3 chunked gzip upgrade websocket 100-continue \xff".split()) | junk,
)


@pytest.fixture
def server(monkeypatch, capfd, caplog):
    for name, value in list(vars(guards).items()):
        if isinstance(value, guards.Rate):
            monkeypatch.setattr(guards, name, guards.Rate(10**6, 10**6))
    monkeypatch.setattr(roster, "POLL_SECONDS", 0)
    monkeypatch.setattr(routes, "CARD_SECONDS", 0)
    with serving() as server:
        yield server
        assert post(server, "send", body={}).status == 204
    assert (*capfd.readouterr(), caplog.get_records("call")) == ("", "", [])


@fuzz
@given(st.sampled_from(["state", "send", "clock"]), messages)
def test_any_json(server, route, message):
    status = fetch(server, route, json.dumps(message)).status
    assert status in (200, 204, 400)
    if status == 204:
        body = server.inbox.get_nowait().body
        assert json.loads(json.dumps(body, allow_nan=False, ensure_ascii=False).encode()) == body
        assert body == message["body"]
    assert server.inbox.empty()


@fuzz
@given(st.binary() | st.text().map(lambda text: f"code={text}".encode()))
def test_any_form(server, data):
    assert fetch(server, "/", data).status == 403


@fuzz
@given(lines, st.lists(headers, max_size=3), junk)
@example((b"GET", b"http://[", b""), [], b"")
@example((b"GET", b"http://a.test:", b"99999999"), [], b"")
@example((b"POST", b"HOMEsend", b""), [(b"Content-Length", b"3")], b"{")
def test_any_http(server, line, fields, body):
    head = [b"%s %s%s HTTP/1.1" % line, b"Host: " + server.address.encode()]
    data = b"\r\n".join([*head, *map(b": ".join, fields), b"Connection: close", b"", body])
    with connect(server) as connection, suppress(ConnectionError, TimeoutError):
        connection.sendall(data.replace(b"HOME", urlsplit(server.url).path.encode()))
        connection.settimeout(0.05)  # some leave the server waiting for more
        assert connection.recv(12)[9:] != b"500"
