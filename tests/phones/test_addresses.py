import socket

import pytest
from ifaddr import IP, Adapter

from game.phones.web import qr
from game.phones.web.addresses import addresses, ranked


def adapter(name, address):
    host, prefix = address.split("/")
    return Adapter(name, name, [IP(("fe80::1", 0, 1), 64, name), IP(host, int(prefix), name)])


COMPUTERS = {
    "linux": {
        "wlp3s0": "10.0.0.7/24",
        "virbr0": "192.168.122.1/24",
        "wg0": "10.8.0.2/24",
        "docker0": "172.17.0.1/16",
        "tailscale0": "100.64.0.5/32",
        "enp0s1": "169.254.3.4/16",
    },
    "macos": {"en0": "172.20.10.2/28", "bridge100": "192.168.64.1/24", "utun4": "10.5.0.2/16"},
    "windows": {
        "Intel(R) Wi-Fi 6 AX201 160MHz": "10.1.1.9/24",
        "Realtek PCIe GbE Family Controller": "10.1.1.8/24",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1/24",
        "TAP-Windows Adapter V9": "10.8.0.6/24",
        "Hyper-V Virtual Ethernet Adapter": "172.28.0.1/20",
    },
    "unknown names": {"eth1": "192.168.178.20/24", "eth0": "203.0.113.9/24", "work": "10.2.0.2/32"},
}


@pytest.mark.parametrize("computer", COMPUTERS)
def test_the_home_network_comes_first(computer):
    adapters = [adapter(*each) for each in COMPUTERS[computer].items()]
    best_first = [address.partition("/")[0] for address in COMPUTERS[computer].values()]
    assert ranked(adapters) == ranked(reversed(adapters)) == best_first


def test_what_no_phone_could_reach_is_left_out():
    assert ranked([adapter("lo", "127.0.0.1/8"), adapter("eth0", "0.0.0.0/8")]) == []


def test_an_address_on_two_adapters_is_listed_once():
    assert ranked([adapter(name, "10.0.0.7/24") for name in ("eth0", "eth1")]) == ["10.0.0.7"]


def test_listing_opens_no_socket(monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("it opened a socket"))
    assert "127.0.0.1" not in addresses()


def test_the_longest_link_makes_a_coarse_code_with_a_quiet_zone():
    rows = qr.modules(f"http://192.168.178.200:65535/t/{'a' * 22}/")
    assert {len(rows), *map(len, rows)} == {33 + 2 * qr.QUIET_ZONE}
    assert not any(dark for row in rows[:4] + rows[-4:] for dark in row)
    assert rows[4][:12] == [False] * 4 + [True] * 7 + [False]
