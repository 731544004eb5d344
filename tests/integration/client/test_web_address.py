"""The address in a browser's bar is the one that people know, so they give it to the SDK."""

import pytest

from hearts_client import Client, Operator, Reason, UnavailableError
from tests.integration.credentials import Certificates


async def failure_to_enter(client):
    with pytest.raises(UnavailableError) as raised:
        await client.__aenter__()
    return raised.value


async def test_the_gateways_port_is_told_from_a_dead_one(new_cluster):
    port = new_cluster("table", "gateway").addresses["gateway"].rpartition(":")[2]

    for client in (Client(f"localhost:{port}"), Operator(f"127.0.0.1:{port}", key="key")):
        failure = await failure_to_enter(client)
        assert failure.reason is Reason.WEB_ADDRESS
        assert f":{port} is a web address. Give the server's gRPC address" in failure.message


async def test_so_is_a_gateway_behind_tls(new_cluster, tmp_path):
    made = Certificates.made_in(tmp_path)
    cluster = new_cluster("table", "gateway", tls_cert=made.cert, tls_key=made.key, table_ca=made.ca)

    failure = await failure_to_enter(Client(f"tls://{cluster.addresses['gateway']}", ca_file=made.ca))

    assert failure.reason is Reason.WEB_ADDRESS
