"""Wires the gRPC services to the core."""

from datetime import timedelta

from hearts.internal.v1 import gateway_service_pb2
from hearts.v1 import (
    admin_service_pb2,
    bot_service_pb2,
    league_service_pb2,
    player_service_pb2,
    scoring_service_pb2,
    table_service_pb2,
    tournament_service_pb2,
)
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.rpc.admission import Admission
from hearts_runtime.rpc.channels import Replicas
from hearts_runtime.rpc.service import Service, joined, service
from hearts_runtime.settings import TableSettings
from hearts_runtime.store.database import Database
from hearts_runtime.store.reader import Reader
from hearts_table.accounts.credentials import Credentials
from hearts_table.accounts.downloads import Downloads
from hearts_table.api.admin import AdminApi
from hearts_table.api.bots import BotApi
from hearts_table.api.forwarding import forwarded
from hearts_table.api.gateways import GatewayApi
from hearts_table.api.leagues import LeagueApi
from hearts_table.api.lookups import LookupApi
from hearts_table.api.moderation import ModerationApi
from hearts_table.api.play import PlayApi
from hearts_table.api.players import PlayerApi
from hearts_table.api.seating import SeatingApi
from hearts_table.api.sign_in import SignInApi
from hearts_table.api.tournaments import TournamentApi
from hearts_table.bots.hints import Hints
from hearts_table.bots.mistakes import Mistakes
from hearts_table.bots.reviews import Reviews
from hearts_table.bots.seeds import Seeds
from hearts_table.core import Core
from hearts_table.leagues.commands import Leagues
from hearts_table.leagues.directory import LeagueDirectory
from hearts_table.lobby.invitations import Invitations
from hearts_table.lobby.lobbies import Lobbies
from hearts_table.moderation.reports import Reports
from hearts_table.moderation.search import PlayerSearch
from hearts_table.store.verdicts import Verdicts
from hearts_table.streams.outbox import Outboxes
from hearts_table.streams.session import Sessions
from hearts_table.tournaments.directory import Directory
from hearts_table.tournaments.secrecy import Secrecy
from hearts_table.views.viewing import Viewing


async def services(
    settings: TableSettings,
    database: Database,
    bus: Bus,
    core: Core,
    scoring: Replicas,
    outboxes: Outboxes,
) -> list[Service]:
    players, games, open_games, entries, shared_answers, limits, sweep, listing, followers, moderator, *_ = (
        core
    )
    acts = moderator.acts
    game_key = settings.game_key.get_secret_value().encode()
    tokens, seeds = Tokens(settings, database, acts.revocations, players.welcome), Seeds(game_key)
    admission = Admission(
        tokens, settings.max_page_size, limits.admit, settings.stall_seconds, settings.trusted_proxies
    )
    viewing = Viewing(database, games, players, Secrecy(database, games), entries.calendar)
    directory = Directory(database, entries.openings, players, limits, settings.public_url)
    league_directory = LeagueDirectory(database, settings.public_url)
    sessions = Sessions(viewing, tokens, limits)
    lobbies = Lobbies(
        database,
        games,
        game_key,
        turn_time=timedelta(seconds=settings.turn_seconds),
        invite_time=timedelta(seconds=settings.invite_seconds),
        quick_match_wait=timedelta(seconds=settings.quick_match_seconds),
        player_tables=settings.player_tables,
    )
    invitations = Invitations(lobbies, open_games, limits)
    reviews = Reviews(bus, core.review_jobs, seeds, Verdicts(database), settings)
    table_apis = (
        SeatingApi(games, lobbies, invitations, entries, viewing, open_games, limits),
        PlayApi(games, viewing, Hints(games, bus, shared_answers, seeds), outboxes, sessions),
        LookupApi(viewing, listing, invitations, reviews, Mistakes(Reader(database.rows), listing, reviews)),
    )
    reports, downloads = (
        Reports(acts, games),
        Downloads(viewing, listing, directory, league_directory, acts, scoring),
    )
    player_apis = (
        SignInApi(settings, players, Credentials(database.rows), tokens, acts, limits),
        PlayerApi(database, players, tokens, moderator, reports, downloads, followers, outboxes),
    )
    admin_apis = (
        AdminApi(database, games, lobbies, listing, viewing, acts.revocations),
        ModerationApi(moderator, PlayerSearch(database), listing),
    )
    tournament_api = TournamentApi(entries.openings, directory, entries, viewing)
    league_api = LeagueApi(Leagues(database, game_key), league_directory, limits)
    gateway_api = GatewayApi(sweep.outages, sessions, outboxes, settings.max_message_bytes)
    return [
        joined(*(service(player_service_pb2.DESCRIPTOR, api, admission) for api in player_apis)),
        joined(*(service(table_service_pb2.DESCRIPTOR, api, admission) for api in table_apis)),
        service(tournament_service_pb2.DESCRIPTOR, tournament_api, admission),
        service(league_service_pb2.DESCRIPTOR, league_api, admission),
        service(bot_service_pb2.DESCRIPTOR, BotApi(bus), admission),
        service(gateway_service_pb2.DESCRIPTOR, gateway_api, admission),
        forwarded(scoring_service_pb2.DESCRIPTOR, scoring, admission),
        joined(
            *(service(admin_service_pb2.DESCRIPTOR, api, admission) for api in admin_apis),
            forwarded(admin_service_pb2.DESCRIPTOR, scoring, admission, only=["FollowResults"]),
        ),
    ]
