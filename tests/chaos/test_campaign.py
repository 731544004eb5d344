"""Campaigns that go wrong: a planted bug is caught, and an interrupted campaign tidies up."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from hearts_launcher.supervision.process import Process
from tests.chaos.campaign import run
from tests.chaos.checker import findings
from tests.chaos.plan import Fault, Harm, Plan, episodes_for
from tests.servers import eventually


def test_a_table_that_answers_before_it_commits_is_caught(tmp_path: Path) -> None:
    outage = (Fault(Harm.KILL, ("postgres",), 2),)

    found = findings(run(Plan([outage], tables=3, plants=["answers-before-commit"], patience=3), tmp_path))

    assert "lost" in found


def test_a_table_that_forgets_requests_and_ignores_outages_is_caught(tmp_path: Path) -> None:
    # One pause may happen to catch nobody's clock.
    pauses = [(Fault(Harm.PAUSE, (name,), 8),) for name in ("table", "table2", "table")]
    episodes = [(Fault(Harm.CUT_REPLY),), *pauses]
    plan = Plan(episodes, tables=3, plants=["forgets-requests", "ignores-outages"])

    found = findings(run(plan, tmp_path))

    assert found.keys() >= {"refused but applied", "turns lost"}


def is_paused(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_STOPPED
    return False


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_a_campaign_that_is_ended_during_a_pause_leaves_no_process(ending: int, tmp_path: Path) -> None:
    def begins_with_a_long_pause(seed: int) -> bool:
        [[fault]] = episodes_for(seed, 1)
        return fault[:2] == (Harm.PAUSE, ("postgres",)) and fault.seconds > 30

    seed = next(filter(begins_with_a_long_pause, range(100_000)))
    command = [sys.executable, "-m", "tests.chaos", "--faults=1", "--tables=1", f"--seed={seed}"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], env=environment) as campaign:
        try:
            eventually(lambda: any(map(is_paused, psutil.Process(campaign.pid).children())))
            family = Process.of(campaign.pid).descendants()
        finally:
            campaign.send_signal(ending)

    assert campaign.returncode == (130 if ending == signal.SIGINT else -ending)
    eventually(lambda: not any(process.alive for process in family))
