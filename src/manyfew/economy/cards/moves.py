"""Effects that move the token of whoever drew."""

from typing import Final

from manyfew.economy import turn
from manyfew.economy.board import BOARD, GO, GROUPS, SQUARES, distance
from manyfew.economy.cards.card import Effect, while_in
from manyfew.economy.deeds import roll_basis
from manyfew.economy.parties import NOBODY, Party
from manyfew.economy.table import Asking, Player, Table
from manyfew.economy.voice import Voice
from manyfew.words import say, say_count, sentences

# Where each line of a ride stops.
STOPS: Final[dict[str, tuple[int, ...]]] = {
    "next_railroad": GROUPS["railroad"],
    "first_railroad": GROUPS["railroad"][:1],
    "next_utility": GROUPS["utility"],
}


def advance(square: int, leave_from: Party = NOBODY) -> Effect:
    def words(voice: Voice) -> str:
        place = voice.square(square)
        if square == GO and voice.rules["salary"]:
            salary = voice.money(voice.rules["salary"])
            place = say("{square} for your salary of {salary}", square=place, salary=salary)
        if leave_from.is_nobody:
            return say("Move on to {place}.", place=place)
        who = voice.one(leave_from.words)
        return say("Move on to {place} if {who} permits; if not, stay.", place=place, who=who)

    def act(table: Table, player: Player) -> Asking[None]:
        decider = leave_from.first(table, player)
        if (yield from turn.permitted(table, decider, player, "advance", square)):
            yield from turn.walk(table, player, square, "card", lambda: _resolve(table, player))

    return while_in(words, act)


def go_back(steps: int) -> Effect:
    def act(table: Table, player: Player) -> Asking[None]:
        square = (player.at - steps) % SQUARES
        return turn.walk(table, player, square, "back", lambda: _resolve(table, player))

    return while_in(
        lambda _: say_count("Step back a square.", "Step back {count} squares.", steps), act
    )


def _resolve(table: Table, player: Player, multiple: int = 1) -> Asking[None]:
    """Resolve the square that a card led to, with a roll if a utility charges by one."""
    owner, era = table.owners[player.at], table.era
    charges = era.owes_rent(table, player, owner) if owner else player.at in era.state_deeds
    needs_roll = BOARD[player.at].kind == "utility" and owner is not player and charges
    roll = sum((yield from turn.roll_dice(table, player, "utility"))) if needs_roll else 0
    yield from turn.resolve(table, player, roll, multiple)


def ride(line: str, charge: str, amount: int, times: int, to: Party) -> Effect:
    def words(voice: Voice) -> str:
        if line == "next_railroad":
            move = say("Move on to the next railroad.")
        elif line == "next_utility":
            move = say("Move on to the next utility.")
        else:
            move = say("Move on to {place}.", place=voice.square(STOPS[line][0]))
        return sentences(move, _cost_of_ride(voice, charge, amount, times, to))

    def pay(table: Table, player: Player) -> Asking[None]:
        owner, reason = table.owners[player.at], "fare" if to.account else "rent"
        if charge == "double_rent":
            yield from _resolve(table, player, multiple=2)
        elif charge == "fare":
            yield from to.collect(table, player, amount, reason, player.at)
        elif charge == "fare_by_roll":
            if not to.has(table, player):
                roll = sum((yield from turn.roll_dice(table, player, "utility")))
                yield from to.collect(table, player, times * roll, reason, player.at)
        elif owner and owner is not player and table.era.owes_rent(table, player, owner):
            roll = sum((yield from turn.roll_dice(table, player, "utility")))
            table.rent_basis = roll_basis(times, roll)
            yield from table.era.charge_rent(table, player, owner, times * roll)
        else:
            yield from _resolve(table, player)

    def act(table: Table, player: Player) -> Asking[None]:
        stop = min(STOPS[line], key=lambda square: distance(player.at, square))
        return turn.walk(table, player, stop, "card", lambda: pay(table, player))

    return while_in(words, act)


def _cost_of_ride(voice: Voice, charge: str, amount: int, times: int, to: Party) -> str:
    if charge == "double_rent":
        return say("If another player owns it, the rent is double.")
    if charge == "rent_by_roll":
        return say("If rent is owed there, roll, and it is {times} times the roll.", times=times)
    payee = voice.all(to.words)
    if charge == "fare":
        return say("Pay {amount} to {payee}.", amount=voice.money(amount), payee=payee)
    if to.account:
        return say("Roll, and pay {times} times the roll to {payee}.", times=times, payee=payee)
    terms = {"who": voice.one(to.words), "times": times, "payee": payee}
    return say("Unless you are {who}, roll, and pay {payee} {times} times the roll.", **terms)
