"""Each bot's style, from its seat to its job."""

from hearts.internal.v1.bus_pb2 import BotJob, RunJob
from hearts.v1.game_pb2 import STYLE_HOPS, STYLE_PIP, STYLE_SHELLY, STYLE_UNSPECIFIED
from hearts_ai import bots
from hearts_engine.game.players import Level, Style
from hearts_wire.positions import view_from
from tests.integration.guest import refusal
from tests.integration.table.bots.test_advise import some_position
from tests.integration.tables import people_at, started

IN_ORDER = [STYLE_HOPS, STYLE_PIP, STYLE_SHELLY]


async def test_a_style_goes_with_its_bot_whatever_the_operator_calls_it(new_cluster, sign_in, nats_client):
    cluster = new_cluster("table", bot_names="Shelly,Bob,Hops")
    prefix, guest = cluster.settings["nats_prefix"], await sign_in(cluster.address)
    runs, hard = [await nats_client.subscribe(f"{prefix}.{queue}.>") for queue in ("quick", "hard")]
    await nats_client.flush()

    game = await guest.new_game()
    await guest.new_game(level="LEVEL_HARD")

    characters = (await guest.GetServerOptions()).characters
    named = list(zip(["Shelly", "Bob", "Hops"], IN_ORDER, strict=True))
    assert [(each.display_name, each.style) for each in characters] == named
    assert len({each.description for each in characters}) == 3
    assert [(each.display_name, each.bot_style) for each in game.occupants[1:]] == named
    assert (await guest.ListGames()).games[1].occupants == game.occupants
    assert [bot.style for bot in RunJob.FromString((await runs.next_msg(30)).data).bots] == IN_ORDER
    jobs = [BotJob.FromString((await hard.next_msg(30)).data) for _ in IN_ORDER]
    assert [job.style for job in sorted(jobs, key=lambda job: job.ticket.seat)] == IN_ORDER


async def test_a_stand_in_plays_as_hops_and_a_bot_that_comes_late_takes_no_others_style(
    shared_cluster, sign_in
):
    ada, bo, cem = await people_at(shared_cluster, sign_in, 3)
    game = await started(ada, bo, cem)

    await bo.LeaveGame(game_id=game.game_id)
    await ada.RemovePlayer(game_id=game.game_id, player_id=cem.id)

    assert [(each.display_name, each.bot_style) for each in (await ada.view(game)).occupants] == [
        ("Ada", STYLE_UNSPECIFIED),
        ("Bo", STYLE_HOPS),
        ("Pip", STYLE_PIP),
        ("Hops", STYLE_HOPS),
    ]


async def test_an_operator_gets_the_move_of_the_style_named(operator):
    def moves_in(position):
        return [bots.choose(view_from(position), Level.MEDIUM, 1, style).cards for style in Style]

    position = next(each for each in map(some_position, range(200)) if len(set(moves_in(each))) > 1)

    for style, move in zip(IN_ORDER, moves_in(position), strict=True):
        advice = (await operator.Advise(position=position, level="LEVEL_MEDIUM", seed=1, style=style)).advice
        assert advice.cards == [card.code for card in move]
    assert (await refusal(operator.Advise(position=position, style=9))).reason == "INVALID_STYLE"
