"""The commands that an entrant may want next."""

from hearts.v1.tournament_service_pb2 import Tournament
from hearts_cli.display.text import plain
from hearts_locales import Message, Text

_PLAY = Message("To play:")
_GO_ON = Message("To go on, here or on another device:")
_STANDINGS = Message("To see the standings:")
_RESULTS = Message("To see everyone's result on deal {deal}:")
_COMPARE = Message("To step through deal {deal} beside par (add a name for that player's line):")

Steps = dict[Text, list[str]]


def to_play(tournament: Tournament) -> Steps:
    if tournament.closed or tournament.ended_deals == tournament.deal_count:
        return {}
    return {_GO_ON if tournament.game_ids else _PLAY: ["tournament", "play", plain(tournament.code)]}


def to_see_the_standings(tournament: Tournament) -> Steps:
    return {_STANDINGS: ["tournament", "standings", plain(tournament.code)]}


def to_see_the_results(tournament: Tournament) -> Steps:
    """Of the player's latest deal. Once it has closed, the first is open to everyone."""
    deal = tournament.ended_deals or int(tournament.closed)
    command = ["tournament", "results", plain(tournament.code), str(deal)]
    return {_RESULTS.filled(deal=deal): command} if deal else {}


def to_compare(tournament: Tournament, deal: int) -> Steps:
    return {
        _COMPARE.filled(deal=deal): ["tournament", "compare", plain(tournament.code), str(deal), "--step"]
    }
