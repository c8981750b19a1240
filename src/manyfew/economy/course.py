"""The course of a game: rounds, and the changes of era (E1 to E4)."""

from collections.abc import Callable
from typing import Final

from manyfew.economy import commands, meeting, work
from manyfew.economy.board import GO
from manyfew.economy.day import Word
from manyfew.economy.eras.roles import roll_off
from manyfew.economy.eras.standard import Era
from manyfew.economy.ledger import return_jail_cards, transfer
from manyfew.economy.luck import Luck
from manyfew.economy.settings import Settings
from manyfew.economy.table import BANK, Asking, Player, Table
from manyfew.economy.turn import free, take_turn

FEWEST_IN: Final = 2
STRAIGHT_BACK_CASH: Final = 50


class Course:
    """Takes a table through the eras of its settings."""

    def __init__(self, players: list[Player], settings: Settings, luck: Luck, index: int = 0):
        self.settings = settings
        self.works = settings.work
        self.table = Table(players, settings.era(index), luck, settings.wording)
        self.table.era_index, self.table.playing = index, settings.playing(index)
        self.table.straight_back = settings.comeback == "next-round"
        self.table.real_dice = settings.real_dice

    def start(self) -> None:
        """Deal the purses, and roll for who starts."""
        table = self.table
        table.era.start_game(table)
        table.next_seat = table.turn = roll_off(table, table.players, "start")[0].seat
        table.note_roles()
        table.note_standings("start")

    def play(self, checkpoint: Callable[[], None]) -> Asking[None]:
        """Play on to a gate or the end. At each `checkpoint` the table says what comes next."""
        table = self.table
        while True:
            # Nobody can save a game while bots play it alone.
            if table.recording and not (table.autopilots and table.stage == "turns"):
                checkpoint()
            if table.stage == "turns":
                if why := self._why_era_ends():
                    self._close_era(why)
                    continue
                if self.works and table.day is None:
                    words = (yield from meeting.hold(table)) if self._meeting_is_due else None
                    if table.ending:
                        continue
                    self._begin_day(words)
                table.round = table.rounds_played + 1
                if not (player := table.players[table.next_seat]).out:  # spares a generator
                    yield from take_turn(table, player)
                table.next_seat = (table.next_seat + 1) % len(table.players)
                if table.requests or table.offers or table.petition:
                    commands.tidy(table)
                if table.next_seat == table.first_seat:
                    yield from self._end_round()
            elif table.stage == "new":
                yield from self.open_era(table.era, self.settings.dice[0])
            elif table.stage != "opening":
                return
            elif (index := self._next_era_index()) is None:
                self._finish()
            else:
                table.era_index, table.playing = index, self.settings.playing(index)
                yield from self.open_era(self.settings.era(index), self.settings.dice[index])

    @property
    def rounds_done(self) -> bool:
        rounds = self.settings.rounds[self.table.era_index]
        return rounds is not None and self.table.rounds_played >= rounds

    def _why_era_ends(self) -> str | None:
        table = self.table
        if len(table.players_in) < FEWEST_IN and not table.straight_back:  # B2
            return "too_few"
        if table.ending:
            return "host"
        if table.next_seat == table.first_seat and self.rounds_done and not self.settings.play_on:
            return "rounds"
        return None

    @property
    def _meeting_is_due(self) -> bool:
        """Whether the round about to start waits for the era's meeting (T1)."""
        is_time = self.table.rounds_played == meeting.DAYS_BEFORE
        return self.settings.meeting and is_time and not self.rounds_done

    def _begin_day(self, words: dict[int, Word] | None) -> None:
        table = self.table
        table.round = table.rounds_played + 1
        dice, seats = self.settings.dice[table.era_index], len(table.players)
        plots = table.luck.plots(dice, table.round, seats, table.era.work.plots)
        playing = [player.seat for player in table.players if player.out != "waiting"]
        work.begin(table, {seat: plots[seat] for seat in playing}, words)

    def _end_round(self) -> Asking[None]:
        table = self.table
        if table.era.dues:
            yield from table.era.round_dues(table)
            commands.tidy(table)
        if table.straight_back:
            self.bring_straight_back()
        if table.day:
            work.settle(table, table.day)
        table.rounds_played += 1
        if table.recording:
            table.note_standings("round")

    def bring_straight_back(self) -> None:
        """Whoever is out returns in the same role, or their heir does. A latecomer waits (B1)."""
        for player in self.table.players:
            if player.out and player.out != "waiting":
                self._bring_back(player, STRAIGHT_BACK_CASH, heir=player.out == "dead")

    def _bring_back(self, player: Player, cash: int, **facts: bool) -> None:
        self.table.set_out(player, None)
        player.at = GO
        self.table.note("comeback", seat=player.seat, **facts)
        transfer(self.table, BANK, player, cash, "comeback")

    def _close_era(self, why: str) -> None:
        table = self.table
        if table.day:  # the round is cut short, but everyone has been offered the day's pay
            if table.straight_back:
                self.bring_straight_back()
            work.settle(table, table.day, cut_short=True)
        table.stage = "gate" if self.settings.gated else "opening"
        table.ending = False
        table.last_day = None
        commands.tidy(table)
        table.note_standings("close")
        table.note("era_closed", index=table.era_index, why=why, rounds=table.round)
        if self.is_deserted or self._next_era_index() is None:
            self._finish()

    @property
    def is_deserted(self) -> bool:
        """Whether too few are in, and nobody will come back."""
        return len(self.table.players_in) < FEWEST_IN and self.settings.comeback == "never"

    def _next_era_index(self) -> int | None:
        keys = self.settings.era_keys
        later = range(self.table.era_index + 1, len(keys))
        return next((index for index in later if keys[index] not in self.table.skipped), None)

    def _finish(self) -> None:
        table = self.table
        table.stage = "finished"
        for player in table.players:
            player.table = None  # leaving the cycle to the collector would cost simulations 3%
        if not table.recording:
            return
        worths = [player.net_worth for player in table.players]
        places = [1 + sum(other > worth for other in worths) for worth in worths]
        table.note(
            "finished",
            ranking=sorted(range(len(places)), key=places.__getitem__),
            places=places,
            winners=[seat for seat, place in enumerate(places) if place == 1],
        )

    def open_era(self, era: Era, dice: str) -> Asking[None]:
        table = self.table
        changing = table.stage != "new"
        state_held = table.era.state_deeds if changing else frozenset()
        table.stage = "opening"
        table.era = era
        table.round = table.rounds_played = 0
        table.turn = table.first_seat = table.next_seat
        for player in table.players:
            player.table = table
            player.start_era()
        table.note("era_opened", index=table.era_index)
        table.note_standings("before_opening")
        if changing:
            for player in table.players:
                self._start_afresh(player)
            table.banker = table.starting_with(table.banker.seat)[0]
            table.note_roles()
        if table.recording:
            _note_state_holdings(table, state_held)
        table.luck.start_era(dice, era.telling_cards if self.settings.telling_cards else ())
        yield from era.open(table) or ()
        table.note_standings("after_opening")
        table.stage = "turns"

    def _start_afresh(self, player: Player) -> None:
        """Roles end, prisoners are freed, lost turns forgiven, and those out come back (E2)."""
        table = self.table
        player.rank = player.group = None
        player.skips = 0
        return_jail_cards(table, player, len(player.jail_cards), "returned")
        if player.jail:
            free(table, player, "amnesty")
        if player.out == "waiting" or (player.out and self.settings.comeback != "never"):
            self._bring_back(player, table.era.comeback_cash)


def _note_state_holdings(table: Table, held_before: frozenset[int]) -> None:
    """Whether the state or the market has an unowned deed follows from the era alone (E3)."""
    for square in sorted(held_before ^ table.era.state_deeds):
        if not table.owners[square]:
            was_held = square in held_before
            source, to = ("state", "market") if was_held else ("market", "state")
            reason = "release" if was_held else "confiscation"
            table.note("deed", square=square, **{"from": source, "to": to}, reason=reason)
