"""Any valid document plays to its end with the ledger balanced, and the reader stops the rest."""

import json
import random
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manyfew.economy import (
    EraError,
    Game,
    Settings,
    built_in_eras,
    check_era,
    era_info,
    read_era,
)
from manyfew.economy.bots import TEMPERAMENTS, make_bot, play_game
from manyfew.economy.settings import COMEBACKS
from tests.economy.event_types import EVENT_TYPES
from tests.economy.inventing import invented
from tests.economy.mangling import mangled
from tests.economy.test_properties import MOST_ACTIONS, Books, act, check_buildings

HINTS = {}


def conforms(value, hint):
    if is_typeddict(hint):
        hints = HINTS.get(hint) or HINTS.setdefault(hint, get_type_hints(hint))
        has_its_keys = hint.__required_keys__ <= value.keys() <= hints.keys()
        return has_its_keys and all(conforms(value[key], hints[key]) for key in value)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(conforms(value, each) for each in arguments)
    if origin is list:
        return all(conforms(each, arguments[0]) for each in value)
    if origin is Literal:
        return value in arguments
    return value is None if hint is NoneType else isinstance(value, hint)


def play_and_check(seed):
    luck = random.Random(seed)
    document = invented(luck)
    assert read_era(document.to_toml()) == read_era(json.dumps(document.to_json())) == document
    info = json.loads(json.dumps(era_info(document)))
    before = [] if info["only_first"] else [luck.choice(list(built_in_eras()))]
    eras = [*before, "invented", luck.choice(["invented"] * len(before) + ["socialism"])]
    options = Settings(
        eras,
        [luck.randint(3, 8) for _ in eras],
        luck.choice(COMEBACKS),
        work=(work := luck.random() < 0.5),
        meeting=work and seed % 3 > 0,
        real_dice=seed % 2 == 0,
        era_documents=[document],
    )
    bots = [make_bot(luck.choice(list(TEMPERAMENTS)), seed) for _ in range(luck.randint(3, 6))]
    game = Game(["Al"] * len(bots), options, seed)
    books = Books({*info["reasons"], "levy_1", "payout_1"})
    for step in range(MOST_ACTIONS):
        for event in game.take_events():
            assert conforms(event, EVENT_TYPES[event["type"]]), event
            books.enter(event)
        state = game.state(seats=True)
        books.check(state)
        check_buildings(state["deeds"])
        if game.finished:
            return
        if step % 40 == 39:
            restored = Game.load(json.loads(json.dumps(game.save())))
            assert (restored.resumed, restored.state(seats=True)) == (False, state)
            assert restored.working_day(0) == game.working_day(0)
        for question in game.questions:
            assert question.check(question.safe_default) == question.safe_default
        act(game, bots)
    pytest.fail("The game does not end.")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_a_random_era_plays_to_the_end_with_the_ledger_balanced(seed):
    play_and_check(seed)


@settings(max_examples=200)
@given(st.data(), st.sampled_from(sorted(built_in_eras())))
def test_a_mangled_document_is_refused_with_its_field_or_plays(data, name):
    whole = built_in_eras()[name].document.to_json() | {"name": "mangled"}
    # The cards are most of a document, and would get most of the damage.
    whole["cards"] = {card: whole["cards"][card] for card in ("doctor", "reading", "illinois")}
    try:
        document = check_era(mangled(data, whole))
    except EraError as error:
        assert error.field
        assert error.cure.endswith((".", "?"))
        assert "\n" not in str(error)
        return
    options = Settings((document.name,), (2,), work=True, era_documents=[document])
    assert play_game(options, 0, ["random"] * 3)[-1]["type"] == "finished"


@settings(max_examples=40)
@given(st.data(), st.booleans())
def test_mangled_text_is_refused_or_read(data, as_json):
    document = built_in_eras()["prosperity"].document
    text = json.dumps(document.to_json()) if as_json else document.to_toml()
    start = data.draw(st.integers(0, len(text)))
    text = (
        text[:start] + data.draw(st.text(max_size=3)) + text[start + data.draw(st.integers(0, 9)) :]
    )
    try:
        assert read_era(text).keys() == document.keys()
    except EraError as error:
        assert error.cure
