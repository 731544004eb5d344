"""Times a newcomer's way from `make run` to their first card, in a new clone with an empty home folder.

Nothing is cached, so it downloads all that a fresh machine would, but for a server that is installed.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from hearts_client import Client

CHECKOUT = Path(__file__).parents[1]
PERSONAL = ("HEARTS_", "XDG_", "UV_CACHE", "PIP_CACHE", "DENO_DIR", "VIRTUAL_ENV")


async def first_card(address: str) -> None:
    async with Client(address) as client:
        game = await client.create_game()
        async for turn in game.turns():
            if not turn.passing:
                await turn.play(turn.legal[0])
                return
            await turn.pass_cards(turn.legal[-3:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="HEAD")
    commit = subprocess.check_output(
        ["git", "rev-parse", parser.parse_args().commit], cwd=CHECKOUT, text=True
    )

    with TemporaryDirectory() as home:
        clone = Path(home, "hearts")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", CHECKOUT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit.strip()], cwd=clone, check=True)
        environment = {name: value for name, value in os.environ.items() if not name.startswith(PERSONAL)}
        python = Path(sys.executable).resolve()
        began = time.monotonic()
        with subprocess.Popen(
            ["make", "run", f"PYTHON={python}", "ARGS=--port 0 --web-port 0"],
            cwd=clone,
            env=environment | {"HOME": home},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as make:
            try:
                for line in make.stdout or ():
                    print(f"{time.monotonic() - began:5.1f} s  {line}", end="")
                    if line.startswith("ready grpc="):
                        asyncio.run(first_card(line.partition("=")[2].strip()))
                        print(f"{time.monotonic() - began:5.1f} s  The first card is played.")
                        return
                sys.exit("`make run` did not start.")
            finally:
                make.terminate()
                make.communicate()


if __name__ == "__main__":
    main()
