"""A seed for each decision, from the one that the user gave."""

from hashlib import sha256

from hearts_engine.play.seat_view import PlayView, SeatView


def seed_for(view: SeatView, seed: int) -> int:
    """The same whenever the position recurs, so that neither order nor asking twice changes an answer."""
    played = view.board.played.mask if isinstance(view, PlayView) else None
    digest = sha256(f"{seed} {view.seat} {view.hand.mask} {played}".encode()).digest()
    return int.from_bytes(digest[:8]) >> 1
