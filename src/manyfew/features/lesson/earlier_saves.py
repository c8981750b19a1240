"""Lessons that earlier versions stored, in today's format."""

from manyfew.features.lesson.polls import VOTES, Polls
from manyfew.store import Json

FORMAT = 3


def upgraded(save: Json) -> Json:
    for upgrade in (_from_format_1, _from_format_2)[save.get("format", FORMAT) - 1 :]:
        save = upgrade(save)
    return save


def _from_format_2(save: Json) -> Json:
    register = save["register"]
    people = {
        group: {key: _with_table(student) for key, student in register[group].items()}
        for group in ("students", "former")
    }
    times = register.get("line_times", {})
    lines = [
        {"name": name, "extra_time": times.get(str(number), "usual")}
        for number, name in enumerate(register["class_list"])
    ]
    return save | {
        "register": register | people | {"class_list": lines, "class_id": None},
        "untimed_offline": [],
        "handed_in": [],
        "polls": _with_totals(save["polls"]),
        "matches": [{"judged": False} | match for match in save["matches"]],
        "tables": [table | {"number": n} for n, table in enumerate(save["tables"], 1)],
    }


def _with_totals(save: Json) -> Json:
    votes = {when: save[when] for when in VOTES}
    polls = Polls(**votes, undisclosed={when: [*cast] for when, cast in votes.items()})
    polls.disclose()
    return save | {"disclosed": polls.disclosed, "undisclosed": polls.undisclosed}


def _with_table(student: Json) -> Json:
    """A table that the host chose was stored as `wish`, and counted from 0."""
    student = dict(student)
    wish = student.pop("wish")
    return student | {"table": None if wish is None else wish + 1}


def _from_format_1(save: Json) -> Json:
    register, era_index = save["register"], save["timetable"]["era_index"]
    plan = dict(save["plan"])
    options = {name: plan.pop(name) for name in ("comeback", "group_names", "telling_cards")}
    students = {
        key: student | {"observed_earlier": _observed(student["observes"], plan["eras"])}
        for key, student in register["students"].items()
    }
    return save | {
        "plan": plan | {"options": options},
        "timetable": save["timetable"] | {"opened": save["timetable"]["played"]},
        "register": register | {"students": students, "former": {}, "latecomers": {}},
        "tables": [table | _presumed_players(table, save) for table in save["tables"]],
        "side_rooms": {},
        # A table for latecomers had its game before its first era opened.
        "discarded": [table["id"] for table in save["tables"] if table["first_era"] > era_index],
    }


def _observed(observes: str, eras: list[str]) -> list[str]:
    return [era for era in eras if observes in (era, "always")]


def _presumed_players(table: Json, save: Json) -> Json:
    """Who sat where earlier was not stored, so the present seats stand for every era so far."""
    timetable = save["timetable"]
    seated = {student: seat for seat, student in enumerate(table["seats"]) if student}
    players = [
        dict(seated) if index >= table["first_era"] and era not in timetable["skipped"] else {}
        for index, era in enumerate(save["plan"]["eras"][: timetable["era_index"] + 1])
    ]
    return {"players": players, "dealt": len(table["seats"])}
