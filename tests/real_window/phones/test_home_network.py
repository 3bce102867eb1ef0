"""A computer with several adapters, in a network namespace that reaches nothing else."""

import shlex
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.phones.browser import QUIET
from tests.real_window.needs import need
from tests.real_window.phones.outside import TO_USE_PHONES, link, listening, scanned
from tests.real_window.phones.playing import ROUND, Touch, play_the_round, sit_down
from tools.real_window import PROGRAM, bare_environment
from tools.xvfb import PATIENCE_SECONDS

HOME = "10.0.0.7"
# Each of the others would come first by its number or by its place.
LAPTOP = {"docker0": "192.168.0.1/24", "tun0": "192.168.9.2/24", "wlan0": f"{HOME}/24"}


class Computer:
    def __init__(self, pid):
        self._pid = pid
        enter = "--user", "--net", "--preserve-credentials", "--target", str(pid)
        self.within = [shutil.which("nsenter"), *enter]

    def plug_in(self, adapters):
        """Without IPv6 addresses, adapters send nothing by themselves."""
        lines = ["link set lo up"]
        for name, address in adapters.items():
            lines.append(f"link add name {name} type veth peer name {name}-end")
            for end in name, f"{name}-end":
                lines += [f"link set {end} addrgenmode none", f"link set {end} up"]
            lines.append(f"address add {address} dev {name}")
        command = [*self.within, "ip", "-batch", "-"]
        if subprocess.run(command, input="\n".join(lines), text=True).returncode:
            pytest.skip("no adapter can be made")

    @property
    def packets_sent(self):
        rows = Path(f"/proc/{self._pid}/net/dev").read_text().splitlines()[2:]
        return sum(int(row.partition(":")[2].split()[9]) for row in rows)

    def refusal(self, folder, *words):
        command, env = [*self.within, PROGRAM, *words], bare_environment(folder)
        done = subprocess.run(command, env=env, capture_output=True, timeout=PATIENCE_SECONDS)
        assert (done.returncode, done.stdout) == (1, b"")
        return done.stderr.decode()


@pytest.fixture
def computer():
    need("unshare", "nsenter", "ip")
    # The namespace lasts until `cat` has no more input.
    command = "unshare", "--map-root-user", "--net", "sh", "-c", "echo made; exec cat"
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as keeper:
        if not keeper.stdout.readline():
            pytest.skip("no network namespace can be made")
        yield Computer(keeper.pid)


def test_it_chooses_the_home_network_over_a_vpn_and_sends_no_packet(computer, launch):
    computer.plug_in(LAPTOP)
    window = launch(flags=["--phones"], within=computer.within)
    assert listening(window.process.pid) == [urlsplit(link(window)).netloc] == [f"{HOME}:8321"]
    assert computer.packets_sent == 0


def test_if_nobody_comes_another_address_can_be_chosen(computer, launch, heard, tmp_path):
    computer.plug_in({"wlan0": f"{HOME}/24", "tun0": "192.168.9.2/24"})
    window = launch(ROUND, {"read_aloud": True}, ["--phones"], computer.within)
    window.press(*TO_USE_PHONES)
    window.press_once("Return")
    window.wait(lambda: "Nobody yet?" in heard(), "it said what to try")
    assert scanned(tmp_path) == link(window)
    window.press("shift+Tab", "shift+Tab", "Return")
    window.wait(lambda: scanned(tmp_path).startswith("http://192.168.9.2:8321/"), "a new QR code")
    assert listening(window.process.pid) == ["192.168.9.2:8321"]


def test_a_second_table_takes_another_port_unless_one_is_named(computer, launch, tmp_path):
    computer.plug_in(LAPTOP)
    launch(flags=["--phones"], within=computer.within)
    assert "Port 8321 is in use." in computer.refusal(tmp_path, "--phones", ":8321")
    second = urlsplit(link(launch(flags=["--phones", HOME], within=computer.within)))
    assert (second.hostname, second.port == 8321) == (HOME, False)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ([], "This computer is on no network"),
        ([HOME], f"{HOME} is no address of this computer"),
    ],
)
def test_an_address_that_it_lacks_is_refused(computer, tmp_path, words, why):
    computer.plug_in({})
    assert computer.refusal(tmp_path, "--phones", *words) == f"kitchen-table: --phones: {why}.\n"


def test_the_page_plays_on_a_home_address_which_is_no_secure_context(computer, launch, tmp_path):
    need("chromium")
    computer.plug_in(LAPTOP)
    window = launch(ROUND, flags=["--phones"], within=computer.within)
    inside = tmp_path / "chromium-inside"
    inside.write_text(f'#!/bin/sh\nexec {shlex.join(computer.within)} chromium "$@"\n')
    inside.chmod(0o755)
    with ExitStack() as stack:
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=inside, args=[*QUIET, "--no-proxy-server"])
        page = stack.enter_context(browser).new_page(has_touch=True)
        errors = []
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(link(window))
        assert page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
        phone = Touch(page)
        sit_down(window, phone, "Ann")
        play_the_round(window, phone)
    assert errors == []
