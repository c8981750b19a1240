"""Who sets the working day's rate in an era, who pays it and who receives it (W3, W4)."""

from collections.abc import Mapping
from typing import Any, Final

from manyfew.economy.day import Cast
from manyfew.economy.parties import EACH_PLAYER, Party
from manyfew.economy.table import Table

PLOT_STEP: Final = 5


class WorkTerms:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.plots = tuple(range(data["plot_least"], data["plot_most"] + 1, PLOT_STEP))
        self.setters = Party([] if data["rate_is"] == "fixed" else data["setters"])
        self.payers, self.receivers = Party(data["payers"]), Party(data["receivers"])
        self.data = data

    def cast(self, table: Table) -> Cast:
        def seats(party: Party) -> tuple[int, ...]:
            return tuple([player.seat for player in party.find(table, table.banker)])

        return Cast(
            wage=self.data["wage"],
            yields=self.plots,
            rate_is=self.data["rate_is"],
            fixed_rate=self.data["rate"],
            banker_percent=self.data["banker_percent"],
            winners_receive="winners" in self.receivers.words,
            others_pay="others" in self.payers.words,
            banker=table.banker.seat,
            seats=seats(EACH_PLAYER),
            setters=seats(self.setters),
            payers=seats(self.payers),
            receivers=seats(self.receivers),
        )
