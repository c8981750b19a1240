"""The state of "Design a system": drafts, proposals, approvals and votes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Literal, Self

from manyfew import languages
from manyfew.features.design.edits import Edit, apply_edit, check_size
from manyfew.features.design.proposals import Proposal, Verdict
from manyfew.rooms import Activity, Conflict, Forbidden, NotFound, Viewer
from manyfew.store import Json
from manyfew.words import say

Stage = Literal["drafting", "voting", "decided"]


@dataclass
class Team:
    original: Json | None = None
    draft: Json | None = None
    """`era`, which may be unfinished or wrong, and `prediction`."""
    version: int = 0
    begun: int = 0
    """The version at which this draft was copied. Edits to an earlier draft are refused."""
    proposal: Proposal | None = None


@dataclass
class Design(Activity):
    kind = "design"
    format = 1

    teams: list[Team] = field(default_factory=list)
    """By the index of their table."""
    members: dict[str, int] = field(default_factory=dict)
    """Each present student's team."""
    follows_tables: bool = False
    """It was opened after the tables were seated, so a student who moves changes team."""
    stage: Stage = "drafting"
    shown: bool = True
    """On the students' devices and the projector."""
    votes: dict[str, int] = field(default_factory=dict)
    winner: int | None = None
    played: list[Json] = field(default_factory=list)
    """For each proposal that was played: its name as `era`, and its prediction."""

    @classmethod
    def load(cls, save: Json) -> Self:
        design = super().load(save)
        if not {*design.members.values(), *design.votes.values()} <= {*range(len(design.teams))}:
            raise ValueError("a team is missing")
        return design

    def save(self) -> Json:
        """The state to store. It runs at every edit, so it does not copy the drafts."""
        teams = [vars(t) | {"proposal": t.proposal and vars(t.proposal)} for t in self.teams]
        return vars(self) | {"teams": teams}

    @property
    def title(self) -> str:
        return "Design a system"

    @property
    def finished(self) -> bool:
        return not self.shown

    def view(self, viewer: Viewer, now: float) -> Json:
        """The stage and each team's versions. Pages fetch the words when a version changes."""
        student = next((id for id in viewer.members if id in self.members), "")
        team, tally = self.members.get(student), self.tally()
        return {
            "stage": self.stage,
            "shown": self.shown,
            "students": len(self.members),
            "voters": sum(tally.values()),
            "tally": tally if self.stage == "decided" else None,
            "winner": self.winner,
            "teams": [
                self._progress(index, closely=viewer.host or index == team)
                for index in range(len(self.teams))
            ],
            "team": team,
            "vote": self.votes.get(student),
        }

    def _progress(self, index: int, *, closely: bool) -> Json:
        team = self.teams[index]
        handed_in = team.proposal
        public = {
            "size": sum(number == index for number in self.members.values()),
            "approved": handed_in.version if handed_in and index in self.approved() else None,
        }
        if not closely:
            return public
        return public | {
            "version": team.version,
            "handed_in": handed_in and handed_in.version,
            "verdict": handed_in and handed_in.verdict,
            "note": handed_in.note if handed_in else "",
        }

    def approved(self) -> dict[int, Proposal]:
        return {
            index: team.proposal
            for index, team in enumerate(self.teams)
            if team.proposal and team.proposal.verdict == "approved"
        }

    def proposals_for(self, viewer: Viewer) -> dict[int, Proposal]:
        """All that were handed in for the teacher, and the approved once the vote is open."""
        if viewer.host:
            return {index: team.proposal for index, team in enumerate(self.teams) if team.proposal}
        return {} if self.stage == "drafting" else self.approved()

    def tally(self) -> dict[int, int]:
        cast = Counter(self.votes.values())
        return {index: cast[index] for index in self.approved()}

    def seat(self, tables: Sequence[Sequence[str]], present: Iterable[str]) -> None:
        """Give each present student a team: their table's, or else the smallest."""
        at = {student: index for index, table in enumerate(tables) for student in table}
        if self.members and not self.follows_tables:
            at = self.members
        present = list(present)
        self.members = {student: at[student] for student in present if student in at}
        self.votes = {student: self.votes[student] for student in present if student in self.votes}
        needed = max(self.members.values(), default=0) + 1
        self.teams += [Team() for _ in range(needed - len(self.teams))]
        for student in present:
            if student not in self.members:
                sizes = Counter(self.members.values())
                self.members[student] = min(sorted(sizes), key=sizes.__getitem__, default=0)

    # What students do

    def team_of(self, student: str) -> Team:
        if student not in self.members:
            raise Forbidden("You are not at a table yet. Wait a moment.", code="no_team")
        return self.teams[self.members[student]]

    def draft_of(self, student: str) -> Json:
        """A copy of their team's `draft`, with its `original` and its versions."""
        team = self.team_of(student)
        draft = {"draft": deepcopy(team.draft), "original": team.original}
        return draft | {"version": team.version, "begun": team.begun}

    def mates_of(self, student: str) -> set[str]:
        return {other for other, team in self.members.items() if team == self.members.get(student)}

    def begin(self, student: str, original: Json, version: int) -> None:
        """Start a draft as a copy of `original`, unless theirs has moved on since `version`."""
        team = self._drafting(student)
        if team.draft is not None and version != team.version:
            raise Conflict("Somebody at your table has just worked on it.", code="draft_moved")
        # So that the class can tell it from the era that it has played, and from other tables'.
        title = say("Table {number}’s system", number=self.members[student] + 1)
        era = deepcopy(original) | {"title": title.translated(languages.reader())}
        team.original, team.draft = original, {"era": era, "prediction": {"text": "", "claims": {}}}
        team.begun = team.version = team.version + 1

    def edit(self, student: str, edits: Sequence[Edit], begun: int) -> None:
        team = self._drafting(student)
        if team.draft is None or begun != team.begun:
            raise Conflict("Your table has started a new draft.", code="draft_moved")
        for edit in edits:
            apply_edit(team.draft, edit)
        check_size(team.draft)
        team.version += 1

    def hand_in(self, student: str, proposal: Proposal, seen: int) -> None:
        """Hand in a team's proposal. `seen` is the version that the student was looking at."""
        team = self._drafting(student)
        if not seen == proposal.version == team.version:
            raise Conflict(
                "Somebody at your table has just changed it. Look, and hand it in again.",
                code="draft_moved",
            )
        if not (team.proposal and team.proposal.version == proposal.version):
            team.proposal = proposal

    def vote(self, student: str, team: int) -> None:
        self.team_of(student)
        if self.stage != "voting":
            raise Conflict("The vote is not open.", code="vote_closed")
        if team not in self.approved():
            raise NotFound("That proposal is not in the vote.")
        self.votes[student] = team

    def _drafting(self, student: str) -> Team:
        if self.stage != "drafting":
            raise Conflict("The time for drafting is over.", code="drafting_over")
        return self.team_of(student)

    # What the teacher does

    def judge(self, team: int, version: int, verdict: Verdict, note: str) -> None:
        proposal = self.teams[team].proposal if 0 <= team < len(self.teams) else None
        if proposal is None:
            raise NotFound("That table has handed nothing in.")
        if proposal.version != version:
            raise Conflict(
                "That table has handed in a new version. Read that one first.", code="newer_version"
            )
        if team == self.winner:
            raise Conflict("That proposal has already been added to the lesson.")
        proposal.verdict, proposal.note = verdict, note
        if verdict != "approved":
            self.votes = {student: vote for student, vote in self.votes.items() if vote != team}

    def go_to(self, stage: Stage) -> None:
        """Back to drafting starts the vote afresh; the drafts and proposals stay."""
        if stage != "drafting" and not self.approved():
            raise Conflict("Approve at least one proposal first.", code="nothing_approved")
        if stage == "voting" and self.winner is not None:
            raise Conflict("The winner has already been added to the lesson.")
        if stage == "drafting":
            self.votes, self.winner = {}, None
        self.stage, self.shown = stage, True

    def to_play(self, team: int) -> Json:
        """A proposal's document, under the name that it has or will have in the lesson."""
        if self.stage != "decided" or self.winner not in (None, team):
            raise Conflict("A proposal can be played once the vote is closed, and only one.")
        if team not in self.approved():
            raise NotFound("That proposal is not in the vote.")
        number = len(self.played) + (self.winner is None)
        return self.approved()[team].document | {"name": f"class-design-{number}"}

    def note_played(self, team: int) -> None:
        name = self.to_play(team)["name"]
        if self.winner is None:
            self.played.append({"era": name, **self.approved()[team].prediction})
        self.winner, self.shown = team, False
