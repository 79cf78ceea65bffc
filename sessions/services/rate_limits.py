"""Rate limits, by network or by seat. The counts live in Django's cache."""

import ipaddress
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from sessions.engine.messages import msg, plural, sentences
from sessions.engine.refusals import NoSuchTable, TooFast, WrongPassphrase
from sessions.models import Seat
from sessions.services.tokens import digest, tidy_code

RateKind = Literal["guesses", "passphrases", "tables", "seats", "asks", "files", "commands"]

_TOO_MANY: dict[RateKind, str] = {
    "guesses": msg("Too many wrong table codes from your network."),
    "passphrases": msg("Too many wrong passphrases from your network."),
    "tables": msg("Too many new tables from your network."),
    "seats": msg("Too many new seats from your network."),
    "asks": msg("Too many asks for a seat from your network."),
    "files": msg("Too many imports, exports and pictures from your network."),
    "commands": msg("Too many commands from your seat."),
}


@dataclass(frozen=True)
class Limit:
    kind: RateKind
    key: str
    rate: tuple[int, int] | None

    def is_spent(self) -> bool:
        return self.rate is not None and cache.get(self.key, 0) >= self.rate[0]

    def add(self) -> int:
        """The period starts with the first that is counted."""
        if self.rate is None:
            return 0
        try:
            return cache.incr(self.key)
        except ValueError:
            return 1 if cache.add(self.key, 1, self.rate[1]) else self.add()

    def refusal(self) -> TooFast:
        assert self.rate
        seconds = self.rate[1]
        if seconds >= 60:
            wait = plural(
                "Try again within {count} minute.",
                "Try again within {count} minutes.",
                seconds // 60,
            )
        else:
            wait = plural(
                "Try again within {count} second.", "Try again within {count} seconds.", seconds
            )
        return TooFast(sentences(_TOO_MANY[self.kind], wait), seconds)


@dataclass(frozen=True)
class Client:
    network: str
    is_local: bool

    def limit(self, kind: RateKind, owner: str = "") -> Limit:
        rates = settings.LOCAL_RATES if self.is_local else settings.RATES
        return Limit(kind, f"rate:{kind}:{owner or self.network}", rates[kind])

    def spend(self, kind: RateKind, at_table: str = "") -> None:
        limit = self.limit(kind, at_table and f"{self.network}/{tidy_code(at_table)}")
        if limit.rate and limit.add() > limit.rate[0]:
            raise limit.refusal()

    def check_passphrase(self, given: str) -> None:
        if not settings.PASSPHRASE:
            return
        if not given.strip():
            raise WrongPassphrase(
                msg("This server asks for its passphrase before it makes a table.")
            )
        wrong = self.limit("passphrases")
        if wrong.is_spent():
            raise wrong.refusal()
        if not secrets.compare_digest(digest(given.strip()), digest(settings.PASSPHRASE)):
            wrong.add()
            raise WrongPassphrase(msg("That is not this server’s passphrase."))

    @contextmanager
    def trying_code(self, code: str | None, *tokens: str | None) -> Iterator[None]:
        """Wrap this around anything that reveals whether a code exists.

        After too many misses a right code is refused like a wrong one, except to those who sit
        at that table. The same miss counts once, or a phone left on a deleted table would use
        up its neighbours' tries.
        """
        wrong = self.limit("guesses")
        if code is not None and wrong.is_spent() and not _sits_at(code, tokens):
            raise wrong.refusal()
        try:
            yield
        except NoSuchTable:
            missed = f"{wrong.key}:{digest(tidy_code(code or ''))[:16]}"
            if wrong.rate and cache.add(missed, True, wrong.rate[1]):
                wrong.add()
            raise

    @contextmanager
    def sending_command(self, code: str, token: str | None) -> Iterator[None]:
        """Counts by seat, and only what was accepted, so that nobody spends another's share."""
        sent = self.limit("commands", digest(f"{tidy_code(code)}/{token}")[:32])
        if sent.is_spent():
            raise sent.refusal()
        yield
        sent.add()


def _sits_at(code: str, tokens: tuple[str | None, ...]) -> bool:
    hashes = [digest(token) for token in tokens if token]
    return Seat.objects.held_with(hashes).filter(table__code=tidy_code(code)).exists()


@lru_cache(maxsize=4096)
def client_at(address: str) -> Client:
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        return Client("unknown", is_local=False)
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.ipv4_mapped:
            return client_at(str(ip.ipv4_mapped))
        # One household has a whole /64 to pick addresses from.
        return Client(ip.packed[:8].hex(), ip.is_loopback)
    return Client(str(ip), ip.is_loopback)


def client_of(request: HttpRequest) -> Client:
    """Behind a trusted proxy, the server has already put the real sender in REMOTE_ADDR."""
    return client_at(request.META.get("REMOTE_ADDR", ""))
