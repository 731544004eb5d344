"""A caller's address, for the rate limits that count by address."""

from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import unquote


@lru_cache(maxsize=4096)
def caller_address(
    peer: str, forwarded_for: str, trusted: Sequence[IPv4Network | IPv6Network], is_gateway: bool = False
) -> str:
    """The nearest address that is not our gateway's or a trusted proxy's. Any beyond it could be forged.

    `peer` is as gRPC writes it. An IPv6 address counts as its /64, since one household has all of that.
    """
    address = _parsed(unquote(peer).partition(":")[2])
    hops = forwarded_for.split(",")
    if is_gateway:
        address = _parsed(hops.pop())
    for hop in reversed(hops):
        if address is None or not any(address in network for network in trusted):
            break
        if (before := _parsed(hop)) is None:
            break
        address = before
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    """With or without a port."""
    for host in (text, text.rpartition(":")[0]):
        try:
            address = ip_address(host.strip(" []"))
        except ValueError:
            continue
        return getattr(address, "ipv4_mapped", None) or address
    return None
