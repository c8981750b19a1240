"""What the designers of each era that a class played expected of it, for the debrief."""

from dataclasses import replace

from manyfew.debrief.evidence import Evidence, Expectation
from manyfew.features.design.design import Design
from manyfew.features.lesson.conductor import Conductor


async def with_expectations(conductor: Conductor, facts: Evidence) -> Evidence:
    room = await conductor.find_side_room(Design)
    played = (
        await room.read(lambda design: [Expectation(**e) for e in design.played]) if room else []
    )
    return replace(facts, expectations=played)
