import os
import socket
from itertools import islice
from types import SimpleNamespace

import psutil
import pytest

from hearts_launcher import ports
from hearts_launcher.errors import LaunchError


def interfaces(monkeypatch, **addresses):
    listed = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in addresses.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", dict)


def test_a_busy_port_names_its_holder():
    with socket.create_server((ports.LOOPBACK, 0)) as holder:
        port = holder.getsockname()[1]
        with pytest.raises(LaunchError, match=rf"Port {port} is in use by .+ \(pid {os.getpid()}\)"):
            ports.require_free(ports.LOOPBACK, port)


def test_the_home_network_is_preferred_to_a_container_bridge(monkeypatch):
    interfaces(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20")
    assert ports.lan_address() == "192.168.1.20"


def test_a_machine_with_only_loopback_has_no_lan(monkeypatch):
    interfaces(monkeypatch, lo="127.0.0.1")
    with pytest.raises(LaunchError, match="no network address"):
        ports.lan_address()


def test_a_port_that_was_handed_out_is_not_handed_out_again_while_its_owner_starts(monkeypatch):
    pair = list(islice(ports.free_ports(), 2))
    monkeypatch.setattr(ports, "PORTS", pair)
    one, another = ports.free_ports(), ports.free_ports()

    assert {next(one), next(another)} == set(pair)
    with pytest.raises(LaunchError):
        next(ports.free_ports())
