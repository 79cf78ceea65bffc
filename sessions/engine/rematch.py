"""The command that starts a tracker's next game at the same table."""

from typing import Any

from pydantic import Field

from sessions.engine.command import Command, Facts, Play, Reader
from sessions.engine.data import LINE_LENGTH
from sessions.engine.days import UtcOffset, local_day
from sessions.engine.messages import Message, msg
from sessions.engine.party import PastGame
from sessions.engine.refusals import AgainstTheRules
from sessions.engine.stored_messages import StoredMessage, as_data
from sessions.engine.tracker import Tracker


class Rematch(Command[Any]):
    """Start a new game at this table with the same setup, once this one is over."""

    says = msg("{who} started a rematch")
    label = msg("Rematch")

    utc_offset: UtcOffset = 0
    rotate: bool = Field(
        False, description="The next player starts, or takes the lone role. Not in every game."
    )

    def apply(self, play: Play[Any]) -> Facts:
        game = play.game
        assert isinstance(game, Tracker)
        result = game.result(play.state, play.party)
        if result is None:
            raise AgainstTheRules(msg("This game is not over yet."))
        headline = result.headline
        play.party.past_games[play.new_id()] = PastGame(
            day=local_day(play.now, self.utc_offset),
            headline=headline[:LINE_LENGTH],
            message=StoredMessage(**as_data(headline)) if isinstance(headline, Message) else None,
            players=list(result.players),
        )
        if not self.rotate:
            play.state = game.rematch(play.state, play.party)
            return {}
        rotation = game.rotation(game.setup(play.state))
        if rotation is None:
            raise AgainstTheRules(msg("This game has no roles to rotate. Start a plain rematch."))
        play.state = game.start_again(play.state, rotation.settings, play.party)
        return {"rotated": True}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Any]) -> str | None:
        if facts.get("rotated"):
            return msg("{who} started a rematch, with the roles rotated", who=facts["who"])
        return super().sentence(facts, reader)
