"""How a tournament's deal is scored."""


class Spread(dict[int, int]):
    """How many entrants took each score on a deal, lowest first. The others have not finished it."""

    @property
    def finishers(self) -> int:
        return sum(self.values())

    def rank(self, points: int) -> int:
        return 1 + self._fewer_than(points)

    def matchpoints(self, points: int, entrants: int) -> float:
        """One for each entrant who took more or has not finished, and a half for each who took as many."""
        equal = self.get(points, 0)
        worse = entrants - self._fewer_than(points) - equal
        return worse + (equal - 1) / 2

    def _fewer_than(self, points: int) -> int:
        return sum(players for taken, players in self.items() if taken < points)


def possible_matchpoints(deals: int, entrants: int) -> int:
    return deals * max(entrants - 1, 0)


def percent(matchpoints: float, possible: int, finished: float = 1) -> float:
    """To two decimals. A lone entrant is average on the share of the deals that they have `finished`."""
    return round(10_000 * matchpoints / possible if possible else 5_000 * finished) / 100
