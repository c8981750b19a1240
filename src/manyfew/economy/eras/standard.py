"""`Era`: the hooks that the engine calls, made from a document or from a subclass."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

from mypy_extensions import mypyc_attr

from manyfew.economy.cards import Card, compile_card
from manyfew.economy.day import Cast
from manyfew.economy.documents.document import STANDARD, EraDocument
from manyfew.economy.documents.prose import ours
from manyfew.economy.eras import openings, roles
from manyfew.economy.eras.move_hooks import MoveHooks
from manyfew.economy.eras.work_terms import WorkTerms
from manyfew.economy.parties import Party
from manyfew.economy.table import Asking, Player, Table
from manyfew.economy.voice import TemplateVoice, Voice
from manyfew.economy.words import Wording

# The fields of a document that a subclass sets by an attribute of the same name.
FIELDS: Final = (
    *("purse", "comeback_cash", "salary", "income_tax_percent", "income_tax_most", "luxury_tax"),
    *("jail_turns", "bail", "jail_card_fee", "railroad_fare", "utility_fare_times"),
    *("name", "title", "aim", "banker_title", "colour", "emblem", "questions"),
)


def deck(**entries: Card | str) -> dict[str, Card]:
    """An era's cards. A bare story stands for the standard card, told that way."""
    standard = STANDARD["cards"]
    return {
        name: entry if isinstance(entry, Card) else compile_card(standard[name] | {"story": entry})
        for name, entry in entries.items()
    }


@mypyc_attr(allow_interpreted_subclasses=True)
class Era(MoveHooks):
    """The rules of one era, with no state of any game. Its other hooks are in its base classes.

    `Era(document)` plays a document. A subclass takes none: it plays the standard rules, but for
    the numbers, texts and cards that it declares and the hooks that it overrides.
    """

    def __init__(self, document: EraDocument | None = None) -> None:
        declared = _declared(type(self))
        if document is None:
            fields: dict[str, Any] = {key: declared[key] for key in FIELDS if key in declared}
            document = EraDocument({**STANDARD, "dice": declared["name"], **fields})
        super().__init__(document.to_json())
        self.document, rules = document, self.rules
        self.name: str = rules["name"]
        self.title = ours(rules["title"])
        self.aim: str = rules["aim"]
        self.dice: str = rules["dice"]
        self.sensitive: bool = rules["sensitive"]

        self.roles: list[roles.Role] = rules["roles"]
        self.has_classes = bool(self.roles) and rules["roles_dealt"] == "dice"
        self.has_groups = bool(self.roles) and not self.has_classes
        self.only_first: bool = declared.get("only_first", self.has_classes)
        ids = [role["id"] for role in self.roles]
        self.role_ids = {"class": ids * self.has_classes, "group": ids * self.has_groups}
        self.banker_role = Party(rules["banker_role"])
        self.banker_title: str = ours(rules["banker_title"])
        self.purse: int = rules["purse"]
        self.comeback_cash: int = rules["comeback_cash"]

        self.work = WorkTerms(rules["work"])

        self.telling_cards: Sequence[str] = tuple(
            declared.get("telling_cards", rules["telling_cards"])
        )
        self.cards: dict[str, Card] = declared.get("cards") or {
            name: compile_card(card, self.sole_roles) for name, card in rules["cards"].items()
        }
        self.different: Sequence[str] = declared.get("different", ())  # what no document can say
        self.trading = declared.get("trading", self.trading)
        self.state_deeds = frozenset(declared.get("state_deeds", self.state_deeds))
        self.is_subclassed = bool(declared)
        if self.is_subclassed:  # it may override any hook, so the engine must skip none
            self.watches_payments = self.restricts_building = self.restricts_moves = True

    def voice(self, wording: Wording) -> Voice:
        if self.is_subclassed:
            return TemplateVoice(self, self.rules, wording)
        return super().voice(wording)

    # Beginning

    def start_game(self, table: Table) -> None:
        """Deal the classes, the Banker's office and the purses, in a first era (E1, F1, F2)."""
        classes = self.roles if self.has_classes else []
        if classes and not table.players[0].rank:  # a study may have set them
            roles.deal_by_dice(table, classes)
        holders = self.banker_role.find(table, table.banker) if classes else []
        table.banker = roles.roll_off(table, holders or table.players, "banker")[0]
        dealt = classes
        if self.has_groups and any("purse" in role for role in self.roles):
            # These purses depend on the lots, so draw now what the opening will draw again.
            table.luck.start_deals(self.dice)
            roles.deal_by_lot(table, dealt := self.roles)
        roles.hand_purses(table, dealt, self.purse)

    def open(self, table: Table) -> Asking[None] | None:
        """The era's opening. A generator if it asks questions."""
        return self._open(table)

    def _open(self, table: Table) -> Asking[None]:
        if self.has_groups:
            roles.deal_by_lot(table, self.roles)
            table.banker = self.banker_role.first(table, table.banker) or table.banker
            table.note_roles()
            roles.hand_purses(table, self.roles, None)
        for player in table.players_in:
            self._apply_cap(table, player)
        for step in self.rules["opening"]:
            yield from getattr(openings, step["do"])(table, step) or ()

    # Playing

    def work_cast(self, table: Table) -> Cast:
        """The terms of a working day that began now."""
        return self.work.cast(table)

    def play_card(self, table: Table, player: Player, deck: str, card: str) -> Asking[None]:
        """Show a drawn card, and do what it says."""
        if table.recording:
            text = _card_text(self, card, table.wording)
            table.note("card", seat=player.seat, deck=deck, card=card, text=text)
        for effect in self.cards[card].effects:
            yield from effect.act(table, player) or ()


def _declared(kind: type) -> dict[str, Any]:
    """The class attributes of a subclass of `Era`, with those that it inherits from others."""
    subclasses = [each for each in reversed(kind.__mro__) if each not in Era.__mro__]
    return {name: value for each in subclasses for name, value in vars(each).items()}


@lru_cache(maxsize=512)
def _card_text(era: Era, card: str, wording: Wording) -> str:
    return era.cards[card].text(era.voice(wording))
