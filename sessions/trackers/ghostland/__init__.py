"""Ghostland: a cooperative dice game, in which players rid a theme park of ghosts."""

from collections.abc import Mapping, Sequence
from typing import Any

from sessions.engine import (
    Facts,
    Party,
    Result,
    Rotation,
    Rule,
    Rulebook,
    Screen,
    Tracker,
    View,
    Viewer,
    msg,
    msg_in,
    next_player_starts,
)
from sessions.paths import FIXTURES

from . import checks, old_facts, screens
from .achievements import Build, ClearEvent, Defeat, Heal
from .adjusting import Adjust
from .calculator import Odds
from .characters import ChooseCharacter, DescribeCharacter, carry_characters
from .configuring import Configure
from .corrections import CorrectAttraction, CorrectDie, CorrectEvent, CorrectPlayer
from .describing import DescribeAttraction, ForgetCard, Ghost
from .events import ChooseEvent, DescribeEvent
from .items import BuyItem, DescribeItem, DiscardItem, UseItem
from .lessons import add_lessons, lessons_in
from .option_screens.paths import paths_context
from .paths import DescribePath
from .paying import Resolve
from .result import result_of
from .rolling import Bank, Reroll, Roll
from .rounds import EndActivation, NextPhase
from .settings import Settings
from .spending import Discard, Move, PassDie, Place
from .state import LAST_SERIAL, Park, set_up
from .terms import MODE_NAMES
from .view import view_of
from .view_types import GhostlandView


class Ghostland(Tracker[Park, Settings]):
    slug = "ghostland"
    title = msg_in("ghostland", "Ghostland")
    blurb = msg("Park health, what Cleanup will cost, and the odds of your dice.")
    state_type = Park
    settings_type = Settings
    view_type = GhostlandView
    facts_version = 2
    commands = (
        *(NextPhase, Defeat, Build, Heal, ClearEvent, EndActivation),
        *(Ghost, DescribeAttraction, DescribeEvent, DescribeItem, ForgetCard),
        *(Adjust, CorrectAttraction, CorrectEvent, CorrectPlayer, CorrectDie, Configure),
        *(Roll, Reroll, Place, Move, PassDie, Discard, Bank, BuyItem, UseItem, DiscardItem, Odds),
        *(ChooseCharacter, DescribeCharacter, ChooseEvent, DescribePath, Resolve),
    )
    screens = {
        "odds": msg("Odds"),
        "cards": msg("Cards"),
        "characters": msg_in("ghostland", "Characters"),
        "paths": msg_in("ghostland", "Paths"),
        "pencil": msg("Correct and set up"),
        "rules": msg("Rules"),
    }
    menu_icons = {
        "odds": "die",
        "cards": "cards",
        "characters": "people",
        "paths": "map",
        "pencil": "pencil",
    }
    moment = ("phase", "history", "rematches")
    views_differ = False
    mode_names = {str(mode): name for mode, name in MODE_NAMES.items()}
    taught = ("settings",)

    def start(self, settings: Settings, party: Party) -> Park:
        return set_up(settings)

    def setup(self, state: Park) -> Settings:
        return state.settings.model_copy(deep=True)

    def start_again(self, ended: Park, settings: Settings, party: Party) -> Park:
        park = self.start(settings, party)
        park.rematches = (ended.rematches + 1) % LAST_SERIAL
        carry_characters(ended, park)
        return park

    def rotation(self, settings: Settings) -> Rotation[Settings] | None:
        return next_player_starts(settings)

    def host_name(self, settings: Settings) -> str:
        return settings.players[0] if settings.players else super().host_name(settings)

    def player_names(self, state: Park, party: Party) -> Sequence[str]:
        return state.settings.players

    def lessons(self, state: Park) -> Mapping[str, Any]:
        return lessons_in(state.settings)

    def teach(self, state: Park, lessons: Mapping[str, Any]) -> None:
        add_lessons(state.settings, lessons)

    def view(self, state: Park, party: Party, viewer: Viewer) -> View:
        return dict(view_of(state))

    def screen(self, name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
        plain = super().screen(name, view, viewer, query)
        match name:
            case "play":
                context = screens.play(view)
            case "odds":
                context = screens.odds(view, query)
            case "paths":
                context = paths_context(view)
            case _:
                context = screens.board(view)
        return Screen(plain.template, context, plain.wide)

    def menu(self, view: View, viewer: Viewer) -> Mapping[str, str]:
        is_on = {"characters": view["characters_on"], "paths": view["park_checks"]}
        return {name: title for name, title in self.screens.items() if is_on.get(name, True)}

    def rulebook(self, view: View | None) -> Rulebook:
        book = Rulebook.read(FIXTURES / "ghostland" / "rules.json")
        if view is None:
            return book
        book = book.choosing(players=len(view["players"]))
        adds = Rule(msg("At this table, a printed kill is added to the usual one."), ruling=True)
        return book.adding("cleanup", [adds]) if view["kills_add"] else book

    def result(self, state: Park, party: Party) -> Result | None:
        return result_of(state)

    def summary(self, state: Park, party: Party) -> str:
        if result := result_of(state):
            return result.headline
        return msg("Round {round}, park health {health}%", round=state.round, health=state.health)

    def check(self, state: Park, party: Party) -> None:
        checks.check(state)

    def upgrade_facts(self, type_name: str, facts: Facts, version: int) -> Facts:
        return old_facts.upgrade_facts(type_name, facts)


game = Ghostland()
