"""Free ports, busy ports, and this machine's address on the network."""

import errno
import ipaddress
import random
import socket
from collections.abc import Iterator
from contextlib import ExitStack, suppress

import psutil

from hearts_launcher.errors import LaunchError
from hearts_locales import Message, Text

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
# Below the ephemeral range, or an outgoing connection could take a port while its owner restarts.
PORTS = range(20_000, 32_000)
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "tap", "wg", "tailscale")

_IN_USE = Message("Port {port} is in use by {holder}; choose another with {option}.")
_CANNOT_OPEN = Message("Port {port} cannot be opened ({cause}); choose another with {option}.")


def free_ports() -> Iterator[int]:
    """While this iterator lives, its ports are reserved: no other, in any process, gives them."""
    with ExitStack() as claims:
        for port in random.SystemRandom().sample(PORTS, len(PORTS)):
            if is_free(LOOPBACK, port) and (claim := _claim(port)):
                claims.enter_context(claim)
                yield port
    raise LaunchError(Message("No port can be opened on {host}.").filled(host=LOOPBACK))


def _claim(port: int) -> socket.socket | None:
    """Binds the UDP port of the same number as a lock, which the system releases if its holder dies."""
    lock = socket.socket(type=socket.SOCK_DGRAM)
    try:
        lock.bind((LOOPBACK, port))
    except OSError:
        lock.close()
        return None
    return lock


def is_free(host: str, port: int) -> bool:
    try:
        _try_to_bind(host, port)
    except OSError:
        return False
    return True


def require_free(host: str, port: int, option: str = "--port") -> None:
    try:
        _try_to_bind(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise LaunchError(_IN_USE.filled(port=port, holder=_holder(port), option=option)) from None
        raise LaunchError(_CANNOT_OPEN.filled(port=port, cause=error.strerror, option=option)) from None


def _try_to_bind(host: str, port: int) -> None:
    with socket.socket() as trial:
        trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # as servers do
        trial.bind((host, port))


def _holder(port: int) -> Text:
    with suppress(psutil.Error):
        for connection in psutil.net_connections("tcp"):
            if connection.pid and connection.laddr and connection.laddr.port == port:
                process = psutil.Process(connection.pid)
                is_ours = {"hearts_table", "hearts_gateway"} & set(process.cmdline())
                name = Message("another Hearts server") if is_ours else process.name()
                return Message("{name} (pid {pid})").filled(name=name, pid=process.pid)
    return Message("another program")


def lan_address() -> str:
    """The address that a phone on the same network is likeliest to reach."""
    states = psutil.net_if_stats()
    found = [
        (name.startswith(VIRTUAL_INTERFACES), not ip.is_private, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        if name not in states or states[name].isup
        for address in addresses
        if address.family == socket.AF_INET and not (ip := ipaddress.ip_address(address.address)).is_loopback
    ]
    if not found:
        raise LaunchError(Message("This machine has no network address, so --lan has nothing to open."))
    return min(found)[-1]
