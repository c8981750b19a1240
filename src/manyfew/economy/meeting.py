"""The table meeting: payers give their word on the next working day (house rules T1 to T4)."""

from typing import Any, Final

from manyfew.economy import checks
from manyfew.economy.checks import Refused
from manyfew.economy.day import NEVER, RATES, Cast, Day, Word, by_seat
from manyfew.economy.questions import Meeting
from manyfew.economy.table import Asking, Player, Table
from manyfew.words import say

DAYS_BEFORE: Final = 2
"""How many of an era's working days come before its meeting."""


def hold(table: Table) -> Asking[dict[int, Word]]:
    """Stop the board until everyone who is in is done. Gives their words, by seat."""
    table.in_meeting, table.words = True, {}
    _note(table, "meeting_opened", "payers", "setters", "fixed", "figures", "rate")
    yield [Meeting(table, player, {}) for player in table.players_in]
    table.in_meeting = False
    table.requests.clear()
    _note(table, "meeting_closed", "words", "figures", "rate")
    return table.words


def possible_payers(cast: Cast) -> list[int]:
    """The seats that may have to pay. Where setters bid for the take, any who can be outbid may."""
    sure_to_win = cast.setters if cast.winners_receive and len(cast.setters) == 1 else ()
    spared = cast.receivers + sure_to_win if cast.others_pay else cast.seats
    return [seat for seat in cast.seats if seat in cast.payers or seat not in spared]


def word_choices(cast: Cast) -> list[Word]:
    """The words that a payer can give. A fixed rate leaves only yes and no (T2)."""
    return [cast.fixed_rate, NEVER] if cast.rate_is == "fixed" else [*RATES, NEVER]


def read_word(cast: Cast, value: object) -> Word:
    choices = word_choices(cast)
    for word in choices:
        if type(value) is type(word) and value == word:
            return word
    listed = ", ".join(map(str, choices))
    raise Refused(
        say("Your word is one of {words}, not {value}.", words=listed, value=checks.shown(value))
    )


def give_word(table: Table, player: Player, value: object) -> None:
    """Give or change a payer's word, for all to see. None takes it back."""
    if not table.in_meeting:
        raise Refused(say("There is no meeting now."))
    cast = table.era.work_cast(table)
    if player.seat not in possible_payers(cast):
        raise Refused(say("Only those who pay the rate give their word."))
    word = None if value is None else read_word(cast, value)
    if word == table.words.get(player.seat):
        return
    if word is None:
        del table.words[player.seat]
    else:
        table.words[player.seat] = word
    table.note("word", seat=player.seat, word=word)


def view(table: Table) -> dict[str, Any]:
    """What everybody sees during the meeting (T3)."""
    cast = table.era.work_cast(table)
    day = Day(cast, table.figures)
    return {
        "payers": possible_payers(cast),
        "setters": list(cast.setters),
        "fixed": cast.rate_is == "fixed",
        "figures": by_seat(day.figures, "figure"),
        "rate": day.rate,  # what the figures would make
        "choices": word_choices(cast),
        "words": by_seat(table.words, "word"),
        "last": table.last_day and table.last_day.result(),
    }


def _note(table: Table, kind: str, *keys: str) -> None:
    if table.recording:
        seen = view(table)
        table.note(kind, **{key: seen[key] for key in keys})
