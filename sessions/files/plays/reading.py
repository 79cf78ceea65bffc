"""Tells a spreadsheet from BG Stats' export and from the app's own files, and reads it."""

import re
from collections import defaultdict
from typing import Any

from django.conf import settings

from sessions.engine.days import in_figures
from sessions.engine.messages import msg, plural
from sessions.engine.refusals import Malformed, Refusal, TooLarge
from sessions.files.decoding import check_length, json_object, other_kind, text_of
from sessions.files.kinds import misplaced
from sessions.files.plays import bg_stats_export, csv_reading
from sessions.files.plays.found import Found, Reading
from sessions.files.plays.numbers import tidy
from sessions.files.plays.sheet import sheet_in
from sessions.services.people import key_of

MOST_NAMES = 2000

# A spreadsheet's text, or a JSON object.
Opened = str | dict[str, Any]

_JSON = re.compile(r'\s*(```\w*\s*)?(\{|//|/\*|\[\s*[{"\]])')


def opened(content: bytes) -> Opened:
    check_length(content, settings.MOST_IMPORT_BYTES)
    if kind := other_kind(content):
        raise Malformed(
            msg(
                "This is {kind}, not a CSV or JSON file. Save a spreadsheet as “CSV UTF-8”.",
                kind=kind,
            )
        )
    text = text_of(content).lstrip("\ufeff").rstrip("\x00\x1a")
    if _JSON.match(text):
        return json_object(text, settings.MOST_IMPORT_BYTES)
    # The top of a Markdown fence reads as a title.
    return text.rstrip().removesuffix("```") if text.startswith("```") else text


def is_a_list_of_plays(content: bytes) -> bool:
    """It may still have mistakes."""
    try:
        file = opened(content)
        return bool(sheet_in(file)) if isinstance(file, str) else bg_stats_export.is_export(file)
    except Refusal:
        return False


def plays_in(file: Opened, reading: Reading) -> Found:
    if isinstance(file, str):
        found = csv_reading.plays_in(file, reading)
    elif bg_stats_export.is_export(file):
        found = bg_stats_export.plays_in(file, reading)
    else:
        raise Malformed(
            misplaced(file, msg("a list of plays"))
            or msg("This JSON file is not from BG Stats, whose export has “games” and “plays”.")
        )
    if len({key_of(it.name) for play in found.plays for it in play.players}) > MOST_NAMES:
        raise TooLarge(
            msg("One import takes up to {most:,} different names. Split it.", most=MOST_NAMES)
        )
    return found


def summary(found: Found) -> str:
    if not (plays := found.plays):
        # Translators: Follows “The file holds”.
        return msg("no plays")
    # Translators: “3 plays of 2 games”, then two dates. Follows “The file holds”.
    return msg(
        "{plays} of {games}, from {first} to {last}",
        plays=plural("{count:,} play", "{count:,} plays", len(plays)),
        # Translators: Stands after “of”: “3 plays of 2 games”.
        games=plural("{count:,} game", "{count:,} games", len({key_of(it.title) for it in plays})),
        first=in_figures(min(play.day for play in plays)),
        last=in_figures(max(play.day for play in plays)),
    )


def totals(found: Found) -> list[str]:
    """A line for each name, to hold against the file."""
    by_name = defaultdict(list)
    for player in (it for play in found.plays for it in play.players if it.name):
        by_name[key_of(player.name)].append(player)
    return [
        msg(
            "{name}: played {plays:,}, won {wins:,}, scored {points}",
            name=own[0].name,
            plays=len(own),
            wins=sum(it.winner for it in own),
            points=str(tidy(round(sum(it.score or 0 for it in own), 6))),
        )
        for _, own in sorted(by_name.items())
    ]
