"""Economic Systems: the rules. See docs/programmers/economy-engine.md."""

from manyfew.economy.board import board_data
from manyfew.economy.checks import Refused
from manyfew.economy.documents.document import EraDocument
from manyfew.economy.documents.fields import EraError
from manyfew.economy.documents.library import PRINTED_ERAS
from manyfew.economy.documents.prose import INVENTED_GROUPS
from manyfew.economy.documents.schema import era_fields
from manyfew.economy.documents.text_formats import MAX_ERA_TEXT
from manyfew.economy.eras import ERAS, MAX_ERAS, built_in_eras, check_era, check_eras, read_era
from manyfew.economy.events import Event, era_key
from manyfew.economy.game import MIN_PLAYERS, Game
from manyfew.economy.luck import MAX_PLAYERS
from manyfew.economy.settings import Settings
from manyfew.economy.table import Question
from manyfew.economy.texts.info import era_info, era_infos
from manyfew.economy.texts.working_day import HOUSE_RULES

__all__ = [
    "ERAS",
    "HOUSE_RULES",
    "INVENTED_GROUPS",
    "MAX_ERAS",
    "MAX_ERA_TEXT",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "PRINTED_ERAS",
    "EraDocument",
    "EraError",
    "Event",
    "Game",
    "Question",
    "Refused",
    "Settings",
    "board_data",
    "built_in_eras",
    "check_era",
    "check_eras",
    "era_fields",
    "era_info",
    "era_infos",
    "era_key",
    "read_era",
]
