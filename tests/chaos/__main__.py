"""The command behind `make chaos`."""

import argparse
import shutil
import signal
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.chaos.campaign import run
from tests.chaos.checker import findings
from tests.chaos.plan import Plan, episodes_for
from tests.chaos.plants import PLANTS
from tests.chaos.report import report


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def main() -> int:
    parser = argparse.ArgumentParser("make chaos", description="Exits with 1 on any finding.")
    parser.add_argument("--faults", type=positive, default=100, help="how many (default: 100)")
    parser.add_argument("--tables", type=positive, default=50, help="how many are kept busy (default: 50)")
    parser.add_argument("--seed", type=int, default=1, help="of the faults and the players (default: 1)")
    parser.add_argument("--plant", choices=PLANTS, action="append", default=[], help="a bug to be found")
    options = parser.parse_args()
    plan = Plan(episodes_for(options.seed, options.faults), options.seed, options.tables, options.plant)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's `&` would have it ignored
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    folder = Path(tempfile.mkdtemp(prefix="hearts-chaos-"))
    print(f"{options.faults} faults at {plan.tables} tables, seed {plan.seed}, in {folder}", flush=True)
    try:
        evidence = run(plan, folder, partial(print, flush=True))
    except KeyboardInterrupt:
        shutil.rmtree(folder)
        return 128 + signal.SIGINT
    found = findings(evidence)
    print(f"\n{report(evidence, found)}\n")
    if found:
        print(f"Failed. The logs and the database are kept in {folder}")
        return 1
    shutil.rmtree(folder)
    print("Passed.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
