"""The forty squares."""

from collections.abc import Iterable
from typing import Any, Final

from manyfew.words import say_as

GO: Final = 0
JAIL: Final = 10
HOTEL: Final = 5  # a hotel counts as the fifth building
HOUSE_SUPPLY: Final = 32
HOTEL_SUPPLY: Final = 12
INTEREST_PERCENT: Final = 10
GROUPS: Final = {
    "dark_purple": (1, 3),
    "light_blue": (6, 8, 9),
    "light_purple": (11, 13, 14),
    "orange": (16, 18, 19),
    "red": (21, 23, 24),
    "yellow": (26, 27, 29),
    "green": (31, 32, 34),
    "dark_blue": (37, 39),
    "railroad": (5, 15, 25, 35),
    "utility": (12, 28),
}


class Square:
    """One square of the board. `rents` go by buildings for a street, and by how many the owner has
    for the others. A utility's are multiples of the roll."""

    def __init__(
        self, index: int, name: str, kind: str, price: int = 0, rents: tuple[int, ...] = ()
    ) -> None:
        self.index: Final = index
        self.name: Final = name
        self.kind: Final = kind
        self.group: Final = next((group for group in GROUPS if index in GROUPS[group]), "")
        self.set: Final = min(GROUPS.get(self.group, (index,)))  # a set goes by its first square
        self.price: Final = price
        self.house_cost: Final = 50 * (1 + index // 10) if kind == "street" else 0  # by its side
        self.rents: Final = rents
        self.mortgage: Final = price // 2
        self.lift_cost: Final = self.mortgage + self.mortgage * INTEREST_PERCENT // 100

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"index": self.index, "name": self.name, "kind": self.kind}
        if self.price:
            data |= {"group": self.group, "price": self.price, "mortgage": self.mortgage}
            data["lift_cost"] = self.lift_cost
            data["dice_multipliers" if self.kind == "utility" else "rents"] = list(self.rents)
        if self.house_cost:
            data["house_cost"] = self.house_cost
        return data


def _street(index: int, name: str, price: int, rents: tuple[int, ...]) -> Square:
    return Square(index, name, "street", price, rents)


BOARD: Final[tuple[Square, ...]] = (
    Square(0, say_as("square", "Go"), "go"),
    _street(1, say_as("square", "Mediterranean Avenue"), 60, (2, 10, 30, 90, 160, 250)),
    Square(2, say_as("square", "Community Chest"), "chest"),
    _street(3, say_as("square", "Baltic Avenue"), 60, (4, 20, 60, 180, 320, 450)),
    Square(4, say_as("square", "Income Tax"), "income_tax"),
    Square(5, say_as("square", "Reading Railroad"), "railroad", 200, (25, 50, 100, 200)),
    _street(6, say_as("square", "Oriental Avenue"), 100, (6, 30, 90, 270, 400, 550)),
    Square(7, say_as("square", "Chance"), "chance"),
    _street(8, say_as("square", "Vermont Avenue"), 100, (6, 30, 90, 270, 400, 550)),
    _street(9, say_as("square", "Connecticut Avenue"), 120, (8, 40, 100, 300, 450, 600)),
    Square(10, say_as("square", "Jail"), "jail"),
    _street(11, say_as("square", "St. Charles Place"), 140, (10, 50, 150, 450, 625, 750)),
    Square(12, say_as("square", "Electric Company"), "utility", 150, (4, 10)),
    _street(13, say_as("square", "States Avenue"), 140, (10, 50, 150, 450, 625, 750)),
    _street(14, say_as("square", "Virginia Avenue"), 160, (12, 60, 180, 500, 700, 900)),
    Square(15, say_as("square", "Pennsylvania Railroad"), "railroad", 200, (25, 50, 100, 200)),
    _street(16, say_as("square", "St. James Place"), 180, (14, 70, 200, 550, 750, 950)),
    Square(17, say_as("square", "Community Chest"), "chest"),
    _street(18, say_as("square", "Tennessee Avenue"), 180, (14, 70, 200, 550, 750, 950)),
    _street(19, say_as("square", "New York Avenue"), 200, (16, 80, 220, 600, 800, 1000)),
    Square(20, say_as("square", "Free Parking"), "free_parking"),
    _street(21, say_as("square", "Kentucky Avenue"), 220, (18, 90, 250, 700, 875, 1050)),
    Square(22, say_as("square", "Chance"), "chance"),
    _street(23, say_as("square", "Indiana Avenue"), 220, (18, 90, 250, 700, 875, 1050)),
    _street(24, say_as("square", "Illinois Avenue"), 240, (20, 100, 300, 750, 925, 1100)),
    Square(25, say_as("square", "B&O Railroad"), "railroad", 200, (25, 50, 100, 200)),
    _street(26, say_as("square", "Atlantic Avenue"), 260, (22, 110, 330, 800, 975, 1150)),
    _street(27, say_as("square", "Ventnor Avenue"), 260, (22, 110, 330, 800, 975, 1150)),
    Square(28, say_as("square", "Water Works"), "utility", 150, (4, 10)),
    _street(29, say_as("square", "Marvin Gardens"), 280, (24, 120, 360, 850, 1025, 1200)),
    Square(30, say_as("square", "Go to Jail"), "go_to_jail"),
    _street(31, say_as("square", "Pacific Avenue"), 300, (26, 130, 390, 900, 1100, 1275)),
    _street(32, say_as("square", "North Carolina Avenue"), 300, (26, 130, 390, 900, 1100, 1275)),
    Square(33, say_as("square", "Community Chest"), "chest"),
    _street(34, say_as("square", "Pennsylvania Avenue"), 320, (28, 150, 450, 1000, 1200, 1400)),
    Square(35, say_as("square", "Short Line"), "railroad", 200, (25, 50, 100, 200)),
    Square(36, say_as("square", "Chance"), "chance"),
    _street(37, say_as("square", "Park Place"), 350, (35, 175, 500, 1100, 1300, 1500)),
    Square(38, say_as("square", "Luxury Tax"), "luxury_tax"),
    _street(39, say_as("square", "Boardwalk"), 400, (50, 200, 600, 1400, 1700, 2000)),
)

SQUARES: Final = len(BOARD)
DEEDS: Final = tuple(square.index for square in BOARD if square.price)
STREETS: Final = tuple(index for index in DEEDS if BOARD[index].kind == "street")
ESSENTIALS: Final = tuple(index for index in DEEDS if index not in STREETS)  # railroads, utilities

# For each square, the deeds of its set (itself included).
SET_OF: Final[tuple[tuple[int, ...], ...]] = tuple(GROUPS.get(each.group, ()) for each in BOARD)
COLOUR_SETS: Final = tuple(sorted({SET_OF[index] for index in STREETS}))


def distance(start: int, end: int) -> int:
    """How many squares forward `end` lies from `start`."""
    return (end - start) % SQUARES


def board_data(streets: Iterable[tuple[int, str]] | None = None) -> list[dict[str, Any]]:
    """The board as plain data, for pages. `streets` are a game's `Settings.streets`."""
    data = [square.to_json() for square in BOARD]
    for index, name in streets or ():
        data[index]["name"] = name
    return data
