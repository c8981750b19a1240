"""Effects that move money."""

from manyfew.economy import debts
from manyfew.economy.board import HOTEL
from manyfew.economy.cards.card import Effect, while_in
from manyfew.economy.ledger import pool_cash, split, transfer
from manyfew.economy.parties import YOU, Party
from manyfew.economy.table import BANK, GOVERNMENT, Asking, Player, Table
from manyfew.economy.voice import Voice
from manyfew.words import say


def collect(amount: int, who: Party = YOU) -> Effect:
    def words(voice: Voice) -> str:
        money = voice.money(amount)
        if who.word == "you":
            return say("Collect {amount}.", amount=money)
        return say("{who} collects {amount}.", who=voice.each(who.words), amount=money)

    def act(table: Table, player: Player) -> None:
        for payee in who.find(table, player):
            transfer(table, BANK, payee, amount, "card")

    return Effect(words, act)


def pay(amount: int, to: Party, who: Party = YOU) -> Effect:
    def words(voice: Voice) -> str:
        money, payer, is_you = voice.money(amount), voice.each(who.words), who.word == "you"
        if to.word == "fine" and is_you:
            return say("Pay {amount}.", amount=money)
        if to.word == "fine":
            return say("{who} pays {amount}.", who=payer, amount=money)
        terms = {"amount": money, "payee": voice.each(to.words)}
        if is_you:
            return say("Pay {amount} to {payee}.", **terms)
        return say("{who} pays {amount} to {payee}.", who=payer, **terms)

    def fine(table: Table, player: Player) -> Asking[None]:
        return table.era.fine_each(table, who.find(table, player), amount, "card")

    def act(table: Table, player: Player) -> Asking[None]:
        shares = [(payee, amount) for payee in to.payees(table, player)]
        for payer in who.find(table, player):
            yield from debts.pay_each(table, payer, shares, "card", None)

    return Effect(words, fine if to.word == "fine" else act)


def share_out(amount: int, among: Party) -> Effect:
    def words(voice: Voice) -> str:
        terms = {"amount": voice.money(amount), "who": voice.all(among.words)}
        return say("{amount} from the bank is split among {who}.", **terms)

    def act(table: Table, player: Player) -> None:
        split(table, BANK, among.find(table, player), amount, "card")

    return Effect(words, act)


def like_rent(amount: int) -> Effect:
    def words(voice: Voice) -> str:
        money = voice.money(amount)
        return say(
            "{amount} from the bank is split like the rent on a deed of yours.", amount=money
        )

    def act(table: Table, player: Player) -> None:
        for payee, share in table.era.rent_shares(table, player, player, amount):
            transfer(table, BANK, payee, share, "card")

    return while_in(words, act)


def repairs(house: int, hotel: int) -> Effect:
    def words(voice: Voice) -> str:
        prices = {"house": voice.money(house), "hotel": voice.money(hotel)}
        return say("Pay {house} for each of your houses and {hotel} for each hotel.", **prices)

    def act(table: Table, player: Player) -> Asking[None]:
        built = [table.houses[square] for square in player.deeds]
        bill = sum(hotel if houses == HOTEL else houses * house for houses in built)
        return table.era.fine(table, player, bill, "card")

    return while_in(words, act)


def pool(among: Party) -> Effect:
    def words(voice: Voice) -> str:
        return say("Pool your cash with {who}, and split it equally.", who=voice.all(among.words))

    def act(table: Table, player: Player) -> None:
        others = [other for other in among.find(table, player) if other is not player]
        pool_cash(table, [player, *others], player)

    return while_in(words, act)


def takings(amount: int, percent: int) -> Effect:
    def words(voice: Voice) -> str:
        part = say("half") if percent == 50 else say("{percent}%", percent=percent)
        terms = {"amount": voice.money(amount), "part": part}
        return say("Each player pays you {amount}; pay {part} of it to the government.", **terms)

    def act(table: Table, player: Player) -> Asking[None]:
        taken = 0
        for guest in table.players_in:
            if guest is not player:  # one who goes bankrupt pays only what they can raise
                taken += min(amount, guest.cash + table.raisable(guest))
            yield from debts.pay(table, guest, player, amount, "card")
        yield from debts.pay(table, player, GOVERNMENT, taken * percent // 100, "card")

    return while_in(words, act)
