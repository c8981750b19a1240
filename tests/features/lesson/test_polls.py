import json
from dataclasses import asdict, replace

from hypothesis import given, settings
from hypothesis import strategies as st

from manyfew.features.lesson.polls import Polls, Rating

STUDENTS = st.sampled_from(["ada", "bo", "cy"])
TABLES = st.integers(0, 3)
RATINGS = st.builds(Rating, STUDENTS, st.sampled_from("ab"), st.integers(1, 5), TABLES, st.none())


@settings(max_examples=50)
@given(st.lists(RATINGS | STUDENTS | TABLES))
def test_indexed_ratings_and_their_text_agree_with_a_plain_dictionary(steps):
    polls, plain = Polls(after={"di": "a"}), {}
    for step in steps:
        if isinstance(step, Rating):
            polls.rate(replace(step))
            plain[step.student, step.era] = asdict(step)
        elif isinstance(step, str):
            polls.forget(step)
            plain = {key: rating for key, rating in plain.items() if rating["student"] != step}
        else:
            polls.drop_table(step)
            for rating in plain.values():
                rating["table"] -= rating["table"] > step
    save = {"fairness": [*plain.values()], "before": {}, "after": {"di": "a"}, "secret": {}}
    save |= {"disclosed": {}, "undisclosed": {}, "left_behind": {}}
    assert json.loads(polls.text()) == asdict(polls) == save
    scores = {era: rating["score"] for (student, era), rating in plain.items() if student == "ada"}
    assert polls.scores_by("ada") == scores


def test_one_of_too_few_voters_has_still_taken_part_after_exports_and_may_vote_again():
    polls = Polls()
    polls.vote("ada", "before", "socialism")
    for _ in range(2):
        exported = polls.exported()
        assert "socialism" not in json.dumps(exported)
        polls = Polls(**exported)
        assert polls.votes_by("ada") == 1
    polls.vote("ada", "before", "feudalism")
    assert polls.votes_by("ada") == 1
    polls.forget("ada")
    assert polls.votes_by("ada") == 0
