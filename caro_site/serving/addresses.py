"""The addresses at which a served site can be reached."""

from ipaddress import IPv4Address, ip_address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def on_the_network(host: str) -> list[str]:
    """Where other devices find a server bound to `host`, likeliest first."""
    if host not in EVERY_INTERFACE:
        return [] if is_loopback(host) else [host]
    found = {
        IPv4Address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    }
    usable = (str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local)
    # Home routers hand out 192.168; VPNs and container bridges tend to take 10 and 172.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172."), ip))
