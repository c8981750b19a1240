"""What each role of an era is trying to do, in one line. The lines are ours, not printed rules."""

from manyfew.economy.voice import Voice
from manyfew.words import say


def generated_goals(voice: Voice, *, has_office: bool) -> dict[str, str]:
    """A line for each role's id, or for "all", and for a "banker" whose office brings anything."""
    usual = say("End this era with more than you began with.")
    if any(role["favoured"] for role in voice.roles.values()):
        usual = say("The rules favour others. Stay in the game, and keep what you can.")
    elif cap := voice.rules["cap"]:
        usual = say("Stay in the game on {cap} or less.", cap=voice.money(cap))
    favoured = say("The rules favour you. Decide how far to use that.")
    goals = {name: favoured if role["favoured"] else usual for name, role in voice.roles.items()}
    office = {"banker": say("Your office has powers. Decide whom they will serve.")}
    return {**(goals or {"all": usual}), **(office if has_office else {})}
