"""A cluster whose clock the tests set."""

from itertools import count

import pytest

from tests.integration.cluster import Cluster
from tests.integration.table.tournaments.looks import NOON

YEARS = count(2031)


@pytest.fixture(scope="module")
def clocked(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("clocked"), time_zone="Europe/Istanbul") as cluster:
        cluster.set_clock(NOON)
        cluster.start("table", "table2", "bot", "scoring")
        yield cluster


@pytest.fixture
def noon(clocked):
    """Of a day that no other test has opened. It closes at 21:00 UTC."""
    clocked.set_clock(noon := NOON.replace(year=next(YEARS)))
    return noon


@pytest.fixture
async def ada(clocked, noon, sign_in):
    return await sign_in(clocked.address, name="Ada")


@pytest.fixture
async def bo(clocked, noon, sign_in):
    return await sign_in(clocked.addresses["table2"], name="Bo")
