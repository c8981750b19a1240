"""Scripted scenarios: a table, the dice, cards and choices, and what the rules make of them."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Final, TypeVar

from manyfew.economy import checks, commands, work
from manyfew.economy.checks import MAX_CASH, Refused
from manyfew.economy.course import FEWEST_IN, Course
from manyfew.economy.day import USUAL_RATE
from manyfew.economy.deeds import ACTIONS
from manyfew.economy.documents.document import STANDARD
from manyfew.economy.eras import ERAS, check_eras, known_eras
from manyfew.economy.eras.standard import Era
from manyfew.economy.luck import DECKS, MAX_PLAYERS, Luck
from manyfew.economy.questions import Grant
from manyfew.economy.settings import Settings
from manyfew.economy.state import State, read_deed_key, read_holdings, read_player
from manyfew.economy.table import Asking, Player, Question, Table
from manyfew.economy.turn import take_turn

Eras = Mapping[str, Era]
T = TypeVar("T")

MAX_STEPS: Final = 10_000
MAX_SCRIPT: Final = 1000  # dice or cards in one step
NOT_SPACE: Final = re.compile(r"\S")
FLAGS: Final = ("buy", "permit", "bribe", "seize")
ANSWERS: Final = (*FLAGS, "bids", "jail", "keep", "grant", "women")
KINDS_OF_STEP: Final = ("turn", "do", "enter", "work")
STEP_FIELDS: Final = (*KINDS_OF_STEP, "by", "square", "dice", *DECKS, "answers")


def play_scenarios(text: str, era_documents: Sequence[object] = ()) -> Iterator[dict[str, Any]]:
    """The final state of each scenario in JSON Lines, or in one JSON object or list."""
    documents = check_eras(era_documents)
    for line, scenario in _json_values(text):
        try:
            yield play_scenario(scenario, documents)
        except ValueError as error:
            raise ValueError(f"line {line}: {error}") from None


def play_scenario(scenario: object, era_documents: Sequence[object] = ()) -> dict[str, Any]:
    """The final state, without the fields that are at their default. ValueError if it is faulty."""
    data = checks.fields(scenario, "A scenario")
    script, eras = Script(), known_eras(check_eras(era_documents))
    course = _lay_table(data, script, eras)
    refused = []
    for index, step in enumerate(checks.items(data.get("steps", []), "steps", MAX_STEPS)):
        try:
            if not _play_step(course, script, checks.fields(step, "A step", STEP_FIELDS), eras):
                refused.append(index)
        except ValueError as error:
            raise ValueError(f"step {index}: {error}") from None
    return _brief_state(course.table) | {"refused": refused}


class Script(Luck):
    """Luck that is written down: one step's dice and cards, and shuffles that change nothing."""

    def __init__(self) -> None:
        super().__init__(0)
        self.throws: list[tuple[int, int]] = []

    def load(self, step: dict[str, Any]) -> None:
        throws = checks.items(step.get("dice", []), "dice", MAX_SCRIPT)
        self.throws = [_read_throw(throw) for throw in throws]
        for deck, cards in DECKS.items():
            listed = checks.items(step.get(deck, []), deck, MAX_SCRIPT)
            known = dict.fromkeys(cards)
            self.decks[deck] = [checks.one_of(card, f"A {deck} card", known) for card in listed]

    def roll(self, seat: int) -> tuple[int, int]:
        if not self.throws:
            raise ValueError("The turn needs another roll: add it to dice.")
        return self.throws.pop(0)

    def draw(self, deck: str) -> str:
        if not self.decks[deck]:
            raise ValueError(f"The turn draws a card: add it to {deck}.")
        return self.decks[deck].pop(0)

    def withhold_jail_card(self, deck: str) -> None:
        """A scripted card is drawn even if someone holds it."""

    def return_jail_card(self, deck: str) -> None:
        """Do nothing, since only scripted cards are drawn."""

    def shuffled(self, things: Collection[T]) -> list[T]:
        return list(things)


def _json_values(text: str) -> Iterator[tuple[int, object]]:
    decoder, position, line = json.JSONDecoder(parse_float=_number), 0, 1
    if not text.strip():
        raise ValueError("there is no scenario in this file")
    while found := NOT_SPACE.search(text, position):
        line += text.count("\n", position, found.start())
        try:
            value, position = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise ValueError(f"{where}: this is not JSON ({error.msg})") from None
        except (RecursionError, ValueError):
            raise ValueError(f"line {line}: the nesting or a number is too large") from None
        for scenario in value if isinstance(value, list) and value else [value]:
            yield line, scenario
        line += text.count("\n", found.start(), position)


def _lay_table(data: dict[str, Any], script: Script, eras: Eras) -> Course:
    era = eras[checks.one_of(data.get("era"), "era", eras)]
    # A kind of role that this era lacks may be left over from any other, and does nothing.
    roles = {
        field: own or dict.fromkeys(role for each in eras.values() for role in each.role_ids[field])
        for field, own in era.role_ids.items()
    }
    term = max(era.jail_turns, STANDARD["jail_turns"])
    listed = checks.items(data.get("players"), "players", MAX_PLAYERS)
    players = [read_player(seat, player, roles, term) for seat, player in enumerate(listed)]
    if len(players) < FEWEST_IN:
        raise ValueError(f"A scenario needs at least {FEWEST_IN} players.")
    if len({_spelling(player.name) for player in players}) < len(players):
        raise ValueError("Two players have the same name.")
    documents = () if era is ERAS.get(era.name) else (era.document,)
    comeback = data.get("comeback", "next-era")
    course = Course(players, Settings((era.name,), (), comeback, era_documents=documents), script)
    table = course.table
    table.stage, table.recording = "turns", False
    for player in table.players_in:
        if era.has_classes and not player.rank:
            raise ValueError(f"In {era.title}, {player.name} needs a class.")
        if era.has_groups and not player.group:
            raise ValueError(f"In {era.title}, {player.name} needs a group.")
    born_to_it = [each for each in players if era.has_classes and era.banker_role.has(table, each)]
    named = data.get("banker")
    table.banker = [*born_to_it, *players][0] if named is None else _find(table, named)
    read_holdings(table, data, lambda name: _find(table, name))
    return course


def _find(table: Table, name: object) -> Player:
    for player in table.players:
        if isinstance(name, str) and _spelling(player.name) == _spelling(name):
            return player
    raise ValueError(f"There is no player named {checks.shown(name)}.")


def _spelling(name: str) -> str:
    """An accent can be typed as one character or as two."""
    return unicodedata.normalize("NFC", name)


def _number(text: str) -> object:
    """Spreadsheets write 900 as 900.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _read_throw(value: object) -> tuple[int, int]:
    if not isinstance(value, list) or len(value) != 2:
        raise ValueError(f"A roll is a pair of dice such as [3, 4], not {checks.shown(value)}.")
    return checks.whole(value[0], "A die", 1, 6), checks.whole(value[1], "A die", 1, 6)


def _play_step(course: Course, script: Script, step: dict[str, Any], eras: Eras) -> bool:
    """Play one step of a scenario, and say whether the rules allowed it."""
    if sum(kind in step for kind in KINDS_OF_STEP) != 1:
        raise ValueError("A step has exactly one of turn, do, enter and work.")
    table = course.table
    script.load(step)
    answers = _read_answers(table, step.get("answers", {}))
    if "do" in step:
        return _do(table, step, answers)
    if "turn" in step:
        _answer_all(take_turn(table, _find(table, step["turn"])), answers)
    elif "work" in step:
        _work(course, checks.fields(step["work"], "work", ("rates", "plots")))
    else:
        _enter(course, eras[checks.one_of(step["enter"], "enter", eras)], answers)
    return True


def _work(course: Course, given: dict[str, Any]) -> None:
    """One working day: those with a plot stay on it, and the rest work."""
    table, yields = course.table, course.table.era.work.plots
    for player in table.players:
        player.figure = USUAL_RATE
    for name, rate in checks.fields(given.get("rates", {}), "rates").items():
        _find(table, name).figure = work.read_rate(rate)
    plots = {}
    for name, plot in checks.fields(given.get("plots", {}), "plots").items():
        if type(plot) is not int or plot not in yields:
            steps = f"{yields[0]} to {yields[-1]}, in fives"
            raise ValueError(f"A plot yields {steps}; not {checks.shown(plot)}.")
        plots[_find(table, name).seat] = plot
    if table.straight_back:
        course.bring_straight_back()
    day = work.begin(table, plots)
    day.choices = {each.seat: "plot" if each.seat in plots else "work" for each in table.players}
    work.settle(table, day)


def _do(table: Table, step: dict[str, Any], answers: dict[str, Any]) -> bool:
    player = _find(table, step.get("by"))
    verb, square = checks.one_of(step["do"], "do", ACTIONS), checks.square(step.get("square"))
    commands.tidy(table)
    try:
        commands.carry_out(table, [], player, {"do": verb, "square": square})
    except Refused:
        return False
    if petition := table.petition:
        petition.answer = _scripted_answer(petition, answers)
        commands.answer_petition(table, [], petition)
        return bool(petition.answer)
    return True


def _enter(course: Course, era: Era, answers: dict[str, Any]) -> None:
    table = course.table
    if era.only_first:
        raise ValueError(f"{era.title} can only be the first era.")
    playing = table.players_in if course.settings.comeback == "never" else table.players
    if len(playing) < FEWEST_IN:
        raise ValueError("The game is over: fewer than two players are in.")
    table.women = tuple(answers["women"])
    women = sum(player.seat in table.women for player in playing)
    if era.has_groups and not 0 < women < len(playing):
        raise ValueError(f"{era.title} needs women in its answers: some players, but not all.")
    _answer_all(course.open_era(era, era.dice), answers)


def _read_answers(table: Table, value: object) -> dict[str, Any]:
    """The step's answers, checked, with seats for names."""
    given = checks.fields(value, "answers", ANSWERS)

    def seat(name: object) -> int:
        return _find(table, name).seat

    def listed(key: str) -> Any:
        return checks.fields(given.get(key, {}), key).items()

    def taker(choice: object) -> object:
        is_name = any(player.name == choice for player in table.players)
        return choice if choice in Grant.METHODS and not is_name else seat(choice)

    return {
        **{kind: checks.flag(given[kind], kind) for kind in FLAGS if kind in given},
        "jail": checks.one_of(given.get("jail", "roll"), "jail", ("roll", "pay", "card")),
        "bid": {
            seat(name): checks.whole(bid, "A bid", 0, MAX_CASH) for name, bid in listed("bids")
        },
        "keep": {
            seat(name): [checks.square(square) for square in checks.items(squares, "keep", 40)]
            for name, squares in listed("keep")
        },
        "grant": {read_deed_key(key): taker(choice) for key, choice in listed("grant")},
        "women": [seat(name) for name in checks.items(given.get("women", []), "women", 40)],
    }


def _answer_all(rules: Asking[None], answers: dict[str, Any]) -> None:
    for questions in rules:
        for question in questions:
            question.answer = _scripted_answer(question, answers)


def _scripted_answer(question: Question, answers: dict[str, Any]) -> Any:
    value = answers.get(question.kind, question.default)
    if question.kind in ("bid", "keep"):
        value = value.get(question.seat, question.default)
    elif question.kind == "grant":
        value = {str(square): value.get(square, "market") for square in question.facts["squares"]}
    try:
        return question.check(value)
    except Refused:
        return question.default


def _brief_state(table: Table) -> dict[str, Any]:
    state = State(table).to_json(seats=False)
    for player in state["players"]:
        if player["out"]:  # their token is out of play, and comes back on Go
            del player["at"]
    for entry in (*state["players"], *state["deeds"].values()):
        for field in [field for field, value in entry.items() if not value and field != "cash"]:
            del entry[field]
    return state
