import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba

import hearts_ai
from hearts_ai import bots
from hearts_ai.hard import cache as compiled
from hearts_engine.game.players import Level

COUNT_COMPILATIONS = """
from numba.core import event
from hearts_ai import bots
from hearts_engine.game.players import Level
from tests.stories import position

with event.install_recorder("numba:compile") as compilations:
    bots.warm_up(Level.HARD)
    bots.choose(position("2C AC 3C 4C", "9C JC 8D TD QD 7S 9S TS JS 2H 5H 9H"), Level.HARD, seed=1)
print(len(compilations.buffer))
"""
CALLER = """
from callee import number
from hearts_ai.hard.compiler import kernel

@kernel
def call():
    return number()

print(call())
"""
CALLEE = """
from hearts_ai.hard.compiler import inner

@inner
def number():
    return {}
"""
# Root would write to a read-only folder all the same.
WITHOUT_PRIVILEGE = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def test_a_read_only_cache_spares_another_copy_of_hearts_all_compiling(tmp_path):
    bots.warm_up(Level.HARD)
    cache = Path(numba.config.CACHE_DIR)
    copy = shutil.copytree(cache, tmp_path / "hearts" / "bots" / cache.name)
    for path in (copy, *copy.rglob("*")):
        path.chmod(0o555)
    source = shutil.copytree(Path(hearts_ai.__file__).parent, tmp_path / "source" / "hearts_ai").parent

    run = subprocess.run(
        [*WITHOUT_PRIVILEGE, sys.executable, "-c", COUNT_COMPILATIONS],
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path), "PYTHONPATH": str(source)},
        cwd=Path(__file__).parents[4],
        capture_output=True,
        text=True,
    )

    assert (run.stdout, run.stderr) == ("0\n", "")


def test_a_change_to_the_code_that_a_kernel_calls_takes_effect(tmp_path):
    (tmp_path / "caller.py").write_text(CALLER)
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}

    for number in (1, 22):
        (tmp_path / "callee.py").write_text(CALLEE.format(number))
        printed = subprocess.check_output([sys.executable, tmp_path / "caller.py"], env=environment)
        assert int(printed) == number


def test_the_cache_counts_as_filled_once_hard_is_compiled(tmp_path, monkeypatch):
    bots.warm_up(Level.HARD)
    assert compiled.is_filled()

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert not compiled.is_filled()
