"""Rows made directly, for tests of the database itself and of sheer size. Others use `cast`."""

import factory
from django.utils import timezone
from factory.django import DjangoModelFactory

from sessions import tokens
from sessions.engine import Party, Seat
from sessions.models import Credential, LogEntry, Table


class TableFactory(DjangoModelFactory):
    """Enough for the home page's list. It has no state, so it cannot be played."""

    class Meta:
        model = Table

    code = factory.LazyFunction(tokens.new_code)
    game = "ghosts"
    stamp = salt = factory.LazyFunction(tokens.new_stamp)
    party = Party(seats={1: Seat(id=1, name="Ana")}, host=1).model_dump_json()
    state_version = 1
    opened_at = played_at = factory.LazyFunction(timezone.now)


class CredentialFactory(DjangoModelFactory):
    class Meta:
        model = Credential

    class Params:
        token = factory.LazyFunction(tokens.new_token)

    table = factory.SubFactory(TableFactory)
    seat = 1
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
