"""One board and two seats: turns, time, offers and rematches."""

from dataclasses import asdict, replace
from datetime import date
from typing import Self, get_args

from manyfew.chess import PASS, Board, Move, Outcome, Reason, Side
from manyfew.features.chess.clock import Clock
from manyfew.features.chess.offers import Proposal
from manyfew.features.chess.opponent import Computer
from manyfew.features.chess.seat_names import shown
from manyfew.features.chess.state import SIDES, GameState
from manyfew.features.chess.views import outcome_view, ply_view, position_view, premoves
from manyfew.rooms import OWNER, Conflict, Invalid, Outage, TooMany, Viewer
from manyfew.rooms.errors import Refusal
from manyfew.store import Json
from manyfew.words import say

GAMES_A_ROOM = 100


class ChessGame(GameState):
    def begun(self, now: float) -> Self:
        """Start a game that has just been set up."""
        if outcome := self.outcome:
            raise Invalid(say("That position is already over. {reason}", reason=outcome.explain()))
        self.day = date.fromtimestamp(now).isoformat()
        self._carry_on(now)
        return self

    def view(self, viewer: Viewer, now: float) -> Json:
        held, clock, board = self.held(viewer), self.clock, self.board
        self._plies += [ply_view(board, ply) for ply in range(len(self._plies), self.ply)]
        waits = self.phase == "playing" and held == [1 - self.mover]
        return {
            "seats": self.seats_view(),
            "mine": held,
            "owner": OWNER in viewer.members,
            "phase": self.phase,
            "rules": board.rules.options(),
            "start": board.root().fen(),
            "plies": self._plies.copy(),
            "position": position_view(board),
            "premoves": premoves(board.position, board.rules) if waits else [],
            "clock": clock and clock.view(),
            "computer": self.computer and {"weakened": self.computer.weakened},
            "offers": [asdict(offer) for offer in self.offers.standing],
            "may_offer": self._may_offer(held) if held else [],
            "under_way": self.under_way,
            "adjourned": self.adjourned,
            "away": self.away.copy(),
            "outcome": outcome_view(self.outcome),
            "earlier": self.earlier.copy(),
            "winners": [name and shown(name) for name in self.winners],
            "terms": self.terms(),
        }

    def due(self) -> float | None:
        return self.clock.runs_out() if self.clock else None

    def tick(self, now: float) -> None:
        if (due := self.due()) is not None and now >= due:
            self._declare(Outcome(self.board.turn.other, Reason.TIME), now)

    def recover(self, outage: Outage) -> None:
        if self.clock and self.clock.running is not None:
            self.clock.skip(outage.since, outage.until)
            if outage.cause == "sleep":
                self.pause(True, outage.until)

    def claim(self, index: int, name: str, now: float) -> None:
        super().claim(index, name, now)
        self.offers.close_all()  # they were between other people
        self._carry_on(now)

    def pause(self, paused: bool, now: float) -> None:
        """Stop play and the players' time, or let both go on."""
        self.paused = paused
        self._carry_on(now)

    def arrange(self, order: str) -> None:
        if not self.arranging or self.finished:
            raise Conflict("The CAPITALISTS are already in place.")
        self.board = Board(rules=replace(self.board.rules, order=order))
        self.arranging = False

    def play(self, move: Move, now: float) -> None:
        """Play for the side to move. A move that comes too late loses on time instead."""
        self.require_play()
        self.tick(now)
        if self.finished:
            return
        self.offers.moved(self.mover)
        if self.seats[self.mover].bot:
            self.computer_plies.append(self.ply)
        self.board.push(move)
        if self.clock:
            self.clock.press(now)
        self._carry_on(now)

    def resign(self, seat: int, now: float) -> None:
        self.tick(now)
        if self.finished:
            raise not_now("over")
        self._declare(Outcome(SIDES[1 - seat], Reason.RESIGNATION), now)

    def abort(self, now: float) -> None:
        """Call the game off, with no result."""
        if self.finished:
            raise not_now("over")
        if self.under_way:
            raise Conflict("Both sides have moved. Resign, or offer a draw.", code="under_way")
        self._declare(Outcome(None, Reason.ABORT), now)

    def adjourn(self, now: float) -> None:
        """Stop play for good. The engine is to `judge` a game that had got under way."""
        self.tick(now)
        self.adjourned = True
        self.pause(True, now)
        if not (self.finished or self.under_way):
            self.abort(now)

    def judge(self, winner: Side | None, now: float) -> None:
        if self.adjourned and not self.finished:
            self._declare(Outcome(winner, Reason.JUDGEMENT), now)

    def propose(self, kind: Proposal, seat: int, now: float, *, agreed: bool = False) -> None:
        """Make an offer. It is accepted if both seats have made it, or if it is `agreed`."""
        self.tick(now)
        if theirs := self.offers.open_from(1 - seat, kind):
            return self.accept(theirs.id, seat, now)
        if obstacle := self._obstacle(kind, seat):
            raise obstacle
        offer = self.offers.make(seat, kind)
        computer = self.computer if self.seats[1 - seat].bot else None
        if agreed or (computer and computer.accepts(kind, self.ply)):
            self.accept(offer.id, 1 - seat, now)
        elif computer:
            self.offers.decline(offer, 1 - seat)
        return None

    def accept(self, number: int, seat: int, now: float) -> None:
        self.tick(now)
        offer = self.offers.named(number)
        if offer.by == seat:
            raise Conflict("Only the other player can accept your offer.", code="own_offer")
        if obstacle := self._obstacle(offer.kind, offer.by):
            raise obstacle
        self.offers.close_all()
        if offer.kind == "draw":
            self.declared = Outcome(None, Reason.AGREEMENT)
        elif offer.kind == "takeback":
            self._go_back(self._choices(offer.by)[-1])
        else:
            self._rematch(now)
        self._carry_on(now)

    def decline(self, seat: int, number: int) -> None:
        """Turn down the other seat's offer with that id, or withdraw one's own."""
        self.offers.decline(self.offers.named(number), seat)

    def require_play(self) -> None:
        if self.phase != "playing":
            raise not_now(self.phase)

    def _may_offer(self, held: list[int]) -> list[Proposal]:
        seat = held[0] if len(held) == 1 else self.last_mover
        taken = {offer.kind for offer in self.offers.open}
        free = (kind for kind in get_args(Proposal) if kind not in taken)
        return [kind for kind in free if not self._obstacle(kind, seat)]

    def _obstacle(self, kind: Proposal, seat: int) -> Refusal | None:
        """Why that seat cannot have what it asks for now, whatever the other seat says."""
        if kind == "rematch":
            if not self.finished:
                return Conflict("Finish this game first.", code="under_way")
            if len(self.earlier) + 1 >= GAMES_A_ROOM:
                return TooMany(
                    say("That was game {number} here. Set up a new one.", number=GAMES_A_ROOM)
                )
        elif self.phase != "playing":
            return not_now(self.phase)
        elif kind == "takeback" and not self._choices(seat):
            return Conflict("There is no move to take back.", code="no_move")
        elif self.offers.was_declined(seat, kind):
            return Conflict(
                "That offer was declined. You can make it again after the next move.",
                code="offer_declined",
            )
        return None

    def _go_back(self, ply: int) -> None:
        while self.ply > ply:
            self.board.pop()
        del self._plies[ply:]
        self.computer_plies = [each for each in self.computer_plies if each < ply]
        if self.clock:
            self.clock.go_back(ply)

    def _rematch(self, now: float) -> None:
        assert self.outcome
        self._events.append({"type": "game", "pgn": self.pgn()})
        self.earlier.append(self.outcome.result())
        winner = self.outcome.winner
        self.winners.append(winner and self.seats[SIDES.index(winner)].name)
        self.seats.reverse()
        rules, start = self.board.rules, self.board.root().fen()
        self.board = Board(None if rules.order == "random" else start, rules)
        usual_start = rules.order != "random" and start == rules.start_fen()
        self.arranging = usual_start and not self.seats[1].bot
        self.declared, self.paused = None, False
        self.computer_plies, self.away, self._plies = [], [], []
        if self.clock:
            self.clock = Clock.of(self.clock.initial, self.clock.increment)
        if self.computer:
            self.computer = Computer(self.computer.level, self.computer.seed + 1)
        self.begun(now)

    def _declare(self, outcome: Outcome, now: float) -> None:
        self.declared = outcome
        self._carry_on(now)

    def _carry_on(self, now: float) -> None:
        """Play forced passes and run the right seat's time, after any change."""
        while not self.finished and self.board.legal_moves == [PASS]:
            self.board.push(PASS)
        if self.finished and any(offer.kind != "rematch" for offer in self.offers.standing):
            self.offers.close_all()
        if self.clock:
            # Time starts once both have moved, so nobody loses while finding their seat.
            ticking = self.phase == "playing" and self.under_way
            self.clock.run(self.mover if ticking else None, now)
            self.clock.mark(self.ply)


NOT_NOW = {
    "over": say("The game is over."),
    "paused": say("The game is paused."),
    "waiting": say("The other seat is still empty."),
    "arranging": say("The CAPITALISTS are still being arranged."),
}


def not_now(phase: str) -> Conflict:
    return Conflict(NOT_NOW[phase], code=f"game_{phase}")
