"""The MC whispers to one player, some or all. A player whispers to the MC."""

from pydantic import Field

from playbooks.rules.access import is_mc
from playbooks.rules.city import City
from playbooks.rules.story.picked import title_text
from playbooks.rules.texts import Paragraph
from playbooks.rules.whispers.state import MOST_WHISPERS, Letter, Seats
from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    NotFound,
    NotYours,
    Play,
    Reader,
    Slug,
    Viewer,
    msg,
    msg_in,
)
from sessions.engine.data import PictureOrNone
from sessions.engine.direction import isolate


def may_read(city: City, letter: Letter, viewer: Viewer) -> bool:
    return is_mc(city, viewer) or letter.is_for(viewer.seat)


def send(play: Play[City], letter: Letter) -> Facts:
    """The log holds only its id, and is worded from the state."""
    if len(play.state.whispers) >= MOST_WHISPERS:
        raise AgainstTheRules(
            msg("A table holds {most:,} whispers. Remove one first.", most=MOST_WHISPERS)
        )
    play.result["whisper"] = whisper_id = play.new_id()
    play.state.whispers[whisper_id] = letter
    return {"whisper": whisper_id, "sender": play.seat.id}


def _is_sender_or_mc(facts: Facts, reader: Reader[City]) -> bool:
    return reader.viewer.seat == facts["sender"] or is_mc(reader.state, reader.viewer)


class Whisper(Command[City]):
    """Send words, a picture or both. A player's go to the MC. `result.whisper` is its id."""

    label = msg_in("noun", "Whisper")

    text: Paragraph = ""
    picture: PictureOrNone = Field("", description="The key of an uploaded picture.")
    to: Seats = Field([], description="For the MC: the seats of the players who get it.")
    everyone: bool = Field(
        False, description="For the MC: a handout, also for the display and the chronicle."
    )

    def authorise(self, play: Play[City]) -> None:
        mc = play.state.mc
        if play.seat.id != mc and (self.everyone or set(self.to) - {mc}):
            raise NotYours(msg("A player whispers only to the MC."))
        play.depend_on("mc")

    def apply(self, play: Play[City]) -> Facts:
        if play.state.mc is None:
            raise AgainstTheRules(msg("This table has no MC in the app to whisper to."))
        if not self.text and not self.picture:
            raise AgainstTheRules(msg("Write something, or add a picture."))
        letter = Letter(
            sender=play.seat.id,
            seats=self._seats(play),
            text=self.text,
            picture=self.picture,
            order=play.version,
        )
        return send(play, letter)

    def _seats(self, play: Play[City]) -> list[int]:
        if play.seat.id != play.state.mc:
            return [play.seat.id]
        if bool(self.to) == self.everyone:
            raise AgainstTheRules(msg("Choose who gets it: some of the players, or everyone."))
        if play.seat.id in self.to:
            raise AgainstTheRules(msg("Whisper to a player, not to yourself."))
        return sorted({play.party.player(seat).id for seat in self.to})

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        letter, who = reader.state.whispers.get(facts["whisper"]), facts["who"]
        if letter and not letter.seats:
            if letter.text:
                text = isolate(title_text(letter.text))
                return msg("{who} showed everyone: {text}", who=who, text=text)
            return msg("{who} showed everyone a picture", who=who)
        if _is_sender_or_mc(facts, reader) or (letter and letter.is_for(reader.viewer.seat)):
            return msg("{who} sent a whisper", who=who)
        return None


class RemoveWhisper(Command[City]):
    """Take a whisper or a handout off every screen. For its sender, or the MC."""

    says = msg("{who} removed a whisper")
    label = msg("Remove a whisper")

    whisper: Slug

    def authorise(self, play: Play[City]) -> None:
        letter = play.state.whispers.get(self.whisper)
        # To anyone else, a whisper is no different from one that does not exist.
        if letter is None or not may_read(play.state, letter, play.seat.viewer):
            raise NotFound(msg("There is no such whisper."))
        if play.seat.id not in (letter.sender, play.state.mc):
            raise NotYours(msg("Only whoever sent it, or the MC, can remove it."))
        play.depend_on("mc")

    def apply(self, play: Play[City]) -> Facts:
        del play.state.whispers[self.whisper]
        return {"sender": play.seat.id}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        return super().sentence(facts, reader) if _is_sender_or_mc(facts, reader) else None
