import json
from functools import reduce

import pytest

from manyfew.features.design.design import Design
from manyfew.features.design.edits import DEEPEST, Edit
from manyfew.features.design.proposals import Proposal
from manyfew.rooms import Conflict, Forbidden, Invalid, NotFound, Viewer
from manyfew.rooms.saves import saved

TABLES = [["ada", "bo"], ["cy", "di"]]
EVERYONE = ["ada", "bo", "cy", "di"]


@pytest.fixture
def design():
    design = Design(follows_tables=True)
    design.seat(TABLES, EVERYONE)
    for student in ("ada", "cy"):
        design.begin(student, {"salary": 200, "levies": [{"amount": 1}, {"amount": 2}]}, 0)
    return design


def era(design, student="ada"):
    """The draft's rules, without the title that each table is given."""
    return {k: v for k, v in design.team_of(student).draft["era"].items() if k != "title"}


def hand_in(design, student):
    team = design.team_of(student)
    proposal = Proposal(dict(team.draft["era"]), team.original, {"text": student}, team.version)
    design.hand_in(student, proposal, team.version)
    return team.version


def test_two_students_who_change_different_rules_both_succeed(design):
    design.edit("ada", [Edit("set", ["era", "salary"], 300)], 1)
    design.edit("bo", [Edit("insert", ["era", "levies", 2], {"amount": 3})], 1)
    design.edit("ada", [Edit("set", ["era", "levies", 0, "amount"], 9, [{"amount": 1}], [2])], 1)
    assert era(design) == {"salary": 300, "levies": [{"amount": 9}, {"amount": 2}, {"amount": 3}]}
    assert era(design, "cy")["salary"] == design.team_of("ada").original["salary"] == 200


def test_an_edit_follows_its_item_to_wherever_that_has_moved(design):
    design.edit("ada", [Edit("insert", ["era", "levies", 0], {"amount": 3})], 1)
    design.edit("bo", [Edit("set", ["era", "levies", 0, "to"], "pot", [{"amount": 1}], [2])], 1)
    design.edit("bo", [Edit("remove", ["era", "levies", 1], None, [{"amount": 2}], [2])], 1)
    assert era(design)["levies"] == [{"amount": 3}, {"amount": 1, "to": "pot"}]


def test_two_students_can_type_in_one_rule_but_not_remove_what_the_other_typed(design):
    seen = {"items": [{"amount": 1}], "lengths": [2]}
    design.edit("ada", [Edit("set", ["era", "levies", 0, "label"], "Tithe", **seen)], 1)
    with pytest.raises(Conflict):
        design.edit("bo", [Edit("remove", ["era", "levies", 0], replaces=seen["items"], **seen)], 1)
    design.edit("bo", [Edit("set", ["era", "levies", 0, "amount"], 5, **seen)], 1)
    assert era(design)["levies"][0] == {"amount": 5, "label": "Tithe"}


@pytest.mark.parametrize(
    "late",
    [
        Edit("set", ["era", "levies", 0, "amount"], 9, [{"amount": 1}], [2]),
        Edit("remove", ["era", "levies", 0], None, [{"amount": 1}], [2]),
        Edit("set", ["era", "levies", 1, "amount"], 9),
        Edit("set", ["era", "levies"], [], replaces=[[{"amount": 1}, {"amount": 2}]]),
        Edit("set", ["era", "salary"], 100, replaces=[300]),
        Edit("set", ["era", "levies", -1], 9),
        Edit("set", ["era", "salary", "deeper"], 9),
        Edit("set", ["era", 0], 9),
    ],
)
def test_an_edit_never_lands_on_another_item_than_its_author_saw(design, late):
    design.edit("ada", [Edit("remove", ["era", "levies", 0], None, [{"amount": 1}], [2])], 1)
    with pytest.raises(Conflict):
        design.edit("bo", [late], 1)
    assert era(design) == {"salary": 200, "levies": [{"amount": 2}]}


@pytest.mark.parametrize(
    "value", ["x" * 100_001, float("nan"), json.loads("[" * 12 + "1" + "]" * 12)], ids=type
)
def test_a_draft_is_bounded(design, value):
    with pytest.raises(Invalid):
        design.edit("ada", [Edit("set", ["era", "aim"], value)], 1)


def test_a_second_pick_does_not_throw_the_first_away_unseen(design):
    with pytest.raises(Conflict):
        design.begin("bo", {"salary": 1}, 0)
    design.begin("bo", {"salary": 1}, 1)
    with pytest.raises(Conflict, match="new draft"):
        design.edit("ada", [Edit("set", ["era", "salary"], 300)], 1)


def test_an_approval_is_of_the_version_that_the_teacher_read(design):
    read = hand_in(design, "ada")
    design.judge(0, read, "approved", "")
    hand_in(design, "bo")
    design.edit("ada", [Edit("set", ["era", "salary"], 0)], 1)
    assert design.approved()[0].document["salary"] == 200
    hand_in(design, "ada")
    assert design.approved() == {}
    with pytest.raises(Conflict, match="new version"):
        design.judge(0, read, "approved", "")


def test_the_vote_is_secret_until_it_closes_and_counts_only_those_present(design):
    with pytest.raises(Conflict, match="Approve"):
        design.go_to("voting")
    design.judge(0, hand_in(design, "ada"), "approved", "")
    design.judge(1, hand_in(design, "cy"), "returned", "Too rude")
    design.go_to("voting")
    with pytest.raises(NotFound):
        design.vote("cy", 1)
    with pytest.raises(Forbidden):
        design.vote("stranger", 0)
    for student in (*EVERYONE, "ada"):
        design.vote(student, 0)
    seen = design.view(Viewer(frozenset({"ada"})), 0)
    assert (seen["tally"], seen["voters"], seen["vote"]) == (None, 4, 0)
    assert "Too rude" not in json.dumps(seen)
    design.seat(TABLES, EVERYONE[:3])
    design.go_to("decided")
    assert design.tally() == {0: 3}
    assert Design.restore(json.loads(saved(design))) == design


def test_a_winner_is_noted_once_and_the_next_gets_another_name(design):
    design.judge(0, hand_in(design, "ada"), "approved", "")
    for _ in range(2):
        design.go_to("drafting")
        design.go_to("decided")
        name = design.to_play(0)["name"]
        design.note_played(0)
        design.note_played(0)
        assert design.to_play(0)["name"] == name
    assert [played["era"] for played in design.played] == ["class-design-1", "class-design-2"]


def test_teams_follow_real_tables_but_not_the_lobbys_changing_plan(design):
    moved = [["ada", "bo", "cy"], ["di"]]
    design.seat(moved, [*EVERYONE, "late"])
    assert design.members == {"ada": 0, "bo": 0, "cy": 0, "di": 1, "late": 1}
    in_lobby = Design()
    in_lobby.seat(TABLES, EVERYONE)
    in_lobby.seat(moved, EVERYONE)
    assert in_lobby.members["cy"] == 1


def test_a_value_is_refused_once_it_is_deeper_than_any_rule(design):
    def set_nested(levels):
        value = reduce(lambda inner, _: [inner], range(levels), 0)
        design.edit("ada", [Edit("set", ["era", "salary"], value)], 1)

    set_nested(DEEPEST - 2)
    for levels in (DEEPEST - 1, 5000):
        with pytest.raises(Invalid, match="nested"):
            set_nested(levels)
