"""One turn: roll, move, resolve the square (S1, S2, S12, S13)."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final

from manyfew.economy import deeds
from manyfew.economy.board import BOARD, JAIL, SQUARES, distance
from manyfew.economy.ledger import transfer
from manyfew.economy.questions import Permit, RealRoll, RentRoll, Roll, ask
from manyfew.economy.table import BANK, DONE, Asking, Player, Question, Table

DOUBLES_TO_JAIL: Final = 3


def take_turn(table: Table, player: Player) -> Asking[None]:
    if player.out:
        return
    table.turn = player.seat
    if player.skips:
        player.skips -= 1
        player.turns_lost += 1
        table.note("turn_lost", seat=player.seat, left=player.skips)
        return
    table.turn_count += 1
    if table.recording:
        table.events.append(table.dated("turn", {"seat": player.seat}))
    era = table.era
    if player.jail and not (yield from era.jail_turn(table, player)):
        return
    rolls = 0
    while True:
        if table.autopilots and table.autopilots[player.seat].gets_ready(table, player, rolls > 0):
            table.asked += 1  # so that later questions have the same ids either way
            first, second = table.roll(player, "move")
        elif table.real_dice:
            first, second = yield from roll_dice(table, player, "again" if rolls else "move")
        else:  # as `roll_dice` would, without the cost of its generator
            yield [Roll(table, player, {"purpose": "again" if rolls else "move"})]
            first, second = table.roll(player, "move")
        rolls += 1
        if first == second and rolls == DOUBLES_TO_JAIL:
            send_to_jail(table, player, "doubles")
        elif era.restricts_moves:
            yield from era.travel(table, player, first, second)
        elif (rest := advance(table, player, first + second, first + second)) is not DONE:
            yield from rest
        table.landings[player.at] += 1
        if first != second or rolls == DOUBLES_TO_JAIL:
            return
        if player.jail or player.out or player.skips:
            return


def roll_dice(table: Table, player: Player, purpose: str) -> Asking[tuple[int, int]]:
    """Make any roll of a player's turn. The app's dice wait for a tap, unless the roll follows from
    a choice or a card; real dice are always asked for."""
    noted = "move" if purpose == "again" else purpose
    if not table.real_dice:
        if purpose not in ("jail", "utility"):
            yield [Roll(table, player, {"purpose": purpose})]
        return table.roll(player, noted)
    kind = RentRoll if purpose == "utility" else RealRoll
    first, second = yield from ask(kind(table, player, {"purpose": purpose, "real_dice": True}))
    table.note("dice", seat=player.seat, dice=[first, second], purpose=noted)
    return first, second


def move(table: Table, player: Player, square: int, by: str) -> bool:
    """Put the token on `square`. True if it went forward to Go or past it, for the salary."""
    start, player.at = player.at, square
    if table.recording:
        facts = {"seat": player.seat, "from": start, "to": square, "by": by}
        table.events.append(table.dated("move", facts))
    passed_go = square < start and by != "back"
    if passed_go:
        transfer(table, BANK, player, table.era.salary, "salary")
    return passed_go


def advance(table: Table, player: Player, steps: int, roll: int) -> Asking[None]:
    """Move forward by some or all of a roll, and resolve the square."""
    square = (player.at + steps) % SQUARES
    if table.era.has_arrival_dues:
        return walk(table, player, square, "roll", partial(resolve, table, player, roll))
    move(table, player, square, "roll")
    return resolve(table, player, roll)


def walk(
    table: Table, player: Player, square: int, by: str, then: Callable[[], Asking[None]]
) -> Asking[None]:
    """Move, and settle what the era levies on the way. One who is still in goes on to `then`."""
    passed_go = move(table, player, square, by)
    if table.era.has_arrival_dues:
        yield from table.era.arrival_dues(table, player, passed_go)
    if not player.out:
        yield from then()


def resolve(table: Table, player: Player, roll: int = 0, multiple: int = 1) -> Asking[None]:
    """Do what the player's square demands. A card can put a `multiple` on the rent."""
    era, square = table.era, player.at
    owner = table.owners[square]
    if owner is player:
        return DONE
    if owner:
        if table.recording:
            table.rent_basis = deeds.rent_basis(table, owner, square, roll, multiple)
        rent = deeds.rent(table, owner, square, roll) * multiple
        return era.charge_rent(table, player, owner, rent)
    if BOARD[square].price:
        if square in era.state_deeds:
            return era.charge_fare(table, player, roll)
        return era.offer_deed(table, player)
    kind = BOARD[square].kind
    if kind == "chance" or kind == "chest":
        return era.play_card(table, player, kind, table.luck.draw(kind))
    if kind == "income_tax":
        share = player.net_worth * era.income_tax_percent // 100
        return era.tax(table, player, min(share, era.income_tax_most))
    if kind == "luxury_tax":
        return era.tax(table, player, era.luxury_tax)
    if kind == "free_parking":
        era.pay_out_pot(table, player)
    elif kind == "go_to_jail":
        send_to_jail(table, player, "square")
    return DONE


def send_to_jail(table: Table, player: Player, reason: str) -> None:
    if table.era.is_immune(table, player):
        table.note("immune", seat=player.seat, reason=reason)
        return
    start, player.at = player.at, JAIL
    player.jail = table.era.sentence(table, player)
    if table.recording:
        table.note("jail", seat=player.seat, reason=reason, **{"from": start}, turns=player.jail)


def free(table: Table, player: Player, how: str) -> None:
    player.jail = 0
    table.note("freed", seat=player.seat, how=how)


def serve_a_turn(table: Table, player: Player) -> None:
    """A turn of a term that nothing shortens."""
    player.jail -= 1
    if player.jail:
        table.note("stay", seat=player.seat, reason="jail")
    else:
        free(table, player, "served")


def in_the_way(player: Player, steps: int, others: Iterable[Player]) -> list[Player]:
    """The players whose token is strictly between start and destination, the nearest first (F4)."""
    passed = [
        other
        for other in others
        if not other.out and not other.jail and 0 < distance(player.at, other.at) < steps
    ]
    return sorted(passed, key=lambda other: distance(player.at, other.at))


def permitted(
    table: Table, decider: Player | None, asker: Player, action: str, square: int
) -> Asking[bool]:
    """Ask for permission, unless the decider is the asker or is out (M8)."""
    if decider is None or decider.out or decider is asker:
        return True
    question = Permit(table, decider, asker, action, square)
    granted = yield from ask(question)
    note_permission(table, question)
    return bool(granted)


def note_permission(table: Table, question: Question) -> None:
    table.note("permission", seat=question.seat, **question.facts, granted=question.answer)
