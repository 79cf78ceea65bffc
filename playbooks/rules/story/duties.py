"""The MC and the cats: calling for a move, offering rest, and ticking off the MC's prompts."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.access import cat_of, is_mc
from playbooks.rules.cats.state import Call, Cat, Owed, OwedKind
from playbooks.rules.city import MOST_CATS, City
from playbooks.rules.story.command import McCommand, PrivateCommand
from playbooks.rules.texts import Paragraph
from sessions.engine import (
    AgainstTheRules,
    Facts,
    NotFound,
    Play,
    Reader,
    Slug,
    filled,
    listed,
    msg,
)

OWED: dict[OwedKind, str] = {
    "worse_outcome": msg("A worse outcome"),
    "curiosity": msg("Where curiosity leads"),
    "backlash": msg("A grim backlash"),
    "question": msg("An answer"),
    "injury": msg("An injury"),
    "lost": msg("What becomes of them"),
}
SETTLED_LINES: dict[OwedKind, str] = {
    "worse_outcome": msg("{who} settled with {name}: a worse outcome"),
    "curiosity": msg("{who} settled with {name}: where curiosity leads"),
    "backlash": msg("{who} settled with {name}: a grim backlash"),
    "question": msg("{who} settled with {name}: an answer"),
    "injury": msg("{who} settled with {name}: an injury"),
    "lost": msg("{who} settled with {name}: what becomes of them"),
}
TOLD_LINES: dict[OwedKind, str] = {
    "worse_outcome": msg("The worse outcome for {name}: {words}"),
    "curiosity": msg("Where curiosity led {name}: {words}"),
    "backlash": msg("The grim backlash on {name}: {words}"),
    "question": msg("The answer for {name}: {words}"),
    "injury": msg("The injury that {name} dealt: {words}"),
    "lost": msg("What became of {name}: {words}"),
}
# By `harms_way`, `advantage` and `prepared`.
CALL_LINES = {
    (False, False, False): msg("{who} called on {name} to make a move"),
    (False, False, True): msg("{who} called on {name} to make a move, prepared"),
    (False, True, False): msg("{who} called on {name} to make a move, with the advantage"),
    (False, True, True): msg(
        "{who} called on {name} to make a move, with the advantage and prepared"
    ),
    (True, False, False): msg("{who} called on {name} to make a move, in harm’s way"),
    (True, False, True): msg("{who} called on {name} to make a move, in harm’s way and prepared"),
    (True, True, False): msg(
        "{who} called on {name} to make a move, in harm’s way and with the advantage"
    ),
    (True, True, True): msg(
        "{who} called on {name} to make a move, in harm’s way, with the advantage and prepared"
    ),
}


def _present(play: Play[City], cat_id: str) -> Cat:
    cat = cat_of(play.state, cat_id)
    if cat.retired:
        raise AgainstTheRules(msg("{name} has retired.", name=cat.name))
    if cat.away:
        raise AgainstTheRules(msg("{name} is away.", name=cat.name))
    play.depend_on(f"cats/{cat_id}/away", f"cats/{cat_id}/retired")
    return cat


class CallMove(McCommand):
    """Call on a cat to make a move. Its move opens with these ticked, and its player decides."""

    # Translators: The MC asks this cat to make a move.
    label = msg("Call on {name}")

    cat: Slug
    harms_way: bool = False
    advantage: bool = False
    prepared: bool = False

    def apply(self, play: Play[City]) -> Facts:
        cat = _present(play, self.cat)
        cat.call = Call(harms_way=self.harms_way, advantage=self.advantage, prepared=self.prepared)
        return {"name": cat.name, **cat.call.model_dump()}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        return filled(CALL_LINES[facts["harms_way"], facts["advantage"], facts["prepared"]], facts)


class WithdrawCall(McCommand):
    """Take back a call for a move."""

    says = msg("{who} no longer needs a move from {name}")
    label = msg("Withdraw the call")

    cat: Slug

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        if cat.call is None:
            raise AgainstTheRules(msg("Nobody is waiting for {name} to move.", name=cat.name))
        cat.call = None
        return {"name": cat.name}


class OfferRest(McCommand):
    """Offer a rest. Each player takes it on their own sheet."""

    label = msg("Offer rest")

    cats: Annotated[list[Slug], Field(max_length=MOST_CATS)] | None = Field(
        None, description="Left out, it means every cat that is neither away nor retired."
    )

    def apply(self, play: Play[City]) -> Facts:
        everyone = [cat_id for cat_id, _ in play.state.cats_in_play()]
        chosen = everyone if self.cats is None else dict.fromkeys(self.cats)
        cats = [_present(play, cat_id) for cat_id in chosen]
        if not cats:
            raise AgainstTheRules(msg("Choose at least one cat to offer a rest to."))
        for cat in cats:
            cat.rest_offered = True
        is_all = len(cats) == len(everyone) > 1
        return {"everyone": is_all, "names": [] if is_all else [cat.name for cat in cats]}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if facts["everyone"]:
            return msg("{who} offered a rest to everyone", who=facts["who"])
        return msg(
            "{who} offered a rest to {names}", who=facts["who"], names=listed(facts["names"])
        )


class WithdrawRest(McCommand):
    """Take back every offer of rest that is still open."""

    says = msg("{who} ended the time to rest")
    label = msg("End the rest")

    def apply(self, play: Play[City]) -> Facts:
        offered = [cat for cat in play.state.cats.values() if cat.rest_offered]
        if not offered:
            raise AgainstTheRules(msg("No rest is on offer."))
        for cat in offered:
            cat.rest_offered = False
        return {}


def take_owed(play: Play[City], owed_id: str) -> tuple[Cat, Owed]:
    for cat in play.state.cats.values():
        if owed_id in cat.owed:
            return cat, cat.owed.pop(owed_id)
    raise NotFound(msg("That is not owed, or it has been settled already."))


class Settle(McCommand):
    """Tick off something that the MC owed a cat, and say what it was if you like."""

    # Translators: The MC gives this cat what it was owed, such as an answer or a worse outcome.
    label = msg("Settle with {name}")

    owed: Slug = Field(description="An id from a cat's `owed`.")
    text: Paragraph = Field("", description="What happened. Everyone reads it, in the story too.")

    def apply(self, play: Play[City]) -> Facts:
        cat, owed = take_owed(play, self.owed)
        return {"name": cat.name, "kind": owed.kind} | ({"words": self.text} if self.text else {})

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        if facts.get("words"):
            return filled(TOLD_LINES[facts["kind"]], facts)
        line = filled(SETTLED_LINES[facts["kind"]], facts)
        return line if is_mc(reader.state, reader.viewer) else None


class SettleAll(PrivateCommand):
    """Tick off everything that the MC owes."""

    says = msg("{who} settled all that was owed")
    label = msg("Settle all")

    def apply(self, play: Play[City]) -> Facts:
        if not any(cat.owed for cat in play.state.cats.values()):
            raise AgainstTheRules(msg("Nothing is owed."))
        for cat in play.state.cats.values():
            cat.owed.clear()
        return {}
