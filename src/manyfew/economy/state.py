"""The public state of a table as plain data, written and read. Scenarios and saves share it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Final

from manyfew.economy import checks
from manyfew.economy.board import BOARD, DEEDS, HOTEL, JAIL, SQUARES
from manyfew.economy.checks import MAX_CASH
from manyfew.economy.table import Player, Table

MAX_NAME: Final = 200
MAX_COUNT: Final = 1000  # of jail cards or turns to lose
OUT: Final = ("dead", "bankrupt", "waiting")
DEED_KEYS: Final = {str(square): square for square in DEEDS}
PLAYER_FIELDS: Final = (
    *("name", "class", "group", "cash", "at", "jail", "jail_cards", "skips", "out"),
)


class State:
    """A copy of a table's public state. It is quick to take, as every turn takes one."""

    def __init__(self, table: Table) -> None:
        self.era, self.banker, self.pot = table.era, table.banker, table.pot
        self.players: list[tuple[Any, ...]] = [
            (p.name, p.rank, p.group, p.cash, p.at, p.jail, p.jail_cards, p.skips, p.out)
            for p in table.players
        ]
        self.owners, self.houses = table.owners.copy(), table.houses.copy()
        self.mortgaged = table.mortgaged.copy()

    def to_json(self, *, seats: bool) -> dict[str, Any]:
        """Every field is filled in. The Banker and owners are names, or with `seats` indexes."""
        return {
            "era": self.era.name,
            "banker": self.banker.seat if seats else self.banker.name,
            "pot": self.pot,
            "players": [
                {
                    "name": name,
                    "class": rank,
                    "group": group,
                    "cash": cash,
                    "at": JAIL if out == "bankrupt" else at,  # M7
                    "jail": jail,
                    "jail_cards": len(jail_cards),
                    "skips": skips,
                    "out": out,
                }
                for name, rank, group, cash, at, jail, jail_cards, skips, out in self.players
            ],
            "deeds": {
                key: {
                    "owner": owner.seat if seats else owner.name,
                    "houses": self.houses[square],
                    "mortgaged": square in self.mortgaged,
                }
                for key, square in DEED_KEYS.items()
                if (owner := self.owners[square])
            },
        }


def read_player(
    seat: int, value: object, roles: Mapping[str, Collection[str]], term: int
) -> Player:
    """Read one player of a state. `roles` has the ids that "class" and "group" may take, and `term`
    is the longest in jail."""
    data = checks.fields(value, "A player", PLAYER_FIELDS)

    def count(field: str, most: int) -> int:
        return checks.whole(data.get(field, 0), field, 0, most)

    def word(field: str, choices: Collection[str]) -> str | None:
        return None if data.get(field) is None else checks.one_of(data[field], field, choices)

    return Player(
        seat,
        checks.text(data.get("name"), "A player's name", MAX_NAME),
        cash=count("cash", MAX_CASH),
        at=count("at", SQUARES - 1),
        rank=word("class", roles["class"]),
        group=word("group", roles["group"]),
        jail=count("jail", term),
        jail_cards=("chance",) * count("jail_cards", MAX_COUNT),
        skips=count("skips", MAX_COUNT),
        out=word("out", OUT),
    )


def read_holdings(table: Table, state: dict[str, Any], find: Callable[[object], Player]) -> None:
    """Put the pot and the deeds of `state` on the table. `find` gives the player that it means."""
    table.pot = checks.whole(state.get("pot", 0), "pot", 0, MAX_CASH)
    for key, value in checks.fields(state.get("deeds", {}), "deeds").items():
        square = read_deed_key(key)
        deed = checks.fields(value, f"Deed {key}", ("owner", "houses", "mortgaged"))
        owner = find(deed.get("owner"))
        table.set_owner(square, owner)
        most = HOTEL if BOARD[square].house_cost else 0
        table.set_houses(square, checks.whole(deed.get("houses", 0), f"houses on {key}", 0, most))
        if checks.flag(deed.get("mortgaged", False), "mortgaged"):
            table.set_mortgaged(square, owner, True)


def read_deed_key(key: object) -> int:
    if not isinstance(key, str) or key not in DEED_KEYS:
        raise ValueError(f"There is no deed on square {checks.shown(key)}.")
    return DEED_KEYS[key]
