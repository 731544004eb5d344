"""A seed for each decision, from the one that the user gave."""

from hashlib import sha256

from hearts_engine.play.seat_view import PlayView, SeatView


def seed_for(view: SeatView, seed: int) -> int:
    """Depends only on the position, so a bot answers alike however often and in whatever order asked."""
    played = view.board.played.mask if isinstance(view, PlayView) else None
    digest = sha256(f"{seed} {view.seat} {view.hand.mask} {played}".encode()).digest()
    return int.from_bytes(digest[:8]) >> 1
