"""Saves that are damaged, newer, or older than a change of the rules."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manyfew.economy import Game, Settings
from manyfew.economy.bots import make_bot
from manyfew.economy.game import SAVE_FORMAT
from tests.economy.mangling import mangled
from tests.economy.rigging import ADA, BO, NAMES, answer, answer_default, asked, offer, rigged
from tests.economy.test_properties import act


def in_mid_auction():
    game = rigged(deeds={39: ADA})
    offer(game, ADA, BO, {"deeds": [39]})
    while game.questions[0].kind != "bid":
        answer_default(game)
    answer(game, "bid", 70, BO)
    game.add_player("Ed")
    return game


SAVE = json.loads(json.dumps(in_mid_auction().save()))


def test_a_sealed_bid_survives():
    game = Game.load(SAVE)
    assert (game.resumed, game.take_events()) == (False, [])
    while game.questions[0].kind == "bid":
        answer_default(game)
    (closed,) = [event for event in game.take_events() if event["type"] == "auction_closed"]
    assert closed["bids"] == [{"seat": BO, "bid": 70}]


def test_inputs_that_no_longer_fit_take_the_game_back_to_the_start_of_the_turn():
    inputs = [["jail" if part == "buy" else part for part in entry] for entry in SAVE["inputs"]]
    game = Game.load(SAVE | {"inputs": inputs})
    assert game.resumed
    assert asked(game) == [(game.turn, "roll")]
    assert game.questions[0].id == f"q{SAVE['asked'] + 1}"
    assert game.names == [*NAMES, "Ed"]
    assert [event["type"] for event in game.take_events()][:2] == ["resumed", "standings"]
    assert not Game.load(game.save()).resumed


def test_a_newer_save_is_refused():
    with pytest.raises(ValueError, match="newer version"):
        Game.load(SAVE | {"format": SAVE_FORMAT + 1})


@pytest.mark.parametrize("key", SAVE)
def test_a_save_with_a_part_missing_is_refused(key):
    with pytest.raises(ValueError, match=f"damaged: '{key}' is missing"):
        Game.load({each: value for each, value in SAVE.items() if each != key})


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_save_is_refused_or_plays_on(data):
    try:
        game = Game.load(mangled(data, SAVE))
    except ValueError as error:
        assert "saved" in str(error)
        return
    for _ in range(20):
        if game.questions:
            answer_default(game)
    assert Game.load(game.save()).state() == game.state()


def test_a_save_is_of_the_turn_s_start_whatever_has_changed_since():
    game, bots = Game(NAMES, Settings(rounds=6, work=True), 3), [make_bot("random", 3)] * 4
    while not game.finished:
        turn, before = game.turn_count, json.dumps(game.save()["snapshot"])
        act(game, bots)
        if game.turn_count == turn and game.save()["inputs"]:
            assert json.dumps(game.save()["snapshot"]) == before


def test_a_command_that_its_giver_changes_afterwards_is_saved_as_it_was():
    game, give = rigged(deeds={39: ADA}), {"deeds": [39]}
    offer(game, ADA, BO, give)
    give["deeds"].clear()
    assert Game.load(game.save()).offers == game.offers
