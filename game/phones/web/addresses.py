"""Where phones might reach this computer. Adapters are only listed: no packet is sent."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Linux and macOS have short names. Windows describes the adapter.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vnet|vmnet|vboxnet|lx[cd]|incus|podman|cni|flannel|cali|waydroid"
    r"|bridge\d|vnic|feth|u?tun|tap|wg|ppp|ipsec|zt|ham\d|cscotun|gpd|awdl|llw|dummy)"
    r"|vpn|virtual|vmware|hyper-v|vethernet|wsl|tunnel|wireguard|wintun|tailscale|zerotier"
    r"|hamachi|nordlynx|proton|mullvad|anyconnect|pangp|fortinet|warp|loopback|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUALBOX = IPv4Network("192.168.56.0/24")


def addresses() -> list[str]:
    """The best first. Empty if the computer is on no network."""
    return ranked(ifaddr.get_adapters())


def ranked(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    found = [
        (_rank(address, ip.network_prefix, adapter.nice_name), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_unspecified)
    ]
    return list(dict.fromkeys(text for _rank, text in sorted(found, key=lambda each: each[0])))


def _rank(address: IPv4Address, prefix: int, name: str) -> tuple[int, ...]:
    has_no_neighbours = prefix > 30
    virtual = bool(_VIRTUAL.search(name)) or has_no_neighbours or address in _VIRTUALBOX
    homely = [address in network for network in _HOME_NETWORKS]
    # A link-local address is what an unplugged adapter gives itself.
    return address.is_link_local, virtual, [*homely, True].index(True), not _WIRELESS.search(name)
