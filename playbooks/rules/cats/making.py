"""Making a cat, and changing who it is."""

from collections.abc import Sequence

from pydantic import Field

from playbooks.rules.access import cat_of, depend_on_cat
from playbooks.rules.cats.command import AboutCat, CatAction
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Entry, Playbook, Portrait
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import Cat, Slugs
from playbooks.rules.city import MOST_CATS, MOST_WITH_RETIRED, City
from playbooks.rules.wording import one_of, playbook_text, the_playbook
from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    Line,
    Name,
    NotFound,
    Play,
    Reader,
    Slug,
    filled,
    listed,
    msg,
    msg_in,
    plural,
)
from sessions.engine.messages import english
from sessions.engine.text import TextCommand

STARTING_KEYS = 2
DEN_FEATURES = 2

EDITABLE = {
    "name": msg_in("a part of a cat’s sheet", "name"),
    "look": msg_in("a part of a cat’s sheet", "look"),
    "portrait": msg_in("a part of a cat’s sheet", "portrait"),
    "talents": msg_in("a part of a cat’s sheet", "talents"),
    "keys": msg_in("a part of a cat’s sheet", "keys"),
    "den": msg_in("a part of a cat’s sheet", "den"),
}
NO_SUCH_TALENT = msg("This playbook has no talent “{pick}”. Choose {choices}.")
NO_SUCH_KEY = msg("This playbook has no key “{pick}”. Choose {choices}.")


class NewCatCommand(Command[City]):
    """Its `says` can name the `{playbook}`."""

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        playbook = the_playbook(playbook_text(facts, facts["playbook"]))
        return filled(cls.says, facts | {"playbook": playbook})


def new_cat_facts(sheet: Sheet) -> Facts:
    return {
        "cat": sheet.id,
        "name": sheet.cat.name,
        "playbook": sheet.playbook.name,
        "built_in": sheet.is_built_in,
    }


class CreateCat(NewCatCommand):
    """Make a cat with one talent and two keys. A starred talent comes on top of the pick, and a
    starred key is one of the two. `result.cat` is its id."""

    # Translators: The playbook comes with its article: “the Bruiser”.
    says = msg("{who} made {name}, {playbook}")
    label = msg("Make {name}")

    playbook: Slug
    name: Name
    talents: Slugs
    keys: Slugs
    den: list[Line] = Field([], max_length=12, description="Safehaven's two features.")

    def apply(self, play: Play[City]) -> Facts:
        playbook = playbook_named(play.state, self.playbook)
        talents = picked(playbook.talents, self.talents, NO_SUCH_TALENT)
        keys = picked(playbook.keys, self.keys, NO_SUCH_KEY)
        if len(talents) != starting_talents(playbook):
            raise AgainstTheRules(
                msg("Pick one talent, besides any that is always yours. More can come later.")
            )
        if len(keys) != STARTING_KEYS:
            raise AgainstTheRules(
                msg("Pick two keys, counting any that is always yours. More can come later.")
            )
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
        return new_cat_facts(sheet)


def starting_talents(playbook: Playbook) -> int:
    return 1 + sum(talent.starred for talent in playbook.talents)


def playbook_named(city: City, slug: str) -> Playbook:
    playbooks = built_in() | city.homebrew
    if slug not in playbooks:
        raise NotFound(
            msg(
                "There is no playbook “{slug}”. Choose {choices}.",
                slug=slug,
                choices=one_of(playbooks),
            )
        )
    return playbooks[slug]


def require_room(city: City) -> None:
    if sum(not cat.retired for cat in city.cats.values()) >= MOST_CATS:
        raise AgainstTheRules(
            plural(
                "A table holds {count} cat at most. Retire or delete one first.",
                "A table holds {count} cats at most. Retire or delete one first.",
                MOST_CATS,
            )
        )


def bring_in(play: Play[City], cat: Cat, cat_id: str | None = None) -> Sheet:
    cats = play.state.cats
    require_room(play.state)
    if len(cats) >= MOST_WITH_RETIRED:
        raise AgainstTheRules(
            plural(
                "A table holds {count} cat, counting retired ones. Delete one first.",
                "A table holds {count} cats, counting retired ones. Delete one first.",
                MOST_WITH_RETIRED,
            )
        )
    cat.order = max((other.order for other in cats.values()), default=0) + 1
    cat.seat, cat.acted_at = play.seat.id, play.now
    cat_id = play.result["cat"] = cat_id or play.new_id()
    cats[cat_id] = cat
    play.depend_on(f"homebrew/{cat.playbook}")
    return Sheet(play.state, cat_id)


def picked(entries: Sequence[Entry], picks: list[str], refusal: str) -> list[str]:
    """The picks and the starred entries, in the playbook's order."""
    slugs = [entry.slug for entry in entries]
    for pick in picks:
        if pick not in slugs:
            raise AgainstTheRules(filled(refusal, {"pick": pick, "choices": one_of(slugs)}))
    return [entry.slug for entry in entries if entry.starred or entry.slug in picks]


def den_features(sheet: Sheet, picks: list[str]) -> list[str]:
    """With no picks, the player chooses later."""
    dens = [talent for talent in sheet.talents if talent.effect == "den"]
    if not picks:
        return []
    if not dens:
        raise AgainstTheRules(msg("{name} has no den.", name=sheet.cat.name))
    features = [english(choice) for choice in dict.fromkeys(dens[0].choices) if choice in picks]
    if len(features) != DEN_FEATURES or len(picks) != DEN_FEATURES:
        choices = listed(dens[0].choices)
        raise AgainstTheRules(msg("A den has two of these features: {choices}.", choices=choices))
    return features


def drop_leftovers(sheet: Sheet) -> None:
    """Of talents that the cat no longer has."""
    cat, effects = sheet.cat, [talent.effect for talent in sheet.talents]
    if "den" not in effects:
        cat.den = []
    if "possession" not in effects:
        cat.possessing = False
    if "spirit_flip" not in effects:
        cat.spirit_debts = 0


class EditCat(CatAction):
    """Change what is given, and leave the rest. Any number of talents and keys is allowed here,
    as a house rule, and starred ones stay."""

    label = msg("Change {name}")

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
            cat.talents = picked(sheet.playbook.talents, self.talents, NO_SUCH_TALENT)
        if self.keys is not None:
            cat.keys = picked(sheet.playbook.keys, self.keys, NO_SUCH_KEY)
        if self.den is not None:
            cat.den = den_features(sheet, self.den)
        drop_leftovers(sheet)
        changed = [field for field in EDITABLE if getattr(cat, field) != getattr(before, field)]
        return {"changed": changed}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        fields = listed(EDITABLE[field] for field in facts["changed"]) or msg_in(
            "a part of a cat’s sheet", "sheet"
        )
        # Translators: A list of nouns with no articles. It may follow a colon.
        return msg(
            "{who} changed {name}’s {fields}", who=facts["who"], name=facts["name"], fields=fields
        )


class CatNotes(AboutCat, TextCommand[City]):
    """Write the notes on a cat's sheet. Like a paper sheet, they are no secret."""

    says = msg("{who} wrote in {name}’s notes")
    label = msg("Notes")

    def apply(self, play: Play[City]) -> Facts:
        cat = cat_of(play.state, self.cat)
        depend_on_cat(play, self.cat, "notes")
        cat.notes = self.written_over(cat.notes, play)
        return {"cat": self.cat, "name": cat.name}
