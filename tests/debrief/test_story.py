"""The debrief's sentences and figures, against sums done here from the same events."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manyfew.debrief.chapters import tell
from manyfew.debrief.evidence import Evidence, Holder, Rating, TableLog
from manyfew.debrief.personal import INVESTMENTS, PAYMENTS
from manyfew.debrief.story import Pending
from manyfew.economy import ERAS, Game, Settings
from manyfew.economy.bots import TEMPERAMENTS, make_bot, play_out
from manyfew.economy.events import REASONS
from manyfew.economy.settings import COMEBACKS
from manyfew.features.debrief.reports import debrief_report
from manyfew.features.lesson.new_lesson import NewLesson
from manyfew.features.paper.reading import readings
from manyfew.features.paper.results import Player
from manyfew.languages import catalogue
from manyfew.words import translated
from tests.debrief.games import (
    HOUSE_RULES,
    NAMES,
    chapters_of,
    events_of,
    lesson,
    of_tables,
    one_table,
    own_stories,
    table,
    with_bot_games,
)
from tests.debrief.reading import assert_reads_well, prose


@pytest.fixture(scope="module")
def class_of_31():
    return with_bot_games(lesson(HOUSE_RULES))


@pytest.fixture(scope="module")
def chapters(class_of_31):
    return chapters_of(class_of_31)


def test_every_chapter_has_a_sentence_a_table_and_a_question(class_of_31, chapters):
    assert list(chapters) == ["wealth", "work", "vote", "groups", "choices", "fairness", "birth"]
    for chapter in chapters.values():
        assert chapter.sentence and len(chapter.charts) == 1 and chapter.ask and chapter.notes
        assert chapter.guess.right and len(chapter.guess.options) > len(chapter.guess.right)
        assert {len(row) for row in chapter.sheet.rows} == {len(chapter.sheet.columns)}
    assert [id for id, chapter in chapters.items() if chapter.bots] == ["birth"]
    assert chapters["work"].title == "Who worked, and who kept their word"
    assert_reads_well(class_of_31)


def test_a_story_has_a_name_for_every_payment():
    assert {*PAYMENTS, *INVESTMENTS} == set(REASONS) - {"purse"}


def test_net_worths_alone_give_the_wealth_chart_and_the_questions():
    plan = NewLesson(eras=["feudalism", "capitalism", "capitalism"]).plan()
    first = [("Ada", [3000, 2000, 2400], "royalty"), ("Bo", [100, 300, 400], "peasant")]
    second = [("Cy", [2800, None, 2600], "royalty"), ("Di", [50, None, 200], "peasant")]

    def told(with_births):
        def player(name, worths, born):
            typed = {key: str(worth or "") for key, worth in zip(plan.keys, worths, strict=True)}
            return Player(name=name, worths=typed, born=born if with_births else "")

        tables = [[player(*p) for p in own] for own in (first, second, [("Ed", [None] * 3, "")])]
        evidence = Evidence("3B", [table.log() for table in readings(plan, tables)], students={})
        assert b"Which rule would you change" in debrief_report(evidence, named=False)
        (chapter,) = tell(evidence).chapters
        return chapter

    assert told(False).sheet.rows == [
        ["Feudalism", "At the close", "$2,900", "$75"],
        ["Capitalism", "At the close", "$2,000", "$300"],
        ["Capitalism (2)", "At the close", "$2,500", "$300"],
    ]
    assert told(False).sentence.endswith("richest player had $2,500, and its poorest $300.")
    assert told(True).sentence.endswith("born Royalty averaged $2,500; those born a Peasant, $300.")


def test_choices_are_counted_and_named_only_on_request(class_of_31, chapters):
    bribes = [event for event in events_of(class_of_31, type="bribe") if event["price"]]
    paid = sum(event["paid"] for event in bribes)
    assert ["Paid a bribe", str(paid), str(len(bribes) - paid)] in chapters["choices"].sheet.rows
    assert not any(re.search(rf"\b{name}\b", repr(chapters["choices"])) for name in NAMES)
    named = chapters_of(class_of_31, named=True)["choices"].names
    assert any(re.match(r"Paid a bribe: \w+ \(Table \d\)", line) for line in named)


def test_the_choices_of_bots_are_not_put_down_to_the_class():
    log = table(bots=["self-interested"])
    (agent,) = {event["seat"] for event in log.events if event["type"] == "hand_out"}
    seats = [Holder(None, "Bot", "bot") if n == agent else h for n, h in enumerate(log.holders)]
    assert "railroad" in repr(chapters_of(of_tables(log))["choices"].sheet)
    without = chapters_of(of_tables(replace(log, holders=seats)))
    assert "railroad" not in repr(without["choices"].sheet)


def test_an_observer_is_not_named_for_their_stand_in():
    log = table(bots=["self-interested"])
    (agent,) = {event["seat"] for event in log.events if event["type"] == "hand_out"}
    student = log.holders[agent].member
    played = of_tables(log)
    observed = replace(played, observed_earlier={student: ["post-communism"]})
    for evidence, said in ((played, True), (observed, False)):
        assert ("Kept a" in repr(chapters_of(evidence, named=True)["choices"].names)) == said
        assert ("hand-out" in own_stories(evidence)[student].episodes[4].text) == said
    assert chapters_of(observed)["choices"] == chapters_of(played)["choices"]


def test_fairness_is_set_against_the_voters_wealth(class_of_31):
    ratings = [
        Rating("", "feudalism", 1 if row["class"] == "peasant" else 5, log.id, row["seat"])
        for log in class_of_31.tables
        if len(log.holders) == 5
        for row in next(e for e in log.events if e.get("moment") == "close")["players"]
    ]
    chapter = chapters_of(replace(class_of_31, ratings=ratings))["fairness"]
    assert chapter.sheet.rows == [["Feudalism", "25", "2.6", "5.0", "1.0"]]


def test_too_few_ratings_are_not_shown(class_of_31):
    assert "fairness" not in chapters_of(replace(class_of_31, ratings=class_of_31.ratings[:12]))


def test_a_tied_vote_has_no_leader():
    votes = {"before": {"socialism": 6}, "after": {"capitalism": 3, "socialism": 3}}
    chapter = chapters_of(replace(one_table(), votes=votes))["vote"]
    assert chapter.sentence == "After playing, the vote was tied."
    assert [chapter.guess.options[index] for index in chapter.guess.right] == ["A tie"]


def test_renamed_groups_leave_no_word_of_gender():
    renamed = Settings(rounds=(3,) * 6, group_names=("Blues", "Greens"))
    evidence = one_table(1, renamed)
    everything = repr(tell(evidence).chapters) + " ".join(prose(evidence))
    assert "the Blues" in everything
    assert not re.search(r"\b(wo)?m[ae]n\b", everything, re.IGNORECASE)


def test_a_group_takes_a_capital_only_where_it_opens_the_headline():
    headline = chapters_of(lesson())["groups"].sentence
    assert headline.startswith("The women ended Fascism with")
    assert " para las mujeres, " in translated(headline, catalogue("es"))


def test_a_game_without_feudalism_speaks_of_no_birth():
    evidence = with_bot_games(one_table(1, Settings(("capitalism", "socialism"))))
    assert chapters_of(evidence)["wealth"].sentence.startswith("After Socialism, a table’s richest")
    assert not re.search("Royalty|Peasant|born|birth", " ".join(prose(evidence)))


def test_an_unfinished_game_tells_only_its_closed_eras():
    log = table()

    def upto(era):
        end = next(n for n, e in enumerate(log.events) if (e["era"], e["round"]) == (era, 2))
        return of_tables(replace(log, events=log.events[:end], finished=False))

    assert tell(upto("feudalism")).chapters == []
    assert own_stories(upto("feudalism")) == {}
    story = tell(upto("socialism"))
    assert story.summary.startswith("So far, 5 players have played Feudalism and Capitalism.")
    assert "Socialism" not in repr(story)


def test_an_era_that_one_table_has_closed_is_not_yet_the_classs():
    ahead, behind = table(0), table(1)
    end = next(
        n for n, e in enumerate(behind.events) if (e["era"], e["round"]) == ("capitalism", 2)
    )
    evidence = of_tables(ahead, replace(behind, events=behind.events[:end], finished=False))
    story = tell(evidence)
    assert story.eras == ["feudalism"]
    assert (
        "Capitalism will be added when every table has closed it: 1 of 2 so far." in story.summary
    )
    stories = own_stories(evidence)
    assert (len(stories["t0s0"].episodes), len(stories["t1s0"].episodes)) == (6, 1)


def test_a_latecomer_a_skipped_era_and_an_era_ended_at_once():
    game = Game(NAMES[:3], Settings(rounds=(3,) * 6, gated=True), 5)
    game.add_player("Di")
    game.skip_era("communism")
    bots = [make_bot()] * 4
    while not game.finished:
        if game.era == "post-communism":
            game.end_era()
        play_out(game, bots)
        if not game.finished:
            game.next_era()
    holders = [Holder(name, name) for name in NAMES[:4]]
    log = TableLog("t", "Table", holders, game.settings, game.take_events())
    evidence = with_bot_games(of_tables(log))
    assert_reads_well(evidence)
    assert "communism" not in tell(evidence).eras
    assert chapters_of(evidence)["wealth"].sheet.columns[-1] == "Di"
    assert own_stories(evidence)["Di"].sentence.startswith("You joined in Capitalism, with $50.")


def test_a_table_that_began_in_a_later_era():
    late = table(9, Settings(("post-communism", "fascism"), (3, 3)), NAMES[:3])
    assert_reads_well(with_bot_games(of_tables(table(), late)))


def test_bot_games_that_are_not_ready_say_so():
    waiting = Pending("Soon.", ("job",))
    chapters = chapters_of(replace(one_table(), births=waiting))
    assert chapters["birth"].pending == waiting


def test_a_students_own_story(class_of_31):
    log = class_of_31.tables[1]
    start, *_, close = (e["players"] for e in log.events if e["type"] == "standings")
    seat = next(row["seat"] for row in start if row["class"] == "noble")
    own = own_stories(class_of_31)[log.holders[seat].member]
    assert own.sentence.startswith(
        f"You were born the Noble, with $700. You ended Fascism with ${close[seat]['net_worth']:,}"
    )
    assert own.episodes[3].role == "Government Agent"
    assert own.replays.charts[0].rows[:3] == ["You", "Bot born Royalty", "Bot born the Noble"]


@st.composite
def games(draw):
    eras = draw(st.lists(st.sampled_from(list(ERAS)), min_size=1, max_size=5))
    eras = [era for place, era in enumerate(eras) if not (place and ERAS[era].only_first)]
    rounds = [draw(st.sampled_from([1, 2, 12])) for _ in eras]
    rules = Settings(eras, rounds, draw(st.sampled_from(COMEBACKS)), work=draw(st.booleans()))
    bots = draw(st.lists(st.sampled_from(list(TEMPERAMENTS)), min_size=1, max_size=2))
    sizes = draw(st.lists(st.integers(3, 8), min_size=1, max_size=2))
    seed = draw(st.integers(0, 10_000))
    return of_tables(*(table(seed + n, rules, NAMES[:size], bots) for n, size in enumerate(sizes)))


@settings(max_examples=20)
@given(games())
def test_any_game_reads_well(evidence):
    assert_reads_well(evidence)
