"""Playbook files and cat files, and the commands that bring them to a table."""

from typing import Any, Literal

from pydantic import Field

from playbooks.rules.cats.checks import check_against
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.likeness import Likeness, draw_likeness, likeness_of
from playbooks.rules.cats.making import NewCatCommand, bring_in, new_cat_facts
from playbooks.rules.cats.playbook import Playbook, Portrait, TypedSlug
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import Cat, Coins, Conditions, Marked, OwnBoxes
from playbooks.rules.city import MOST_HOMEBREW, City
from playbooks.rules.wording import fixture_text
from sessions import files
from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    Line,
    Model,
    Name,
    NotFound,
    NotYours,
    Play,
    Slug,
    Text,
    msg,
    plural,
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
    playbook_name = fixture_text(playbook.name, playbook is not file.homebrew)
    return msg("{name}, the {playbook}", name=file.as_cat(playbook).name, playbook=playbook_name)


def _describe_playbook(playbook: Playbook) -> str:
    return msg(
        "the {name}, with {talents} and {keys}",
        name=playbook.name,
        talents=plural("{count} talent", "{count} talents", len(playbook.talents)),
        keys=plural("{count} key", "{count} keys", len(playbook.keys)),
    )


PLAYBOOK = files.register(
    files.Kind(
        "gray-city-playbook",
        msg("a playbook"),
        Playbook,
        describe=_describe_playbook,
        belongs=msg("The host of a Gray City table adds it under “House rules” in the menu."),
    )
)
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
    """Bring in a cat from its file, as your own. `result.cat` is its id. Only the host can bring
    a playbook that the table lacks."""

    says = msg("{who} brought in {name}, the {playbook}")
    label = msg("Bring in {name}")

    file: dict[str, Any] = Field(description="The content of a `gray-city-cat` file.")
    photo: PictureKey | None = Field(
        None, description="For a file with `drawing.photo`: upload that, and give its key here."
    )

    def apply(self, play: Play[City]) -> Facts:
        file = files.read(self.file, CAT)
        playbook = play.state.homebrew.get(file.playbook) or file.own_playbook
        if playbook is None:
            raise _missing_playbook(file)
        if playbook.slug not in built_in() and playbook.slug not in play.state.homebrew:
            if play.seat.id != play.party.host:
                raise NotYours(
                    msg(
                        "This table lacks the {playbook} playbook. "
                        "Ask the host to add it first, from this same file.",
                        playbook=playbook.name,
                    )
                )
            _add_homebrew(play, playbook)
        sheet = bring_in(play, file.as_cat(playbook))
        draw_likeness(play, sheet.id, file.drawing)
        if self.photo:
            play.state.world.photos[sheet.id] = self.photo
        _tie_bond(play, sheet)
        return new_cat_facts(sheet)


def _tie_bond(play: Play[City], sheet: Sheet) -> None:
    """To the one cat here that has the bond's name. Otherwise it stays a bond on paper."""
    wanted = name_key(sheet.cat.bond_name)
    namesakes = [other for other in sheet.others() if name_key(other.cat.name) == wanted]
    if len(namesakes) == 1:
        sheet.cat.bond, sheet.cat.bond_name = namesakes[0].id, ""
        play.depend_on(f"cats/{namesakes[0].id}/order")


class ByHost(Command[City]):
    def authorise(self, play: Play[City]) -> None:
        if play.seat.id != play.party.host:
            raise NotYours(msg("Only the host can change the table’s playbooks."))


class AddPlaybook(ByHost):
    """Add a playbook to this table, or a new edition of one with the same slug. For the host."""

    says = msg("{who} added the {playbook} playbook")
    label = msg("Add {playbook}")

    playbook: dict[str, Any] = Field(description="The content of a `gray-city-playbook` file.")

    def apply(self, play: Play[City]) -> Facts:
        playbook = files.read(self.playbook, PLAYBOOK)
        if playbook.slug in built_in():
            raise AgainstTheRules(
                msg("“slug” is “{slug}”, a built-in playbook. Pick another.", slug=playbook.slug)
            )
        if old := play.state.homebrew.get(playbook.slug):
            _require_fit(play, old, playbook)
        _add_homebrew(play, playbook)
        play.result["playbook"] = playbook.slug
        return {"playbook": playbook.name}


def _require_fit(play: Play[City], old: Playbook, new: Playbook) -> None:
    """A new edition must suit the cats that were made from the old one."""
    for cat_id, cat in play.state.cats.items():
        if cat.playbook != old.slug:
            continue
        if cat.move:
            raise AgainstTheRules(msg("Wait until {name} has finished their move.", name=cat.name))
        play.depend_on(f"cats/{cat_id}")
        try:
            check_against(new, cat)
        except ValueError as fault:
            raise AgainstTheRules(
                msg("The new edition does not fit: {fault}.", fault=fault.args[0])
            ) from None


def _add_homebrew(play: Play[City], playbook: Playbook) -> None:
    homebrew = play.state.homebrew
    if playbook.slug not in homebrew and len(homebrew) >= MOST_HOMEBREW:
        raise AgainstTheRules(
            msg("A table holds {most} playbooks of its own at most.", most=MOST_HOMEBREW)
        )
    play.depend_on("homebrew")
    homebrew[playbook.slug] = playbook


class RemovePlaybook(ByHost):
    """Remove one of this table's own playbooks that no cat uses. For the host."""

    says = msg("{who} removed the {playbook} playbook")
    label = msg("Remove {playbook}")

    playbook: Slug

    def apply(self, play: Play[City]) -> Facts:
        if self.playbook not in play.state.homebrew:
            raise NotFound(
                msg("This table has no playbook “{playbook}” of its own.", playbook=self.playbook)
            )
        for cat in play.state.cats.values():
            if cat.playbook == self.playbook:
                raise AgainstTheRules(msg("{name} is made from that playbook.", name=cat.name))
        play.depend_on("homebrew")
        return {"playbook": play.state.homebrew.pop(self.playbook).name}
