"""A device with no seat asks for one by name. Nothing is logged unless it is let in."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from sessions import models
from sessions.engine.messages import msg
from sessions.engine.party import Party, Seat, name_key
from sessions.engine.refusals import AgainstTheRules, NotFound, TooFast
from sessions.engine.table_commands import MOST_SEATS
from sessions.services import snapshots
from sessions.services.credentials import Ask
from sessions.services.saving import rows_saved
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest
from sessions.services.transactions import writing

ASK_LIFE = timedelta(minutes=10)
MOST_ASKS = MOST_SEATS

# Short, and hard to mishear for each other across a table. Two people compare them, so they are
# the same in every language.
WORDS = """
    acorn anchor apple arrow badger balloon banjo basket biscuit blanket bridge bubble butter cactus
    camel candle carpet castle cherry chimney circus cloud coconut comet compass cookie dolphin
    dragon drum eagle engine feather forest garden ginger giraffe guitar hammer helmet honey igloo
    island jacket jungle kettle ladder lantern lemon lizard magnet mango meadow mirror monkey
    mushroom noodle ocean olive orange otter panda parrot pebble pencil penguin pepper piano pillow
    pirate planet pumpkin puzzle rabbit rainbow river robot saddle sandwich shadow spider spoon
    sugar teapot temple thunder tiger tomato tractor trumpet tulip turtle umbrella valley violin
    volcano waffle walrus window wizard zebra
"""  # not translated


def ask_for_seat(code: str, name: str, token: str, label: str = "") -> Ask:
    """Asking again for the same seat keeps the word."""
    with writing():
        snapshot = snapshots.locked(code)
        if snapshot.find_seat(token):
            raise AgainstTheRules(msg("This device has a seat here already."))
        seat = _player_called(snapshot.position.party, name)
        if (earlier := ask_of(snapshot, token)) and earlier.seat == seat.id:
            return earlier
        rows = models.SeatAsk.objects.filter(table_id=snapshot.table_id)
        rows.filter(token_hash=digest(token)).delete()
        rows.filter(expires_at__lte=timezone.now()).delete()
        words_in_use = set(rows.values_list("word", flat=True))
        if len(words_in_use) >= MOST_ASKS:
            raise TooFast(msg("Too many devices are asking at this table. Try again shortly."), 60)
        row = rows.create(
            table_id=snapshot.table_id,
            seat=models.Seat.objects.get(table_id=snapshot.table_id, number=seat.id),
            token_hash=digest(token),
            label=label,
            word=secrets.choice(sorted(set(WORDS.split()) - words_in_use)),
            expires_at=timezone.now() + ASK_LIFE,
        )
        _tell_open_pages(snapshot)
        return Ask(row.pk, seat.id, label, row.word, row.expires_at)


def _player_called(party: Party, name: str) -> Seat:
    for seat in party.told_apart():
        if name_key(seat.name) == name_key(name):
            return seat
    raise NotFound(msg("Nobody called {name} has a seat here. Check the spelling.", name=name))


def withdraw(code: str, token: str | None) -> None:
    with writing():
        snapshot = snapshots.locked(code)
        if ask := ask_of(snapshot, token):
            models.SeatAsk.objects.filter(pk=ask.id).delete()
            _tell_open_pages(snapshot)


def _tell_open_pages(snapshot: Snapshot) -> None:
    transaction.on_commit(
        lambda: rows_saved.send(models.Table, table_id=snapshot.table_id), robust=True
    )


def ask_of(snapshot: Snapshot, token: str | None) -> Ask | None:
    ask = snapshot.devices.open_asks().get(digest(token)) if token else None
    return None if ask and snapshot.position.party.seats[ask.seat].removed else ask


def asks_for(snapshot: Snapshot, seat: Seat) -> list[Ask]:
    """Those that this seat may answer."""
    party = snapshot.position.party
    return [
        ask
        for ask in snapshot.devices.open_asks().values()
        if seat.id in (ask.seat, party.host) and not party.seats[ask.seat].removed
    ]
