"""A cat's file, and the command that brings it to a table."""

from typing import Any, Literal

from pydantic import Field

from playbooks.rules.cats import homebrew
from playbooks.rules.cats.checks import check_against
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.likeness import Likeness, draw_likeness, likeness_of
from playbooks.rules.cats.making import NewCatCommand, bring_in, new_cat_facts
from playbooks.rules.cats.playbook import Playbook, Portrait, TypedSlug
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import Cat, Coins, Conditions, Marked, OwnBoxes
from playbooks.rules.city import City
from playbooks.rules.wording import after_the, fixture_text
from sessions import files
from sessions.engine import (
    AgainstTheRules,
    Facts,
    Line,
    Model,
    Name,
    NotFound,
    NotYours,
    Play,
    Text,
    msg,
)
from sessions.engine.data import PictureKey
from sessions.engine.party import name_key


class CatFile(Model):
    """The sheet, without whatever belongs to one table: its player and its moves."""

    format: Literal["gray-city-cat"] = "gray-city-cat"
    format_version: Literal[1, 2] = 2
    name: Name
    playbook: TypedSlug
    portrait: Portrait
    look: Line = ""
    notes: Text = ""
    talents: list[TypedSlug] = Field(max_length=12)
    keys: list[TypedSlug] = Field(max_length=12)
    den: list[Line] = Field([], max_length=2)
    pool: Coins
    held: Coins = 0
    hidden: Coins = 0
    scars: Coins = 0
    unsealed: bool = False
    tracks: dict[TypedSlug, Marked] = Field(max_length=2)
    own_boxes: OwnBoxes = {}
    conditions: Conditions = Conditions()
    homebrew: Playbook | None = None
    # Format 2 adds these.
    bond_name: Line = ""
    faith: bool = True
    drawing: Likeness = Likeness()

    def as_cat(self, playbook: Playbook) -> Cat:
        cat = Cat(order=0, seat=None, **self.model_dump(include=SHEET_FIELDS))
        try:
            check_against(playbook, cat)
        except ValueError as fault:
            raise AgainstTheRules(msg("{fault}.", fault=fault.args[0])) from None
        return cat

    @property
    def own_playbook(self) -> Playbook | None:
        if self.playbook in built_in():
            return built_in()[self.playbook]
        return self.homebrew if self.homebrew and self.homebrew.slug == self.playbook else None


SHEET_FIELDS = CatFile.model_fields.keys() & Cat.model_fields.keys()


def file_of(sheet: Sheet, photo: str = "") -> CatFile:
    city, cat = sheet.city, sheet.cat
    fields = cat.model_dump(include=SHEET_FIELDS)
    if cat.bond:
        fields["bond_name"] = city.cats[cat.bond].name
    drawing = likeness_of(city, sheet.id, photo)
    return CatFile(homebrew=city.homebrew.get(cat.playbook), drawing=drawing, **fields)


def _missing_playbook(file: CatFile) -> NotFound:
    return NotFound(
        msg(
            "“playbook” is “{playbook}”, which is neither built in nor in the file.",
            playbook=file.playbook,
        )
    )


def _describe_cat(file: CatFile) -> str:
    if (playbook := file.own_playbook) is None:
        raise _missing_playbook(file)
    playbook_name = after_the(fixture_text(playbook.name, playbook is not file.homebrew))
    return msg("{name}, the {playbook}", name=file.as_cat(playbook).name, playbook=playbook_name)


CAT = files.register(
    files.Kind(
        "gray-city-cat",
        msg("a cat"),
        CatFile,
        version=2,
        describe=_describe_cat,
        belongs=msg("Join or start a Gray City table, and there tap “A cat from a file”."),
    )
)


class ImportCat(NewCatCommand):
    """Bring in a cat from its file, as your own. `result.cat` is its id. Only the host or
    the MC can bring a playbook that the table lacks."""

    says = msg("{who} brought in {name}, the {playbook}")
    label = msg("Bring in {name}")

    file: dict[str, Any] = Field(description="The content of a `gray-city-cat` file.")
    photo: PictureKey | None = Field(
        None, description="For a file with `drawing.photo`: upload that, and give its key here."
    )
    by_name: bool = Field(
        False, description="Find the cat's homebrew playbook at this table by name, not by slug."
    )

    def apply(self, play: Play[City]) -> Facts:
        file = files.read(self.file, CAT)
        playbook = _playbook_for(play, file, self.by_name)
        cat = file.as_cat(playbook)
        cat.playbook = playbook.slug
        sheet = bring_in(play, cat)
        draw_likeness(play, sheet.id, file.drawing)
        if self.photo:
            play.state.world.photos[sheet.id] = self.photo
        _tie_bond(play, sheet)
        return new_cat_facts(sheet)


def _playbook_for(play: Play[City], file: CatFile, by_name: bool) -> Playbook:
    """The table's own of the same slug or name, or else the file's, which is then added."""
    city, own = play.state, file.own_playbook
    if own is None:
        if file.playbook not in city.homebrew:
            raise _missing_playbook(file)
        return city.homebrew[file.playbook]
    if own.slug in built_in():
        return own
    if known := homebrew.namesake(city, own) if by_name else city.homebrew.get(own.slug):
        return known
    if not homebrew.may_add(city, play.party, play.seat):
        raise NotYours(
            msg(
                "This table lacks the {playbook} playbook. "
                "Ask the host to add it first, from this same file.",
                playbook=after_the(own.name),
            )
        )
    homebrew.put_on_table(play, added := homebrew.beside_the_others(city, own))
    return added


def _tie_bond(play: Play[City], sheet: Sheet) -> None:
    """To the one cat here that has the bond's name. Otherwise it stays a bond on paper."""
    wanted = name_key(sheet.cat.bond_name)
    namesakes = [other for other in sheet.others() if name_key(other.cat.name) == wanted]
    if len(namesakes) == 1:
        sheet.cat.bond, sheet.cat.bond_name = namesakes[0].id, ""
        play.depend_on(f"cats/{namesakes[0].id}/order")
