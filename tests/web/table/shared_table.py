"""A shared table, set up over gRPC, at which Ada is the host."""

from hearts.v1.game_pb2 import LEVEL_EASY, TableOptions
from tests.web.api_player import SECOND_ENTROPY, ApiPlayer
from tests.web.page_player import QUICK, PagePlayer


class SharedTable:
    def __init__(self, system, seconds=0, guests=("Bo",), **options):
        """`seconds` is the time for a move, and 0 switches the clock off."""
        options = TableOptions(level=LEVEL_EASY, turn_time={"seconds": seconds}, **options)
        self._system = system
        self.people = {"Ada": ApiPlayer(system)}
        game = self.people["Ada"].does(lambda client: client.host_game(options))
        self.id, self.code = game.id, game.view.lobby.invite_code
        for name in guests:
            self.meet(name)
            self.join(name)
        # Their watches have closed, and a call keeps them present for longer than a page takes to open.
        for name in self.people:
            self.view(name)

    def meet(self, name, **options):
        """Makes a player, who has no seat yet."""
        self.people[name] = ApiPlayer(self._system, name, **options)
        self.view(name)

    def join(self, name):
        self.people[name].does(lambda client: client.join_game(self.code))

    def view(self, name):
        return self.people[name].does(lambda client: client.get_view(self.id))

    def start(self):
        self.has("Ada", lambda game: game.start())
        return self

    def opened_by(self, name, new_page, expected_errors=(), **options):
        """Gives the person's page, once it shows the game."""
        player = PagePlayer(new_page(**QUICK | options, expected_errors=[*SECOND_ENTROPY, *expected_errors]))
        self.people[name].opens(player.page, f"/#/game/{self.id}")
        player.page.get_by_role("heading", level=1).wait_for()
        return player

    def has(self, name, action):
        """Gives the result of `await action(game)`, done by that person without a page."""

        async def at_the_table(client):
            return await action(await client.open_game(self.id))

        return self.people[name].does(at_the_table)


async def pass_three(game):
    turn = await anext(game.turns())
    await turn.pass_cards(turn.legal[:3])
