"""How fair was that era, and which system would you choose? Nothing ever waits for an answer."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from manyfew.rooms import Conflict
from manyfew.store import Json
from manyfew.store.records import to_text

VOTES = ("before", "after")
FEWEST_VOTERS = 3
"""Totals take in so many students' votes at a time or none, or a look would give one away."""
MOST_VOTES = 10_000
SECRET = ""
"""Stands for the choice of a student whose vote came only in totals: an export's or a table's."""


@dataclass
class Rating:
    student: str
    era: str
    score: int
    """The score runs from 1, very unfair, to 5."""
    table: int | None
    """Its index, or None for a table that was handed in."""
    seat: int | None
    """Where the student sat then, since they may move later."""


@dataclass
class Polls:
    """A large class gives thousands of ratings, so they are indexed, and each is encoded once.

    Change them only through the methods, which keep both up to date.
    """

    fairness: list[Rating] = field(default_factory=list)
    before: dict[str, str] = field(default_factory=dict)
    """Each student's choice of era, not knowing their role."""
    after: dict[str, str] = field(default_factory=dict)
    secret: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each vote, the totals of the choices that are `SECRET`."""
    disclosed: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each vote, its totals as the teacher last got them: all that they may learn of it."""
    undisclosed: dict[str, list[str]] = field(default_factory=dict)
    """For each vote, the students who have voted or changed their vote since then."""
    left_behind: dict[str, list[str]] = field(default_factory=dict)
    """For each vote, those who cast it before an export that could hold no totals of it. They
    have taken part, and may vote again."""

    def __post_init__(self) -> None:
        self._set_ratings(self.fairness)

    def text(self) -> str:
        """The save as JSON."""
        names = (*VOTES, "secret", "disclosed", "undisclosed", "left_behind")
        votes = to_text({name: getattr(self, name) for name in names})[1:-1]
        return f'{{"fairness":[{",".join(self._texts)}],{votes}}}'

    def rate(self, rating: Rating) -> None:
        """Note a rating, in place of the student's earlier one of that era."""
        places = self._places.setdefault(rating.student, {})
        place = places.setdefault(rating.era, len(self.fairness))
        self.fairness[place : place + 1] = [rating]
        self._texts[place : place + 1] = [to_text(vars(rating))]

    def scores_by(self, student: str) -> dict[str, int]:
        places = self._places.get(student, {})
        return {era: self.fairness[place].score for era, place in places.items()}

    def vote(self, student: str, when: str, era: str) -> None:
        """Note a vote, in place of the student's earlier one."""
        if getattr(self, when).get(student) == SECRET:
            raise Conflict("Your vote has been counted already.", code="already_counted")
        if getattr(self, when).get(student) != era:
            getattr(self, when)[student] = era
            self._note_voters(when, [student])

    def add_totals(self, when: str, voters: Collection[str], totals: Mapping[str, int]) -> None:
        """Count votes that came only as totals, unless these voters have been counted."""
        cast = getattr(self, when)
        if cast.keys().isdisjoint(voters):
            cast.update(dict.fromkeys(voters, SECRET))
            counted = Counter(self.secret.get(when, {})) + Counter(totals)
            self.secret[when] = dict(sorted(counted.items()))
            self._note_voters(when, voters)

    def count_hands(self, when: str, totals: Mapping[str, int]) -> None:
        """Note a show of hands, which the teacher has seen, in place of an earlier count."""
        self.secret[when] = self.disclosed[when] = {era: n for era, n in totals.items() if n}

    def votes_are_among(self, eras: Collection[str]) -> bool:
        """Whether the votes are sound: each for one of these eras, and each total a count."""
        every = (*self.secret.values(), *self.disclosed.values())
        totals = [total for own in every for total in own.items()]
        chosen = {*self.before.values(), *self.after.values(), *(era for era, _ in totals)}
        counts = all(isinstance(n, int) and 0 < n <= MOST_VOTES for _, n in totals)
        return counts and chosen <= {SECRET, *eras}

    def votes_by(self, student: str) -> int:
        return sum(
            student in getattr(self, when) or student in self.left_behind.get(when, ())
            for when in VOTES
        )

    def disclose(self) -> None:
        """Bring up to date the totals of each vote that enough have cast since they were seen."""
        for when in VOTES:
            if len(self.undisclosed.get(when, ())) >= FEWEST_VOTERS:
                cast = Counter(era for era in getattr(self, when).values() if era != SECRET)
                cast.update(self.secret.get(when, {}))
                self.disclosed[when] = dict(sorted(cast.items()))  # so that order tells nothing
                del self.undisclosed[when]

    def exported(self) -> Json:
        """The save for an export: who has voted and the disclosed totals, but nobody's choice."""
        totals = self.disclosed
        voters = {when: sorted(getattr(self, when)) if when in totals else [] for when in VOTES}
        votes = {when: dict.fromkeys(ids, SECRET) for when, ids in voters.items()}
        left = {
            when: sorted({*getattr(self, when), *self.left_behind.get(when, ())} - {*voters[when]})
            for when in VOTES
        }
        left = {when: ids for when, ids in left.items() if ids}
        counts = {"secret": totals, "disclosed": totals, "undisclosed": {}, "left_behind": left}
        return {"fairness": [*map(vars, self.fairness)]} | votes | counts

    def forget(self, student: str) -> None:
        if student in self._places:
            self._set_ratings([rating for rating in self.fairness if rating.student != student])
        for when in VOTES:
            getattr(self, when).pop(student, None)
            for voters in (self.undisclosed, self.left_behind):
                if student in voters.get(when, ()):
                    voters[when].remove(student)

    def drop_table(self, number: int) -> None:
        """The table of this index has gone, so the later ones move up."""
        for rating in self.fairness:
            if rating.table is not None and rating.table > number:
                rating.table -= 1
        self._set_ratings(self.fairness)

    def _note_voters(self, when: str, voters: Collection[str]) -> None:
        self.undisclosed[when] = sorted({*self.undisclosed.get(when, ()), *voters})

    def _set_ratings(self, ratings: list[Rating]) -> None:
        self.fairness = []
        self._texts: list[str] = []
        self._places: dict[str, dict[str, int]] = {}
        """By student and era, where the rating is in `fairness` and `_texts`."""
        for rating in ratings:
            self.rate(rating)
