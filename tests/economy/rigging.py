"""A live game whose table, dice and cards a test sets by hand."""

from manyfew.economy import Game, Settings
from manyfew.economy.ledger import move_deed
from manyfew.economy.scenario import Script
from manyfew.economy.snapshots import Snapshot

NAMES = ["Ada", "Bo", "Cy", "Di"]
ADA, BO, CY, DI = range(4)
CLASSES = ["royalty", "noble", "peasant", "peasant"]


def rigged(era="capitalism", *, cash=(), at=(), deeds=(), houses=(), then=(), **script):
    """Ada is about to roll, and Bo is the Banker.

    `cash` and `at` go by seat, `deeds` and `houses` by square, and `then` names later eras. The
    script is a scenario step's: `dice`, `chance` and `chest`. In Fascism Ada and Bo are the women.
    """
    game = Game(
        NAMES,
        Settings(eras=(era, *then)),
        classes=CLASSES if era == "feudalism" else None,
        women=[ADA, BO],
    )
    while game.questions[0].kind != "roll":
        answer_default(game)
    table = game.table
    table.banker = table.players[BO]
    table.next_seat = table.first_seat = ADA
    for seat, amount in dict(cash).items():
        table.players[seat].cash = amount
    for seat, square in dict(at).items():
        table.players[seat].at = square
    for square, seat in dict(deeds).items():
        move_deed(table, square, table.players[seat], "purse")
    for square, count in dict(houses).items():
        table.set_houses(square, count)
    game = Game.load(
        game.save() | {"snapshot": Snapshot(table).to_json(), "asked": table.asked + 1}
    )
    if script:
        game.table.luck = Script()
        game.table.luck.load(script)
    return game


def answer_default(game):
    question = game.questions[0]
    game.answer(question.id, question.default)


def answer(game, kind, value=True, seat=None):
    """Answer the open question of this kind. There must be exactly one."""
    (question,) = [
        each for each in game.questions if each.kind == kind and seat in (None, each.seat)
    ]
    game.answer(question.id, value)


def asked(game):
    return [(question.seat, question.kind) for question in game.questions]


def cash(game):
    return [player["cash"] for player in game.state()["players"]]


def player(game, seat):
    return game.state()["players"][seat]


def owner(game, square):
    return game.state(seats=True)["deeds"].get(str(square), {}).get("owner")


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def offer(game, sender, to, give=None, take=None, **more):
    command = {"do": "offer", "to": to, "give": give or {}, "take": take or {}, **more}
    game.command(sender, command)
    return game.offers[-1]["id"]
