"""Changing the setup in the middle of a game."""

from sessions.engine import AgainstTheRules, Facts, Play
from sessions.engine.words import listed

from .command import AnyTimeCommand
from .settings import Mode
from .state import Park


class Configure(AnyTimeCommand):
    """Change the mode, whether dice are followed, or how printed kills count."""

    says = "{who} set {what}"
    label = "Settings"

    mode: Mode | None = None
    dice: bool | None = None
    kills_add: bool | None = None

    def act(self, park: Park, play: Play[Park]) -> Facts:
        settings, news = park.settings, []
        if self.mode is not None:
            settings.mode = self.mode
            news.append(f"the mode to {self.mode.title()}")
        if self.dice is not None:
            settings.dice, park.active = self.dice, park.active if self.dice else None
            news.append("dice on" if self.dice else "dice off")
        if self.kills_add is not None:
            settings.kills_add = self.kills_add
            news.append(f"printed kills to {'add to' if self.kills_add else 'replace'} the usual")
        if not news:
            raise AgainstTheRules("Say what to set: “mode”, “dice” or “kills_add”.")
        return {"what": listed(news)}
