"""What the designers of each era that a class played expected of it, for the debrief."""

from dataclasses import replace

from manyfew.debrief.evidence import Evidence, Expectation
from manyfew.features.design.design import Design
from manyfew.features.lesson.conductor import Conductor


async def with_expectations(conductor: Conductor, facts: Evidence) -> Evidence:
    if not (room := await conductor.find_side_room(Design)):
        return facts
    played = await room.read(lambda design: [Expectation(**era) for era in design.played])
    return replace(facts, expectations=played)
