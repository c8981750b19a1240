"""Evidence for the debrief's tests: real games, played by bots in people's seats."""

import random
from collections import Counter
from dataclasses import replace

from manyfew.debrief.chapters import tell
from manyfew.debrief.evidence import Evidence, Holder, Rating, TableLog
from manyfew.debrief.history import History
from manyfew.debrief.personal import OwnStory
from manyfew.debrief.stints import stints_by_person
from manyfew.economy import Settings
from manyfew.economy.bots import play_game
from manyfew.lab import compare
from tests.runtime.tasks import worked_out

ONE_PERIOD = Settings(rounds=(4, 6, 5, 4, 6, 5), telling_cards=True)
HOUSE_RULES = replace(ONE_PERIOD, work=True, meeting=True, comeback="next-round")
NAMES = ("Ada", "Bo", "Cy", "Di", "Émile", "Fay", "Gus", "Hana")
HOSTILE = ("=1+1", "<b>Bo</b>", "%{x} {{7*7}}", "سارة", "Zoë 🎲", "</script><img src=x>")


def table(seed=0, settings=ONE_PERIOD, names=NAMES[:5], bots=("self-interested", "fair-minded")):
    """Its students' ids are `t0s0`, `t0s1` and so on."""
    temperaments = [bots[(seat + seed) % len(bots)] for seat in range(len(names))]
    events = play_game(settings, seed, temperaments)
    holders = [Holder(f"t{seed}s{seat}", name) for seat, name in enumerate(names)]
    return TableLog(f"t{seed}", f"Table {seed + 1}", holders, settings, events)


def of_tables(*tables, title="Period 3", **more):
    students = {h.member: h.name for log in tables for h in log.holders if h.member}
    return Evidence(title, tables, students=students, **more)


def one_table(*args, **options):
    return of_tables(table(*args, **options))


def lesson(settings=ONE_PERIOD, sizes=(6, 5, 5, 5, 5, 5)):
    """Everyone answers every poll."""
    tables = [table(seed, settings, NAMES[:size]) for seed, size in enumerate(sizes)]
    pick, eras = random.Random(0).choice, settings.era_keys
    seats = [(log, seat, holder) for log in tables for seat, holder in enumerate(log.holders)]
    ratings = [
        Rating(holder.member, era, pick(range(1, 6)), log.id, seat)
        for log, seat, holder in seats
        for era in eras
    ]
    votes = {when: Counter(pick(eras) for _ in seats) for when in ("before", "after")}
    return of_tables(*tables, ratings=ratings, votes=votes)


def with_bot_games(evidence, dice=2):
    setups = {t.id: compare.Setup.of(t.settings, t.events, t.class_keys) for t in evidence.tables}
    played = {setup: worked_out(compare.births(setup, dice)) for setup in {*setups.values()}}
    return replace(evidence, births={id: played[setup] for id, setup in setups.items()})


def chapters_of(evidence, **options):
    return {chapter.id: chapter for chapter in tell(evidence, **options).chapters}


def own_stories(evidence):
    """By the players' ids."""
    history = History(evidence)
    return {id: OwnStory(history, stints) for id, stints in stints_by_person(history).items()}


def events_of(evidence, **facts):
    every = (event for log in evidence.tables for event in log.events)
    return [event for event in every if facts.items() <= event.items()]
