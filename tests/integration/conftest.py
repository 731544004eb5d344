"""Real service processes on real PostgreSQL and NATS."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack

import grpc
import nats
import pytest

from tests.integration.cluster import Cluster
from tests.integration.guest import Guest
from tests.noon import zone_at_noon


@pytest.fixture(scope="session")
def shared_cluster(servers, tmp_path_factory) -> Iterator[Cluster]:
    """For tests that stop nothing. It has two table replicas."""
    settings = {"heartbeat_seconds": 0.5, "time_zone": zone_at_noon()}
    with Cluster(servers, tmp_path_factory.mktemp("cluster"), **settings) as cluster:
        cluster.start("table", "table2", "bot", "scoring")
        yield cluster


@pytest.fixture
def new_cluster(servers, tmp_path_factory) -> Iterator[Callable[..., Cluster]]:
    """Makes a cluster of the test's own, from process names and settings: `new_cluster("table", a=1)`."""
    with ExitStack() as stack:

        def make(*names, **settings):
            cluster = stack.enter_context(Cluster(servers, tmp_path_factory.mktemp("cluster"), **settings))
            cluster.start(*names)
            return cluster

        yield make
        servers.start("postgres")
        servers.start("nats")


@pytest.fixture
def cluster(new_cluster) -> Cluster:
    """A table, a bot and scoring, for the test to stop, kill and restart."""
    return new_cluster("table", "bot", "scoring")


@pytest.fixture
async def sign_in() -> AsyncIterator[Callable]:
    """Makes a guest at an address, or takes a known one there."""
    options = [("grpc.initial_reconnect_backoff_ms", 100), ("grpc.max_reconnect_backoff_ms", 200)]
    async with AsyncExitStack() as stack:

        async def make(address, known=None, **details):
            channel = await stack.enter_async_context(grpc.aio.insecure_channel(address, options))
            return await Guest.at(channel, known, **details)

        yield make


@pytest.fixture
async def guest(shared_cluster, sign_in) -> Guest:
    return await sign_in(shared_cluster.address, name="Ada")


@pytest.fixture
def operator(shared_cluster, guest) -> Guest:
    return guest.as_operator(shared_cluster)


@pytest.fixture
async def nats_client(servers):
    client = await nats.connect(servers.nats_url)
    yield client
    await client.close()
