"""Switching the optional parts on and off during a game."""

from typing import Literal

from sessions.engine import AgainstTheRules, Command, Facts, Play, Reader, filled, msg, msg_in

from .days import fresh_day
from .state import Voyage

SENTENCES = {
    ("picks", True): msg("{who} switched on the option “Every pick”"),
    ("picks", False): msg("{who} switched off the option “Every pick”"),
    ("secret_cards", True): msg("{who} switched on secret cards"),
    ("secret_cards", False): msg("{who} switched off secret cards"),
}
LABELS = {"picks": msg_in("isle-of-cats", "Every pick"), "secret_cards": msg("Secret cards")}


class SetOption(Command[Voyage]):
    """Change the setting `picks` or `secret_cards`, for this game and its rematches."""

    option: Literal["picks", "secret_cards"]
    on: bool

    def apply(self, play: Play[Voyage]) -> Facts:
        voyage = play.state
        if self.option == "picks":
            play.depend_on("day", "today")
            voyage.today = (voyage.today or fresh_day(voyage)) if self.on else None
        else:
            play.depend_on("secret_cards")
            for index, player in enumerate(voyage.players):
                play.depend_on(f"players/{index}/hand")
                if player.hand and not self.on:
                    raise AgainstTheRules(msg("{name} still has secret cards.", name=player.name))
            voyage.secret_cards = self.on
        return {"option": self.option, "on": self.on}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        return filled(SENTENCES[facts["option"], facts["on"]], facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        return LABELS[facts["option"]]
