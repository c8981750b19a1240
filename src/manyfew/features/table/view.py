"""What a table shows. Never the seed, the decks' order, a bid before its auction closes, or
anything that tells an observer from a player."""

from collections.abc import Sequence

from manyfew.economy import Game, Question
from manyfew.economy.measures import gini
from manyfew.features.table.players import TableSeat
from manyfew.features.table.timers import MEETING, READING, Timers, era_key, inviting
from manyfew.store import Json

IDLE_SECONDS = 30
UNTIMED_IDLE = 4
"""A player who has no timer counts as idle after this multiple of `IDLE_SECONDS`."""


def own_view(game: Game, timers: Timers, held: list[int], rolls_for: list[int]) -> Json:
    """What only the player of the seats `held` may see, who may tap in rolls for `rolls_for`."""
    questions, request, neighbours_roll = [], None, None
    for question in game.questions:
        if question.seat in held:
            answers = {"default": question.default, "safe_default": question.safe_default}
            deadline = timers.own_deadline(question)
            questions.append(_asked(question, timers) | answers | {"deadline": deadline})
        elif question.seat in rolls_for and question.facts.get("real_dice"):
            neighbours_roll = _asked(question, timers)
        if question is game.table.petition and question.facts["asker"] in held:
            request = {"to": question.seat, "square": question.facts["square"]}
    return {
        "you": held,
        "request": request,
        "work": {str(seat): day for seat in held if (day := game.working_day(seat))},
        "questions": questions,
        "rolls_for": rolls_for,
        "neighbours_roll": neighbours_roll,
        "options": {str(seat): game.options(seat) for seat in held},
        "offers": [offer for offer in game.offers if offer["from"] in held or offer["to"] in held],
        "reading": not set(held).isdisjoint(timers.readers),
    }


def _asked(question: Question, timers: Timers) -> Json:
    names = {"id": timers.key(question), "seat": question.seat, "kind": question.kind}
    return question.detail | names


def common_view(game: Game, seats: Sequence[TableSeat], timers: Timers) -> Json:
    settings, meeting, skipped = game.settings, game.meeting(), game.skipped_eras
    return _outline(game, seats, timers) | {
        "state": game.state(),
        "state_deeds": game.state_deeds,
        "eras": [key for key in settings.era_keys if key not in skipped],
        "era_rounds": settings.rounds[game.era_index],
        "minutes": timers.pacing.minutes,
        "ending": game.ending,
        "working_day": game.working_day(),
        "meeting": meeting and meeting | {"ends": timers.deadlines.shown(timers.meeting_key(game))},
        # A page fetches the words of the long era documents once.
        "settings": {key: each for key, each in settings.saved.items() if key != "era_documents"},
    }


def host_summary(game: Game, seats: Sequence[TableSeat], timers: Timers, now: float) -> Json:
    """The outline, with who is out, idle or still reading, and when somebody will next be idle."""
    outline, players = _outline(game, seats, timers), game.table.players
    timed = (q for q in game.open_questions if q.kind != MEETING and not timers.readers)
    left = {q.seat: _seconds_until_idle(timers, q, seats[q.seat], now) for q in timed}
    for index, (shown, seat) in enumerate(zip(outline["seats"], seats, strict=True)):
        idle = seat.holder["plays"] == "person" and (seat.misses > 0 or left.get(index, 1) <= 0)
        shown.update(out=players[index].out, idle=idle, misses=seat.misses)
        shown["ready"] = index not in timers.readers
    to_come = (now + seconds for seconds in left.values() if seconds > 0)
    return outline | {"changes_at": min(to_come, default=None)}


def _seconds_until_idle(timers: Timers, question: Question, seat: TableSeat, now: float) -> float:
    return IDLE_SECONDS * (seat.extra_time or UNTIMED_IDLE) - timers.seconds_open(question, now)


def _outline(game: Game, seats: Sequence[TableSeat], timers: Timers) -> Json:
    deadlines, players = timers.deadlines, game.table.players
    return {
        "era": game.era,
        "era_key": game.era_key,
        "era_index": game.era_index,
        "era_ends": deadlines.shown(era_key(game)),
        "round": game.round,
        "rounds_done": game.rounds_done,
        "at_gate": game.at_gate,
        "in_meeting": game.in_meeting,
        "turn": game.turn,
        "paused": deadlines.paused,
        "inviting": inviting(seats),
        "reading_until": deadlines.shown(READING),
        "pace": timers.pacing.pace,
        "timer": timers.pacing.timer,
        "epoch": timers.epoch,
        "resumed": game.resumed,
        "gini": round(gini([each.net_worth for each in players if each.out != "waiting"]), 3),
        "seats": [
            {"name": seat.name, "bot": seat.bot, "open": seat.open}
            | {"covered": seat.covered, "net_worth": player.net_worth}
            for seat, player in zip(seats, players, strict=True)
        ],
        "waiting": [
            {
                "seat": question.seat,
                "kind": question.kind,
                "deadline": None
                if seats[question.seat].giver in ("bot", "cover")
                else timers.public_deadline(question),
            }
            for question in game.questions
        ],
    }
