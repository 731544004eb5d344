"""Free ports, busy ports, and this machine's address on the network."""

import errno
import ipaddress
import random
import socket
from collections.abc import Iterator
from contextlib import ExitStack, suppress

import psutil

from hearts_launcher.failure import LaunchError

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
# Below the range that outgoing connections draw on, or one could take a port while its owner restarts.
QUIET_PORTS = range(20_000, 32_000)
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "tap", "wg", "tailscale")


def free_ports() -> Iterator[int]:
    """While this iterator lives, no other gives the same ones, in any process, listened on or not."""
    with ExitStack() as claims:
        for port in random.SystemRandom().sample(QUIET_PORTS, len(QUIET_PORTS)):
            if is_free(LOOPBACK, port) and (claim := _claim(port)):
                claims.enter_context(claim)
                yield port
    raise LaunchError(f"No port can be opened on {LOOPBACK}.")


def _claim(port: int) -> socket.socket | None:
    """The UDP port of the same number is the token, which the system takes back however its holder ends."""
    token = socket.socket(type=socket.SOCK_DGRAM)
    try:
        token.bind((LOOPBACK, port))
    except OSError:
        token.close()
        return None
    return token


def is_free(host: str, port: int) -> bool:
    try:
        _try(host, port)
    except OSError:
        return False
    return True


def require_free(host: str, port: int, option: str = "--port") -> None:
    try:
        _try(host, port)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        fault = f"is in use by {_holder(port)}" if busy else f"cannot be opened ({error.strerror})"
        raise LaunchError(f"Port {port} {fault}; choose another with {option}.") from None


def _try(host: str, port: int) -> None:
    with socket.socket() as trial:
        trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # as servers do
        trial.bind((host, port))


def _holder(port: int) -> str:
    with suppress(psutil.Error):
        for connection in psutil.net_connections("tcp"):
            if connection.pid and connection.laddr and connection.laddr.port == port:
                process = psutil.Process(connection.pid)
                is_ours = {"hearts_table", "hearts_gateway"} & set(process.cmdline())
                name = "another Hearts server" if is_ours else process.name()
                return f"{name} (pid {process.pid})"
    return "another program"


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
        raise LaunchError("This machine has no network address, so --lan has nothing to open.")
    return min(found)[-1]
