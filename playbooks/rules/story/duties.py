"""The MC and the cats: calling for a move, offering rest, and settling what play has asked for."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.access import cat_of
from playbooks.rules.cats.state import Call, Cat, Owed, OwedKind
from playbooks.rules.city import MOST_CATS, City
from playbooks.rules.story.command import McCommand, PrivateCommand
from sessions.engine import AgainstTheRules, Facts, NotFound, Play, Slug
from sessions.engine.words import listed

OWED: dict[OwedKind, str] = {
    "worse_outcome": "A worse outcome",
    "curiosity": "Where curiosity leads",
    "backlash": "A grim backlash",
    "question": "An answer",
    "injury": "An injury",
    "lost": "What becomes of them",
}
PRESETS = {"harms_way": "in harm’s way", "advantage": "with the advantage", "prepared": "prepared"}


def _present(play: Play[City], cat_id: str) -> Cat:
    cat = cat_of(play.state, cat_id)
    if not cat.in_play:
        raise AgainstTheRules(f"{cat.name} {'has retired' if cat.retired else 'is away'}.")
    play.depend_on(f"cats/{cat_id}/away", f"cats/{cat_id}/retired")
    return cat


class CallMove(McCommand):
    """Call on a cat to make a move. Its move opens with these ticked, and its player decides."""

    says = "{who} called on {name} to make a move{how}"
    label = "Call on {name}"

    cat: Slug
    harms_way: bool = False
    advantage: bool = False
    prepared: bool = False

    def apply(self, play: Play[City]) -> Facts:
        cat = _present(play, self.cat)
        cat.call = Call(harms_way=self.harms_way, advantage=self.advantage, prepared=self.prepared)
        how = listed(PRESETS[preset] for preset, on in cat.call if on)
        return {"name": cat.name, "how": how and f", {how}"}


class WithdrawCall(McCommand):
    """Take back a call for a move."""

    says = "{who} no longer needs a move from {name}"
    label = "Withdraw the call"

    cat: Slug

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        if cat.call is None:
            raise AgainstTheRules(f"Nobody is waiting for {cat.name} to move.")
        cat.call = None
        return {"name": cat.name}


class OfferRest(McCommand):
    """Offer a rest. Each player takes it on their own sheet."""

    says = "{who} offered a rest to {names}"
    label = "Offer rest"

    cats: Annotated[list[Slug], Field(max_length=MOST_CATS)] | None = Field(
        None, description="Left out, it means every cat that is neither away nor retired."
    )

    def apply(self, play: Play[City]) -> Facts:
        everyone = [cat_id for cat_id, _ in play.state.cats_in_play()]
        chosen = everyone if self.cats is None else dict.fromkeys(self.cats)
        cats = [_present(play, cat_id) for cat_id in chosen]
        if not cats:
            raise AgainstTheRules("Choose at least one cat to offer a rest to.")
        for cat in cats:
            cat.rest_offered = True
        is_all = len(cats) == len(everyone) > 1
        return {"names": "everyone" if is_all else listed(cat.name for cat in cats)}


class WithdrawRest(McCommand):
    """Take back every offer of rest that is still open."""

    says = "{who} ended the time to rest"
    label = "End the rest"

    def apply(self, play: Play[City]) -> Facts:
        offered = [cat for cat in play.state.cats.values() if cat.rest_offered]
        if not offered:
            raise AgainstTheRules("No rest is on offer.")
        for cat in offered:
            cat.rest_offered = False
        return {}


def strike_off(play: Play[City], owed_id: str) -> tuple[Cat, Owed]:
    for cat in play.state.cats.values():
        if owed_id in cat.owed:
            return cat, cat.owed.pop(owed_id)
    raise NotFound("That is not owed, or it has been settled already.")


class Settle(PrivateCommand):
    """Tick off something that the MC owed a cat."""

    says = "{who} settled with {name}: {what}"
    label = "Settle with {name}"

    owed: Slug = Field(description="An id from a cat's `owed`.")

    def apply(self, play: Play[City]) -> Facts:
        cat, owed = strike_off(play, self.owed)
        return {"name": cat.name, "what": OWED[owed.kind].lower()}


class SettleAll(PrivateCommand):
    """Tick off everything that the MC owes."""

    says = "{who} settled all that was owed"
    label = "Settle all"

    def apply(self, play: Play[City]) -> Facts:
        if not any(cat.owed for cat in play.state.cats.values()):
            raise AgainstTheRules("Nothing is owed.")
        for cat in play.state.cats.values():
            cat.owed.clear()
        return {}
