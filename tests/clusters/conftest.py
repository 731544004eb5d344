from contextlib import ExitStack, closing

import pytest

from hearts_launcher.supervision.watchdog import Watchdog
from tests.clusters.postgres_pair import PostgresPair
from tests.integration.conftest import new_cluster, sign_in

__all__ = ["new_cluster", "sign_in"]


@pytest.fixture
def watchdog():
    with closing(Watchdog()) as watchdog:
        yield watchdog


@pytest.fixture
def new_pair(tmp_path):
    with ExitStack() as folders, closing(Watchdog()) as watchdog:
        yield lambda **options: PostgresPair(tmp_path, watchdog, folders, **options)
