import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba

from hearts_ai import bots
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
# Root would write to a read-only folder all the same.
WITHOUT_PRIVILEGE = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def test_a_read_only_cache_spares_a_new_process_all_compiling(tmp_path):
    bots.warm_up(Level.HARD)
    cache = Path(numba.config.CACHE_DIR)
    copy = shutil.copytree(cache, tmp_path / "hearts" / "bots" / cache.name)
    for path in (copy, *copy.rglob("*")):
        path.chmod(0o555)

    run = subprocess.run(
        [*WITHOUT_PRIVILEGE, sys.executable, "-c", COUNT_COMPILATIONS],
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)},
        cwd=Path(__file__).parents[4],
        capture_output=True,
        text=True,
    )

    assert (run.stdout, run.stderr) == ("0\n", "")
