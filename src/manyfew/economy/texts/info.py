"""All that pages and the debrief need to know of an era, as plain data."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final

from manyfew.economy import checks
from manyfew.economy.board import BOARD
from manyfew.economy.day import RATES
from manyfew.economy.documents.document import STANDARD
from manyfew.economy.documents.library import DOCUMENTS, SHEETS
from manyfew.economy.documents.prose import ours
from manyfew.economy.documents.schema import SECTIONS
from manyfew.economy.eras import built_in_eras, check_era, compile_era
from manyfew.economy.eras.standard import Era
from manyfew.economy.events import REASONS
from manyfew.economy.luck import DECKS
from manyfew.economy.settings import Settings
from manyfew.economy.texts import facts, money, people, working_day
from manyfew.economy.texts.goals import generated_goals
from manyfew.economy.texts.rule import Rule
from manyfew.economy.voice import Voice
from manyfew.economy.words import DOLLAR, Wording, affixes
from manyfew.words import say, sentences

WRITERS: Final = (
    *(people.roles, people.opening, money.rent, money.levies, money.money),
    *(people.rights, people.jail, working_day.work),
)
SECTION_OF: Final = {key: name for name, section in SECTIONS.items() for key in section.fields}
LEAD_LINES: Final = 3
# What these squares do in every era, before its own rules.
SQUARES: Final = {
    "go": [say("Passing Go counts as much as landing on it.")],
    "chance": [say("Draw a card. Each era has its own.")],
    "chest": [say("Draw a card. Each era has its own.")],
    "jail": [say("Landing here is only a visit.")],
    "go_to_jail": [say("Go straight to jail, with no salary.")],
}
# By a role's place. They carry white text, and differ to the colour-blind.
CLASS_COLOURS: Final = ("#6a2fa0", "#087784", "#b8431f", "#946600")
GROUP_COLOURS: Final = ("#1d4640", "#b8431f", "#1f5fbf", "#946600")
PAPER: Final = "#fbf5ea"


def era_info(
    name: str | Mapping[str, Any],
    group_names: tuple[str, str] | None = None,
    *,
    streets: Any = (),
    currency: str = DOLLAR,
) -> dict[str, Any]:
    """An era in words and figures, from a built-in era's name or a document."""
    if isinstance(name, Mapping):
        era = compile_era(check_era(name))
    else:
        known = built_in_eras()
        era = known[checks.one_of(name, say("An era"), known)]
    return _info(era, Settings(group_names=group_names, streets=streets, currency=currency).wording)


def era_infos(settings: Settings) -> dict[str, dict[str, Any]]:
    """The `era_info` of each place in a game's sequence, by its key, in that game's words."""
    infos = {}
    for index, key in enumerate(settings.era_keys):
        era, playing = settings.era(index), settings.playing(index)
        again = say("{title} ({playing})", title=era.title, playing=playing)
        names = {"key": key, "label": era.title if playing == 1 else again}
        infos[key] = _info(era, settings.wording) | names
    return infos


def _info(era: Era, wording: Wording) -> dict[str, Any]:
    voice, data = era.voice(wording), era.rules
    rules = _rules(voice)
    standard = {rule.text for rule in _rules(compile_era(STANDARD).voice(wording))}
    printed = [rule for rule in rules if rule.path != "work"]
    own = [rule for rule in printed if rule.text not in standard]
    weightiest = sorted(printed, key=lambda rule: (rule.text in standard, -rule.weight))
    lead = _texts(weightiest[:LEAD_LINES])
    summary = [voice.text(line) for line in era.different]
    is_built_in = era.document == DOCUMENTS.get(era.name)
    sheet = SHEETS.get(era.name, {}) if is_built_in else {}
    lines = _sheet(voice, sheet, printed) if sheet else _plain_sheet(summary or _texts(own))
    return {
        "name": era.name,
        "title": era.title,
        "source": "printed" if sheet else "ours" if is_built_in else "custom",
        "aim": voice.text(era.aim),
        "description": voice.text(sheet.get("description", era.aim)),
        "goals": {who: voice.text(goal) for who, goal in sheet.get("goals", {}).items()}
        or generated_goals(voice, has_office=facts.has_office(era)),
        "note": voice.text(data["note"]),
        "questions": [voice.text(question) for question in data["questions"]],
        "colour": data["colour"],
        "colour_soft": _tint(data["colour"]),
        "emblem": data["emblem"],
        "sensitive": era.sensitive,
        "only_first": era.only_first,
        "currency": dict(zip(("before", "after"), affixes(wording.currency), strict=True)),
        "pot": {
            "name": ours(data["pot_name"]),
            "the": voice.one("pot"),
            "used": money.has_pot(data),
        },
        "banker_title": era.banker_title,
        **_people(era, voice, rules),
        "cap": era.cap or None,
        "features": facts.features(era),
        "numbers": facts.numbers(era),
        "lead": summary[:LEAD_LINES] or lead,
        "different": summary or _texts(own) or lead,
        "rules": [
            {
                "path": rule.path,
                "section": SECTION_OF[rule.path.partition(".")[0]],
                "text": rule.text,
                "standard": rule.text in standard,
            }
            for rule in rules
        ],
        "sheet": list(lines),
        "card_ruling": voice.text(sheet.get("card_ruling", "")),
        **_squares(rules),
        "reasons": REASONS | {due.reason: ours(due.label) for due in era.dues},
        "work": {
            "wage": data["work"]["wage"],
            "plots": list(era.work.plots),
            "rates": list(RATES),
            "rate_is": data["work"]["rate_is"],
            "rules": _texts(rule for rule in rules if rule.path == "work"),
        },
        "cards": {
            deck: [_card(era, voice, card) | {"copies": n} for card, n in Counter(cards).items()]
            for deck, cards in DECKS.items()
        },
    }


def _rules(voice: Voice) -> list[Rule]:
    return [rule for write in WRITERS for rule in write(voice)]


def _texts(rules: Iterable[Rule]) -> list[str]:
    return [rule.text for rule in rules]


def _people(era: Era, voice: Voice, rules: list[Rule]) -> dict[str, Any]:
    colours = CLASS_COLOURS if era.has_classes else GROUP_COLOURS
    return {
        "roles_field": "class" if era.has_classes else "group" if era.has_groups else None,
        "groups": {role: ours(voice.roles[role]["plural"]) for role in era.role_ids["group"]},
        "roles": [
            {
                **{key: role.get(key) for key in ("id", "favoured", "purse")},
                "name": ours(role["name"]),
                "plural": ours(role["plural"]),
                "each": voice.each(name),
                "one": voice.one(name),
                "all": voice.all(name),
                "sole": name in voice.sole,
                "colour": colour,
                "not_free": _texts(rule for rule in rules if name in rule.binds),
            }
            for (name, role), colour in zip(voice.roles.items(), colours, strict=False)
        ],
        "not_free": _texts(rule for rule in rules if set(rule.binds) - voice.roles.keys()),
        "office": {
            "title": era.banker_title,
            "the": voice.one("banker"),
            "role": None if era.banker_role.is_everyone else era.banker_role.word,
            "commission_percent": era.commission_percent,
            "commission_on": era.commission_on,
            "bribe": era.bribe,
            "immune": "banker" in era.jail_immune.words,
            "exempt": bool(era.cap) and "banker" in era.cap_exempt.words,
            "hands_out": any(step["do"] == "hand_out" for step in era.rules["opening"]),
            "powerful": facts.has_office(era),
            "rules": _texts(rule for rule in rules if rule.office),
        },
    }


def _sheet(voice: Voice, sheet: Mapping[str, Any], rules: list[Rule]) -> Iterator[dict[str, str]]:
    """A printed era's sentences, gathered under the printed numbers."""
    for number, entry in sheet["rules"].items():
        said = [rule.text for path in entry.get("says", ()) for rule in rules if rule.path == path]
        text = sentences(*said, voice.text(entry.get("adds", "")))
        yield {"id": number, "text": text, "ruling": voice.text(entry.get("ruling", ""))}


def _plain_sheet(texts: list[str]) -> Iterator[dict[str, str]]:
    for text in texts or [say("The standard rules apply.")]:
        yield {"id": "", "text": text, "ruling": ""}


def _squares(rules: list[Rule]) -> dict[str, Any]:
    def about(square: str | int) -> list[str]:
        return _texts(rule for rule in rules if square in rule.squares)

    kinds = dict.fromkeys(square.kind for square in BOARD)
    single = sorted({each for rule in rules for each in rule.squares if isinstance(each, int)})
    return {
        "squares": {kind: [*SQUARES.get(kind, ()), *about(kind)] for kind in kinds},
        "square_notes": {str(square): about(square) for square in single},
    }


def _card(era: Era, voice: Voice, name: str) -> dict[str, Any]:
    card = era.rules["cards"][name]
    # One with no title is named after where it leads, or else where the standard card does.
    effects = [*card["effects"], *STANDARD["cards"][name]["effects"]] if not card["title"] else []
    places = [voice.square(effect["square"]) for effect in effects if effect["do"] == "advance"]
    title = ours(card["title"]) or next(iter(places), say("Card"))
    return {"id": name, "title": title, "text": era.cards[name].text(voice)}


def _tint(colour: str) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(PAPER[1:]), strict=True)
    return "#" + bytes(round(0.11 * ink + 0.89 * paper) for ink, paper in pairs).hex()
