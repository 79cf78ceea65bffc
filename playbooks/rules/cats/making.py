"""Making a cat, and changing who it is."""

from collections.abc import Sequence

from pydantic import Field

from playbooks.rules.access import cat_of, depend_on_cat
from playbooks.rules.cats.command import AboutCat, CatAction
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Entry, Playbook, Portrait
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import Cat, Slugs
from playbooks.rules.city import MOST_CATS, City
from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    Line,
    Name,
    NotFound,
    Play,
    Slug,
)
from sessions.engine.text import TextCommand
from sessions.engine.words import listed

STARTING_KEYS = 2
DEN_FEATURES = 2


class CreateCat(Command[City]):
    """Make a cat with one talent and two keys. A starred talent comes on top of the pick, and a
    starred key is one of the two. `result.cat` is its id."""

    says = "{who} made {name}, the {playbook}"
    label = "Make {name}"

    playbook: Slug
    name: Name
    talents: Slugs
    keys: Slugs
    den: list[Line] = Field([], max_length=12, description="Safehaven's two features.")

    def apply(self, play: Play[City]) -> Facts:
        playbook = playbook_named(play.state, self.playbook)
        talents = picked(playbook.talents, self.talents, "talent")
        keys = picked(playbook.keys, self.keys, "key")
        if len(talents) != 1 + sum(talent.starred for talent in playbook.talents):
            raise AgainstTheRules("Pick one talent, besides any starred one. More can come later.")
        if len(keys) != STARTING_KEYS:
            raise AgainstTheRules("Pick two keys, counting a starred one. More can come later.")
        cat = Cat(
            name=self.name,
            playbook=playbook.slug,
            order=0,
            seat=None,
            portrait=playbook.portrait,
            talents=talents,
            keys=keys,
            pool=0,
            scars=playbook.scars,
            tracks=dict.fromkeys(playbook.tracks, 0),
        )
        sheet = bring_in(play, cat)
        cat.pool = sheet.full_pool
        cat.den = den_features(sheet, self.den)
        return {"cat": sheet.id, "name": cat.name, "playbook": playbook.name}


def playbook_named(city: City, slug: str) -> Playbook:
    playbooks = built_in() | city.homebrew
    if slug not in playbooks:
        raise NotFound(f"There is no playbook “{slug}”. Choose {listed(playbooks, 'or')}.")
    return playbooks[slug]


def bring_in(play: Play[City], cat: Cat) -> Sheet:
    cats = play.state.cats
    if len(cats) >= MOST_CATS:
        raise AgainstTheRules(f"A table holds {MOST_CATS} cats at most.")
    cat.order = max((other.order for other in cats.values()), default=0) + 1
    cat.seat, cat.acted_at = play.seat.id, play.now
    cat_id = play.result["cat"] = play.new_id()
    cats[cat_id] = cat
    play.depend_on(f"homebrew/{cat.playbook}")
    return Sheet(play.state, cat_id)


def picked(entries: Sequence[Entry], picks: list[str], kind: str) -> list[str]:
    """The picks and the starred entries, in the playbook's order."""
    slugs = [entry.slug for entry in entries]
    for pick in picks:
        if pick not in slugs:
            raise AgainstTheRules(
                f"This playbook has no {kind} “{pick}”. Choose {listed(slugs, 'or')}."
            )
    return [entry.slug for entry in entries if entry.starred or entry.slug in picks]


def den_features(sheet: Sheet, picks: list[str]) -> list[str]:
    """None at all leaves the choice for later."""
    dens = [talent for talent in sheet.talents if talent.effect == "den"]
    if not picks:
        return []
    if not dens:
        raise AgainstTheRules(f"{sheet.cat.name} has no den.")
    features = [choice for choice in dict.fromkeys(dens[0].choices) if choice in picks]
    if len(features) != DEN_FEATURES or len(picks) != DEN_FEATURES:
        raise AgainstTheRules(f"A den has two of these features: {listed(dens[0].choices)}.")
    return features


class EditCat(CatAction):
    """Change what is given, and leave the rest. Any number of talents and keys is allowed here,
    as a house rule, and starred ones stay."""

    says = "{who} changed {name}’s {what}"
    label = "Change {name}"

    name: Name | None = None
    look: Line | None = None
    portrait: Portrait | None = None
    talents: Slugs | None = None
    keys: Slugs | None = None
    den: list[Line] | None = Field(None, max_length=12)

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        cat, before = sheet.cat, sheet.cat.model_copy()
        cat.name = self.name or cat.name
        cat.portrait = self.portrait or cat.portrait
        if self.look is not None:
            cat.look = self.look
        if self.talents is not None:
            cat.talents = picked(sheet.playbook.talents, self.talents, "talent")
        if self.keys is not None:
            cat.keys = picked(sheet.playbook.keys, self.keys, "key")
        if self.den is not None:
            cat.den = den_features(sheet, self.den)
        effects = [talent.effect for talent in sheet.talents]
        if "den" not in effects:
            cat.den = []
        if "possession" not in effects:
            cat.possessing = False
        if "spirit_flip" not in effects:
            cat.spirit_debts = 0
        fields = ("name", "look", "portrait", "talents", "keys", "den")
        changed = [field for field in fields if getattr(cat, field) != getattr(before, field)]
        return {"what": listed(changed) or "sheet"}


class CatNotes(AboutCat, TextCommand[City]):
    """Write the notes on a cat's sheet. Like a paper sheet, they are no secret."""

    says = "{who} wrote in {name}’s notes"
    label = "Notes"

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        depend_on_cat(play, self.cat, "notes")
        cat.notes = self.written_over(cat.notes, play)
        return {"cat": self.cat, "name": cat.name}
