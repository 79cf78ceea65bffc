"""This machine's network addresses, in the order in which a phone is likely to reach them."""

import ipaddress
import re
from dataclasses import dataclass

# Containers, virtual machines and tunnels have addresses that a phone at the table cannot reach.
# Linux and macOS name an adapter by a prefix, and Windows by its maker's description.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|cni|podman|vmnet|vbox|tun|tap|wg|zt|ppp"
    r"|bridge|utun|vnic|feth|ipsec)"
    r"|virtualbox|vmware|hyper-v|parallels|wsl|loopback|bluetooth"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect|pangp|nordlynx",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


@dataclass(frozen=True)
class Adapter:
    name: str
    address: str
    is_virtual: bool
    is_wireless: bool


def likeliest_first() -> list[Adapter]:
    """Found from the interfaces alone: nothing is sent."""
    import ifaddr  # Here, since the pocket edition has no adapters, and cannot load it.

    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and _is_reachable(ip.ip):
                # On Windows the second is what the user sees, such as "vEthernet (WSL)".
                names = (adapter.nice_name, ip.nice_name)
                is_virtual = any(map(VIRTUAL.search, names))
                is_wireless = any(map(WIRELESS.search, names))
                found.append(Adapter(adapter.nice_name, ip.ip, is_virtual, is_wireless))
    return sorted(found, key=_unlikeliness)


def _is_reachable(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    return not ip.is_loopback and not ip.is_link_local


def _unlikeliness(adapter: Adapter) -> tuple[bool, bool, bool, bool, str]:
    return (
        adapter.is_virtual,
        not ipaddress.ip_address(adapter.address).is_private,
        not adapter.is_wireless,
        not adapter.address.startswith("192.168."),
        adapter.address,
    )
