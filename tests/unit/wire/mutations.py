"""Real positions, made slightly wrong."""

from random import Random

from hearts.v1.advice_pb2 import Position
from hearts_engine.play.cards import DECK


def mutated(position: Position, chance: Random) -> Position:
    mutant = Position()
    mutant.CopyFrom(position)
    lists = [mutant.dealt_cards, mutant.given_cards, mutant.received_cards, *[mutant.plays] * 4]
    cards = chance.choice([cards for cards in lists if cards])
    here, there = chance.randrange(len(cards)), chance.randrange(len(cards))
    match chance.randrange(10):
        case 0 | 1 | 2:
            cards[here] = chance.choice(DECK.codes)
        case 3 | 4:
            cards[here], cards[there] = cards[there], cards[here]
        case 5:
            del cards[here:]
        case 6:
            mutant.plays.extend(chance.sample(DECK.codes, chance.choice((1, 4))))
        case 7:
            setattr(mutant, chance.choice(("seat", "first_leader", "direction")), chance.randint(-1, 5))
        case 8:
            mutant.totals[:] = chance.choices(
                (-1, 0, 0, 99, 99, 100, 9999, 2**31 - 1), k=chance.choice((3, 4, 4))
            )
        case _:
            rule = chance.choice(
                ("queen_breaks_hearts", "points_on_first_trick", "passing", "any_club_opens")
            )
            setattr(mutant.rules, rule, not getattr(mutant.rules, rule))
    return mutant
