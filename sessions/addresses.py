"""The addresses at which other devices may reach this machine."""

import ipaddress

import ifaddr

EVERY_INTERFACE = ("", "0.0.0.0", "::")
# Containers, virtual machines and tunnels have addresses that a phone at the table cannot reach.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def addresses_for_phones(listening_on: str = "") -> list[str]:
    """The likeliest first. Found from the interfaces alone: nothing is sent."""
    if listening_on not in EVERY_INTERFACE:
        return [f"[{listening_on}]" if ":" in listening_on else listening_on]
    ranked = []
    for adapter in ifaddr.get_adapters():
        for found in adapter.ips:
            if isinstance(found.ip, str):
                address = ipaddress.ip_address(found.ip)
                if not address.is_loopback and not address.is_link_local:
                    virtual = adapter.nice_name.lower().startswith(VIRTUAL)
                    ranked.append((virtual, not found.ip.startswith("192.168."), found.ip))
    return [address for *_, address in sorted(ranked)] or ["localhost"]
