"""A draft is the editor's fields, however wrong or unfinished."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from django.http import QueryDict

from playbooks.editor.doubts import doubts_about
from playbooks.editor.fields import MISSING
from playbooks.editor.forms import EntryForm, KeyForm, PartForm, PlaybookForm
from playbooks.editor.lists import LISTS, EntryList
from playbooks.editor.starting import Origin
from playbooks.rules.cats import playbook as rules
from playbooks.rules.cats.homebrew import PLAYBOOK
from playbooks.rules.cats.making import STARTING_KEYS
from playbooks.rules.cats.slugs import free_slug, is_slug
from sessions import files
from sessions.engine import msg

# In `reached`, once saving has been tried.
EVERY_FIELD = "*"


class Draft:
    def __init__(self, fields: QueryDict, taken: Container[str]) -> None:
        """`taken` holds the slugs that a new playbook must not get."""
        self.origin = Origin.read(fields.get("origin", ""))
        # The names of the fields that the writer has been in and left.
        self.reached = fields.get("reached", "")
        # The ids of the sections that are open.
        self.folds = fields.get("folds", "")
        self.form = PlaybookForm(fields)
        self.form.is_valid()
        self.lists: dict[str, EntryList] = {
            name: formset(fields, prefix=name) for name, formset in LISTS.items()
        }
        self.talents, self.keys, self.fates = self.lists.values()
        self._give_slugs(taken)
        self._link_fates()
        self._check_across_rows()
        self.is_sound = not (self.form.errors or any(it.has_mistakes for it in self.lists.values()))
        self._doubts = doubts_about(self.form, self.talents.kept, self.keys.kept, self.fates.kept)
        self._show_doubts()
        self._hush()

    @property
    def doubts(self) -> list[str]:
        return list(dict.fromkeys(doubt.with_its_place for doubt in self._doubts))

    def file(self) -> rules.Playbook:
        """Of a sound draft."""
        lists = {
            name: [form.instance.as_data() for form in rows.kept]
            for name, rows in self.lists.items()
        }
        data = {"format": PLAYBOOK.format, **self.form.instance.as_data(), **lists}
        return files.read(data, PLAYBOOK)

    def sketch(self) -> rules.Playbook:
        """Enough of a playbook to show or print, whatever is still wrong."""
        data = self.form.instance.as_data()
        parts = {"signature": rules.Signature, "steady": rules.Steady, "bond": rules.Bond}
        for name, part in parts.items():
            data[name] = part(**data[name])
        for name, rows in self.lists.items():
            data[name] = [it.instance.rules_type(**it.instance.as_data()) for it in rows.kept]
        return rules.Playbook.model_construct(**data)

    def _give_slugs(self, taken: Container[str]) -> None:
        row, slug = self.form.instance, self.form.typed("slug")
        row.slug = slug if is_slug(slug) and slug not in taken else free_slug(row.name, taken)
        for rows in (self.talents, self.keys):
            _keep_or_make_slugs([Named(form) for form in rows.rows])
        for form in self.talents.rows:
            form.instance.fate_slug = ""
        _keep_or_make_slugs(self._all_fates())

    def _all_fates(self) -> list["Named"]:
        of_talents = (Named(form, "fate_") for form in self.talents.rows if form.instance.fate_name)
        return [*map(Named, self.fates.rows), *of_talents]

    def _link_fates(self) -> None:
        fates = {str(it.form.prefix): it for it in self._all_fates() if not it.form.is_removed}
        for form in self.keys.rows:
            assert isinstance(form, KeyForm)
            form.offer_fates({prefix: fate.name for prefix, fate in fates.items()})
            chosen = form.typed("pays_on_fate")
            form.instance.pays_on_fate = fates[chosen].slug if chosen in fates else None
            if chosen and chosen not in fates:
                form.add_error("pays_on_fate", msg("That choice is gone. Pick another, or Never."))

    def _check_across_rows(self) -> None:
        """The same as the rules' checks of a whole playbook, each at the field that can mend it."""
        if all(form.instance.starred for form in self.talents.kept):
            mistake = msg("Leave this off for at least one talent, so that players have a pick.")
            _blame(self.talents.kept, "starred", mistake)
        if len(starred := [it for it in self.keys.kept if it.instance.starred]) > STARTING_KEYS:
            mistake = msg("A cat starts with two keys, so tick this for two at most.")
            _blame(starred, "starred", mistake)
        if all(form.instance.human for form in self.fates.kept):
            mistake = msg("At least one choice must need no human help.")
            _blame(self.fates.kept, "human", mistake)
        if boxes := self.form.cleaned_data.get("injured_boxes"):
            past = [it for it in self.keys.kept if (it.instance.pays_at_injury or 0) > boxes]
            mistake = msg("The last INJURED box of this playbook is number {last}.", last=boxes)
            _blame(past, "pays_at_injury", mistake)

    def _is_reached(self, form: PartForm, name: str) -> bool:
        return not {EVERY_FIELD, form.add_prefix(name)}.isdisjoint(self.reached.split())

    def _show_doubts(self) -> None:
        for form, name, text in self._doubts:
            if name not in form.errors and (form.typed(name) or self._is_reached(form, name)):
                form.doubts[name] = text

    def _hush(self) -> None:
        """Drops the mistakes of removed rows, and of empty fields that are yet to be reached."""
        forms: list[PartForm] = [
            self.form,
            *(it for rows in self.lists.values() for it in rows.rows),
        ]
        for form in forms:
            for name in list(form.errors):
                is_reached = self._is_reached(form, name)
                if form.typed("DELETE") or (form.has_error(name, MISSING) and not is_reached):
                    del form.errors[name]
            form.idle -= form.errors.keys()


def _blame(forms: Iterable[EntryForm], field: str, mistake: str) -> None:
    for form in forms:
        form.add_error(field, mistake)


@dataclass
class Named:
    """A row's name and slug, or with `group` those of a talent's fate."""

    form: EntryForm
    group: str = ""

    @property
    def name(self) -> str:
        return str(getattr(self.form.instance, f"{self.group}name"))

    @property
    def slug(self) -> str:
        return str(getattr(self.form.instance, f"{self.group}slug"))


def _keep_or_make_slugs(things: list[Named]) -> None:
    """Cats hold things by slug, so a slug outlasts a rename, and a removed row's stays taken."""
    posted = [it.form.typed(f"{it.group}slug") for it in things]
    given: list[str] = []
    for thing, slug in zip(things, posted, strict=True):
        is_its_own = is_slug(slug) and slug not in given
        given.append(slug if is_its_own else free_slug(thing.name, posted + given))
        setattr(thing.form.instance, f"{thing.group}slug", given[-1])
