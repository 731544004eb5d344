from ipaddress import ip_network

import pytest

from hearts_runtime.rpc.addresses import caller_address
from hearts_table.accounts.rates import Rate


class Clock:
    seconds = 1000.0

    def __call__(self):
        return self.seconds


def spent(rate, key, tries):
    allowed = 0
    while allowed < tries and not rate.wait(key):
        rate.spend(key)
        allowed += 1
    return allowed


@pytest.mark.parametrize("per_minute", [1, 7, 6000])
def test_a_minutes_allowance_may_be_spent_at_once_and_comes_back_evenly(per_minute):
    rate = Rate(per_minute, clock := Clock())

    assert spent(rate, "ada", 10_000) == per_minute
    assert rate.wait("ada") == pytest.approx(60 / per_minute, abs=1e-4)
    assert not rate.wait("bo")
    clock.seconds += 60 / per_minute
    assert spent(rate, "ada", 10_000) == 1
    clock.seconds += 3600
    assert spent(rate, "ada", 10_000) == per_minute


def test_callers_are_forgotten_once_their_allowance_is_whole():
    rate = Rate(60, clock := Clock())
    for caller in range(1000):
        rate.spend(str(caller))
        clock.seconds += 0.1

    assert len(rate) <= 11


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "address"),
    [
        ("ipv4:192.0.2.1:5000", "198.51.100.1", "192.0.2.1"),
        ("ipv4:10.0.0.1:5000", "", "10.0.0.1"),
        ("ipv4:10.0.0.1:5000", "198.51.100.1", "198.51.100.1"),
        ("ipv4:10.0.0.1:5000", "203.0.113.5, 198.51.100.1:443, 10.0.0.2", "198.51.100.1"),
        ("ipv4:10.0.0.1:5000", "198.51.100.1, nonsense", "10.0.0.1"),
        ("ipv6:%5B::ffff:10.0.0.1%5D:5000", "198.51.100.1", "198.51.100.1"),
        ("ipv6:%5B2001:db8:1:2:3::4%5D:5000", "", "2001:db8:1:2::/64"),
        ("ipv4:10.0.0.1:5000", "2001:db8::7", "2001:db8::/64"),
    ],
)
def test_a_callers_address_is_the_nearest_that_is_not_a_trusted_proxys(peer, forwarded_for, address):
    assert caller_address(peer, forwarded_for, (ip_network("10.0.0.0/8"),)) == address
