"""The addresses at which phones may reach this computer, likeliest first. No packet is sent to find them."""

import ipaddress
import re
from collections.abc import Iterable

from topchrono.server.config import Config
from topchrono.server.peers import is_loopback

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vboxnet|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)"
    r"|virtualbox|vmware|hyper-v|vethernet|wsl|vpn|tailscale|zerotier|wireguard|wintun|nordlynx|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
# Home routers, then an iPhone's hotspot, then offices; Docker and VPNs favour what is left.
_USUAL = [ipaddress.ip_network(net) for net in ("192.168.0.0/16", "172.20.10.0/28", "10.0.0.0/8")]


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """From (name, IPv4 address) pairs."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, bool, bool, int]:
        name, ip = interface[0], ipaddress.ip_address(interface[1])
        usual = next((rank for rank, net in enumerate(_USUAL) if ip in net), len(_USUAL))
        return ip.is_link_local, bool(_VIRTUAL.search(name)), not _WIRELESS.search(name), usual

    outward = [interface for interface in interfaces if not is_loopback(interface[1])]
    return list(dict.fromkeys(ip for _, ip in sorted(outward, key=unlikeliness)))


def _interfaces() -> list[tuple[str, str]]:
    import ifaddr

    adapters = ifaddr.get_adapters()
    return [
        (adapter.nice_name, ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)
    ]


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def listens_everywhere(config: Config) -> bool:
    return config.host in ("0.0.0.0", "::", "")


def for_phones(config: Config) -> list[str]:
    """Read afresh each time, since a laptop changes network. Empty when no phone can get in."""
    if config.public_url:
        return [config.public_url]
    if is_loopback(config.host):
        return []
    hosts = ranked(_interfaces()) if listens_everywhere(config) else [config.host]
    return [url(host, config.port) for host in hosts]
