import os
import re
import signal
import time
from contextlib import closing
from dataclasses import replace

import pytest

from hearts_launcher.errors import LaunchError
from hearts_launcher.ports import LOOPBACK, free_ports
from hearts_launcher.progress import reporting_in
from hearts_launcher.supervision.process import end
from hearts_launcher.supervision.supervisor import Child, ProcessSpec, wait_until_healthy
from hearts_launcher.supervision.watchdog import Watchdog
from hearts_locales import Language
from tests.servers import eventually


@pytest.fixture
def shell(tmp_path):
    """Starts a shell script as a supervised child."""
    address = f"{LOOPBACK}:{next(free_ports())}"
    with closing(Watchdog()) as watchdog:
        yield lambda script: Child(
            ProcessSpec("bot", "bot-2", ("sh", "-c", script), os.environ, address, address),
            tmp_path / "log",
            watchdog,
        )


def pauses(capsys):
    return [float(pause) for pause in re.findall(r"again in (\S+) s", capsys.readouterr().err)]


def end_and_restart(child, now):
    eventually(child.exit_reason)
    assert not child.restart_if_ended(now)
    assert child.restart_if_ended(now + 60)


def test_a_child_that_cannot_start_is_reported_with_its_own_words(shell):
    child = shell("echo starting; echo 'The moon is in the way.' >&2; exit 1")
    with pytest.raises(LaunchError) as failure:
        wait_until_healthy([child])
    assert str(failure.value) == f"bot-2 could not start: The moon is in the way. See {child.log}"


def test_a_child_that_keeps_dying_waits_longer_each_time_up_to_a_limit(shell, capsys):
    child = shell("exit 1")
    for _ in range(8):
        end_and_restart(child, now=0)
    assert pauses(capsys) == [0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 4, 4]
    assert child.restarts == 8


def test_a_long_run_resets_the_pause(shell, capsys):
    child = shell("exit 1")
    for now in (0, 0, time.monotonic() + 3600):
        end_and_restart(child, now)
    assert pauses(capsys) == [0.1, 0.2, 0.1]


def test_a_paused_child_is_not_restarted_and_can_still_stop_cleanly(shell):
    child = shell("trap 'exit 0' TERM; echo armed; while :; do sleep 0.05; done")
    eventually(child.log.read_text)
    child.process.send(signal.SIGSTOP)
    assert not child.restart_if_ended(time.monotonic() + 3600)
    child.stop()
    assert child.exit_reason().say(Language.ENGLISH) == "it was asked to stop"


def test_a_child_that_will_not_stop_is_killed_with_its_own_children(shell):
    child = shell("trap '' TERM; sleep 600 & echo armed; wait")
    eventually(child.log.read_text)
    (grandchild,) = child.process.descendants()
    end([child.process], grace=0)
    assert not child.process.alive
    assert not grandchild.alive


def test_a_stranger_who_inherited_a_process_id_is_left_alone(shell):
    stranger = shell("exec sleep 600").process
    end([replace(stranger, born=stranger.born - 60)])
    assert stranger.alive


def test_a_restart_is_reported_in_the_operator_s_language(shell, capsys):
    with reporting_in(Language("tr")):
        end_and_restart(shell("exit 0"), now=0)

    assert capsys.readouterr().err == "bot-2 durdu: durması istendi. 0.1 sn sonra yeniden başlatılıyor.\n"
