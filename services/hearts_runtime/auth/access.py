"""Who may make each call. A call that is missing here cannot be served."""

from enum import Flag, auto


class Role(Flag):
    ANYONE = auto()
    """Needs neither a token nor a key."""
    PLAYER = auto()
    OPERATOR = auto()
    BACKEND = auto()
    SUPPORT = auto()
    GATEWAY = auto()


KEYS = Role.OPERATOR | Role.BACKEND | Role.SUPPORT
_FOR_A_BACKEND = Role.OPERATOR | Role.BACKEND
_FOR_SUPPORT = Role.OPERATOR | Role.SUPPORT

_CALLS = {
    # `EraseSelf` checks the token itself, so that it can be repeated.
    Role.ANYONE: """
        GetServerOptions SignInAsGuest BeginBrowserSignIn BeginDeviceSignIn FinishSignIn SignInWithLinkCode
        SignOut RenewToken ProveIssuer EraseSelf CheckInvite
    """,
    Role.PLAYER: """
        GetInstallation GetPlayer RenamePlayer CreateLinkCode Report ListGames ReviewGame Session
        CreateGame HostGame JoinGame QuickMatch StartGame LeaveGame Rematch StartDaily TryAgain ListMistakes
        PassCards PlayCard ChooseMoon Hint AddEntropy Say MovePlayer RemovePlayer GiveSeatToBot
        CreateTournament ListTournaments StartTournamentDeal
        CreateLeague GetLeague ListLeagues JoinLeague LeaveLeague RenameLeague RemoveMember
    """,
    # A key has no seat, so none of these shows it a hand that is still in play.
    Role.PLAYER | KEYS: """
        GetGame Watch ReplayGame ExportGame DownloadData
        GetStatistics ListResults GetDaily ListDailyRanks ListRatings
        GetTournament ListStandings ListDealResults ListSeasonRanks ListSeasons
    """,
    Role.PLAYER | _FOR_A_BACKEND: "WatchNotifications",
    KEYS: "DescribeKey FindGames FindPlayers ListActs AbortGame",
    _FOR_A_BACKEND: "SeatPlayers FollowResults ErasePlayer",
    _FOR_SUPPORT: "SetPlayerName BanPlayer UnbanPlayer VoidGame",
    Role.OPERATOR: "InspectGame Advise",
    Role.GATEWAY: "Heartbeat",
    # It does only what the tokens in it allow, so a gateway that lacks the key can still serve sockets.
    Role.GATEWAY | Role.ANYONE: "Relay",
}

WHO_MAY = {call: roles for roles, calls in _CALLS.items() for call in calls.split()}
