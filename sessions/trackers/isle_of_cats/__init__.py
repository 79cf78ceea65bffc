"""The Isle of Cats: the family game, with the kittens and beasts modules."""

from collections.abc import Mapping, Sequence

from sessions.engine import (
    AgainstTheRules,
    Facts,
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
)

from . import old_facts
from .checks import check
from .days import CorrectDay, NextDay, StartScoring
from .pad import AddCard, AddFamily, CorrectLine, Count, HandIn, RemoveCard, RemoveFamily, Tally
from .painting import Boat, ChooseBoat, LayTile, LiftTile, MarkIcon, ScoreBoat
from .result import MODE_NAMES, result_of
from .rulebook import rulebook_at
from .screens import screen_for
from .state import DAYS, FEWEST_PLAYERS, MOST_PLAYERS, MOST_REMATCHES, Player, Settings, Voyage
from .view import view_of
from .view_types import IsleOfCatsView


class IsleOfCats(Tracker[Voyage, Settings]):
    slug = "isle-of-cats"
    title = "The Isle of Cats"
    blurb = msg("The family game, with kittens and beasts. Counts the days and scores the boats.")
    state_type = Voyage
    settings_type = Settings
    view_type = IsleOfCatsView
    facts_version = 2
    commands = (
        *(NextDay, CorrectDay, StartScoring),
        *(Tally, AddFamily, RemoveFamily, Count, AddCard, RemoveCard, CorrectLine, HandIn),
        *(Boat, ChooseBoat, LayTile, LiftTile, MarkIcon, ScoreBoat),
    )
    screens = {"pad": msg("Score pads"), "boat": msg("Paint a boat"), "rules": msg("Rules")}
    menu_icons = {"pad": "note", "boat": "pencil"}
    moment = ("rematches",)
    views_differ = False
    mode_names = MODE_NAMES

    def start(self, settings: Settings, party: Party) -> Voyage:
        if not FEWEST_PLAYERS <= len(settings.players) <= MOST_PLAYERS:
            raise AgainstTheRules(
                msg("Name {least} to {most} players.", least=FEWEST_PLAYERS, most=MOST_PLAYERS)
            )
        players = [Player(name=name) for name in settings.players]
        return Voyage(players=players, kittens=settings.kittens, beasts=settings.beasts)

    def setup(self, state: Voyage) -> Settings:
        names = [player.name for player in state.players]
        return Settings(players=names, kittens=state.kittens, beasts=state.beasts)

    def start_again(self, ended: Voyage, settings: Settings, party: Party) -> Voyage:
        voyage = self.start(settings, party)
        voyage.rematches = (ended.rematches + 1) % MOST_REMATCHES
        return voyage

    def rotation(self, settings: Settings) -> Rotation[Settings] | None:
        return next_player_starts(settings)

    def host_name(self, settings: Settings) -> str:
        return settings.players[0] if settings.players else super().host_name(settings)

    def player_names(self, state: Voyage, party: Party) -> Sequence[str]:
        return [player.name for player in state.players]

    def view(self, state: Voyage, party: Party, viewer: Viewer) -> View:
        return dict(view_of(state, party))

    def screen(self, name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
        return screen_for(name, view, viewer, query)

    def rulebook(self, view: View | None) -> Rulebook:
        return rulebook_at(view)

    def result(self, state: Voyage, party: Party) -> Result | None:
        return result_of(state)

    def summary(self, state: Voyage, party: Party) -> str:
        if result := result_of(state):
            return result.headline
        if state.scoring:
            return msg("Scoring the boats")
        return msg("Day {day} of {days}", day=state.day, days=DAYS)

    def check(self, state: Voyage, party: Party) -> None:
        check(state)

    def upgrade_facts(self, type_name: str, facts: Facts, version: int) -> Facts:
        return old_facts.upgrade_facts(type_name, facts)


game = IsleOfCats()
