"""Random legal games through every era, with the invariants checked after every action."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manyfew.economy import ERAS, Game, Settings
from manyfew.economy.board import BOARD, COLOUR_SETS, DEEDS
from manyfew.economy.bots import TEMPERAMENTS, make_bot
from manyfew.economy.events import REASONS

MOST_ACTIONS = 20_000


@st.composite
def tables(draw):
    later = draw(st.permutations(list(ERAS)[1:]))
    eras = draw(st.sampled_from([["feudalism", *later], later]))
    options = Settings(
        eras=tuple(eras),
        rounds=tuple(draw(st.integers(4, 14)) for _ in eras),
        comeback=draw(st.sampled_from(["next-era", "next-round", "never"])),
        telling_cards=draw(st.booleans()),
        work=(work := draw(st.booleans())),
        meeting=work and draw(st.booleans()),
        real_dice=draw(st.booleans()),
    )
    others = draw(st.lists(st.sampled_from(list(TEMPERAMENTS)), min_size=2, max_size=5))
    return options, ["random", *others], draw(st.integers(0, 2**32))


def begin(table):
    options, temperaments, seed = table
    return Game(["Al"] * len(temperaments), options, seed), [
        make_bot(t, seed) for t in temperaments
    ]


def act(game, bots):
    """One command from whoever has one, or else one answer."""
    for seat, bot in enumerate(bots):
        if command := bot.command(game, seat):
            game.command(seat, json.loads(json.dumps(command)))
            return
    question = game.questions[-1]
    game.answer(question.id, bots[question.seat].answer(game, question))


class Books:
    """The table as the events alone tell it."""

    def __init__(self, reasons=REASONS):
        self.reasons = reasons
        self.cash, self.houses, self.jail_cards = Counter(), Counter(), Counter()
        self.holders = dict.fromkeys(DEEDS, "market")
        self.mortgaged, self.out = set(), set()

    def enter(self, event):
        match event["type"]:
            case "money":
                assert event["amount"] > 0
                assert event["reason"] in self.reasons
                assert event["to"] not in self.out
                self.cash[event["from"]] -= event["amount"]
                self.cash[event["to"]] += event["amount"]
                assert event["from"] in ("bank", "government") or self.cash[event["from"]] >= 0
            case "deed":
                assert self.holders[event["square"]] == event["from"]
                self.holders[event["square"]] = event["to"]
            case "buildings":
                self.houses[event["square"]] += event["change"]
            case "mortgage":
                self.mortgaged ^= {event["square"]}
            case "jail_card":
                self.jail_cards[event["seat"]] += event["change"]
            case "out":
                assert event["seat"] not in self.out
                self.out.add(event["seat"])
            case "comeback":
                self.out.remove(event["seat"])
            case "turn" | "dice" | "move":
                assert event["seat"] not in self.out

    def check(self, state):
        assert self.cash["pot"] == state["pot"]
        for seat, player in enumerate(state["players"]):
            assert player["cash"] == self.cash[seat]
            assert player["jail_cards"] == self.jail_cards[seat]
            assert bool(player["out"]) == (seat in self.out)
        for square, holder in self.holders.items():
            nobody = "state" if square in state["state_deeds"] else "market"
            told = {"owner": holder, "houses": self.houses[square]}
            told["mortgaged"] = square in self.mortgaged
            assert told == state["deeds"].get(
                str(square), {"owner": nobody, "houses": 0, "mortgaged": False}
            )


def check_buildings(deeds):
    houses = [deed["houses"] for deed in deeds.values()]
    assert sum(count for count in houses if count < 5) <= 32
    assert houses.count(5) <= 12
    for colour_set in COLOUR_SETS:
        held = [deeds.get(str(square), {"houses": 0}) for square in colour_set]
        built = [deed["houses"] for deed in held]
        if any(built):
            assert max(built) - min(built) <= 1
            assert len({deed["owner"] for deed in held}) == 1
            assert not any(deed["mortgaged"] for deed in held)


def check_players(game, state):
    for seat, player in enumerate(state["players"]):
        deeds = {int(key): deed for key, deed in state["deeds"].items() if deed["owner"] == seat}
        built = any(deed["houses"] for deed in deeds.values())
        worth = sum(
            BOARD[at].price // (1 + deed["mortgaged"]) + deed["houses"] * BOARD[at].house_cost
            for at, deed in deeds.items()
        )
        assert game.net_worth(seat) == player["cash"] + worth
        is_banker = seat == state["banker"]
        if player["out"]:
            assert not (player["cash"] or deeds or player["jail_cards"] or player["skips"])
        if player["class"] == "peasant":
            assert len(deeds) <= 1
            assert not built
        if game.era == "communism":
            assert is_banker or player["cash"] <= 250
            assert not game.round or (len(deeds) <= 1 and not built and not state["pot"])
        if game.era in ("socialism", "communism") and game.round:
            assert all(BOARD[square].kind == "street" for square in deeds)
        if player["group"] == "woman" or (game.era == "post-communism" and is_banker):
            assert not player["jail"]


@pytest.mark.slow
@settings(max_examples=20)
@given(tables())
def test_the_invariants_hold_after_every_action(table):
    game, bots = begin(table)
    books, seen = Books(), set()
    for _ in range(MOST_ACTIONS):
        for event in game.take_events():
            assert json.loads(json.dumps(event)) == event
            books.enter(event)
        state = game.state(seats=True)
        books.check(state)
        check_buildings(state["deeds"])
        check_players(game, state)
        if game.finished:
            break
        assert game.questions
        for question in game.questions:
            assert not state["players"][question.seat]["out"]
            assert question.check(question.default) == question.default
            assert json.dumps(question.detail)
            seen.add((question.id, question.kind, question.seat))
        act(game, bots)
    assert game.finished
    assert not game.questions
    assert len({question[0] for question in seen}) == len(seen)


def view(game):
    questions = [(each.id, each.seat, each.kind, each.detail) for each in game.questions]
    return game.state(seats=True), questions, game.offers, game.take_events(), game.save()


@pytest.mark.slow
@settings(max_examples=4)
@given(tables())
def test_a_game_restored_after_every_action_goes_on_identically(table):
    game, bots = begin(table)
    game.take_events()
    while not game.finished:
        stored = json.dumps(game.save())
        assert len(stored) < 12_000
        restored = Game.load(json.loads(stored))
        assert not restored.resumed
        act(game, bots)
        act(restored, bots)
        assert view(restored) == view(game)
