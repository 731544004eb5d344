"""The game's totals as they stand in the middle of a deal."""

from hearts_ai.reasons.play import Play
from hearts_engine.play.cards import Card
from hearts_engine.play.scoring import JACK_OF_DIAMONDS
from hearts_engine.play.seats import SEATS, BySeat, Seat, replacing


class Standings:
    def __init__(self, play: Play) -> None:
        view = play.view
        assert view.totals is not None
        self._play, self._rules, self._me, self._before = play, view.rules, view.seat, view.totals
        self._deals = view.deals_played + 1
        self.now: BySeat[int] = tuple(map(sum, zip(view.totals, view.board.taken, strict=True)))
        """With the tricks so far."""

    @property
    def may_end(self) -> bool:
        """This deal may be the game's last."""
        if self._rules.deals:
            return self._deals >= self._rules.deals
        return max(self._before) + self._play.scoring.most_points >= self._rules.target_score

    @property
    def rival(self) -> Seat | None:
        """The other seat with the lowest total, unless two share it."""
        first, second, _ = sorted((seat for seat in SEATS if seat != self._me), key=self.now.__getitem__)
        return first if self.now[first] < self.now[second] else None

    @property
    def leader(self) -> Seat | None:
        """The rival, if its total is the lowest of all."""
        rival = self.rival
        return rival if rival is not None and self.now[rival] < self.now[self._me] else None

    def must_spare(self, seat: Seat, points: int) -> bool:
        """These points on top of the trick's would take it to the target, while this seat is losing."""
        target, lowest = self._rules.target_score, min(self.now)
        return (
            not self._rules.deals
            and max(self.now) < target <= self.now[seat] + self._play.trick_points + points
            and lowest not in (self.now[self._me], self.now[seat])
        )

    def ending(self, card: Card) -> tuple[Seat, Seat] | None:
        """Who reaches the target with this trick and who is then lowest, if the card settles that."""
        play, target = self._play, self._rules.target_score
        loser, trick = play.sure_winner(card), play.trick_after(card)
        if loser is None or self._rules.deals or max(self.now) >= target:
            return None
        if play.penalty_cards <= play.view.board.won[loser].adding(trick.cards):
            return None
        totals = replacing(self.now, loser, self.now[loser] + play.scoring.value(trick.cards))
        may_win_the_jack = play.jack_is_live and JACK_OF_DIAMONDS not in trick.cards
        if totals[loser] + may_win_the_jack * play.points(JACK_OF_DIAMONDS) < target:
            return None
        winner = self._rules.winner(totals, self._deals)
        return None if winner is None else (loser, winner)

    def winner_after_moon(self, shooter: Seat) -> Seat | None:
        """Who then wins the game, if it is the same however the moon is scored and whoever takes the jack."""
        play, won = self._play, self._play.view.board.won
        jack_takers = [seat for seat in SEATS if play.jack_is_live or JACK_OF_DIAMONDS in won[seat]]
        winners = set()
        for moon in self._rules.moons:
            points = self._rules.scoring_with(moon).moon(shooter)
            totals = tuple(map(sum, zip(self._before, points, strict=True)))
            for seat in jack_takers or [shooter]:
                with_the_jack = replacing(totals, seat, totals[seat] + play.points(JACK_OF_DIAMONDS))
                winners.add(self._rules.winner(with_the_jack, self._deals))
        return winners.pop() if len(winners) == 1 else None

    @property
    def beats_own_moon(self) -> Seat | None:
        """The other seat that would win the game if this one shot the moon."""
        winner = self.winner_after_moon(self._me)
        return None if winner == self._me else winner
