"""What a game is made of. Pure Python: nothing here knows Django, a database or a socket."""

from sessions.engine.command import Command, Facts, Play, Reader
from sessions.engine.counters import Counter, CounterCommand
from sessions.engine.data import Line, Model, Name, Slug, Text, View
from sessions.engine.drafts import CopyOnRead, Parted, once, reused
from sessions.engine.game import Game, Screen, Store
from sessions.engine.messages import Message, filled, listed, msg, msg_in, plural, sentences
from sessions.engine.party import COMPUTER, COMPUTER_NAME, DISPLAY, Party, Seat, Viewer
from sessions.engine.refusals import (
    AgainstTheRules,
    NotFound,
    NotYours,
    Refusal,
    TooLarge,
    refuse_if,
)
from sessions.engine.result import Chart, EndedPlay, Result, ScoreLine, Standing, ranks
from sessions.engine.rulebook import Rule, Rulebook, Topic
from sessions.engine.text import TextCommand
from sessions.engine.tracker import Rotation, Tracker, next_player_starts

__all__ = [
    "COMPUTER",
    "COMPUTER_NAME",
    "DISPLAY",
    "AgainstTheRules",
    "Chart",
    "Command",
    "CopyOnRead",
    "Counter",
    "CounterCommand",
    "EndedPlay",
    "Facts",
    "Game",
    "Line",
    "Message",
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
    "Rotation",
    "Rule",
    "Rulebook",
    "ScoreLine",
    "Screen",
    "Seat",
    "Slug",
    "Standing",
    "Store",
    "Text",
    "TextCommand",
    "TooLarge",
    "Topic",
    "Tracker",
    "View",
    "Viewer",
    "filled",
    "listed",
    "msg",
    "msg_in",
    "next_player_starts",
    "once",
    "plural",
    "ranks",
    "refuse_if",
    "reused",
    "sentences",
]
