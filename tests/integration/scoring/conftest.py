"""By default, a file's tests share one scoring service, whose clock each finds at noon."""

import pytest

from tests.integration.cluster import Cluster
from tests.integration.scoring.archive import NOON
from tests.integration.scoring.scoreboard import scoreboard_of, scoring_at_noon


@pytest.fixture(scope="module")
def scoring(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("cluster")) as cluster:
        yield scoring_at_noon(cluster)


@pytest.fixture
async def board(scoring):
    scoring.set_clock(NOON)
    async with scoreboard_of(scoring) as board:
        yield board
