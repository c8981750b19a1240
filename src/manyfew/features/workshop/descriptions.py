"""An era as the workshop's pages show it: its card, its sentences, and what was changed."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from manyfew.economy import (
    EraDocument,
    EraError,
    built_in_eras,
    check_era,
    era_fields,
    era_info,
    read_era,
)
from manyfew.economy.documents.prose import ours
from manyfew.files import decode
from manyfew.rooms import Invalid
from manyfew.store import Json
from manyfew.words import Message, say

CARD = (
    *("name", "title", "aim", "colour", "colour_soft", "emblem"),
    *("only_first", "sensitive", "source", "lead"),
)
KEY_RULES = tomllib.loads(files(__package__).joinpath("key_rules.toml").read_text("utf-8"))


def checked(era: object) -> EraDocument:
    try:
        return check_era(era)
    except EraError as error:
        raise Invalid(str(error), code="bad_era") from None


def examined(draft: Json) -> Json:
    """The complete `era` as `described` tells of it, or else its `fault`."""
    try:
        era = check_era(draft)
    except EraError as error:
        return {"fault": {"field": error.field, "problem": error.problem, "cure": error.cure}}
    return {"era": era.to_json()} | described(era)


def check_saved(body: Json) -> Json:
    """An era in a teacher's library: the `era`, and the `original` that it was copied from."""
    if not isinstance(body.get("era"), dict):
        body = {"era": body}  # a bare document
    era = checked(body["era"])
    original = checked(body["original"]) if "original" in body else original_of(era)
    return {"era": era.to_json(), "original": original.to_json()}


def original_of(era: EraDocument) -> EraDocument:
    """The era that this one was likely copied from: a shipped one with its dice, or itself."""
    shipped: list[EraDocument] = [compiled.document for compiled in built_in_eras().values()]
    kin = [document for document in shipped if document["dice"] == era["dice"]]
    return max(kin, key=lambda other: sum(other.get(key) == era[key] for key in era), default=era)


@cache
def shipped_cards() -> list[Json]:
    return [_card(era_info(name)) for name in built_in_eras()]


def described(era: EraDocument) -> Json:
    """An era's card, and in `rules` a sentence for each rule, with its `path` in the document.

    `key_rules` are the paths of those that matter most.
    `wording` has the shipped eras' texts that it holds, for the forms to show translated.
    """
    info = era_info(era)
    cards = {card["id"]: card for deck in info["cards"].values() for card in deck}
    rules = [{key: rule[key] for key in ("path", "section", "text")} for rule in info["rules"]]
    rules += [
        {"path": f"cards.{id}", "section": "cards", "title": card["title"], "text": card["text"]}
        for id, card in cards.items()
    ]
    texts = _texts(era.to_json())
    wording = {text: said for text in texts if isinstance(said := ours(text), Message)}
    usual = KEY_RULES.get(era["dice"]) or next(iter(KEY_RULES.values()))
    key_rules = KEY_RULES.get(era["name"], usual)
    return {"card": _card(info), "rules": rules, "wording": wording, "key_rules": key_rules}


def compared(era: EraDocument, original: EraDocument) -> Json:
    """The sentences that are `new` and `gone`, and all the `words` that its authors typed."""
    now, before = described(era), described(original)
    said, unsaid = ([_sentence(rule) for rule in one["rules"]] for one in (now, before))
    known = {*_texts(original.to_json()), *_our_words(), era["colour"]}
    return {
        "card": now["card"],
        "original": before["card"]["title"],
        "new": [text for text in dict.fromkeys(said) if text not in unsaid],
        "gone": [text for text in dict.fromkeys(unsaid) if text not in said],
        "words": [text for text in dict.fromkeys(_texts(era.to_json())) if text not in known],
    }


def _card(info: Json) -> Json:
    return {key: info[key] for key in CARD}


def _sentence(rule: Json) -> str:
    if "title" in rule:
        return say("The card “{title}”: {text}", title=rule["title"], text=rule["text"])
    text: str = rule["text"]
    return text


@cache
def _our_words() -> set[str]:
    """The forms' own choices and defaults."""
    return set(_texts(era_fields()))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)


def read_era_file(data: bytes) -> Json:
    """The era in a TOML or JSON file, and the shipped era that it began as."""
    try:
        era = read_era(decode(data))
    except ValueError as error:
        refusal = say("That file cannot be used: {cause}", cause=str(error))
        raise Invalid(refusal, code="bad_era") from None
    return {"era": era.to_json(), "original": original_of(era).to_json()}
