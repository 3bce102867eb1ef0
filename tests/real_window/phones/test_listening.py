"""`--phones`, and that nothing listens before it or after."""

import re
import signal
import socket
from urllib.parse import urlsplit

import pytest

from tests.real_window.phones.outside import LOOPBACK, link, listening
from tests.real_window.saved import Saved
from tests.real_window.test_window import PACKING
from tools.real_window import run_command
from tools.xvfb import PATIENCE_SECONDS


def test_without_the_flag_nothing_listens(launch):
    window = launch(PACKING)
    window.press("Return")
    assert listening(window.process.pid) == []
    assert (window.close(), window.output) == (0, "")


def test_it_prints_one_line_and_listens_there_alone_until_it_is_closed(launch):
    window = launch(flags=LOOPBACK)
    url = link(window)
    assert re.fullmatch(r"http://127\.0\.0\.1:[1-9]\d*/t/[\w-]{22}/", url)
    assert listening(window.process.pid) == [urlsplit(url).netloc]
    assert (window.close(), link(window)) == (0, url)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(url).port))


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM], ids=["kill", "term"])
def test_a_signal_closes_the_port_and_it_can_be_taken_again_at_once(launch, ending):
    window = launch(PACKING, flags=LOOPBACK)
    assert Saved(window).record.game == "koffer-packen"
    first = urlsplit(link(window))
    with socket.create_connection(("127.0.0.1", first.port), PATIENCE_SECONDS) as phone:
        phone.sendall(b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        with phone.makefile("rb") as answer:
            assert answer.readline() == b"HTTP/1.1 200 OK\r\n"
            window.process.send_signal(ending)
            window.process.wait(PATIENCE_SECONDS)
            assert answer.read().endswith(b"</html>\n")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", first.port))
    second = urlsplit(link(launch(flags=["--phones", first.netloc])))
    assert second.netloc == first.netloc
    assert second.path != first.path


def test_a_port_in_use_is_refused_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        done = run_command(tmp_path, "--phones", f"127.0.0.1:{port}")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"kitchen-table: --phones: Port {port} is in use.\n"
