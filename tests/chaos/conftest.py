"""One short campaign, whose evidence several tests share."""

import pytest

from tests.chaos.campaign import run
from tests.chaos.evidence import Evidence
from tests.chaos.plan import BOTS, Fault, Harm, Plan

SHORT = [
    (Fault(Harm.CUT_REPLY), Fault(Harm.CUT_COMMIT)),
    (Fault(Harm.KILL, ("table",)), Fault(Harm.WIPE, ("nats",), 0.5), Fault(Harm.RESTART, ("scoring",))),
    (Fault(Harm.PAUSE, ("table2",), 7), Fault(Harm.PAUSE, BOTS[1:], 3), Fault(Harm.KILL, BOTS[:1])),
    (Fault(Harm.KILL, ("postgres",), 0.5),),
]


@pytest.fixture(scope="session")
def short_campaign(tmp_path_factory: pytest.TempPathFactory) -> Evidence:
    return run(Plan(SHORT, tables=6), tmp_path_factory.mktemp("chaos"))
