"""A lesson's own options, each declared once for request bodies and the stored plan alike."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from manyfew.features.lesson.seating import FEWEST_SEATS, MOST_SEATS, MOST_TABLES

Minutes = Annotated[float, Field(gt=0, le=600)]
TableNumber = Annotated[int, Field(ge=1, le=MOST_TABLES, strict=True)]


class LiveOptions(BaseModel):
    """The options that the host can still change during the lesson."""

    model_config = ConfigDict(allow_inf_nan=False)

    advance: Literal["auto", "host"] = Field("auto", description="Who opens each next era.")
    timer: float | None = Field(
        30, gt=0, le=3600, description="Seconds for each question; null for no timer."
    )
    card_seconds: float = Field(0, ge=0, le=600, description="The time between two eras.")
    admit_latecomers: bool = Field(False, description="Latecomers wait until the host admits them.")
    discussion_minutes: float = Field(10, ge=0, le=120, description="Kept free before the bell.")
    writing_minutes: float = Field(3, ge=0, le=120, description="Kept free before the bell.")


class LessonOptions(LiveOptions):
    """The options that a plan keeps just as they were given."""

    title: str = "Lesson"
    game: Literal["economy", "chess"] = "economy"
    pace: float = Field(1, ge=0, le=60, description="The bots' delay in seconds.")
    reading_seconds: float | None = Field(
        None,
        ge=0,
        le=600,
        description="The longest that a table waits for its students to close a title card."
        " With null nothing waits, and an era's first timer is twice as long.",
    )
    play_on: bool = Field(False, description="A table that is done plays on until all are.")
    table_size: int = Field(5, ge=FEWEST_SEATS, le=MOST_SEATS)
    projector_only: bool = Field(
        False, description="The class plays one board in teams, which the host's browser holds."
    )
    nicknames: bool = False
    pause_when_empty: bool = Field(False, description="Pause while no student is connected.")
    seed: int | None = Field(
        None, ge=-(2**63), lt=2**63, description="Table n plays with this plus n - 1."
    )


class BellOptions(BaseModel):
    """The bell belongs to one lesson, and is no part of its plan."""

    bell: AwareDatetime | None = Field(None, description="When the lesson must end; null: none.")
    last_era: str | None = Field(None, description="The last before the bell, if not the plan's.")


class OptionChanges(BellOptions, LiveOptions):
    """What the host changes during a lesson. Only what is given changes."""

    locked: bool | None = Field(None, description="Whether nobody more may join.")
    skip: dict[str, bool] = Field({}, description="Eras still to come: whether to leave each out.")
