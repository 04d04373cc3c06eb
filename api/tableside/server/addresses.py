"""Where the server listens, and where phones can reach it."""

import errno
import ipaddress
import os
import re
import socket

import ifaddr

from tableside.settings import SettingsError

# Linux and macOS name such adapters by a prefix. Windows describes them in words.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]|br-|bridge\d|veth|virbr|vbox|vmnet|vmenet|vnic|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|vpn|wireguard|wintun|tailscale|zerotier",
    re.IGNORECASE,
)
_BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":  # On Windows this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6 and socket.has_dualstack_ipv6():
            # Phones are given IPv4 addresses, which `::` leaves out on Windows and the BSDs.
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen(_BACKLOG)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SettingsError(
                f"Port {port} is already in use. Stop the other program, or choose another with --port."
            ) from None
        raise SettingsError(
            f"Cannot listen on {host} port {port}: {getattr(error, 'strerror', error)}."
        ) from None
    return listener


def phone_hosts(bound: str) -> list[str]:
    """The likeliest first. They come from the adapters: nothing is sent anywhere to find out."""
    address = ipaddress.ip_address(bound)
    if not address.is_unspecified:
        return [] if address.is_loopback else [bound]
    found = [
        (
            # On Windows the adapter has the description, and its address the name, such as "vEthernet".
            any(_VIRTUAL.search(name) for name in (adapter.nice_name, ip.nice_name)),
            not parsed.is_private,
            ip.ip.endswith(".1"),  # On a real network that is the router, so this one is the computer's own.
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((parsed := ipaddress.ip_address(ip.ip)).is_loopback or parsed.is_link_local)
    ]
    return [host for *_, host in sorted(found)]


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
