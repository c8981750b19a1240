"""What the rooms of an exit ticket have in common."""

from dataclasses import dataclass

from manyfew.rooms import Activity
from manyfew.words import say


@dataclass
class CourseworkActivity(Activity):
    """An activity that holds nothing that is still being played."""

    @property
    def title(self) -> str:
        return say("Exit ticket")

    @property
    def finished(self) -> bool:
        return True
