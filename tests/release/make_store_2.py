"""Makes a store with the kinds of data that release 2 added: `python -m tests.release.make_store_2 STEM`.

It writes the dump to STEM.sql. STEM.json gets the made-up secrets, the command's home folder, and the answers
and migrations that must never change.
"""

import asyncio
import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import grpc

from hearts_runtime import migrations
from hearts_verify import verify
from tests import servers
from tests.e2e.conftest import HEARTS, environment
from tests.integration.cluster import Cluster
from tests.integration.credentials import identity_provider
from tests.integration.guest import Guest, until
from tests.integration.moons import moon_record
from tests.integration.tables import hosted, play_out
from tests.release import make_store

EARLIER = datetime(2025, 3, 4, 12, tzinfo=UTC)
LATER = datetime(2025, 4, 15, 12, tzinfo=UTC)
"""In the next season. By then the earlier tournaments have closed, and their games are packed."""
SETTINGS = {"game_key": make_store.GAME_KEY, "token_seconds": 1e9, "sign_in_days": 365}
ONE_DEAL = {"deals": 1}
HOUSE_RULES = ONE_DEAL | {
    "jack_of_diamonds": True,
    "any_club_opens": True,
    "hearts_lead": "any_time",
    "moon": "subtracts",
}


def as_json(answer):
    """A record is JSON too, and may gain keys."""
    fields = make_store.as_json(answer)
    return fields | {"record": json.loads(fields["record"])} if "record" in fields else fields


def checksums_of_migrations():
    scripts = sorted(Path(migrations.__file__).parent.glob("*.sql"))
    return {script.name: sha256(script.read_text("utf-8").encode()).hexdigest() for script in scripts}


def command(cluster, home, *arguments, typed=""):
    settings = environment({"HEARTS_SERVER": cluster.address, "HEARTS_HOME": str(home)})
    return json.loads(
        subprocess.check_output([HEARTS, *arguments, "--json"], env=settings, input=typed, text=True)
    )


def noting(player, calls):
    async def call(rpc, **request):
        answer = await getattr(player, rpc)(**request)
        calls.append({"rpc": rpc, "request": request, "answer": as_json(answer)})
        return answer

    return call


async def with_a_program(host, robo):
    """It is moved in the waiting room, so its mark has to follow it."""
    table = await hosted(host, rules=HOUSE_RULES, level="LEVEL_EASY", turn_time={}, late_seats=True)
    await robo.JoinGame(invite_code=table.lobby.invite_code, by_program=True)
    await host.MovePlayer(game_id=table.game_id, player_id=robo.id, seat=2)
    await host.Say(game_id=table.game_id, phrase="PHRASE_GOOD_LUCK")
    return (await host.StartGame(game_id=table.game_id)).game


async def practice(ada, repeats):
    game = (await repeats("TryAgain", request_id="again", record=moon_record(), deal=1, trick=13)).game
    await ada.move(await ada.own_turn(game))
    turn = (await ada.own_turn(game)).turn.number
    await repeats("ChooseMoon", request_id="moon", game_id=game.game_id, turn=turn, moon="subtracts")
    return game


async def rated(operator, ada, bo):
    options = {"rules": ONE_DEAL, "level": "LEVEL_EASY", "turn_time": {"seconds": 3600}}
    seats = [ada.id, "", bo.id, ""]
    game = (await operator.SeatPlayers(player_ids=seats, options=options, label="final", rated=True)).game
    return await play_out(game, ada, bo)


async def moderated(operator, ada, channel):
    rude, gone = [await Guest.at(channel, name=name) for name in ("Rude", "Gone")]
    game = await rude.new_game(level="LEVEL_EASY", rules=ONE_DEAL)
    await rude.LeaveGame(game_id=game.game_id)
    await ada.Report(complaint="COMPLAINT_NAME", player_id=rude.id)
    await operator.SetPlayerName(player_id=rude.id, display_name="Polite", locked=True)
    await operator.VoidGame(game_id=game.game_id, note="It was a test.")
    await operator.BanPlayer(player_id=rude.id, note="Çok kaba.")
    await gone.EraseSelf()
    return rude


async def enter(tournament, player):
    return await player.play_until(
        (await player.StartTournamentDeal(tournament=tournament.tournament_id)).game
    )


async def settled(cluster, player, *tournaments):
    async def is_scored():
        pages = [await player.ListStandings(tournament_id=each.tournament_id) for each in tournaments]
        behind = (
            "SELECT FROM hearts.finished_games WHERE number > (SELECT number FROM hearts_scoring.checkpoint)"
        )
        waiting = cluster.sql("SELECT FROM hearts.unnumbered_games") or cluster.sql(behind)
        return not waiting and not any(page.pending for page in pages)

    await until(is_scored)


async def fill(cluster, provider, home):
    async with grpc.aio.insecure_channel(cluster.address) as channel:
        ada, bo, robo = [await Guest.at(channel, name=name) for name in ("Ada", "Bo", "Robo")]
        commands, questions, operators_questions = [], [], []
        repeats, ask = noting(ada, commands), noting(ada, questions)

        tried_again = await practice(ada, repeats)
        token = provider.token("ada", exp=datetime(2200, 1, 1, tzinfo=UTC))
        member = await ada.FinishSignIn(provider_token=token, guest_credential=ada.account.credential)
        ada.token, operator = member.access_token.token, ada.as_operator(cluster)

        league = (await ada.CreateLeague(name="Salı")).league
        await bo.JoinLeague(code=league.code)
        await repeats("RenameLeague", request_id="rename", league_id=league.league_id, name="Salı akşamı")
        cup = {"deal_count": 1, "level": "LEVEL_EASY", "league_id": league.league_id}
        closed = (
            await ada.CreateTournament(name="March", rules={"jack_of_diamonds": True}, **cup)
        ).tournament
        weekly = (await ada.GetTournament(tournament="weekly")).tournament
        for tournament, player in ((closed, ada), (closed, bo), (weekly, ada)):
            await enter(tournament, player)
        finished = [
            await play_out(await with_a_program(ada, robo), ada, robo),
            tried_again,
            await rated(operator, ada, bo),
        ]
        banned = await moderated(operator, ada, channel)
        await settled(cluster, ada, closed, weekly)

        cluster.set_clock(LATER)
        cluster.stop("scoring")
        cluster.start("scoring")  # it packs as it starts

        async def all_is_packed():
            return not cluster.sql(
                "SELECT FROM hearts.finished_games JOIN hearts.events ON stream_id = game_id"
            )

        await until(all_is_packed)
        closes = LATER + timedelta(days=30)
        still_open = (await ada.CreateTournament(name="April", close_time=closes, **cup)).tournament
        entry = await ada.own_turn((await ada.StartTournamentDeal(tournament=still_open.tournament_id)).game)
        live = await with_a_program(bo, robo)
        await play_out(live, bo, robo, stop=lambda view: view.deal.tricks and view.turn.seats == [0])
        await settled(cluster, ada, closed, weekly)

        for rpc in ("GetPlayer", "ListResults", "GetStatistics", "ListLeagues", "ListSeasons"):
            await ask(rpc)
        await ask("ListRatings", season="2025-Q1")
        await ask("ListSeasonRanks", series="SERIES_WEEKLY", season="2025-Q1")
        await ask("ListSeasonRanks", series="SERIES_LEAGUE", season="2025-Q1", league_id=league.league_id)
        await ask("ListDealResults", tournament_id=closed.tournament_id, deal=1)
        for tournament in (closed, weekly):
            await ask("GetTournament", tournament=tournament.tournament_id)
            await ask("ListStandings", tournament_id=tournament.tournament_id)
        for game in finished:
            await ask("ExportGame", game_id=game.game_id, with_details=True)
        await noting(operator, operators_questions)("ListActs")

        signed_in = [
            await asyncio.to_thread(command, cluster, home, *words)
            for words in (("name", "Ece"), ("--as", "Hal", "name", "Hal"))
        ]
        return {
            "migrations": checksums_of_migrations(),
            "games": (await verify(cluster.settings["database_url"])).games,
            "credentials": {
                "ada": member.credential,
                "bo": bo.account.credential,
                "robo": robo.account.credential,
                "banned": banned.account.credential,
            },
            "home": {str(file.relative_to(home)): file.read_text() for file in sorted(home.rglob("*.txt"))},
            "signed_in": signed_in,
            "open_tournament": still_open.tournament_id,
            "its_hand": list(entry.hand.cards),
            "live_game": as_json(await bo.view(live)),
            "commands": commands,
            "questions": questions,
            "operators_questions": operators_questions,
        }


def main(stem):
    with TemporaryDirectory() as scratch, servers.local(Path(scratch, "servers")) as running:
        with (
            identity_provider() as provider,
            Cluster(running, Path(scratch), **SETTINGS, **provider.settings) as cluster,
        ):
            cluster.set_clock(EARLIER)
            cluster.start("table", "bot", "scoring")
            answers = asyncio.run(fill(cluster, provider, Path(scratch, "home")))
            cluster.stop("table", "scoring")
        dump = Path(scratch, "dump.sql")
        options = "--no-owner", "--no-privileges", "--rows-per-insert=1000", f"--file={dump}"
        running.run_client("pg_dump", cluster.settings["database_url"], *options)
        stem.with_suffix(".sql").write_text(make_store.portable(dump.read_text("utf-8")), "utf-8")
    stem.with_suffix(".json").write_text(json.dumps(answers, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
