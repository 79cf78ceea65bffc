"""The formsets for talents, keys and fates.

A row keeps its prefix for as long as the draft lasts. Moving one changes its ORDER, and removing
one sets its DELETE, so nothing that was typed is ever dropped.
"""

from functools import cached_property
from typing import Any, ClassVar

from django import forms

from playbooks.editor.forms import EntryForm, FateForm, KeyForm, TalentForm
from playbooks.rules.cats.playbook import MOST_FATES, MOST_PICKS
from sessions.engine import msg

# With the removed ones. Any more, and a draft could pass Django's limit on a request's fields.
MOST_ROWS = 24


class EntryList(forms.BaseFormSet):  # type: ignore[type-arg]
    ordering_widget = deletion_widget = forms.HiddenInput

    least: ClassVar[int] = 1
    most: ClassVar[int] = MOST_PICKS
    too_few: ClassVar[str]
    # What a new row starts with.
    new_row: ClassVar[dict[str, Any]] = {}

    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        return {"initial": self.new_row}

    @cached_property
    def rows(self) -> list[EntryForm]:
        """Cleaned and in order. `ordered_forms` would need every form to be valid."""
        for form in self.forms:
            # Nobody could see it or mend it. Such a row comes first.
            form.errors.pop("ORDER", None)
        return sorted(self.forms, key=lambda form: form.cleaned_data.get("ORDER") or 0)

    @cached_property
    def kept(self) -> list[EntryForm]:
        return [form for form in self.rows if not form.is_removed]

    @property
    def gist(self) -> str:
        names = [form.title for form in self.kept if not form.is_unnamed]
        return " · ".join(names) or msg("Not written yet")

    @property
    def mistake(self) -> str:
        if len(self.kept) > self.most:
            return msg("There is room for {most} of these. Remove some.", most=self.most)
        return self.too_few if len(self.kept) < self.least else ""

    @property
    def has_mistakes(self) -> bool:
        return bool(self.mistake) or any(form.errors for form in self.kept)

    @property
    def why_no_more(self) -> str:
        if len(self.kept) >= self.most:
            return msg("There is room for {most} of these. Remove one first.", most=self.most)
        if len(self.rows) >= MOST_ROWS:
            return msg("Put back one that you removed, and write over it.")
        return ""


class Talents(EntryList):
    too_few = msg("A playbook needs at least one talent.")


class Keys(EntryList):
    least = 2
    too_few = msg("A playbook needs at least two keys, since a cat starts with two.")
    new_row = {"coins": 3}


class Fates(EntryList):
    most = MOST_FATES
    too_few = msg("A dying cat needs at least one choice.")
    new_row = {"returns": True}


LISTS: dict[str, Any] = {
    name: forms.formset_factory(
        form, base, can_order=True, can_delete=True, max_num=MOST_ROWS, absolute_max=MOST_ROWS
    )
    for name, form, base in (
        ("talents", TalentForm, Talents),
        ("keys", KeyForm, Keys),
        ("fates", FateForm, Fates),
    )
}
