from sessions.engine import Party, Result, Tracker, View, Viewer, msg

from .rules import Catch
from .state import Hunt, Settings
from .view import HuntView, result_of, view_of


class MouseHunt(Tracker[Hunt, Settings]):
    slug = "mouse-hunt"
    title = msg("Mouse Hunt")
    blurb = msg("Counts the mice. The first to three wins.")
    state_type = Hunt
    settings_type = Settings
    view_type = HuntView
    commands = (Catch,)
    screens = {}
    views_differ = False

    def start(self, settings: Settings, party: Party) -> Hunt:
        return Hunt(players=settings.players)

    def setup(self, state: Hunt) -> Settings:
        return Settings(players=state.players)

    def view(self, state: Hunt, party: Party, viewer: Viewer) -> View:
        return view_of(state)

    def result(self, state: Hunt, party: Party) -> Result | None:
        return result_of(state)

    def summary(self, state: Hunt, party: Party) -> str:
        return msg("{name} won", name=state.winner) if state.winner else msg("The hunt is on")

    def check(self, state: Hunt, party: Party) -> None:
        if not set(state.catches) <= set(range(len(state.players))):
            raise ValueError(msg("a mouse was caught by a player who is not there"))


game = MouseHunt()
