"""How long a lesson takes, from the questions that its rules really ask in bot games."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import fmean

from manyfew.economy import Game, Question, Settings
from manyfew.economy.bots import make_bot, work_commands
from manyfew.features.lesson.answer_times import ASSUMED, answer_times
from manyfew.features.lesson.plan import Plan
from manyfew.features.lesson.seating import table_count
from manyfew.features.table.timers import MEETING, MEETING_SECONDS
from manyfew.store import Store

TABLES_PLAYED = 24
STUDENTS = 31
"""The tables that are played are dealt into classes of this size."""
ROUNDS_PLAYED = 12
"""Longer eras are scaled up from this many rounds, and eras in minutes count as this long."""
TITLE_CARD_SECONDS = 25


@dataclass(frozen=True)
class Estimate:
    play: list[float]
    """For each era, the seconds from its opening to its close."""
    minutes: list[float]
    """The same with the gap before it. Of eras side by side, only the last counts."""
    answers: int = 0
    """How many of this server's own answer times went into it."""


async def estimate(store: Store, plan: Plan) -> Estimate:
    seconds, answers = await asyncio.to_thread(answer_times, store)
    return replace(await asyncio.to_thread(estimate_with, plan, seconds), answers=answers)


def estimate_with(plan: Plan, seconds: Mapping[str, float] = ASSUMED) -> Estimate:
    """The estimate from these answer times. In each era the slowest table counts."""
    first, seconds = plan.first_era, {**seconds, MEETING: MEETING_SECONDS}
    sequences = [_sequence_seconds(plan, era, seconds) for era in range(first + 1)]
    play = [0.0] * first + [max(era) for era in zip(*sequences, strict=True)]
    minutes = [round((s + plan.card_seconds * (era > first)) / 60, 1) for era, s in enumerate(play)]
    return Estimate(play, minutes)


def kind_of(question: Question) -> str:
    """The kind of a question, as `ASSUMED` names it."""
    return "roll_for_doubles" if question.detail.get("needs_doubles") else question.kind


def waits(settings: Settings, players: int, seed: int) -> list[Counter[str]]:
    """Count one table's waits in each era, by kind. Questions asked together are one wait."""
    game = Game([str(seat) for seat in range(players)], settings, seed, record=False)
    bot = make_bot(seed=seed)
    found: list[Counter[str]] = [Counter() for _ in settings.eras]
    counted: set[str] = set()
    while questions := game.questions:
        question = questions[0]
        if question.id not in counted:
            counted = {each.id for each in questions}
            found[game.era_index][kind_of(question)] += 1
        for seat in range(players) if settings.work else ():
            work_commands(game, seat, bot)
        if command := bot.command(game, question.seat):
            game.command(question.seat, command)
        else:
            game.answer(question.id, bot.answer(game, question))
    return found


def _sequence_seconds(plan: Plan, first: int, seconds: Mapping[str, float]) -> list[float]:
    """The seconds of each era, at the tables that begin with era number `first`."""
    eras = plan.sequence(first)
    played = tuple(min(plan.rounds[era] or ROUNDS_PLAYED, ROUNDS_PLAYED) for era in eras)
    settings = replace(plan.settings(first), rounds=played, gated=False, play_on=False)
    tables = _tables(replace(settings, group_names=None, streets=(), currency="$"), plan.table_size)
    count = TABLES_PLAYED // table_count(STUDENTS, plan.table_size)
    classes = [tables[start::count] for start in range(count)]

    def length(place: int, era: int) -> float:
        if minutes := plan.minutes[era]:
            return 60 * minutes
        slowest = fmean(
            max(sum(seconds[kind] * n for kind, n in table[place].items()) for table in one_class)
            for one_class in classes
        )
        return slowest * (plan.rounds[era] or 0) / played[place] + TITLE_CARD_SECONDS

    return [length(place, era) for place, era in enumerate(eras)]


@lru_cache(maxsize=64)
def _tables(settings: Settings, players: int) -> list[list[Counter[str]]]:
    return [waits(settings, players, seed) for seed in range(TABLES_PLAYED)]
