"""What players do unasked: manage their deeds, trade, choose their work and give their word.

They may do so at any time while turns are played, unless one of the `pending` questions (those
that the rules now wait for, answered or not) depends on what they hold.
"""

from typing import Any, Final

from manyfew.economy import checks, meeting, trades, work
from manyfew.economy.checks import Refused
from manyfew.economy.day import CHOICES
from manyfew.economy.deeds import ACTIONS, BUILD
from manyfew.economy.offers import Bundle, Offer
from manyfew.economy.questions import Permit
from manyfew.economy.table import Player, Question, Table
from manyfew.economy.turn import note_permission
from manyfew.words import say

# Offers, buildings, lifted mortgages and changes of mind by one player. It keeps a save small.
REQUESTS_A_TURN: Final = 50
# Each command, with the fields that it takes.
COMMANDS: Final[dict[str, tuple[str, ...]]] = {
    **dict.fromkeys(ACTIONS, ("do", "square")),
    "offer": ("do", "to", "give", "take", "counters"),
    **dict.fromkeys(("accept", "decline", "withdraw"), ("do", "offer")),
    "work": ("do", "choice", "day"),
    "rate": ("do", "rate"),
    "word": ("do", "word"),
}
NOT_YOURS: Final = {
    "accept": say("That offer is not yours to accept."),
    "decline": say("That offer is not yours to decline."),
    "withdraw": say("That offer is not yours to withdraw."),
}


def well_formed(value: object) -> dict[str, Any]:
    """A known command, with no field that it does not take. `carry_out` checks their values."""
    command = checks.fields(value, "A command")
    verb = checks.one_of(command.get("do"), "do", COMMANDS)
    return checks.fields(command, "This command", COMMANDS[verb])


def carry_out(
    table: Table, pending: list[Question], player: Player, command: dict[str, Any]
) -> None:
    verb: str = command["do"]
    if verb in ACTIONS:
        square = checks.square(command.get("square"))
        _refuse(why_not_manage(table, pending, player, verb))
        _refuse(ACTIONS[verb].obstacle(table, player, square))
        manage(table, player, verb, square)
    elif verb == "offer":
        _offer(table, player, command)
    elif verb == "work":
        _choose(table, player, command)
    elif verb == "rate":
        _set_figure(table, player, command.get("rate"))
    elif verb == "word":
        _refuse(why_not_request(table, player))
        meeting.give_word(table, player, command.get("word"))
        _count_request(table, player)
    else:
        _reply(table, pending, player, verb, command.get("offer"))


def why_not_now(
    table: Table, pending: list[Question], player: Player, *, raising_cash: bool = False
) -> str | None:
    if player.out:
        return say("A player who is out cannot do that.")
    for question in pending:
        if not question.binding:
            continue
        if question.freezes(player):
            return question.binding
        if question.player is player:
            return None if raising_cash else question.binding
    if table.stage == "finished":
        return say("The game is over.")
    return None if table.stage == "turns" else say("Wait until the era begins.")


def why_not_manage(table: Table, pending: list[Question], player: Player, verb: str) -> str | None:
    """Why the player may not now do this one of the ACTIONS to any deed at all."""
    raises_cash = ACTIONS[verb].raises_cash
    if why := why_not_now(table, pending, player, raising_cash=raises_cash):
        return why
    if verb == "build" and table.petition and table.era.building_permitter(table, player):
        return say("Wait for the answer to your last request.")
    return None if raises_cash else why_not_request(table, player)


def why_not_offer(table: Table, player: Player) -> str | None:
    if not table.era.trading:
        return say("There is no trading in {era}.", era=table.era.title)
    if not table.era.may_trade(table, player):
        return say("You may not trade in {era}.", era=table.era.title)
    return why_not_now(table, [], player) or why_not_request(table, player)


def why_not_accept(table: Table, pending: list[Question], offer: Offer) -> str | None:
    return (
        trades.why_not_trade(table, offer)
        or why_not_now(table, pending, offer.receiver)
        or why_not_now(table, pending, offer.sender)
    )


def options(table: Table, pending: list[Question], player: Player) -> dict[str, Any]:
    legal: dict[str, Any] = {}
    for verb, action in ACTIONS.items():
        may = player.deeds and not why_not_manage(table, pending, player, verb)
        legal[verb] = action.choices(table, player) if may else []
    obstacles = {
        offer.id: why_not_accept(table, pending, offer)
        for offer in table.offers.values()
        if offer.receiver is player
    }
    return legal | {
        "needs_permission": table.era.building_permitter(table, player) is not None,
        "trade": table.era.trading and not why_not_offer(table, player),
        "tradable": [square for square in player.deeds if not table.is_built_on(square)],
        "accept": [offer for offer, why in obstacles.items() if not why],
        "cannot_accept": {offer: why for offer, why in obstacles.items() if why},
        "houses_left": table.houses_left,
        "hotels_left": table.hotels_left,
    }


def answer_petition(table: Table, pending: list[Question], petition: Question) -> None:
    """The building goes up if it is permitted and is still possible (F7)."""
    table.petition = None
    note_permission(table, petition)
    player, square = table.players[petition.facts["asker"]], petition.facts["square"]
    if not petition.answer:
        player.unanswered = player.unanswered | {petition.seat: table.turn_count}
    elif not (why_not_now(table, pending, player) or BUILD.obstacle(table, player, square)):
        BUILD.apply(table, player, square)


def tidy(table: Table) -> None:
    """Between turns, drop the offers and the petition that can no longer be met."""
    table.requests.clear()
    if table.offers:
        trades.drop_stale(table)
    if petition := table.petition:
        asker = table.players[petition.facts["asker"]]
        if table.stage != "turns" or petition.player.out or asker.out:
            table.petition = None


def manage(table: Table, player: Player, verb: str, square: int) -> None:
    """Do one of the ACTIONS, which must be legal, or ask for permission to."""
    action = ACTIONS[verb]
    if not action.raises_cash:
        _count_request(table, player)
    may_need_leave = verb == "build" and table.era.restricts_building
    if may_need_leave and (permitter := table.era.building_permitter(table, player)):
        table.petition = Permit(table, permitter, player, verb, square)
    else:
        action.apply(table, player, square)


def _offer(table: Table, player: Player, command: dict[str, Any]) -> None:
    _refuse(why_not_offer(table, player))
    receiver = table.players[checks.whole(command.get("to"), "to", 0, len(table.players) - 1)]
    give, take = (Bundle.from_json(command.get(side, {})) for side in ("give", "take"))
    mortgaged = sorted(table.mortgaged.intersection(give.deeds + take.deeds))
    offer = Offer(f"o{table.offered + 1}", player, receiver, give, take, mortgaged)
    if receiver is player:
        raise Refused(say("You cannot trade with yourself."))
    if not (give or take):
        raise Refused(say("An offer needs something on at least one side."))
    _refuse(trades.why_not_trade(table, offer))
    if command.get("counters") is not None:
        countered = _open_offer(table, command["counters"])
        if countered.receiver is not player or countered.sender is not receiver:
            raise Refused(say("A counter-offer goes back to whoever made you the offer."))
        offer.counters = countered.id
        trades.close(table, countered, "countered")
    for earlier in list(table.offers.values()):
        if earlier.sender is player and earlier.receiver is receiver:
            trades.close(table, earlier, "withdrawn")
    _count_request(table, player)
    player.unanswered = player.unanswered | {receiver.seat: table.turn_count}
    table.offered += 1
    table.offers[offer.id] = offer
    if table.recording:
        table.note("offer", offer=offer.to_json())


def _reply(
    table: Table, pending: list[Question], player: Player, verb: str, offer_id: object
) -> None:
    offer = _open_offer(table, offer_id)
    if player is not (offer.sender if verb == "withdraw" else offer.receiver):
        raise Refused(NOT_YOURS[verb])
    if verb == "accept":
        _refuse(why_not_accept(table, pending, offer))
        trades.carry_out(table, offer)
    else:
        trades.close(table, offer, "withdrawn" if verb == "withdraw" else "declined")


def _choose(table: Table, player: Player, command: dict[str, Any]) -> None:
    choice = checks.one_of(command.get("choice"), "choice", CHOICES)
    _refuse(work.why_not_choose(table, player) or why_not_request(table, player))
    day = table.day
    if day is None or command.get("day", day.id) != day.id:
        raise Refused(say("That working day is over."))
    _count_request(table, player)
    day.choices[player.seat] = choice


def _set_figure(table: Table, player: Player, figure: object) -> None:
    rate = work.read_rate(figure)
    _refuse(work.why_not_set_rate(table, player) or why_not_request(table, player))
    _count_request(table, player)
    if table.in_meeting and rate != player.figure:
        table.note("figure", seat=player.seat, figure=rate)
    player.figure = rate


def _open_offer(table: Table, offer_id: object) -> Offer:
    if not isinstance(offer_id, str) or offer_id not in table.offers:
        raise Refused(say("That offer is no longer open."))
    return table.offers[offer_id]


def why_not_request(table: Table, player: Player) -> str | None:
    if table.requests.get(player.seat, 0) >= REQUESTS_A_TURN:
        return say(
            "You have done {most} things in this turn. Go on in the next.", most=REQUESTS_A_TURN
        )
    return None


def _count_request(table: Table, player: Player) -> None:
    table.requests[player.seat] = table.requests.get(player.seat, 0) + 1


def _refuse(why: str | None) -> None:
    if why:
        raise Refused(why)
