"""`hearts up --lan`. The test itself dials only loopback."""

import json
import urllib.request
from urllib.parse import urlsplit

import psutil
import pytest
import segno

from hearts_launcher import ports
from hearts_launcher.errors import LaunchError


def modules_in(lines):
    """Each line of blocks is two rows of a QR code."""
    return [tuple(int(sign in dark) for sign in line) for line in lines for dark in ("▀█", "▄█")]


def test_only_the_client_ports_open_and_the_machines_address_is_printed_and_put_in_invites(up):
    try:
        host = ports.lan_address()
    except LaunchError as error:
        pytest.skip(str(error))
    system = up("--lan", "--bots", 0).ready()
    url = urlsplit(system.web_address)

    open_to_all = {
        (process["name"], socket.laddr.port)
        for process in system.processes()
        for socket in psutil.Process(process["pid"]).net_connections()
        if socket.status == psutil.CONN_LISTEN and not socket.laddr.ip.endswith("127.0.0.1")
    }

    assert url.hostname == host
    assert open_to_all == {("gateway", url.port), ("table", int(system.address.rpartition(":")[2]))}
    drawn = [line for line in system.output.splitlines() if line and set(line) <= set(" ▀▄█")]
    assert modules_in(drawn)[:-1] == list(segno.make_qr(system.web_address).matrix_iter(border=2))
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{url.port}/config.json") as config:
        assert json.load(config) == {"publicUrl": system.web_address}
