"""What release 1 did not store is filled in for the games and players that it left."""

import json
from uuid import NAMESPACE_URL, uuid5

from hearts.v1 import game_pb2
from hearts_runtime.seasons import Season
from tests.integration.cluster import Cluster
from tests.integration.credentials import identity_provider
from tests.integration.guest import until
from tests.release.test_store_1 import DUMP, THEN, returning


async def test_old_games_have_names_turns_and_details_and_an_old_member_has_an_account(servers, tmp_path):
    with identity_provider() as provider, Cluster(servers, tmp_path, **provider.settings) as cluster:
        member_id = str(uuid5(uuid5(NAMESPACE_URL, provider.ISSUER), "deniz"))
        cluster.sql(DUMP.read_text("utf-8"))
        cluster.sql("INSERT INTO hearts.players (player_id, display_name) VALUES (%s, 'Deniz')", member_id)
        cluster.start("table", "scoring")

        async with returning(cluster, "ada") as ada:
            operator = ada.as_operator(cluster)
            [member] = (await operator.FindPlayers(query="deniz")).players
            assert member.player == (await ada.bearing(provider.token("deniz")).GetPlayer()).player
            assert member.player.account_id == member.player.player_id == member_id

            live_id = THEN["live_game"]["game_id"]
            view = (await ada.GetGame(game_id=live_id)).game
            for _ in ("filled in", "stored"):
                [live] = [game for game in (await operator.FindGames()).games if game.game_id == live_id]
                assert (live.occupants, live.turn) == (view.occupants, view.turn)

            async def rated_results():
                return [each for each in (await ada.ListResults()).results if each.rated and each.maker]

            [rated] = await until(rated_results)
            assert rated.maker == game_pb2.MAKER_PLAYER
            assert sum(seat.HasField("rating_change") for seat in rated.seats) == 2
            record = json.loads((await ada.ExportGame(game_id=rated.game_id, with_details=True)).record)
            assert record["game"]["id"] == rated.game_id

            statistics = await ada.GetStatistics()
            [season] = statistics.season_ratings
            assert season.season == Season.of(rated.end_time.ToDatetime().date()).name
            assert season.rating == statistics.rating
