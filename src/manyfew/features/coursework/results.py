"""What each person did in the game, for the questions about it and for the gradebook."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from manyfew.debrief.participation import EraFigures, OwnFigures
from manyfew.features.coursework import Coursework
from manyfew.features.coursework.assignment import About
from manyfew.features.coursework.roll import Person
from manyfew.features.debrief import students
from manyfew.features.debrief.subject import Subject
from manyfew.features.discussion.discussion import Discussion
from manyfew.runtime.turns import Asker, Rank
from manyfew.web.site import Site
from manyfew.words import say

COUNTED = {
    "answers": "game_answers",
    "decisions": "game_decisions",
    "missed": "game_missed",
    "ratings": "eras_rated",
    "votes": "votes",
    "guesses": "debrief_guesses",
    "sentences": "debrief_sentences",
}
"""The debrief's counts, and their columns in the gradebook."""


class Figures(NamedTuple):
    counts: Counter[str]
    """How much a person took part, by the gradebook's columns."""
    sentences: dict[About, str]
    """Their own results, for each thing that a question may be about."""


@dataclass(frozen=True)
class Results:
    """Some people's results, in the lesson and in their make-ups."""

    coursework: Coursework
    people: Sequence[Person]
    make_ups: Sequence[str]
    subject: Subject
    asker: Asker

    @classmethod
    async def of(cls, site: Site, coursework: Coursework, people: Sequence[Person]) -> Self:
        make_ups = [game for person in people if (game := person.work.game)]
        tables = make_ups if (await coursework.conductor.game()).has_eras else []
        players = {member for person in people for member in person.players}
        subject = await students.subject_of(site, coursework.room, players, tables)
        asker = Asker(Rank.TEACHER, coursework.room.id)
        if len(people) == 1:
            asker = Asker(Rank.STUDENT, people[0].key)
        return cls(coursework, people, make_ups, subject, asker)

    async def stories(self, *, replays: bool) -> list[str]:
        """Each person's story as HTML, which is empty if they have none."""
        told = await students.stories(self.subject, self.asker, replays)
        return [next(filter(None, map(told.get, person.players)), "") for person in self.people]

    async def figures(self) -> dict[str, Figures]:
        """By `Person.key`. Polls are added outside the job, as they change far more often."""
        played = await students.figures(self.subject, self.asker)
        conductor = self.coursework.conductor
        games = [await g.counts(conductor, self.make_ups) for g in conductor.games if g.counts]
        polls = (await conductor.lesson()).polls
        discussion = await conductor.find_side_room(Discussion)
        talked = await discussion.read(Discussion.parts_taken) if discussion else {}

        def of(person: Person) -> Figures:
            counts, sentences = Counter(dict.fromkeys(COUNTED.values(), 0)), dict[About, str]()
            for member in person.players:
                own, scores = played.get(member, OwnFigures()), polls.scores_by(member)
                polled = {"ratings": len(scores), "votes": polls.votes_by(member)}
                taken = own.counts | Counter(polled | talked.get(member, {}))
                counts.update({COUNTED[name]: count for name, count in taken.items()})
                for of_game in games:
                    counts.update(of_game.get(member, {}))
                sentences = sentences or _of_eras(own, scores)
            if counts["chess_games"]:
                sentences["chess"] = say(
                    "Your games: {chess_wins} won, {chess_draws} drawn and {chess_losses} lost."
                    " Moves that you made: {chess_moves}.",
                    **counts,
                )
            return Figures(counts, sentences)

        return {person.key: of(person) for person in self.people}


def _of_eras(own: OwnFigures, scores: Mapping[str, int]) -> dict[About, str]:
    if not own.eras:
        return {}
    found: dict[About, str] = {"journey": own.journey, "places": _places([*own.eras.values()])}
    if rated := {era: scores[key] for key, era in own.eras.items() if key in scores}:
        found["fairness"] = _fairness(rated)
    return found


def _places(eras: Sequence[EraFigures]) -> str:
    best, worst = (pick(eras, key=lambda era: era.place) for pick in (min, max))
    if best is worst:
        return say("You ended every era in place {place} at your table.", place=best.place)
    return say(
        "You did best in {best}, in place {high}, and worst in {worst}, in place {low}.",
        best=best.title,
        high=best.place,
        worst=worst.title,
        low=worst.place,
    )


def _fairness(rated: Mapping[EraFigures, int]) -> str:
    least, most = (pick(rated, key=rated.__getitem__) for pick in (min, max))
    if most is least:
        return say("Every rating that you gave for fairness was {score} of 5.", score=rated[most])
    return say(
        "You rated {most} fairest, and ended it with {most_worth}."
        " You rated {least} least fair, and ended it with {least_worth}.",
        most=most.title,
        most_worth=most.worth,
        least=least.title,
        least_worth=least.worth,
    )
