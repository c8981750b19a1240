"""What the sheets for Economic Systems show, worked out from a lesson's plan."""

from functools import partial

from manyfew.economy import HOUSE_RULES, MAX_PLAYERS, Settings, board, era_info, era_infos
from manyfew.economy.course import STRAIGHT_BACK_CASH
from manyfew.economy.eras.roles import seating
from manyfew.economy.texts.people import card_effects
from manyfew.economy.words import money
from manyfew.features.lesson import Plan
from manyfew.store import Json
from manyfew.words import listing, say, say_as

PLOT_SLIPS = 21
SIDE = 10
"""The steps from one corner of the board to the next."""


def economy_kit(plan: Plan) -> Json:
    """The values of the template `sheets/economy.html`."""
    settings, eras = plan.settings(), _eras(plan)
    distinct = list({era["name"]: era for era in reversed(eras)}.values())[::-1]
    # Not every class divides evenly, so a table may have one more.
    seats = min(plan.table_size + 1, MAX_PLAYERS)
    standard = era_info({"name": "standard", "title": "Standard"}, streets=settings.streets)
    return {
        "plan": plan,
        "eras": eras,
        "distinct": distinct,
        "seats": seats,
        "board": board,
        "comeback": settings.comeback,
        "comeback_cash": STRAIGHT_BACK_CASH,
        "decks": standard["cards"],
        "squares": _squares(settings),
        "role_cards": _role_cards(distinct, seats),
        "house_rules": {name: HOUSE_RULES[name] for name in settings.house_rules},
        "working_days": _working_days(distinct) if settings.work else [],
        "money": partial(money, currency=settings.currency),
    }


def _eras(plan: Plan) -> list[Json]:
    """The `era_info` of each place in the plan, with its length and what its sheet needs."""
    places = {}
    for first in range(plan.first_era + 1):
        settings = plan.settings(first)
        infos = era_infos(settings).values()
        for index, (place, info) in enumerate(zip(plan.sequence(first), infos, strict=True)):
            places[place] = (
                info
                | _rulings(settings, index)
                | {
                    "rounds": plan.rounds[place],
                    "minutes": plan.minutes[place],
                    "after_break": plan.keys[place] in plan.wait_before,
                    "role_seats": settings.era(index).roles,
                    "document": settings.era(index).rules,
                    "before": settings.era(index - 1) if index else None,
                }
            )
    return [places[place] for place in sorted(places)]


def _rulings(settings: Settings, index: int) -> Json:
    """The sentences of an era's sheet that name its people, which a template cannot inflect."""
    document, voice = settings.era(index).rules, settings.era(index).voice(settings.wording)
    heirs = dict.fromkeys(card["heir"] for card in card_effects(document) if card["do"] == "die")
    rests, said = {rule["rest"] for rule in document["rent"] if rule["shares"]}, {}
    if len(rests) == 1:
        said["odd_rent"] = say("The odd dollars of a rent go to {who}.", who=voice.all(*rests))
    if heirs:
        who = listing(map(voice.all, heirs))
        said["inheritance"] = say(
            "Whoever dies is out, and leaves cash and deeds to {who}.", who=who
        )
    return said


def _squares(settings: Settings) -> list[Json]:
    """The board's squares, each with its place in a grid and, for a street, its set's letter."""
    letters = {index: chr(ord("A") + n) for n, own in enumerate(board.COLOUR_SETS) for index in own}
    squares = board.board_data(settings.streets)
    for square in squares:
        side, step = divmod(square["index"], SIDE)
        places = [(SIDE, SIDE - step), (SIDE - step, 0), (0, step), (step, SIDE)]
        square["row"], square["column"] = places[side]
        square["set"] = letters.get(square["index"])
    return squares


def _role_cards(eras: list[Json], seats: int) -> list[Json]:
    banker = say("Look after the money, and the deeds that are for sale. You play too.")
    cards: list[Json] = [{"name": say_as("era", "Banker"), "line": banker, "era": None}]
    for era in eras:
        goals, names = era["goals"], {role["id"]: role["name"] for role in era["roles"]}
        dealt = seating(era["role_seats"], seats) if names else []
        cards += [{"name": names[role], "line": goals[role], "era": era} for role in dealt]
        if "banker" in goals:
            cards.append({"name": era["banker_title"], "line": goals["banker"], "era": era})
    return cards


def _working_days(eras: list[Json]) -> list[Json]:
    """One sheet for each wage and range of plots, with slips that are spread evenly over it."""
    days: dict[object, Json] = {}
    for era in eras:
        work, plots = era["work"], era["work"]["plots"]
        slips = [plots[n * len(plots) // PLOT_SLIPS] for n in range(PLOT_SLIPS)]
        day = days.setdefault((work["wage"], *plots), work | {"slips": slips, "eras": []})
        day["eras"].append(era["title"])
    return list(days.values())
