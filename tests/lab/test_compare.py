from dataclasses import replace
from statistics import fmean

from manyfew.economy import Settings
from manyfew.economy.bots import play_game
from manyfew.lab import compare
from tests.runtime.tasks import worked_out

TWO_ERAS = Settings(("feudalism", "capitalism"), (4, 4))
SETUP = compare.Setup(TWO_ERAS, ("noble", "peasant", "peasant", "royalty"), TWO_ERAS.eras)


def test_a_setup_has_the_closed_eras_at_the_lengths_that_they_had():
    planned = Settings(rounds=(4, None, 9, 4, 4, 4), gated=True, play_on=True, telling_cards=True)
    roles = {"type": "roles", "classes": list(reversed(SETUP.classes))}
    closes = [
        {"type": "era_closed", "era": era, "why": why, "rounds": rounds}
        for era, why, rounds in [
            ("feudalism", "host", 6),
            ("capitalism", "host", 0),
            ("socialism", "too_few", 2),
        ]
    ]
    keys = {key: key.upper() for key in planned.era_keys}
    assert compare.Setup.of(planned, [roles], keys) is None
    assert compare.Setup.of(planned, [roles, *closes], keys) == compare.Setup(
        Settings(planned.eras[:3], (6, 1, 9), telling_cards=True),
        SETUP.classes,
        ("FEUDALISM", "CAPITALISM", "SOCIALISM"),
    )


def test_a_seat_rolls_the_same_dice_whatever_it_is_born():
    def rolls(classes):
        events = play_game(TWO_ERAS, 1, [compare.BOT] * 4, classes=classes)
        own = [e for e in events if e["type"] == "dice" and e["seat"] == 0 and e["round"]]
        return [[e["dice"] for e in own if e["era"] == era][:1] for era in TWO_ERAS.eras]

    as_noble, as_peasant, as_royalty = (
        rolls(SETUP.classes[n:] + SETUP.classes[:n]) for n in (0, 1, 3)
    )
    assert as_royalty == as_noble == as_peasant


def test_every_seat_is_replayed_from_every_birth():
    births = worked_out(compare.births(SETUP, 3))
    royalty, noble, peasant = (eras["feudalism"] for eras in births.values())
    assert len(royalty) == len(noble) == len(peasant) == 3 * 4
    assert min(royalty) > 1500 > fmean(noble) > 400 > fmean(peasant)


def test_replays_in_parts_give_the_same_figures():
    work = compare.births(SETUP, 5)
    pairs = replace(work, together=2)
    pieces = {number: pairs.part(number)() for number in (2, 0, 1)}
    assert pairs.joining(pieces)() == worked_out(work)


def test_the_presets_get_every_replay_and_a_long_game_fewer():
    rounds = (6, 8, 12, 6, 12, 10)
    two_periods = compare.Setup(Settings(rounds=rounds), (*SETUP.classes, "peasant"), ())
    assert compare.sets_of_dice(two_periods) == compare.SETS_OF_DICE
    long = compare.Setup(Settings(rounds=(500,) * 6), SETUP.classes, ())
    assert compare.sets_of_dice(long) < compare.FEWEST_SETS
