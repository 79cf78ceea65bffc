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
    Seat,
    Tracker,
    View,
    Viewer,
    msg,
    msg_in,
    next_player_starts,
)

from . import old_facts
from .checks import check
from .days import BackToDays, CorrectDay, NextDay, StartScoring, fresh_day
from .hands import ForgetCards, KeepCard, ScoreSecretCard, ShowCards, blank_others_cards
from .options import SetOption
from .pad import (
    AddCard,
    AddFamily,
    CorrectLine,
    Count,
    HandIn,
    RemoveCard,
    RemoveFamily,
    ScoreCard,
    Tally,
)
from .painting import Boat, ChooseBoat, LayTile, LiftTile, MarkIcon, ScoreBoat
from .picks import Adjust, CorrectPass, CorrectTurn, Pass, TakeCat, TakeKittens
from .result import MODE_NAMES, result_of
from .rulebook import rulebook_at
from .screens import screen_for
from .state import DAYS, FEWEST_PLAYERS, MOST_PLAYERS, MOST_REMATCHES, Player, Settings, Voyage
from .view import view_of
from .view_types import IsleOfCatsView


class IsleOfCats(Tracker[Voyage, Settings]):
    slug = "isle-of-cats"
    title = msg_in("isle-of-cats", "The Isle of Cats")
    blurb = msg("The family game, with kittens and beasts. Counts the days and scores the boats.")
    state_type = Voyage
    settings_type = Settings
    view_type = IsleOfCatsView
    facts_version = 2
    commands = (
        *(NextDay, CorrectDay, StartScoring, BackToDays, SetOption),
        *(TakeCat, TakeKittens, Pass, Adjust, CorrectTurn, CorrectPass),
        *(KeepCard, ScoreSecretCard, ForgetCards, ShowCards, ScoreCard),
        *(Tally, AddFamily, RemoveFamily, Count, AddCard, RemoveCard, CorrectLine, HandIn),
        *(Boat, ChooseBoat, LayTile, LiftTile, MarkIcon, ScoreBoat),
    )
    screens = {
        "cards": msg("My cards"),
        "pad": msg("Score pads"),
        "boat": msg("Paint a boat"),
        "days": msg("Back to the days"),
        "rules": msg("Rules"),
    }
    menu_icons = {"cards": "cards", "pad": "note", "boat": "pencil", "days": "back"}
    moment = ("rematches",)
    mode_names = MODE_NAMES

    def start(self, settings: Settings, party: Party) -> Voyage:
        if not FEWEST_PLAYERS <= len(settings.players) <= MOST_PLAYERS:
            raise AgainstTheRules(
                msg("Name {least} to {most} players.", least=FEWEST_PLAYERS, most=MOST_PLAYERS)
            )
        players = [Player(name=name) for name in settings.players]
        voyage = Voyage(players=players, kittens=settings.kittens, beasts=settings.beasts)
        voyage.today = fresh_day(voyage) if settings.picks else None
        voyage.secret_cards = settings.secret_cards
        return voyage

    def setup(self, state: Voyage) -> Settings:
        return Settings(
            players=[player.name for player in state.players],
            kittens=state.kittens,
            beasts=state.beasts,
            picks=state.today is not None,
            secret_cards=state.secret_cards,
        )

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
        return dict(view_of(state, party, viewer))

    def menu(self, view: View, viewer: Viewer) -> Mapping[str, str]:
        offered = {"cards": view["secret_cards"], "days": view["phase"] != "playing"}
        return {name: title for name, title in self.screens.items() if offered.get(name, True)}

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
        check(state, party)

    def merged(self, state: Voyage, party: Party, seat: Seat, into: Seat) -> None:
        for player in state.players:
            if player.hand and player.hand.seat == seat.id:
                player.hand.seat = into.id

    def exported(self, state: Voyage, party: Party, viewer: Viewer) -> Voyage:
        blank_others_cards(state, viewer.seat)
        return state

    def exported_facts(self, type_name: str, facts: Facts, state: Voyage, viewer: Viewer) -> Facts:
        """No entry names a secret card or its points."""
        return facts

    def upgrade_facts(self, type_name: str, facts: Facts, version: int) -> Facts:
        return old_facts.upgrade_facts(type_name, facts)


game = IsleOfCats()
