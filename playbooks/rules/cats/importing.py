"""The command that brings a cat from its file to a table, or back to one that still has it."""

import re
from typing import Any

from pydantic import Field

from playbooks.rules.access import depend_on_cat
from playbooks.rules.cats import homebrew, notes
from playbooks.rules.cats.files import CAT, SHEET_FIELDS, CatFile, missing_playbook
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.likeness import draw_likeness, redraw_likeness
from playbooks.rules.cats.making import NewCatCommand, bring_in, drop_leftovers, new_cat_facts
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.city import City
from playbooks.rules.wording import after_the
from sessions import files
from sessions.engine import AgainstTheRules, Facts, NotYours, Play, Reader, filled, msg, sentences
from sessions.engine.data import TEXT_LENGTH, PictureKey
from sessions.engine.party import name_key

# As `Play.new_id` makes them. Any other could be taken for a picture's name, such as the map's.
MADE_ID = re.compile("x[0-9a-f]{11}")


class ImportCat(NewCatCommand):
    """Bring in a cat from its file, as your own. `result.cat` is its id. Only the host or
    the MC can bring a playbook that the table lacks."""

    # Translators: The playbook comes with its article: “the Bruiser”.
    says = msg("{who} brought in {name}, {playbook}")
    label = msg("Bring in {name}")

    file: dict[str, Any] = Field(description="The content of a `gray-city-cat` file.")
    photo: PictureKey | None = Field(
        None, description="For a file with `drawing.photo`: upload that, and give its key here."
    )
    by_name: bool = Field(
        False, description="Find the cat's homebrew playbook at this table by name, not by slug."
    )

    update: bool = Field(
        False,
        description="If the table has this cat already, replace its sheet, join the notes, "
        "and add none. `result.updated` is then true.",
    )

    def apply(self, play: Play[City]) -> Facts:
        file = files.read(self.file, CAT)
        if self.update and (known := _same_cat(play, file)):
            return _update(play, known, file, self.photo)
        playbook = _playbook_for(play, file, self.by_name)
        cat = file.as_cat(playbook)
        cat.playbook = playbook.slug
        sheet = bring_in(play, cat, _free_id(play.state, file) if self.update else None)
        draw_likeness(play, sheet.id, file.drawing)
        if self.photo:
            play.state.world.photos[sheet.id] = self.photo
        _tie_bond(play, sheet, file.bond_name)
        return new_cat_facts(sheet)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if facts.get("again"):
            return msg("{who} updated {name} from a file", who=facts["who"], name=facts["name"])
        return super().sentence(facts, reader)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return filled(msg("Update {name}") if facts.get("again") else cls.label, facts)


def _free_id(city: City, file: CatFile) -> str | None:
    """The cat keeps its id, so that the table it came from knows it under any name."""
    is_taken = file.id in city.cats or file.id in city.story.characters
    return file.id if MADE_ID.fullmatch(file.id or "") and not is_taken else None


def _same_cat(play: Play[City], file: CatFile) -> Sheet | None:
    """By its id, or else the one cat of this seat with its name and playbook."""
    city, own = play.state, file.own_playbook
    if file.id and file.id in city.cats:
        sheet = Sheet(city, file.id)
        is_homebrew = not sheet.is_built_in and file.playbook not in built_in()
        if is_homebrew or sheet.cat.playbook == file.playbook:
            return sheet
    playbook = own and homebrew.namesake(city, own) if file.playbook not in built_in() else own
    namesakes = [
        cat_id
        for cat_id, cat in city.cats_in_order()
        if play.seat.id in cat.holders
        and not cat.retired
        and name_key(cat.name) == name_key(file.name)
        and cat.playbook == (playbook.slug if playbook else file.playbook)
    ]
    return Sheet(city, namesakes[0]) if len(namesakes) == 1 else None


def _update(play: Play[City], sheet: Sheet, file: CatFile, photo: str | None) -> Facts:
    cat = sheet.cat
    if play.seat.id not in cat.holders:
        raise NotYours(
            msg(
                "{name} is at this table already. Only their player can update them.", name=cat.name
            )
        )
    if cat.retired:
        raise AgainstTheRules(msg("{name} has left the story.", name=cat.name))
    if cat.move:
        raise AgainstTheRules(msg("Wait until {name} has finished their move.", name=cat.name))
    playbook = play.state.homebrew.get(cat.playbook) or built_in()[cat.playbook]
    try:
        new = file.as_cat(playbook)
    except AgainstTheRules as refusal:
        if not file.homebrew or homebrew.is_same(file.homebrew, playbook):
            raise
        advice = msg(
            "The file has another edition of the playbook. The host or the MC can add that "
            "first, from this same file, in the playbook editor."
        )
        raise AgainstTheRules(sentences(refusal.message, advice)) from None
    new.notes = notes.joined(cat.notes, new.notes)
    if len(new.notes) > TEXT_LENGTH:
        raise AgainstTheRules(
            msg(
                "{name}’s notes and those in the file are too long to keep together. "
                "Shorten the notes on the sheet first.",
                name=cat.name,
            )
        )
    kept = {"playbook", "bond_name", *(["faith"] if file.format_version == 1 else [])}
    for field in SHEET_FIELDS - kept:
        setattr(cat, field, getattr(new, field))
    sheet = Sheet(play.state, sheet.id)
    drop_leftovers(sheet)
    sheet.set_boxes(sheet.steady, cat.tracks[sheet.steady])
    if file.bond_name and not cat.bond:
        cat.bond_name = file.bond_name
    _tie_bond(play, sheet, file.bond_name)
    redraw_likeness(play, sheet.id, file.drawing, photo)
    depend_on_cat(play, sheet.id, "retired", "move", *SHEET_FIELDS - {"notes"})
    play.depend_on(f"homebrew/{cat.playbook}")
    play.result.update(cat=sheet.id, updated=True)
    return new_cat_facts(sheet) | {"again": True}


def _playbook_for(play: Play[City], file: CatFile, by_name: bool) -> Playbook:
    """The table's own of the same slug or name, or else the file's, which is then added."""
    city, own = play.state, file.own_playbook
    if own is None:
        if file.playbook not in city.homebrew:
            raise missing_playbook(file)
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


def _tie_bond(play: Play[City], sheet: Sheet, name: str) -> None:
    """To the one cat here that has the bond's name. Otherwise it stays as it is."""
    wanted = name_key(name)
    namesakes = [other for other in sheet.others() if name_key(other.cat.name) == wanted]
    if len(namesakes) == 1:
        sheet.cat.bond, sheet.cat.bond_name = namesakes[0].id, ""
        play.depend_on(f"cats/{namesakes[0].id}/order")
