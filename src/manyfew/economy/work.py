"""The working day in play: its start, what each player may see and do, and the pay (W1 to W5)."""

from typing import Any

from manyfew.economy import checks
from manyfew.economy.checks import Refused
from manyfew.economy.day import RATES, Day, Word
from manyfew.economy.ledger import transfer
from manyfew.economy.table import BANK, Player, Table
from manyfew.words import say


def begin(table: Table, plots: dict[int, int], words: dict[int, Word] | None = None) -> Day:
    """Fix the rate, the payers and the receivers as the round starts (W4)."""
    day = table.day = Day(table.era.work_cast(table), table.figures)
    day.id, day.plots, day.words = f"{table.era_index}.{table.round}", plots, words
    if table.recording:
        table.note("day_begun", **day.terms())
    return day


def settle(table: Table, day: Day, **facts: bool) -> None:
    """The bank pays everybody what they keep, and then shares out the take (W5)."""
    table.day, table.last_day = None, day
    day.close([player.seat for player in table.players_in])
    if table.recording:
        table.note("working_day", **day.result(), **facts)
    for player in table.players_in:
        reason = "wage" if day.worked(player.seat) else "plot"
        transfer(table, BANK, player, day.kept(player.seat), reason)
    transfer(table, BANK, table.banker, day.banker_cut, "commission")
    for seat, share in day.shares.items():
        transfer(table, BANK, table.players[seat], share, "take")


def why_not_choose(table: Table, player: Player) -> str | None:
    if table.day is None:
        return say("There is no working day now.")
    is_back_in_time = table.straight_back and player.out != "waiting"
    if player.out and not is_back_in_time:
        return say("A player who is out cannot do that.")
    return None


def why_not_set_rate(table: Table, player: Player) -> str | None:
    """One who set this round's rate, or would set the next, may change their figure."""
    if not table.in_meeting and (why := why_not_choose(table, player)):
        return why
    setters = table.day.cast.setters if table.day else ()
    if player.seat in setters or player.seat in table.era.work_cast(table).setters:
        return None
    return say("You have no say in the rate.")


def read_rate(value: object) -> int:
    if type(value) is not int or value not in RATES:
        raise Refused(
            say("A rate is 0, 25, 50, 75 or 100, not {value}.", value=checks.shown(value))
        )
    return value


def view(table: Table, player: Player | None) -> dict[str, Any] | None:
    """What everybody may see, and with a `player` what only they may."""
    day, last = table.day, table.last_day
    if day is None:
        return None
    public = day.terms() | {"chosen": sorted(day.choices), "last": last and last.result()}
    if player is None:
        return public
    seat, sets_rate = player.seat, not why_not_set_rate(table, player)
    return public | {
        "plot": day.plots.get(seat),
        "choice": day.choices.get(seat),
        "keeps": day.wage - day.gives(seat),
        "can_choose": not why_not_choose(table, player),
        "sets_rate": sets_rate,
        "figure": player.figure if sets_rate else None,
        "brought_in": last.earnings(seat)["got"] if last and seat in last.figures else None,
    }
