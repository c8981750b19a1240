"""Sentences about roles, the opening, rights and jail."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from manyfew.economy.eras.rights import building_ban
from manyfew.economy.texts.rule import DEEDS, Rule
from manyfew.economy.voice import Voice
from manyfew.words import listing, say, say_count

SEATS: Final = {
    "one": say("one player"),
    "two": say("two players"),
    "third": say("a third of the table, rounded up"),
    "half": say("half of the table, rounded up"),
    "rest": say("the rest"),
}
ALL: Final[dict[str, str]] = {
    "essentials": say("all railroads and utilities"),
    "streets": say("all streets"),
    "all": say("all deeds"),
}
ALL_OWNED: Final[dict[str, str]] = {
    "essentials": say("all owned railroads and utilities"),
    "streets": say("all owned streets"),
    "all": say("all owned deeds"),
}


def roles(voice: Voice) -> Iterator[Rule]:
    rules, money = voice.rules, voice.money
    banker = voice.one("banker")
    if voice.roles:
        cast = voice.one(list(voice.roles))
        seats = [role["seats"] for role in rules["roles"][:-1]] + ["rest"]
        counts = listing(
            say("{who} ({how_many})", who=voice.all(role), how_many=SEATS[count])
            for role, count in zip(voice.roles, seats, strict=True)
        )
        if voice.by_lot:
            dealt = say("Roles are dealt by lot: each player is {cast}.", cast=cast)
            listed = say("The roles are {roles}.", roles=counts)
        else:
            dealt = say("The dice decide your birth: {cast}.", cast=cast)
            listed = say("From the highest roll down, the roles are {roles}.", roles=counts)
        yield from (Rule("roles", dealt, 10), Rule("roles", listed))
    else:
        yield Rule("roles", say("There are no classes or groups."), 5)
    for index, role in enumerate(rules["roles"]):
        if text := _endowment(voice, role):
            yield Rule(f"roles.{index}", text, 5)
    if rules["banker_role"] != "all":
        holder = voice.one(rules["banker_role"])
        yield Rule("banker_role", say("{banker} must be {who}.", banker=banker, who=holder))
    if rules["banker_title"] != "Banker":
        yield Rule("banker_title", say("The Banker is now {banker}.", banker=banker))
    if voice.by_lot or any("purse" not in role for role in rules["roles"]) or not voice.roles:
        cash = money(rules["purse"])
        text = say("A game that opens in this era deals {cash} to each player.", cash=cash)
        yield Rule("purse", text)
    cash = money(rules["comeback_cash"])
    text = say("As this era opens, whoever is out comes back with {cash}.", cash=cash)
    yield Rule("comeback_cash", text)


def _endowment(voice: Voice, role: Mapping[str, Any]) -> str:
    who = voice.each(role["id"])
    if "purse" not in role:
        together = voice.all(role["id"])
        return role["essentials"] and say("Every railroad and utility goes to {who}.", who=together)
    terms = {"who": who, "cash": voice.money(role["purse"])}
    if not role["essentials"]:
        return say("{who} starts with {cash}.", **terms)
    if role["id"] in voice.sole:
        return say("{who} starts with {cash}, and every railroad and utility.", **terms)
    return say("{who} starts with {cash}, and a share of the railroads and utilities.", **terms)


def opening(voice: Voice) -> Iterator[Rule]:
    for index, step in enumerate(voice.rules["opening"]):
        text, weight = _step(voice, step)
        yield Rule(f"opening.{index}", text, weight, office=step["do"] == "hand_out")
    if not voice.rules["opening"] and not voice.roles:
        yield Rule("opening", say("Everyone keeps the money and deeds that they came with."), 5)


def _step(voice: Voice, step: Mapping[str, Any]) -> tuple[str, int]:
    match step["do"]:
        case "pool":
            return say("At the opening all cash is pooled, and split equally."), 9
        case "give":
            terms = {"who": voice.each(step["who"]), "amount": voice.money(step["amount"])}
            return say("At the opening the government gives {amount} to {who}.", **terms), 6
        case "take_pot":
            return say("At the opening the government takes {pot}.", pot=voice.one("pot")), 1
        case "raze":
            return say("At the opening all buildings are pulled down."), 6
        case "level_streets":
            return say(
                "At the opening streets are dealt so that everyone has as many. Those with more"
                " choose which to keep."
            ), 8
        case "hand_out":
            return say(
                "At the opening {banker} hands out the unowned railroads and utilities at will.",
                banker=voice.one("banker"),
            ), 8
        case "deal":
            return _deal(voice, step), 6
    return _nationalise(voice, step), 8


def _deal(voice: Voice, step: Mapping[str, Any]) -> str:
    deeds, shares = (ALL if step["unowned"] else ALL_OWNED)[step["deeds"]], step["shares"]
    if len(shares) == 1:
        who = voice.all(shares[0]["who"])
        return say("At the opening {deeds} are dealt equally to {who}.", deeds=deeds, who=who)
    hands = listing(
        say("{count} to {who}", count=share["weight"], who=voice.each(share["who"]))
        for share in shares
    )
    terms = {"deeds": deeds, "hands": hands}
    return say("At the opening {deeds} are seized and dealt: {hands}, over and over.", **terms)


def _nationalise(voice: Voice, step: Mapping[str, Any]) -> str:
    deeds = ALL[step["deeds"]]
    if step["keep"] and step["deeds"] != "essentials":
        deeds = say_count(
            "{deeds} but one street each",
            "{deeds} but {count} streets each",
            step["keep"],
            deeds=deeds,
        )
    if step["raze"]:
        deeds = say("{deeds}, and all buildings", deeds=deeds)
    if not step["compensation"]:
        return say("At the opening the state takes {deeds}.", deeds=deeds)
    terms = {"deeds": deeds, "price": voice.money(step["compensation"])}
    return say("At the opening the state takes {deeds}, paying {price} a deed.", **terms)


def rights(voice: Voice) -> Iterator[Rule]:
    rights = voice.rules["rights"]
    if who := rights["move"]["needs_doubles"]:
        text = say("{who} may move only on doubles.", who=voice.all(who))
        yield Rule("rights.move", text, 8, (), who)
    passing = rights["pass"]
    if passing["who"] and passing["past"]:
        terms = {"who": voice.all(passing["who"]), "other": voice.one(passing["past"])}
        if passing["then"] == "jail":
            text = say("{who} must go to jail for a roll that would pass {other}.", **terms)
        else:
            text = say(
                "{who} may pass {other} only with permission, or else stop just behind.", **terms
            )
        yield Rule("rights.pass", text, 6, ("jail",) * (passing["then"] == "jail"), passing["who"])
    yield from _buying(voice, rights["buy"])
    yield from _building(voice, rights["build"])
    if (barred := rights["trade"]["barred"]) == ["all"]:
        yield Rule("rights.trade", say("There is no trading."), 2, (), barred)
    elif barred:
        text = say("{who} may not trade.", who=voice.all(barred))
        yield Rule("rights.trade", text, 4, (), barred)
    else:
        yield Rule("rights.trade", say("Players may trade cash, deeds and jail cards."))


def _buying(voice: Voice, right: Mapping[str, Any]) -> Iterator[Rule]:
    path, barred = "rights.buy", right["barred"]
    if barred == ["all"] or voice.rules["state_holds"] == "all":
        yield Rule(path, say("Nobody may buy a deed."), 4, DEEDS, ["all"])
        return
    if barred:
        yield Rule(path, say("{who} may not buy deeds.", who=voice.all(barred)), 7, DEEDS, barred)
    if who := right["limited"]:
        text = say_count(
            "{who} may own only one deed.",
            "{who} may own at most {count} deeds.",
            right["most_deeds"],
            who=voice.one(who),
        )
        yield Rule(path, text, 5, DEEDS, who)
    if who := right["needs_leave"]:
        terms = {"who": voice.all(who), "decider": voice.one(right["leave_from"])}
        text = say("{who} may buy only with permission from {decider}.", **terms)
        yield Rule(path, text, 5, DEEDS, who, office=right["leave_from"] == "banker")
    if right["auctions"]:
        text = say("Buy the deed that you land on, or it goes to auction.")
        yield Rule(f"{path}.auctions", text, 5, DEEDS)
    else:
        yield Rule(f"{path}.auctions", say("There are no auctions."), 1, DEEDS)


def _building(voice: Voice, right: Mapping[str, Any]) -> Iterator[Rule]:
    path, barred, who = "rights.build", right["barred"], right["needs_leave"]
    if who and barred != ["all"]:
        terms = {"who": voice.all(who), "decider": voice.one(right["leave_from"])}
        text = say("{who} may build only with permission from {decider}.", **terms)
        yield Rule(path, text, 4, ("street",), who, office=right["leave_from"] == "banker")
    if barred:
        yield Rule(path, building_ban(voice), 4, ("street",), barred)
    elif not who:
        yield Rule(path, say("Whoever owns a whole colour set may build on it."), 0, ("street",))


def jail(voice: Voice) -> Iterator[Rule]:
    rules, here = voice.rules, ("jail",)
    turns, kind = rules["jail_turns"], rules["jail_kind"]
    if kind == "bail":
        text = say_count(
            "Jail lasts one turn: roll doubles, or pay bail.",
            "Jail lasts up to {count} turns, unless you roll doubles or pay bail.",
            turns,
        )
    elif kind == "serve":
        text = say_count(
            "Jail is exactly one turn, with no roll and no bail.",
            "Jail is exactly {count} turns, with no roll and no bail.",
            turns,
        )
    else:
        text = say_count(
            "A prisoner serves one full turn, and pays {times} times a roll to {payee}.",
            "A prisoner serves {count} full turns, on each paying {times} times a roll to {payee}.",
            turns,
            times=rules["labour_times"],
            payee=voice.all(rules["fines_to"]),
        )
    yield Rule("jail_turns", text, 1, here)
    if kind == "bail":
        yield Rule("bail", say("Bail is {bail}.", bail=voice.money(rules["bail"])), 1, here)
    if kind == "bail" and rules["jail_card_fee"]:
        fee, payee = voice.money(rules["jail_card_fee"]), rules["jail_card_fee_to"]
        terms = {"fee": fee, "payee": voice.all(rules["fines_to"] if payee == "fine" else payee)}
        text = say("Using a jail card costs {fee}, paid to {payee}.", **terms)
        yield Rule("jail_card_fee", text, 0, here)
    if immune := rules["jail_immune"]:
        text = say("Jail never takes {who}.", who=voice.all(immune))
        yield Rule("jail_immune", text, 5, ("jail", "go_to_jail"), office="banker" in immune)
    if victims := [effect["only"] for effect in card_effects(rules) if effect["do"] == "die"]:
        text = say("Some cards are fatal to {who}.", who=voice.all(list(dict.fromkeys(victims))))
        yield Rule("cards", text, 3, ("chance", "chest"))


def card_effects(rules: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    return [effect for card in rules["cards"].values() for effect in card["effects"]]
