"""Whose word the table takes for a caller's address. Each address may sign in once."""

import grpc
import httpx
import pytest

from hearts.v1.player_service_pb2 import SignInAsGuestRequest
from hearts.v1.player_service_pb2_grpc import PlayerServiceStub
from tests.integration.cluster import Cluster
from tests.integration.gateway.test_gateway import client_of, path

PROXY = "127.0.0.9"


@pytest.fixture(scope="module")
def served(servers, tmp_path_factory):
    settings = {"sign_ins_per_minute": 1, "gateway_key": "ş" * 32, "trusted_proxies": PROXY}
    with Cluster(servers, tmp_path_factory.mktemp("addresses"), **settings) as cluster:
        cluster.start("table", "gateway")
        yield cluster


def signs_in(cluster, address, claiming=None):
    headers = {"x-forwarded-for": claiming} if claiming else {}
    with client_of(cluster, transport=httpx.HTTPTransport(local_address=address)) as client:
        return client.post(path("SignInAsGuest"), json={}, headers=headers).is_success


def test_browsers_are_told_apart_and_none_is_believed_about_its_own_address(served):
    assert [signs_in(served, "127.0.0.2"), signs_in(served, "127.0.0.3")] == [True, True]
    assert not signs_in(served, "127.0.0.2", claiming="192.0.2.1")


def test_browsers_are_told_apart_behind_a_proxy_that_the_operator_has_named(served):
    assert [signs_in(served, PROXY, "192.0.2.2"), signs_in(served, PROXY, "192.0.2.3")] == [True, True]
    assert not signs_in(served, PROXY, "192.0.2.4, 192.0.2.2")


def test_a_caller_at_the_gateways_own_address_is_not_believed_without_its_key(served):
    with grpc.insecure_channel(served.address) as channel:

        def status(claiming, *proof):
            metadata = (("x-forwarded-for", claiming), *(("hearts-gateway", each) for each in proof))
            return (
                PlayerServiceStub(channel)
                .SignInAsGuest.future(SignInAsGuestRequest(), metadata=metadata)
                .code()
            )

        assert status("192.0.2.5") is grpc.StatusCode.OK
        assert {status("192.0.2.6"), status("192.0.2.7", ""), status("192.0.2.8", "0" * 64)} == {
            grpc.StatusCode.RESOURCE_EXHAUSTED
        }
    assert len(served.logged("table", "a caller has the wrong HEARTS_GATEWAY_KEY")) == 1


def test_a_gateway_without_a_key_is_believed_where_its_network_is_trusted(new_cluster):
    cluster = new_cluster("table", "gateway", sign_ins_per_minute=1, trusted_proxies="127.0.0.1")

    assert [signs_in(cluster, address) for address in ("127.0.0.2", "127.0.0.3", "127.0.0.2")] == [
        True,
        True,
        False,
    ]
