"""Sentences about rent, taxes, payouts and the rest of an era's money."""

from collections.abc import Iterator, Mapping
from typing import Any

from manyfew.economy.documents.prose import ours
from manyfew.economy.eras.rent import RentRule
from manyfew.economy.texts.people import card_effects
from manyfew.economy.texts.rule import DEEDS, Rule
from manyfew.economy.voice import Voice
from manyfew.words import clause, listing, say

Data = Mapping[str, Any]


def rent(voice: Voice) -> Iterator[Rule]:
    rules = voice.rules
    if rules["ground_rent_to"] != "owner":
        text = say(
            "A street's ground rent goes to {payee}. Owners keep only what buildings add.",
            payee=voice.all(rules["ground_rent_to"]),
        )
        yield Rule("ground_rent_to", text, 9, ("street",))
    for index, rule in enumerate(rules["rent"]):
        yield from _rent_rule(voice, f"rent.{index}", rule)
    if not rules["rent"] and rules["ground_rent_to"] == "owner":
        yield Rule("rent", say("Rent is as on the deed, and goes to its owner."), 0, DEEDS)
    held = rules["state_holds"]
    if held in ("streets", "all"):
        text = say("The state holds the streets that no player does, and they are rent-free.")
        yield Rule("state_holds", text, 3, ("street",))
    if held in ("essentials", "all"):
        text = say(
            "The state's railroads cost {fare}, and its utilities {times} times the roll.",
            fare=voice.money(rules["railroad_fare"]),
            times=rules["utility_fare_times"],
        )
        yield Rule("railroad_fare", text, 3, DEEDS[1:])


def _rent_rule(voice: Voice, path: str, rule: Data) -> Iterator[Rule]:
    deed = say("any deed")
    if rule["owner"] != "all":
        deed = say("a deed owned by {owner}", owner=voice.one(rule["owner"]))
    terms = {"who": voice.all(rule["payer"]), "deed": deed}
    percent, price = rule["percent"], rule["forced_sale"]
    shares = [(word, part) for word, part in RentRule(rule, ()).shares_of_a_hundred if part]
    is_shared = percent > 0 and shares != [("owner", 100)]
    if percent == 0:
        text = say("On {deed}, {who} may stay for nothing: they high-five.", **terms)
        yield Rule(path, text, 5, DEEDS)
    elif percent == 200:
        yield Rule(path, say("On {deed}, {who} must pay double rent.", **terms), 8, DEEDS)
    elif percent != 100:
        text = say(
            "On {deed}, {who} must pay {percent}% of the usual rent.", percent=percent, **terms
        )
        yield Rule(path, text, 8, DEEDS)
    elif not (is_shared or price):
        yield Rule(path, say("On {deed}, {who} must pay the usual rent.", **terms), 0, DEEDS)
    if is_shared:
        parts = listing(
            say("{percent}% to {payee}", percent=part, payee=voice.all(word))
            for word, part in shares
        )
        if rule["payer"] == "all":
            text = say("Rent on {deed} goes {parts}.", deed=deed, parts=parts)
        else:
            text = say("Rent paid by {who} on {deed} goes {parts}.", parts=parts, **terms)
        yield Rule(path, text, 7 if rule["payer"] == "all" else 4, DEEDS)
    if price:
        text = say(
            "On {deed}, {who} may force its sale for {price}.", price=voice.money(price), **terms
        )
        yield Rule(path, text, 7, DEEDS, [rule["owner"]])


def levies(voice: Voice) -> Iterator[Rule]:
    rules, money = voice.rules, voice.money
    percent, most = rules["income_tax_percent"], rules["income_tax_most"]
    text = say("There is no Income Tax.")
    if percent and most:
        terms = {"percent": percent, "most": money(most)}
        text = say("Income Tax is {percent}% of net worth, at most {most}.", **terms)
    yield Rule("income_tax_percent", text, 4, ("income_tax",))
    text = say("There is no Luxury Tax.")
    if luxury := rules["luxury_tax"]:
        text = say("Luxury Tax is {tax}.", tax=money(luxury))
    yield Rule("luxury_tax", text, 2, ("luxury_tax",))
    if rules["taxes_to"] != "fine" and (luxury or (percent and most)):
        text = say("What the tax squares take goes to {payee}.", payee=voice.all(rules["taxes_to"]))
        yield Rule("taxes_to", text, 1, ("income_tax", "luxury_tax"))
    for index, levy in enumerate(rules["levies"]):
        terms = {"who": voice.each(levy["who"]), "sum": _charge(voice, levy)}
        text = say("{who} must pay {sum} to {payee}.", payee=voice.all(levy["to"]), **terms)
        yield _due(voice, f"levies.{index}", levy, text)
    for index, payout in enumerate(rules["payouts"]):
        terms = {"who": voice.each(payout["who"]), "sum": _benefit(voice, payout)}
        yield _due(voice, f"payouts.{index}", payout, say("{who} will get {sum}.", **terms))


def _due(voice: Voice, path: str, due: Data, what: Any) -> Rule:
    terms = {"label": ours(due["label"]), "what": clause(what)}
    if due["when"] == "go":
        return Rule(path, say("{label}: on passing Go, {what}", **terms), 9, ("go",))
    if due["when"] == "round":
        return Rule(path, say("{label}: after each round, {what}", **terms), 9)
    terms["square"] = voice.square(due["square"])
    return Rule(path, say("{label}: on landing on {square}, {what}", **terms), 9, (due["square"],))


def _charge(voice: Voice, levy: Data) -> str:
    if levy["on"] == "flat":
        return voice.money(levy["amount"])
    base = {
        "cash": say("their cash"),
        "land": say("the price of their deeds"),
        "worth": say("their net worth"),
    }[levy["on"]]
    parts: list[str] = []
    for bracket in levy["brackets"]:
        terms = {"percent": bracket["percent"], "floor": voice.money(bracket["above"])}
        if parts:
            parts.append(say("{percent}% of the part above {floor}", **terms))
        elif bracket["above"]:
            parts.append(say("{percent}% of {base} above {floor}", base=base, **terms))
        else:
            parts.append(say("{percent}% of {base}", base=base, **terms))
    if len(parts) == 1:
        return parts[0]
    return say("{first} (but {others})", first=parts[0], others=listing(parts[1:]))


def _benefit(voice: Voice, payout: Data) -> str:
    amount, percent = voice.money(payout["amount"]), payout["pot_percent"]
    parts = []
    if payout["amount"] or not percent:
        parts.append(say("{amount} from the government", amount=amount))
    terms = {"percent": percent, "pot": voice.one("pot")}
    if percent and payout["when"] != "round":
        parts.append(say("{percent}% of {pot}", **terms))
    elif percent == 100:
        parts.append(say("an equal share of {pot}", **terms))
    elif percent:
        parts.append(say("an equal share of {percent}% of {pot}", **terms))
    return listing(parts)


def money(voice: Voice) -> Iterator[Rule]:
    rules, banker = voice.rules, voice.one("banker")
    text = say("There is no salary.")
    if rules["salary"]:
        text = say("The salary is {salary}.", salary=voice.money(rules["salary"]))
    yield Rule("salary", text, 4, ("go",))
    if rules["cap"]:
        terms = {"cap": voice.money(rules["cap"]), "exempt": voice.all(rules["cap_exempt"])}
        if rules["cap_exempt"]:
            text = say(
                "Nobody but {exempt} may hold over {cap}. The government takes the rest.", **terms
            )
        else:
            text = say("Nobody may hold over {cap}. The government takes the rest.", **terms)
        yield Rule("cap", text, 9, (), ["all"], office="banker" in rules["cap_exempt"])
    if percent := rules["commission_percent"]:
        terms = {"banker": banker, "payee": voice.one(rules["commission_on"])}
        text = say(
            "{banker} gets {percent}% of every payment to {payee}.", percent=percent, **terms
        )
        yield Rule("commission_percent", text, 7, office=True)
    if rules["bribe"]:
        terms = {"banker": banker, "bribe": voice.money(rules["bribe"])}
        text = say("Instead of any fine, you may pay {banker} {bribe}.", **terms)
        taxes = ("income_tax", "luxury_tax") if rules["taxes_to"] == "fine" else ()
        yield Rule("bribe", text, 7, ("jail", *taxes), office=True)
    here = ("free_parking",) if rules["fines_to"] == "pot" else ()
    yield Rule("fines_to", say("Fines go to {payee}.", payee=voice.all(rules["fines_to"])), 1, here)
    yield Rule("free_parking", _free_parking(voice), 2, ("free_parking",))


def _free_parking(voice: Voice) -> str:
    who, pot = voice.rules["free_parking"], voice.one("pot")
    if not has_pot(voice.rules):
        return say(
            "There is no {pot}, so Free Parking does nothing.", pot=ours(voice.rules["pot_name"])
        )
    if who == "nobody":
        return say("Free Parking does nothing.")
    if who == "you":
        return say("Whoever lands on Free Parking takes {pot}.", pot=pot)
    if who == "banker" or who in voice.sole:
        return say("Landing on Free Parking gives {pot} to {who}.", pot=pot, who=voice.all(who))
    return say("Landing on Free Parking splits {pot} among {who}.", pot=pot, who=voice.all(who))


def has_pot(rules: Data) -> bool:
    """Whether the era has a pot, which its opening may empty for good."""
    steps = [step["do"] for step in rules["opening"] if step["do"] in ("pool", "take_pot")]
    blocks = [*rules["levies"], *card_effects(rules)]
    blocks += [share for rule in rules["rent"] for share in (*rule["shares"], {"to": rule["rest"]})]
    payees = [rules[key] for key in ("fines_to", "taxes_to", "ground_rent_to", "jail_card_fee_to")]
    return steps[-1:] != ["take_pot"] or "pot" in payees + [block.get("to") for block in blocks]
