"""The ready-made plans of a lesson, which presets.toml describes."""

import tomllib
from dataclasses import dataclass, field
from importlib.resources import files

from manyfew.economy import INVENTED_GROUPS
from manyfew.store import Json
from manyfew.words import say

OTHER_ROUNDS = 6
"""The rounds of an era that a plan does not mention."""


@dataclass(frozen=True)
class Preset:
    title: str
    about: str
    eras: dict[str, int]
    """The rounds of each era, by its name, in the order of play."""
    wait_before: list[str] = field(default_factory=list)
    side_by_side: bool = False
    house_rounds: dict[str, int] = field(default_factory=dict)
    """Other rounds for play with the house rules, which keep everyone in and take longer."""

    def settings(self, recommended: bool) -> Json:
        """The settings of a new lesson that the plan stands for, but for its rounds."""
        plan = {"wait_before": self.wait_before, "side_by_side": self.side_by_side}
        return {"eras": list(self.eras)} | plan | (RECOMMENDED | HOUSE_RULES if recommended else {})

    def rounds_of(self, era: str, recommended: bool) -> int:
        rounds = self.eras | (self.house_rounds if recommended else {})
        return rounds.get(era, OTHER_ROUNDS)


_FILE = tomllib.loads(files(__package__).joinpath("presets.toml").read_text(encoding="utf-8"))

_WORDS = {
    "one-period": (say("One period"), say("Every era in turn, each inheriting from the last")),
    "three-eras": (say("Three eras"), say("Fewer rules, and longer in each era")),
    "side-by-side": (say("Side by side"), say("Tables play different systems from an equal start")),
    "two-periods": (say("Two periods"), say("Longer eras, with a break halfway")),
}

PRESETS = {name: Preset(*_WORDS[name], **plan) for name, plan in _FILE["plans"].items()}
RECOMMENDED: Json = _FILE["recommended"]
"""How the set-up page runs a lesson, whichever rules are played."""
HOUSE_RULES: Json = _FILE["house_rules"] | {"group_names": list(INVENTED_GROUPS)}
"""What the recommended plans change in the printed game."""
