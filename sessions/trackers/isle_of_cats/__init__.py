"""The Isle of Cats: the family game, with the kittens and beasts modules."""

from collections.abc import Mapping

from sessions.engine import AgainstTheRules, Party, Result, Screen, Tracker, View, Viewer

from .checks import check
from .days import CorrectDay, NextDay, StartScoring
from .pad import AddCard, AddFamily, CorrectLine, Count, HandIn, RemoveCard, RemoveFamily, Tally
from .painting import Boat, ChooseBoat, LayTile, LiftTile, MarkIcon, ScoreBoat
from .screens import screen_for
from .state import DAYS, FEWEST_PLAYERS, MOST_PLAYERS, MOST_REMATCHES, Player, Settings, Voyage
from .view import result_of, view_of


class IsleOfCats(Tracker[Voyage, Settings]):
    slug = "isle-of-cats"
    title = "The Isle of Cats"
    blurb = "The family game, with kittens and beasts. Counts the days and scores the boats."
    state_type = Voyage
    settings_type = Settings
    commands = (
        *(NextDay, CorrectDay, StartScoring),
        *(Tally, AddFamily, RemoveFamily, Count, AddCard, RemoveCard, CorrectLine, HandIn),
        *(Boat, ChooseBoat, LayTile, LiftTile, MarkIcon, ScoreBoat),
    )
    screens = {"pad": "Score pads", "boat": "Paint a boat", "rules": "Rules"}
    moment = ("rematches",)
    views_differ = False

    def start(self, settings: Settings, party: Party) -> Voyage:
        if not FEWEST_PLAYERS <= len(settings.players) <= MOST_PLAYERS:
            raise AgainstTheRules(f"Name {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")
        players = [Player(name=name) for name in settings.players]
        return Voyage(players=players, kittens=settings.kittens, beasts=settings.beasts)

    def setup(self, state: Voyage) -> Settings:
        names = [player.name for player in state.players]
        return Settings(players=names, kittens=state.kittens, beasts=state.beasts)

    def rematch(self, state: Voyage, party: Party) -> Voyage:
        voyage = super().rematch(state, party)
        voyage.rematches = (state.rematches + 1) % MOST_REMATCHES
        return voyage

    def host_name(self, settings: Settings) -> str:
        return settings.players[0] if settings.players else super().host_name(settings)

    def view(self, state: Voyage, party: Party, viewer: Viewer) -> View:
        return view_of(state, party)

    def screen(self, name: str, view: View, viewer: Viewer, query: Mapping[str, str]) -> Screen:
        return screen_for(name, view, viewer, query)

    def result(self, state: Voyage, party: Party) -> Result | None:
        return result_of(state)

    def summary(self, state: Voyage, party: Party) -> str:
        if result := result_of(state):
            return result.headline
        return "Scoring the boats" if state.scoring else f"Day {state.day} of {DAYS}"

    def check(self, state: Voyage, party: Party) -> None:
        check(state)


game = IsleOfCats()
