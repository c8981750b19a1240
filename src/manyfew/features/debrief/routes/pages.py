"""The debrief's pages: the slides, and one player's own story."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from manyfew.features.debrief import bot_games, gathering, reports, students
from manyfew.features.debrief.viewings import OtherLessons, Own, Viewing, Whole
from manyfew.features.lesson import Lesson, conductor_of
from manyfew.features.lesson.eras import eras_of
from manyfew.rooms import server_clock
from manyfew.web.responses import page
from manyfew.words import say, sentences

router = APIRouter(include_in_schema=False)

PRESENT_SECONDS = 60
"""A student whose device has spoken this recently is taken to be in the room."""


@router.get("/debrief/{id}")
async def story_page(
    request: Request, viewing: Whole, others: OtherLessons, names: bool = False, bots: bool = True
) -> Response:
    asker, named = viewing.asker, viewing.naming(names)
    subject = bot_games.with_class_births(viewing.subject, asker if bots else None)
    make = partial(reports.story_body, named=named)

    def query(**more: str) -> str:
        return urlencode([*(("with", id) for id in others), *more.items()])

    return page(
        request,
        "debrief/page.html",
        id=viewing.visit.room.id,
        title=subject.facts.title,
        body=await subject.made(make, asker, "story", named, ledger=False),
        named=named,
        bots=bots,
        may_name=viewing.may_name,
        seated=bool(viewing.seats),
        sheets=viewing.sheets,
        others=others,
        query=query,
        # Votes go on arriving after a lesson's last turn.
        growing=not subject.finished or viewing.visit.room.kind is Lesson,
        **_way_back(viewing),
        **await _for_teacher(viewing),
    )


@router.get("/debrief/{id}/me")
async def own_page(request: Request, own: Own) -> Response:
    viewing, person = own
    subject, visit = viewing.subject, viewing.visit
    now_at = [t.log.id for t in subject.tables if any(h.member == person for h in t.holders)]
    return page(
        request,
        "debrief/own_page.html",
        body=await students.told(subject, person, viewing.asker),
        table=next(iter(now_at), None) if viewing.in_lesson else visit.room.id,
        others={seat: name for seat, (id, name) in viewing.seats.items() if id != person},
        growing=not subject.finished,
        lesson_id=visit.room.root.id,
        student_id=person,
        vote=await _own_vote(viewing, person),
        as_teacher=person not in visit.viewer.members and viewing.in_lesson,
        **_way_back(viewing),
    )


async def _own_vote(viewing: Viewing, person: str) -> str:
    """How a student voted, for their own eyes only. It is no part of their story, which a
    teacher may open and print."""
    visit = viewing.visit
    if not (viewing.in_lesson and person in visit.viewer.members):
        return ""
    lesson = await conductor_of(visit.caller.site.registry, visit.room.root).lesson()
    eras, polls = eras_of(lesson.plan), lesson.polls
    before, after = (eras.get(votes.get(person, "")) for votes in (polls.before, polls.after))
    return sentences(
        say("Before playing, you chose {era}.", era=before["title"]) if before else None,
        say("After playing, you chose {era}.", era=after["title"]) if after else None,
    )


async def _for_teacher(viewing: Viewing) -> dict[str, Any]:
    room, caller = viewing.visit.room, viewing.visit.caller
    if not (viewing.in_lesson and caller.host):
        return {}
    lesson = await conductor_of(caller.site.registry, room.root).lesson()
    related = {room.root.id: say("The whole class")} | gathering.table_names(lesson.tables)
    since = server_clock.now() - PRESENT_SECONDS
    elsewhere = lesson.students.keys() - viewing.visit.viewer.members
    return {
        "related": {id: name for id, name in related.items() if id != room.id},
        "whole_class": room.kind is Lesson,
        "rehearsal": lesson.rehearsal,
        "present": lesson.rehearsal or any(room.last_seen(id) > since for id in elsewhere),
    }


def _way_back(viewing: Viewing) -> dict[str, object]:
    visit = viewing.visit
    back = visit.caller.site.registry.page(visit.room.root.record)
    return {"back": back, "lesson": viewing.in_lesson}
