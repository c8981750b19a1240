"""A table's draft as it is handed in, and as the class is told of it."""

from dataclasses import dataclass
from typing import Literal, Self

from pydantic import BaseModel, Field, ValidationError

from manyfew.features.workshop.descriptions import checked, compared
from manyfew.lab.trial import as_later_era
from manyfew.rooms import Conflict, Invalid
from manyfew.rooms.problems import explain
from manyfew.store import Json

DRAFT_NAME = "proposal"

Measure = Literal["gini", "total_wealth", "poorest", "bankruptcies"]
Verdict = Literal["waiting", "approved", "returned"]


class Prediction(BaseModel):
    text: str = Field("", max_length=400)
    claims: dict[Measure, Literal["lower", "same", "higher"]] = {}


@dataclass
class Proposal:
    """A draft as it was handed in. Later edits do not reach it, so an approval is of this text."""

    document: Json
    original: Json
    prediction: Json
    version: int
    """Of the draft."""
    verdict: Verdict = "waiting"
    note: str = ""
    """From the teacher to the table."""

    @classmethod
    def of(cls, draft: Json | None, original: Json, version: int) -> Self:
        if draft is None:
            raise Conflict("Your table has no draft yet.")
        try:
            prediction = Prediction.model_validate(draft["prediction"])
        except ValidationError as error:
            raise Invalid(explain(error.errors())) from None
        if not prediction.claims:
            raise Invalid("Say first what you expect to happen.", code="no_prediction")
        era = as_later_era(checked(draft["era"]), DRAFT_NAME)
        return cls(era.to_json(), original, prediction.model_dump(), version)

    def told(self, team: int) -> Json:
        facts = {"team": team, "version": self.version, "prediction": self.prediction}
        return facts | compared(checked(self.document), checked(self.original))
