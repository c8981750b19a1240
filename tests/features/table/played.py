"""Games played by bots, as the table's page gets them, for its tests under Node."""

import random
from itertools import product
from typing import Literal, get_args, get_origin, get_type_hints

from manyfew.economy import Game, Settings, board_data, built_in_eras, era_infos
from manyfew.economy.bots import TEMPERAMENTS, make_bot
from manyfew.economy.events import REASONS
from manyfew.economy.settings import COMEBACKS
from manyfew.features.table.players import Pacing, TableSeat
from manyfew.features.table.timers import Timers
from manyfew.features.table.view import common_view
from tests.economy.event_types import EVENT_TYPES
from tests.economy.inventing import invented
from tests.economy.test_properties import act

NAMES = ("Ada", "Bo", "Cy", "Di", "Eli")


def played(settings, seed):
    luck = random.Random(seed)
    names = NAMES[: luck.randint(3, len(NAMES))]
    bots = [make_bot(luck.choice(list(TEMPERAMENTS)), seed) for _ in names]
    game = Game(names, settings, seed)
    while not game.finished:
        act(game, bots)
    view = common_view(game, [TableSeat(name, name) for name in names], Timers(Pacing()))
    eras = {key: info | {"card_texts": {}} for key, info in era_infos(settings).items()}
    return {
        "rules": {"board": board_data(settings.streets), "eras": eras},
        "view": view | {"you": [], "questions": []},
        "events": [event | {"seq": seq} for seq, event in enumerate(game.take_events(), 1)],
    }


def every_era():
    eras = [*built_in_eras(), "capitalism"]
    options = {"currency": "crowns", "streets": {"5": "Mill Halt"}, "telling_cards": True}
    options |= {"eras": eras, "rounds": [4] * len(eras), "work": True, "comeback": "next-round"}
    return played(Settings.from_json(options), 3)


def random_eras():
    return [_with_an_invented_era(seed) for seed in range(20)]


def _with_an_invented_era(seed):
    luck = random.Random(seed)
    eras = ["invented", *luck.sample([era for era in built_in_eras() if era != "feudalism"], 2)]
    eras[0] = eras[0] if seed % 4 else "feudalism"
    options = {"work": seed % 5 > 0, "era_documents": [invented(luck)]}
    return played(Settings(eras, [6] * len(eras), luck.choice(COMEBACKS), **options), seed)


def every_kind_of_event():
    events = [{"type": kind} for kind in ("seated", "acted", "hand_raised")]
    for kind, shape in EVENT_TYPES.items():
        fields = {name: _examples(hint) for name, hint in get_type_hints(shape).items()}
        fields |= {"type": [kind]} | ({"reason": [*REASONS, "new"]} if kind == "money" else {})
        events += [dict(zip(fields, values, strict=True)) for values in product(*fields.values())]
    return events


def _examples(hint):
    if get_origin(hint) is Literal:
        return get_args(hint)
    return [True, False] if hint is bool else [[]] if get_origin(hint) is list else [1]
