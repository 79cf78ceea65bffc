"""What a game is made of. Pure Python: nothing here knows Django, a database or a socket."""

from sessions.engine.command import Command, Facts, Play, Reader
from sessions.engine.data import Line, Model, Name, Slug, Text, View
from sessions.engine.drafts import Parted, once
from sessions.engine.game import Game, Screen, Store
from sessions.engine.party import DISPLAY, Party, Seat, Viewer
from sessions.engine.refusals import (
    AgainstTheRules,
    NotFound,
    NotYours,
    Refusal,
    TooLarge,
    refuse_if,
)
from sessions.engine.result import Chart, Result
from sessions.engine.tracker import Tracker

__all__ = [
    "DISPLAY",
    "AgainstTheRules",
    "Chart",
    "Command",
    "Facts",
    "Game",
    "Line",
    "Model",
    "Name",
    "NotFound",
    "NotYours",
    "Parted",
    "Party",
    "Play",
    "Reader",
    "Refusal",
    "Result",
    "Screen",
    "Seat",
    "Slug",
    "Store",
    "Text",
    "TooLarge",
    "Tracker",
    "View",
    "Viewer",
    "once",
    "refuse_if",
]
