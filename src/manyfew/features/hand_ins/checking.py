"""Reads a code and replays its game. The code may hold anything, so this runs in a capped job."""

from contextlib import suppress

from manyfew.debrief.evidence import EVENT_TYPES, Evidence, TableLog
from manyfew.debrief.participation import figures_by_student
from manyfew.economy import Game, Settings
from manyfew.features.hand_ins.games import first_era, plan_for
from manyfew.features.hand_ins.hand_in import Code, HandIn, History, damaged, digest_of
from manyfew.features.hand_ins.recording import HandedInTable, seats_of
from manyfew.features.lesson.plan import Plan
from manyfew.features.table import TableSeat
from manyfew.rooms import Invalid
from manyfew.rooms.names import clean_name

MISFITS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)
"""How moves or events that do not fit the rules can fail."""


def check(code: Code, lesson: str, plan: Plan) -> HandIn:
    """The hand-in with its game in full. A refusal says what is wrong with it."""
    hand_in = code.read()
    if hand_in.lesson != lesson or plan.game != "economy":
        raise Invalid("It belongs to another lesson.", code="foreign")
    names = [None if name is None else clean_name(name) for name in hand_in.names]
    hand_in = hand_in._replace(names=names)
    if not _polls_fit(hand_in, plan):
        raise damaged()
    first = first_era(plan, hand_in.number, hand_in.seed)
    settings = plan_for(plan.as_planned(), hand_in.number).settings(first)
    for source in (_replayed, _as_written):
        with suppress(*MISFITS):
            history = source(hand_in, seats_of(hand_in.device, names), settings)
            if digest_of(history.events) == hand_in.digest:
                return hand_in._replace(history=history)
    if hand_in.history:
        raise damaged()
    raise Invalid(
        "This version of Many or Few would replay that game differently. Ask for its file.",
        code="needs_file",
    )


def _replayed(hand_in: HandIn, seats: list[TableSeat], settings: Settings) -> History:
    moves = [hand_in.moves[place] for place in hand_in.order]
    table = HandedInTable.replay(seats, settings, hand_in.seed, moves)
    return History(table.game.save(), table.take_events())


def _as_written(hand_in: HandIn, seats: list[TableSeat], settings: Settings) -> History:
    """A file's own account of its game, if it is of these eras and people and can be debriefed."""
    if not (history := hand_in.history):
        raise ValueError("it has no history")
    game = Game.load(history.game)
    events = [event for event in history.events if event["type"] in EVENT_TYPES]
    log = TableLog(hand_in.device, "", [], game.settings, events)
    players = figures_by_student(Evidence("", [log], students={})).keys()
    fits = game.settings.eras == settings.eras and len(game.names) == len(seats)
    if not (fits and players <= {seat.member for seat in seats}):
        raise ValueError("it is of another game")
    if not all(each["type"].isidentifier() and len(each["type"]) < 40 for each in history.events):
        raise ValueError("it has an event of no kind")
    return history


def _polls_fit(hand_in: HandIn, plan: Plan) -> bool:
    """Whether ratings, votes and writing are all by people at this table, about the plan's eras."""
    people = {seat for seat, name in enumerate(hand_in.names) if name}
    votes = hand_in.votes.values()
    eras = {*hand_in.ratings, *(era for vote in votes for era in vote.totals)}
    seats = (*hand_in.ratings.values(), *(vote.voters for vote in votes))
    return (
        bool(people)
        and eras <= set(plan.keys)
        and people >= set().union(*seats, hand_in.writing, hand_in.done)
        and all(sum(vote.totals.values()) == len(set(vote.voters)) for vote in votes)
    )
