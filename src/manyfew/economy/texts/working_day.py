"""Sentences about the house rules."""

from collections.abc import Iterator
from typing import Final

from manyfew.economy.texts.rule import Rule
from manyfew.economy.voice import Voice
from manyfew.words import say

HOUSE_RULES: Final = {
    "work": {
        "title": say("The working day"),
        "text": say(
            "Each round, everyone secretly chooses between work and their own plot. Work pays"
            " more, but each era takes its own part of it, and gives that to somebody."
        ),
        "details": [
            say("The round never waits for your choice. Without one, it is your plot."),
            say(
                "The rate is 0, 25, 50, 75 or 100%. It is fixed as the round starts, and everyone"
                " sees it before choosing."
            ),
            say("The day is paid when the round ends, or when the era does if that comes first."),
        ],
    },
    "meeting": {
        "title": say("The table meeting"),
        "text": say(
            "Once in each era, after the second working day, the board stops for up to 45 seconds."
            " Those who pay give their word on the next day's work, and those who set the rate may"
            " change it. A word binds nobody, but the day shows who kept theirs."
        ),
        "details": [
            say("It needs the working day. An era of fewer than three rounds has no meeting."),
            say(
                "Your word is the highest rate at which you will work, or that you will not work."
                " You may say nothing. Everyone sees each word, and can change theirs until the"
                " end."
            ),
            say("A day is a strike only if every payer stayed away, and had said that they would."),
        ],
    },
    "comeback": {
        "title": say("Straight back"),
        "text": say(
            "A player who is out comes back at the end of the round: on Go, with a little cash, in"
            " the same role. An era never ends for want of players."
        ),
        "details": [
            say("The bankruptcy or death still counts. A latecomer still waits for the next era.")
        ],
    },
}


def work(voice: Voice) -> Iterator[Rule]:
    terms, money = voice.rules["work"], voice.money
    sums = {key: money(terms[key]) for key in ("wage", "plot_least", "plot_most")}
    choice = say(
        "Each round, choose in secret: work, which makes {wage}, or your own plot, which yields"
        " from {plot_least} to {plot_most}.",
        **sums,
    )
    if not (terms["payers"] and terms["receivers"]):
        return (Rule("work", text) for text in (choice, say("Everyone keeps all that they make.")))
    parties = {key: voice.all(terms[key]) for key in ("payers", "receivers")}
    flow = say("That share of the work of {payers} goes to {receivers}.", **parties)
    sentences = [choice, _rate(voice), flow]
    if percent := terms["banker_percent"]:
        banker = voice.one("banker")
        sentences.append(
            say("{banker} first gets {percent}% of it.", banker=banker, percent=percent)
        )
    return (Rule("work", text) for text in sentences)


def _rate(voice: Voice) -> str:
    terms = voice.rules["work"]
    setters, who = terms["setters"], voice.all(terms["setters"])
    if terms["rate_is"] == "fixed":
        return say("The rate is always {rate}%.", rate=terms["rate"])
    if not setters:
        return say("Nobody sets the rate, so it is 0%.")
    if len(setters) == 1 and (setters == ["banker"] or setters[0] in voice.sole):
        return say("{who} sets the rate.", who=who)
    return {
        "lowest": say("The rate is the lowest figure named by {who}.", who=who),
        "median": say("The rate is the middle figure of those named by {who}.", who=who),
        "highest": say("The rate is the highest figure named by {who}.", who=who),
    }[terms["rate_is"]]
