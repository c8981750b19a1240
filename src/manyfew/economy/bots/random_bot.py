"""Random legal play: the baseline for the other bots, and the driver of the property tests."""

from typing import Any, Final

from manyfew.economy.bots.bot import Bot, Command
from manyfew.economy.day import RATES, Cast, Day, Word
from manyfew.economy.deeds import ACTIONS
from manyfew.economy.game import Game
from manyfew.economy.luck import Stream
from manyfew.economy.meeting import word_choices
from manyfew.economy.offers import Bundle, Offer
from manyfew.economy.questions import Grant
from manyfew.economy.table import Player, Question, Table
from manyfew.economy.trades import why_not_trade

ONE_IN: Final = 3  # how often it does something before it answers


class RandomBot(Bot):
    def answer(self, game: Game, question: Question) -> Any:
        if question.kind in ("roll", "debt", "meeting"):
            return question.default
        luck, detail = Stream.named(self.seed, question.id), question.detail
        match question.kind:
            case "jail":
                return luck.pick(detail["choices"])
            case "bid":
                return luck.below(2) * luck.below(detail["most"] + 1)
            case "buy" | "seize":
                return detail["cash"] >= detail["price"] and bool(luck.below(2))
            case "keep":
                return luck.shuffled(detail["squares"])[: detail["count"]]
            case "grant":
                choices = [*detail["seats"], *Grant.METHODS]
                return {str(square): luck.pick(choices) for square in detail["squares"]}
        return bool(luck.below(2))

    def rate(self, table: Table, player: Player, day: Day) -> int:
        return Stream.named(self.seed, player.seat, "rate", day.id).pick(RATES)

    def word(self, table: Table, player: Player, cast: Cast) -> Word:
        luck = Stream.named(self.seed, player.seat, "word", table.era_index)
        return luck.pick(word_choices(cast))

    def works(self, table: Table, player: Player, day: Day) -> bool:
        return bool(Stream.named(self.seed, player.seat, "work", day.id).below(2))

    def command(self, game: Game, seat: int) -> Command | None:
        table = game.table
        player = table.players[seat]
        if (table.day or table.in_meeting) and (work := self.work(game, seat)):
            return work
        # Every command changes one of these, so the next draw is a fresh one.
        moment = (table.asked, table.requests.get(seat, 0), len(table.offers), player.cash)
        luck = Stream.named(self.seed, seat, moment)
        for offer in table.offers.values():
            if offer.receiver is player:
                accepts = luck.below(2) and offer.id in game.options(seat)["accept"]
                return {"do": "accept" if accepts else "decline", "offer": offer.id}
        if luck.below(ONE_IN) or not any(each.seat == seat for each in game.questions):
            return None
        options = game.options(seat)
        verbs = [verb for verb in (*ACTIONS, "trade") if options[verb]]
        if not verbs:
            return None
        verb = luck.pick(verbs)
        if verb != "trade":
            return {"do": verb, "square": luck.pick(options[verb])["square"]}
        others = [other for other in table.players_in if other is not player]
        if not others or any(offer.sender is player for offer in table.offers.values()):
            return None
        other = luck.pick(others)
        give, take = _bundle(table, player, luck), _bundle(table, other, luck)
        offer = Offer("", player, other, give, take, sorted(table.mortgaged))
        if not (give or take) or why_not_trade(table, offer):
            return None
        return {"do": "offer", "to": other.seat, "give": give.to_json(), "take": take.to_json()}


def _bundle(table: Table, player: Player, luck: Stream) -> Bundle:
    tradable = [square for square in player.deeds if not table.is_built_on(square)]
    cash = luck.below(2) * luck.below(player.cash + 1)
    deeds = luck.shuffled(tradable)[: luck.below(3)]
    return Bundle(cash, tuple(deeds), luck.below(len(player.jail_cards) + 1))
