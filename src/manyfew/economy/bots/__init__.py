"""Computer players. A bot keeps no memory: what it does follows from the game and its seed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

from manyfew.economy import checks
from manyfew.economy.bots.bot import Bot
from manyfew.economy.bots.random_bot import RandomBot
from manyfew.economy.bots.temperaments import FairMinded, SelfInterested
from manyfew.economy.events import Event
from manyfew.economy.game import Game
from manyfew.economy.questions import Roll
from manyfew.economy.settings import Settings
from manyfew.words import say

__all__ = ["TEMPERAMENTS", "Bot", "make_bot", "play_game", "play_out", "played", "work_commands"]

A_STYLE: Final = say("A bot's style")
TEMPERAMENTS: Final[dict[str, type[Bot]]] = {
    "self-interested": SelfInterested,
    "fair-minded": FairMinded,
    "random": RandomBot,
}


def make_bot(temperament: str = "self-interested", seed: int = 0) -> Bot:
    return TEMPERAMENTS[checks.one_of(temperament, A_STYLE, TEMPERAMENTS)](seed)


def play_out(game: Game, bots: list[Bot]) -> None:
    """Let a bot for each seat play until the game waits at a gate or is over."""
    table, offers, day = game.table, game.table.offers, None
    while game.open_questions or table.petition:
        if table.day is not day:
            day = table.day
            for seat, bot in enumerate(bots):
                work_commands(game, seat, bot)
        question = table.petition or game.open_questions[0]
        seat = question.seat
        bot = bots[seat]
        if command := bot.command(game, seat):
            game.carry_out(question.player, command)
        elif not (offers and _reply_to_an_offer(game, bots)):
            game.answer_open(question, type(question) is Roll or bot.answer(game, question))


def work_commands(game: Game, seat: int, bot: Bot) -> None:
    """Let the bot make this seat's remaining choices for the working day or the meeting."""
    while command := bot.work(game, seat):
        game.carry_out(game.table.players[seat], command)
        if command["do"] == "work":  # that comes last
            break


def _reply_to_an_offer(game: Game, bots: list[Bot]) -> bool:
    for offer in game.table.offers.values():
        seat = offer.receiver.seat
        if command := bots[seat].command(game, seat):
            game.carry_out(offer.receiver, command)
            return True
    return False


def play_game(
    settings: Settings, seed: int, temperaments: Sequence[str], **options: Any
) -> list[Event]:
    """The events of the game that is `played` with these arguments."""
    return played(settings, seed, temperaments, **options).take_events()


def played(settings: Settings, seed: int, temperaments: Sequence[str], **options: Any) -> Game:
    """One whole game, with a bot of each temperament in seat order. The `options` are those of
    `Game`: `classes` and `record`. Gates are passed, and every era lasts its rounds."""
    if None in settings.rounds:
        raise ValueError("A game of bots needs a number of rounds for every era.")
    if settings.gated or settings.play_on:
        settings = replace(settings, gated=False, play_on=False)
    names = [f"Bot {seat + 1}" for seat in range(len(temperaments))]
    game = Game(names, settings, seed, **options)
    bots = [make_bot(temperament, seed) for temperament in temperaments]
    game.table.autopilots = list(bots)
    play_out(game, bots)
    game.table.autopilots = []
    return game
