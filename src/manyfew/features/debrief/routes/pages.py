"""The debrief's pages: the slides, and one player's own story."""

from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from manyfew.features.debrief import bot_games, gathering, reports, students
from manyfew.features.debrief.viewings import OtherLessons, Own, Viewing, Whole
from manyfew.features.lesson import Lesson, conductor_of
from manyfew.features.lesson.eras import eras_of
from manyfew.rooms import server_clock
from manyfew.store import Json
from manyfew.web.responses import page
from manyfew.words import say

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

    body = await subject.made(make, asker, "story", named, ledger=False)
    values = {"body": body, "named": named, "bots": bots, "others": others, "query": query}
    values |= await _for_teacher(viewing)
    return page(request, "debrief/page.html", viewing=viewing, **values)


@router.get("/debrief/{id}/me")
async def own_page(request: Request, own: Own) -> Response:
    viewing, person = own
    told = await students.stories(viewing.subject, viewing.asker, replays=True)
    now_at = (t.log.id for t in viewing.subject.tables if person in (h.member for h in t.holders))
    table = next(now_at, None) if viewing.in_lesson else viewing.visit.room.id
    return page(
        request,
        "debrief/own_page.html",
        viewing=viewing,
        person=person,
        table=table,
        body=told.get(person),
        votes=await _own_votes(viewing, person),
    )


async def _own_votes(viewing: Viewing, person: str) -> Json:
    """The eras that a student voted for, for their own eyes only. They are no part of their
    story, which a teacher may open and print."""
    visit = viewing.visit
    if not (viewing.in_lesson and person in visit.viewer.members):
        return {}
    lesson = await conductor_of(visit.caller.site.registry, visit.room.root).lesson()
    eras, votes = eras_of(lesson.plan), {"before": lesson.polls.before, "after": lesson.polls.after}
    return {when: eras[cast[person]] for when, cast in votes.items() if cast.get(person) in eras}


async def _for_teacher(viewing: Viewing) -> Json:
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
