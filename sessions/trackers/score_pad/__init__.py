"""A score pad for any game that has no tracker of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sessions.engine import (
    Party,
    Result,
    Rotation,
    Rulebook,
    Screen,
    Tracker,
    View,
    Viewer,
    msg,
    next_player_starts,
    refuse_if,
)
from sessions.engine.messages import english
from sessions.paths import FIXTURES

from .ending import BreakTie, Finish, Reopen
from .result import ROLE_NAMES, result_of, summary_of
from .scoring import Adjust, Score
from .screens import context_of
from .settings import Settings, why_unplayable
from .state import MOST_REMATCHES, Pad, blank_pad, check
from .view import ScorePadView, view_of


class ScorePad(Tracker[Pad, Settings]):
    slug = "score-pad"
    title = msg("Score pad")
    blurb = msg("For any other game. Adds up rounds or rows for 1 to 12 players.")
    state_type = Pad
    settings_type = Settings
    view_type = ScorePadView
    commands = (Score, Adjust, Finish, Reopen, BreakTie)
    screens = {"rules": msg("How the pad works")}
    moment = ("rematches",)
    views_differ = False
    role_names = ROLE_NAMES

    def start(self, settings: Settings, party: Party) -> Pad:
        settings = settings.model_copy(deep=True)
        if "players" not in settings.model_fields_set:
            settings.players = [seat.name for seat in party.players]
        if not any(settings.teams):
            settings.teams = []
        settings.title = settings.title.strip()
        refuse_if(why_unplayable(settings))
        return blank_pad(settings)

    def setup(self, state: Pad) -> Settings:
        return state.settings

    def setup_title(self, settings: Settings) -> str:
        return settings.title or english(self.title)

    def start_again(self, ended: Pad, settings: Settings, party: Party) -> Pad:
        pad = self.start(settings, party)
        pad.rematches = (ended.rematches + 1) % MOST_REMATCHES
        return pad

    def rotation(self, settings: Settings) -> Rotation[Settings] | None:
        return next_player_starts(settings, "teams")

    def host_name(self, settings: Settings) -> str:
        return settings.players[0] if settings.players else super().host_name(settings)

    def player_names(self, state: Pad, party: Party) -> Sequence[str]:
        return state.settings.players

    def view(self, state: Pad, party: Party, viewer: Viewer) -> View:
        return dict(view_of(state, party))

    def screen(self, name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
        return replace(super().screen(name, view, viewer, query), context=context_of(view))

    def rulebook(self, view: View | None) -> Rulebook:
        return Rulebook.read(FIXTURES / "score-pad" / "rules.json")

    def result(self, state: Pad, party: Party) -> Result | None:
        return result_of(state)

    def summary(self, state: Pad, party: Party) -> str:
        return summary_of(state)

    def check(self, state: Pad, party: Party) -> None:
        check(state)


game = ScorePad()
