"""Offers of a draw, a takeback or a rematch, as one state machine.

An offer is made, and is then open. It closes when it is accepted or withdrawn, or when play moves
on. A declined one is remembered until then, so that nobody can be pestered. Each seat has at most
one offer of each kind, and offers of different kinds do not touch each other.
"""

from dataclasses import dataclass, field
from typing import Literal

from manyfew.rooms import Conflict

Proposal = Literal["draw", "takeback", "rematch"]


@dataclass
class Offer:
    kind: Proposal
    by: int
    declined: bool = False
    id: int = 0


@dataclass
class Offers:
    standing: list[Offer] = field(default_factory=list)
    """The open and the declined, oldest first."""
    made: int = 0
    """How many there have been in this room, so that no id comes twice."""

    @property
    def open(self) -> list[Offer]:
        return [offer for offer in self.standing if not offer.declined]

    def open_from(self, seat: int, kind: Proposal) -> Offer | None:
        return next((one for one in self.open if (one.by, one.kind) == (seat, kind)), None)

    def named(self, number: int) -> Offer:
        for offer in self.open:
            if offer.id == number:
                return offer
        raise Conflict("That offer is no longer open.", code="offer_closed")

    def was_declined(self, seat: int, kind: Proposal) -> bool:
        return any((one.by, one.kind) == (seat, kind) for one in self.standing if one.declined)

    def make(self, seat: int, kind: Proposal) -> Offer:
        if repeated := self.open_from(seat, kind):
            return repeated
        self.made += 1
        self.standing = [one for one in self.standing if (one.by, one.kind) != (seat, kind)]
        self.standing.append(Offer(kind, seat, id=self.made))
        return self.standing[-1]

    def decline(self, offer: Offer, seat: int) -> None:
        """Turn an offer down or, if `seat` made it, withdraw it."""
        if offer.by == seat:
            self.standing.remove(offer)
        else:
            offer.declined = True

    def moved(self, seat: int) -> None:
        """An offer of a draw stands while its maker moves. A move closes every other."""
        draw = self.open_from(seat, "draw")
        self.standing = [draw] if draw else []

    def close_all(self) -> None:
        self.standing = []
