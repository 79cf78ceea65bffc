"""Changing the setup in the middle of a game."""

from sessions.engine import AgainstTheRules, Facts, Play, Reader, msg

from .command import AnyTimeCommand, log_line
from .settings import Mode
from .state import Park

SWITCHES = {
    "dice": {True: msg("{who} set dice on"), False: msg("{who} set dice off")},
    "kills_add": {
        True: msg("{who} set printed kills to add to the usual"),
        False: msg("{who} set printed kills to replace the usual"),
    },
    "characters": {True: msg("{who} set characters on"), False: msg("{who} set characters off")},
    "park_checks": {True: msg("{who} set park checks on"), False: msg("{who} set park checks off")},
}


class Configure(AnyTimeCommand):
    """Change the mode, how printed kills count, or which optional parts are on."""

    label = msg("Settings")

    mode: Mode | None = None
    dice: bool | None = None
    kills_add: bool | None = None
    characters: bool | None = None
    park_checks: bool | None = None

    def act(self, play: Play[Park], park: Park) -> Facts:
        if not (changes := self.model_dump(exclude_none=True)):
            raise AgainstTheRules(
                msg("Say what to set: “mode”, “dice”, “kills_add”, “characters” or “park_checks”.")
            )
        has_dice = changes.get("dice", park.settings.dice)
        if self.park_checks and not has_dice:
            raise AgainstTheRules(msg("Park checks need dice in the app."))
        # They go off with the dice, so that `dice` alone never turns them on.
        checks = {"park_checks": has_dice and park.is_checked}
        park.settings = park.settings.model_copy(update=checks | changes)
        if self.dice is False:
            park.active = None
        return changes

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        mode = [msg("{who} set the mode to {mode}")] if "mode" in facts else []
        switches = [lines[facts[name]] for name, lines in SWITCHES.items() if name in facts]
        return log_line(facts, *mode, *switches)
