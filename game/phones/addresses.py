"""Where to listen. Addresses are read from the adapters, never found by connecting somewhere."""

import errno
import re
import socket
import time
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

USUAL_PORT = 8420
EVERY_ADDRESS = "0.0.0.0"
_PORTS_TRIED = 10
_BACKLOG = 512
# The server of a game that has just been killed takes a moment to let go of its port.
_RETRIES = 4
_RETRY_SECONDS = 0.05
_TAKEN = (errno.EADDRINUSE, errno.EACCES)

_VIRTUAL = re.compile(
    r"^(docker|br[-\d]|veth|virbr|vmnet|vbox|lx[cd]|cni|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)"
    r"|vpn|bridge|virtual|vmware|hyper-v|vethernet|tailscale|wireguard|zerotier|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOME = IPv4Network("192.168.0.0/16")
_TRANSLATED = IPv4Network("192.0.0.0/29")
"""What a computer calls itself on a network that has only IPv6. Nothing else can reach it there."""


def candidates() -> list[str]:
    """This machine's addresses that a phone might reach, the likely Wi-Fi first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue  # IPv6 is too long to type
            address = IPv4Address(ip.ip)
            if address.is_loopback or address.is_link_local or address.is_unspecified or address in _TRANSLATED:
                continue
            if not _is_up(adapter.nice_name, ip.ip):
                continue
            virtual = bool(_VIRTUAL.search(adapter.nice_name))
            wireless = bool(_WIRELESS.search(adapter.nice_name))
            ranked.append(((virtual, not address.is_private, not wireless, address not in _HOME), ip.ip))
    return list(dict.fromkeys(address for _rank, address in sorted(ranked)))


def _is_up(adapter: str, address: str) -> bool:
    """An adapter that is down can keep its address. Linux says so, and Windows won't bind to it."""
    with suppress(OSError):
        if Path("/sys/class/net", adapter, "operstate").read_text().strip() == "down":
            return False
    try:
        with socket.socket() as probe:
            probe.bind((address, 0))
    except OSError:
        return False
    return True


def listen(address: str, port: int) -> socket.socket:
    """On this port if it is free, or else on another. Raises OSError."""
    for _attempt in range(_RETRIES):
        listener = _unless_taken(address, port)
        if listener:
            return listener
        time.sleep(_RETRY_SECONDS)
    for other in range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED):
        listener = _unless_taken(address, other)
        if listener:
            return listener
    return socket.create_server((address, 0), backlog=_BACKLOG)


def _unless_taken(address: str, port: int) -> socket.socket | None:
    try:
        return socket.create_server((address, port), backlog=_BACKLOG)
    except OSError as error:
        if error.errno in _TAKEN or isinstance(error, PermissionError):
            return None
        # Without the address that `create_server` adds, which the host is told anyway.
        raise OSError(error.errno, (error.strerror or "").partition(" (while")[0]) from error
