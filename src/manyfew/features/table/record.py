"""What a table hands to its room to store: the rules' events, and who was behind them.

Who held a seat and who gave an answer go under an event's `private` key, which no player is sent.
So an observer's events look like anyone's, and a rewind undoes the record with the play.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from manyfew.economy import Game
from manyfew.features.table.players import Giver, TableSeat
from manyfew.store import Checkpoint, Json


@dataclass
class Record:
    marked: int = -1
    """The last turn whose start was kept as a checkpoint."""
    events: list[Json] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)

    def collect(self, game: Game, seats: Sequence[TableSeat]) -> None:
        """Take the rules' new events, and note on each set of standings whose they are."""
        for event in game.take_events():
            if event["type"] == "standings":
                event["private"] = _holders(seats)
            self.events.append(event)

    def mark_turn(self, game: Game, seats: Sequence[TableSeat]) -> None:
        """Keep the start of a new turn, to rewind to."""
        if game.questions and game.turn_count > self.marked:
            self.marked = game.turn_count
            self.checkpoints.append(self.checkpoint(game, seats, len(self.events)))

    def checkpoint(self, game: Game, seats: Sequence[TableSeat], seq: int) -> Checkpoint:
        """Save the game and its seats as they are now, for a rewind."""
        label = {"era_index": game.era_index, "era": game.era, "round": game.round}
        label |= {"seat": game.turn, "seats": len(seats)} | _holders(seats)
        return Checkpoint(self.marked, seq, label, game.save())

    def seated(self, game: Game, seats: Sequence[TableSeat], index: int, was: str) -> None:
        """Record publicly that a seat, until now called `was`, has changed hands."""
        facts = {"seat": index, "name": seats[index].name, "was": was, "bot": seats[index].bot}
        self.events.append(game.dated("seated", **facts, private=_holders(seats)))


def acted(
    game: Game,
    index: int,
    seat: TableSeat,
    kind: object,
    by: Giver,
    *,
    command: bool = False,
    seconds: float | None = None,
) -> Json:
    """The event that goes before those of an answer or a command."""
    private = {"kind": kind, "command": command, "member": seat.holder["member"], "by": by}
    return game.dated("acted", seat=index, private=private | {"seconds": seconds})


def _holders(seats: Sequence[TableSeat]) -> Json:
    return {"holders": [seat.holder for seat in seats]}
