"""Rows made directly, for tests of the database itself and of sheer size. Others use `cast`."""

from datetime import date, timedelta

import factory
from django.utils import timezone
from factory.django import DjangoModelFactory

from sessions.models import Credential, LogEntry, PastGame, Seat, SeatLink, Standing, Table
from sessions.services import tokens


class TableFactory(DjangoModelFactory):
    """Enough for the home page's list. It has no state, so it cannot be played."""

    class Meta:
        model = Table
        skip_postgeneration_save = True

    code = factory.LazyFunction(tokens.new_code)
    game = "ghosts"
    stamp = salt = factory.LazyFunction(tokens.new_stamp)
    state_version = 1
    opened_at = played_at = factory.LazyFunction(timezone.now)

    @factory.post_generation
    def host_name(table, create, name):
        if create:
            table.host = SeatFactory(table=table, name=name or "Ana")
            table.save()


class SeatFactory(DjangoModelFactory):
    """The next seat at its table."""

    class Meta:
        model = Seat

    table = factory.SubFactory(TableFactory)
    number = factory.LazyAttribute(lambda seat: seat.table.seats.count() + 1)
    name = factory.LazyAttribute(lambda seat: f"Player {seat.number}")


class SeatLinkFactory(DjangoModelFactory):
    class Meta:
        model = SeatLink

    class Params:
        key = factory.LazyFunction(tokens.new_token)

    seat = factory.SubFactory(SeatFactory)
    maker = factory.SelfAttribute("seat")
    key_hash = factory.LazyAttribute(lambda link: tokens.digest(link.key))
    expires_at = factory.LazyFunction(lambda: timezone.now() + timedelta(hours=1))


class PastGameFactory(DjangoModelFactory):
    class Meta:
        model = PastGame

    table = factory.SubFactory(TableFactory)
    key = factory.Sequence("game{}".format)
    day = date(2026, 1, 31)
    headline = "Ana wins"


class StandingFactory(DjangoModelFactory):
    class Meta:
        model = Standing

    game = factory.SubFactory(PastGameFactory)
    name = "Ana"
    rank = 1
    winner = factory.LazyAttribute(lambda standing: standing.rank == 1)


class CredentialFactory(DjangoModelFactory):
    class Meta:
        model = Credential

    class Params:
        token = factory.LazyFunction(tokens.new_token)

    table = factory.SubFactory(TableFactory)
    seat = factory.SubFactory(SeatFactory, table=factory.SelfAttribute("..table"))
    token_hash = factory.LazyAttribute(lambda credential: tokens.digest(credential.token))


class LogEntryFactory(DjangoModelFactory):
    class Meta:
        model = LogEntry

    table = factory.SubFactory(TableFactory)
    version = factory.Sequence(lambda number: number + 1)
    order_key = factory.LazyFunction(tokens.new_stamp)
    seat = 1
    type = "join"
    facts = '{"who": "Ana"}'
    status = "aside"
    at = factory.LazyFunction(timezone.now)
