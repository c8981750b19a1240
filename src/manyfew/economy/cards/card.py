"""A card, and its effects. An effect carries its own words, so a card never says one thing and
does another."""

from collections.abc import Callable
from typing import NamedTuple

from manyfew.economy.parties import Party
from manyfew.economy.table import Asking, Player, Table
from manyfew.economy.voice import Voice
from manyfew.words import Message, clause, say, sentences

Act = Callable[[Table, Player], Asking[None] | None]


class Effect(NamedTuple):
    """One thing that a card does. `act` takes the table and whoever drew. It is a generator if it
    may ask questions."""

    words: Callable[[Voice], str]
    act: Act


class Card:
    """One card of an era. `story` gives the era's reason. With no effect, nothing happens."""

    def __init__(self, story: str, *effects: Effect) -> None:
        self.story = story
        self.effects = effects

    def text(self, voice: Voice) -> str:
        words = [effect.words(voice) for effect in self.effects] or [say("Nothing happens.")]
        return sentences(voice.text(self.story), *words)


def only_if(party: Party, effect: Effect) -> Effect:
    def words(voice: Voice) -> str:
        said = effect.words(voice)
        then = clause(said) if isinstance(said, Message) else said
        return say("If you are {who}, {then}", who=voice.one(party.words), then=then)

    def act(table: Table, player: Player) -> Asking[None] | None:
        return effect.act(table, player) if party.has(table, player) else None

    return Effect(words, act)


def while_in(words: Callable[[Voice], str], act: Act) -> Effect:
    """An effect on whoever drew, which lapses if an earlier one has put them out."""
    return Effect(words, lambda table, player: None if player.out else act(table, player))
