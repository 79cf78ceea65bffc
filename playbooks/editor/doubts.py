"""What the file format allows, but the writer hardly meant. A doubt never stops a save."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playbooks.editor.forms import EntryForm, PartForm
from playbooks.models.entries import Talent
from playbooks.models.playbooks import Playbook
from sessions.engine import msg
from sessions.engine.party import name_key

Forms = Sequence[EntryForm]
# A field's name, and the doubt about it.
Found = Iterator[tuple[str, str]]

_EMPTY_IN_PLAYBOOK = {
    "blurb": msg("Nothing says who this cat is."),
    "signature_text": msg("Nothing says what the special option gains."),
    "steady_last_box": msg("Nothing says what the last box means."),
    "bond_text": msg("Nothing says what the bond means for this cat."),
    "bond_their_text": msg("Nothing says what the bond means for the other cat."),
}
_NO_HIDDEN_COINS = msg(
    "It can never be used, since this playbook cannot hide coins. "
    "Under “A move”, pick “Hides them for later”."
)


class Doubt(NamedTuple):
    form: PartForm
    field: str
    text: str

    @property
    def with_its_place(self) -> str:
        if isinstance(self.form, EntryForm):
            return msg("“{name}”: {doubt}", name=self.form.title, doubt=self.text)
        return self.text


def doubts_about(form: PartForm, talents: Forms, keys: Forms, fates: Forms) -> list[Doubt]:
    playbook, all_talents = form.instance, [it.instance for it in talents]
    needs_humans = any(it.instance.human for it in fates) or any(
        it.fate_name and it.fate_human for it in all_talents
    )
    found: list[tuple[PartForm, Found]] = [
        *((it, _of_talent(it.instance, playbook, all_talents)) for it in talents),
        *((it, _of_key(it, playbook)) for it in keys),
        (form, _of_playbook(playbook, needs_humans=needs_humans)),
    ]
    return [
        *(Doubt(part, field, text) for part, doubts in found for field, text in doubts),
        *_twins([(it, "name") for it in talents], msg("Another talent has the same name.")),
        *_twins([(it, "name") for it in keys], msg("Another key has the same name.")),
        *_twins(
            [*((it, "name") for it in fates), *((it, "fate_name") for it in talents)],
            msg("Two choices when dying have the same name."),
        ),
    ]


def _twins(fields: list[tuple[EntryForm, str]], text: str) -> Iterator[Doubt]:
    names = [name_key(form.cleaned_data.get(field) or "") for form, field in fields]
    for (form, field), name in zip(fields, names, strict=True):
        if name and names.count(name) > 1:
            yield Doubt(form, field, text)


def _of_playbook(playbook: Playbook, *, needs_humans: bool) -> Found:
    for field, text in _EMPTY_IN_PLAYBOOK.items():
        if not getattr(playbook, field).strip():
            yield field, text
    if playbook.signature_effect == "hold" and not playbook.signature_questions:
        yield "signature_questions", msg("No question is listed for a held coin to buy.")
    if playbook.steady_effect == "no_human_help" and not needs_humans:
        doubt = msg("The last box rules out nothing, since no choice when dying needs human help.")
        yield "steady_effect", doubt
    if playbook.bond_effect == "shared_focus" and playbook.signature_effect != "focus":
        doubt = msg(
            "The bond never has a coin to share. "
            "Under “A move”, pick “Adds a coin to the next move”."
        )
        yield "bond_effect", doubt


def _of_key(form: EntryForm, playbook: Playbook) -> Found:
    if not form.instance.text.strip():
        yield "text", msg("Nothing says when this key pays.")
    if form.cleaned_data.get("coins") == 0:
        yield "coins", msg("This key pays no coins.")
    yield from _of_radio(form.instance.radio, playbook)


def _of_radio(uses_radio: bool, playbook: Playbook) -> Found:
    if uses_radio and playbook.steady_effect != "jammed":
        yield "radio", msg("Using the radio changes nothing, since the last box never blocks it.")


def _of_talent(talent: Talent, playbook: Playbook, talents: list[Talent]) -> Found:
    if not talent.text.strip():
        yield "text", msg("Nothing says what this talent does.")
    yield from _out_of_reach(talent, playbook)
    yield from _of_radio(talent.radio, playbook)
    if talent.effect == "bonus_per_scar" and not talent.bonus:
        yield "effect", msg("It has no bonus coins to give for each scar.")
    elif talent.effect == "bonus_per_scar" and not playbook.scars:
        doubt = msg(
            "It never gives a bonus, since this playbook has no scars. "
            "Under “Coins and dying”, start it with one."
        )
        yield "effect", doubt
    if talent.effect == "more_summons" and all(it.effect != "summons" for it in talents):
        yield "effect", msg("It has nothing to add to, since no talent summons spirits.")
    if talent.effect == "asks_mc" and not talent.choices:
        yield "choices", msg("It has no question to ask the MC.")
    if talent.effect in ("summons", "more_summons") and not talent.choices:
        yield "choices", msg("Nothing says what the spirits can do.")


def _out_of_reach(talent: Talent, playbook: Playbook) -> Found:
    """The needs in `rules.cats.needs` that no cat of this playbook can meet together."""
    if playbook.signature_effect != "hide":
        if talent.needs == "hidden_coin":
            yield "needs", _NO_HIDDEN_COINS
        if talent.cost_hidden:
            yield "cost_hidden", _NO_HIDDEN_COINS
    boxes = playbook.steady_boxes
    marked = {"marked_box": 1, "last_box": boxes}.get(talent.needs or "", 0)
    if marked + talent.cost_boxes > boxes:
        doubt = msg("It can never be used, since the track would have too few empty boxes to pay.")
        yield "cost_boxes", doubt
    is_off_when_full = playbook.steady_effect == "talents_off" or (
        playbook.steady_effect == "jammed" and talent.radio
    )
    if marked == boxes and is_off_when_full:
        doubt = msg("It can never be used: it needs a full track, and a full track turns it off.")
        yield "needs", doubt
