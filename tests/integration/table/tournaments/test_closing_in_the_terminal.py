"""`hearts tournament play`, when the tournament closes in the middle of a deal."""

import asyncio
import json
import shlex
from asyncio.subprocess import PIPE
from contextlib import suppress
from datetime import timedelta

import pytest

from tests.e2e.conftest import HEARTS, environment
from tests.integration.guest import until

MINUTE = timedelta(minutes=1)
CLOSED = "The tournament closed before you finished this deal"
# It thinks about its pass until it is told to go on.
SLOW_ENGINE = f"""
    while read -r line; do
        if [ "$line" = pass ]; then touch asked; while [ ! -e go-on ]; do sleep 0.1; done; fi
        echo "$line"
    done | {shlex.quote(str(HEARTS))} engine easy
"""


@pytest.fixture
async def cup(noon, ada):
    return (
        await ada.CreateTournament(deal_count=2, level="LEVEL_EASY", close_time=noon + 30 * MINUTE)
    ).tournament


@pytest.fixture
async def start(clocked, tmp_path):
    settings = environment({"HEARTS_HOME": str(tmp_path / "home"), "HEARTS_SERVER": clocked.address})
    started = []

    async def run(*line):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), PIPE)
        started.append(
            await asyncio.create_subprocess_exec(HEARTS, *line, env=settings, cwd=tmp_path, **pipes)
        )
        return started[-1]

    yield run
    for command in started:
        with suppress(ProcessLookupError):
            command.terminate()
        await command.wait()


async def output_of(command):
    """Its input stays open, as that of a person who is thinking does."""
    said = await asyncio.gather(command.stdout.read(), command.stderr.read())
    assert await command.wait() == 0, said
    return [" ".join(each.decode().split()) for each in said]


async def test_a_person_is_told_at_the_table_and_wherever_the_deal_is_listed(clocked, noon, cup, start):
    playing = await start("tournament", "play", cup.code)
    await playing.stdout.readuntil(b"Deal 1 of 2")

    clocked.set_clock(noon + 31 * MINUTE)

    told, errors = await output_of(playing)
    assert (CLOSED in told, "abandoned" in told, "Deal 2 of 2" in told, errors) == (True, False, False, "")
    for line, words in {
        f"tournament results {cup.code} 1": CLOSED,
        "stats": "closed before you finished",
        f"tournament results {cup.code} 2": "Nobody played this deal.",
    }.items():
        assert words in (await output_of(await start(*line.split())))[0]
    compared, _ = await (await start("tournament", "compare", cup.code, "2", "--json")).communicate()
    assert json.loads(compared)["error"]["message"] == "Nobody played this deal."


async def test_a_script_is_told_and_still_gets_its_json(clocked, noon, cup, start, tmp_path):
    engine = ("--auto", f"cmd:sh -c {shlex.quote(SLOW_ENGINE)}", "--timeout", "300")
    playing = await start("tournament", "play", cup.code, *engine, "--json")
    await until(lambda: asyncio.to_thread((tmp_path / "asked").exists))

    clocked.set_clock(noon + 31 * MINUTE)
    ended = "SELECT 1 FROM hearts_scoring.attempts WHERE tournament_id = %s"
    await until(lambda: asyncio.to_thread(clocked.sql, ended, cup.tournament_id))
    (tmp_path / "go-on").touch()

    printed, errors = await output_of(playing)
    summary = json.loads(printed)
    assert CLOSED in errors
    assert (summary["points"], summary["closed"], summary["entrants"]) == ([None, None], True, 1)
