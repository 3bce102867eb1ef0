"""Strangers get nothing, and whoever passes a limit is dropped while the rest goes on."""

import json
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest

from game.phones.web import guards
from game.phones.web.guards import Allowance, Allowances, Rate, Refusal, ShortCode
from tests.phones.serving import PHONE, connect, fetch, post


@pytest.fixture
def clock(monkeypatch):
    seconds = [guards.monotonic() + 1]
    monkeypatch.setattr(guards, "monotonic", lambda: seconds[0])
    return seconds


@pytest.fixture(autouse=True)
def nothing_is_printed(capfd, caplog):
    yield
    assert (*capfd.readouterr(), caplog.get_records("call")) == ("", "", [])


def is_dropped(connection):
    with suppress(ConnectionError):
        while connection.recv(65536):
            pass
    return True


def request(server, name, method="GET", more=""):
    path = urlsplit(server.url).path + name
    return f"{method} {path} HTTP/1.1\r\nHost: {server.address}\r\n{more}\r\n".encode()


@pytest.mark.parametrize("home", ["/", "/t/", "/t//", "/t/" + "A" * 22 + "/", "/t/%C3%A4/"])
def test_without_the_secret_there_is_only_the_form(server, home):
    for name in "main.js", "art/app-icon.svg", "cards/five/9F.png":
        assert fetch(server, home + name).status == 404
    assert post(server, home + "send", body={}).status == 404
    page = fetch(server, home).data.decode()
    assert not any(part in page for part in (server.code, server.url[-12:-1], "<script"))
    assert (server.heard(), server.inbox.qsize()) == ({}, 0)


@pytest.mark.parametrize(
    "name",
    [
        *("../files.py", "art/../pyproject.toml", "art/%2e%2e/art/app-icon.svg", "main.js%00"),
        *("art/..%5capp-icon.svg", "art/", "art/tables/menu.tmx", "index.html"),
        *("games/sample/../../main.js", "games/other/page.js", "cards/a/b/c.png"),
    ],
)
def test_only_listed_names_are_served(server, name):
    assert fetch(server, name).status == 404


@pytest.mark.parametrize(
    "headers",
    [
        *({"Host": host} for host in ("table.test", "127.0.0.1.test", "127.0.0.1:1@a.test", "")),
        *({"Origin": origin} for origin in ("http://table.test", "null", "http://127.0.0.1:1")),
    ],
)
def test_another_sites_page_is_refused(server, headers):
    message = json.dumps({"phone": PHONE, "body": {}})
    for path, body in ("", None), ("send", message), ("/", f"code={server.code}"):
        assert fetch(server, path, body, headers).status == 403
    assert fetch(server, "send", message, {"Origin": f"http://{server.address}"}).status == 204


def test_the_short_code_leads_to_the_secret_as_people_type_it(server):
    for typed in server.code, f"+{server.code[:3]}+{server.code[3:]}+":
        answer = fetch(server, "/", f"code={typed}")
        assert (answer.status, answer.headers["Location"]) == (303, urlsplit(server.url).path)


def test_a_guesser_must_wait_but_the_qr_code_still_works(server, clock):
    tries = [fetch(server, "/", "code=1").status for _ in range(60)]
    assert tries == [403] * 5 + [429] * 55
    assert fetch(server, "/", f"code={server.code}").status == 429
    assert post(server, "send", body={}).status == 204
    clock[0] += 60
    assert fetch(server, "/", f"code={server.code}").status == 303


def guesses(code, visitors):
    judged = 0
    for visitor in visitors:
        with suppress(Refusal):
            judged += not code.opens(visitor, "1")
    return judged


def test_one_guesser_keeps_nobody_else_from_typing(clock):
    code = ShortCode()
    for _second in range(600):
        clock[0] += 1
        guesses(code, ["guesser"] * 5)
        assert code.opens("guest", code.digits)


def test_many_guessers_share_one_allowance(clock):
    code, judged = ShortCode(), 0
    for second in range(3600):
        clock[0] += 1
        judged += guesses(code, [f"{second}a", f"{second}b"])
    assert 700 < judged <= 740


def test_allowances_neither_pile_up_nor_grow_in_number(clock):
    allowance, everyone = Allowance(Rate(1, 2)), Allowances(Rate(1, 2))
    clock[0] += 1000
    allowance.spend()
    allowance.spend()
    assert allowance.is_spent()
    first = everyone.of("first")
    for number in range(guards.MAX_VISITORS):
        everyone.of(str(number))
    assert everyone.of("first") is not first


@pytest.mark.parametrize(
    "body",
    [
        *("[]", "null", '{"at": "now"}', '{"at": true}', '{"at": NaN}', '{"at": 1e999}', "{"),
        *('{"at": 1' + "0" * 400 + "}", '{"name": "\\ud83e"}', '{"\\ud83e": 1}'),
        *('{"a":' + "[" * depth + "]" * depth + "}" for depth in (7, 1900)),
    ],
    ids=lambda body: body[:20],
)
def test_a_bad_message_never_reaches_the_table(server, body):
    assert fetch(server, "send", f'{{"phone": "{PHONE}", "body": {body}}}').status == 400
    assert server.inbox.empty()


@pytest.mark.parametrize("phone", [None, 1, "", "F" * 32, "f" * 33, PHONE + "\n"])
def test_a_bad_id_is_not_kept(server, phone):
    assert (post(server, "state", phone).status, server.heard()) == (400, {})


def test_a_long_message_is_refused_unread(server):
    longest = json.dumps({"phone": PHONE, "body": {}}).ljust(guards.MAX_MESSAGE_BYTES)
    assert fetch(server, "send", longest).status == 204
    for header, status in ("Content-Length: 4097", b"413"), ("Transfer-Encoding: chunked", b"411"):
        with connect(server) as connection:
            connection.sendall(request(server, "send", "POST", header + "\r\n"))
            assert connection.recv(4096).split()[1] == status
            assert is_dropped(connection)


def test_a_flooding_phone_is_refused_alone_and_recovers(server, clock):
    assert [post(server, "send", body={}).status for _ in range(45)] == [204] * 40 + [429] * 5
    assert post(server, "send", "f" * 32, body={}).status == 204
    clock[0] += 1
    assert post(server, "send", body={}).status == 204


def test_seven_phones_at_one_address_may_probe_the_clock(clock):
    visitor = Allowance(guards.VISITOR_REQUESTS)
    phones = [Allowance(guards.PHONE_REQUESTS) for _ in range(7)]
    for _tick in range(60 * 60):
        clock[0] += 1 / 60  # 40 probes, and 20 polls and messages
        for phone in phones:
            assert not phone.is_spent() and not visitor.is_spent()
            phone.spend()
            visitor.spend()


@pytest.mark.parametrize("limit", ["MAX_PHONES", "MAX_PHONES_A_VISITOR"])
def test_ids_are_limited(server, monkeypatch, limit):
    monkeypatch.setattr(guards, limit, 2)
    statuses = [post(server, "send", digit * 32, body={}).status for digit in "1231"]
    assert statuses == [204, 204, 503, 204]
    server.forget("2" * 32)
    assert post(server, "send", "3" * 32, body={}).status == 204


def test_the_inbox_is_limited(server, monkeypatch):
    monkeypatch.setattr(guards, "MAX_INBOX", 2)
    assert [post(server, "send", body={}).status for _ in range(3)] == [204, 204, 503]
    assert (fetch(server, "cards/five/9F.png").status, server.inbox.qsize()) == (503, 2)


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_CONNECTIONS_A_VISITOR"])
def test_strangers_connections_give_way_to_phones(server, monkeypatch, limit):
    monkeypatch.setattr(guards, limit, 3)
    monkeypatch.setattr(guards, "SECONDS_A_REQUEST", 60)

    def is_served(connection):
        connection.sendall(request(server, "", "HEAD"))
        return connection.recv(4096).startswith(b"HTTP/1.1 200")

    with ExitStack() as stack:
        first = stack.enter_context(connect(server))
        assert is_served(first)
        strangers = [stack.enter_context(connect(server)) for _ in range(10)]
        assert all(is_served(stack.enter_context(connect(server))) for _ in range(2))
        assert all(map(is_dropped, strangers))
        assert is_dropped(stack.enter_context(connect(server)))
        assert is_served(first)


@pytest.mark.parametrize("sent", ["nothing", "half a head", "half a body", "one request"])
def test_idle_and_slow_connections_are_dropped(server, monkeypatch, sent):
    monkeypatch.setattr(guards, "SECONDS_A_REQUEST", 0.1)
    beginnings = {
        "nothing": b"",
        "half a head": request(server, "")[:-2],
        "half a body": request(server, "send", "POST", "Content-Length: 50\r\n") + b"{",
        "one request": request(server, ""),
    }
    with connect(server) as connection:
        connection.sendall(beginnings[sent])
        assert is_dropped(connection)


def test_one_who_never_reads_is_dropped(server, monkeypatch):
    monkeypatch.setattr(guards, "SECONDS_A_REQUEST", 0.2)
    with connect(server) as connection, pytest.raises(ConnectionError):
        while True:
            connection.sendall(request(server, "fonts/body.ttf") * 100)
