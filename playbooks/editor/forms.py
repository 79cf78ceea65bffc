"""A form for each of a playbook's models. None is saved: `add_playbook` writes the rows."""

from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.forms.models import construct_instance

from playbooks.editor import labels, options
from playbooks.editor.fields import MISSING, field_for
from playbooks.models.entries import Fate, Key, Talent
from playbooks.models.playbooks import Playbook
from playbooks.rules.cats.slugs import slug_of
from sessions.engine import msg, msg_in
from sessions.engine.messages import in_words


class DoubtedField(forms.BoundField):
    form: "PartForm"

    @property
    def doubt(self) -> str:
        return self.form.doubts.get(self.name, "")

    @property
    def aria_describedby(self) -> str:
        doubt = self.doubt and f"{self.auto_id}_doubt"
        return " ".join(filter(None, (super().aria_describedby, doubt)))


class PartForm(forms.ModelForm):  # type: ignore[type-arg]
    """Its `instance` is always whole, with stand-ins for what is wrong, so it can be previewed."""

    bound_field_class = DoubtedField
    words: ClassVar[labels.Labels]
    stand_ins: ClassVar[dict[str, Any]]

    class Meta:
        formfield_callback = field_for

    def __init__(self, *args: Any, **others: Any) -> None:
        others["use_required_attribute"] = False
        super().__init__(*args, **others)
        # The fields that are out of sight, since they do not apply.
        self.idle: set[str] = set()
        # By field, the warnings that do not stop a save.
        self.doubts: dict[str, str] = {}
        for name, (label, hint) in self.words.items():
            self.fields[name].label, self.fields[name].help_text = label, hint
        for name in options.BY_COLUMN.keys() & self.fields.keys():
            _, self.fields[name].help_text = options.BY_COLUMN[name].get(self.typed(name), ("", ""))

    def typed(self, name: str) -> str:
        return str(self.data.get(self.add_prefix(name), ""))

    def only_if(self, applies: object, *names: str) -> None:
        """A field that holds something stays in sight, since the file keeps it."""
        if not applies:
            self.idle.update(name for name in names if self.typed(name) in ("", "0"))

    def _post_clean(self) -> None:
        """Without the model's own checks, which speak to programmers and query the database."""
        construct_instance(self, self.instance)
        for name in self.stand_ins.keys() - self.cleaned_data.keys():
            setattr(self.instance, name, in_words(self.stand_ins[name]))


class PlaybookForm(PartForm):
    words = labels.PLAYBOOK
    stand_ins = {
        "name": msg("New playbook"),
        "steady_track": "track",
        "steady_boxes": 5,
        **dict.fromkeys(("prevail", "signature_name", "steady_name", "steady_state"), "…"),
        "bond_name": "…",
    }

    class Meta(PartForm.Meta):
        model = Playbook
        fields = list(labels.PLAYBOOK)

    def __init__(self, *args: Any, **others: Any) -> None:
        super().__init__(*args, **others)
        self.only_if(self.typed("signature_effect") == "hold", "signature_questions")
        self.only_if(self.typed("steady_effect") == "lost", "steady_lost")

    def _post_clean(self) -> None:
        super()._post_clean()
        if "steady_track" not in self.cleaned_data:
            name = slug_of(str(msg_in("a row of boxes", "track")))
            self.instance.steady_track = name or self.instance.steady_track


class EntryForm(PartForm):
    """One of a formset's."""

    def __init__(self, *args: Any, **others: Any) -> None:
        others["empty_permitted"] = False
        super().__init__(*args, **others)

    @property
    def is_removed(self) -> bool:
        return bool(self.typed("DELETE"))

    @property
    def title(self) -> str:
        return str(self.stand_ins["name"] if self.is_unnamed else self.typed("name"))

    @property
    def is_unnamed(self) -> bool:
        return not self.typed("name").strip()


class FateForm(EntryForm):
    words = labels.FATE
    stand_ins = {"name": msg("New choice")}

    class Meta(PartForm.Meta):
        model = Fate
        fields = list(labels.FATE)


class TalentForm(EntryForm):
    words = labels.TALENT
    stand_ins = {"name": msg("New talent")}

    class Meta(PartForm.Meta):
        model = Talent
        fields = list(labels.TALENT)

    def __init__(self, *args: Any, **others: Any) -> None:
        super().__init__(*args, **others)
        effect, choices = self.typed("effect"), self.fields["choices"]
        choices.label, choices.help_text = labels.CHOICES.get(effect, self.words["choices"])
        self.only_if(not effect or effect in labels.CHOICES, "choices")
        self.only_if(self.typed("fate_name").strip(), "fate_returns", "fate_human")
        self.only_if(self.data.get("signature_effect") == "hide", "cost_hidden")
        self.only_if(self.data.get("steady_effect") == "jammed", "radio")

    def clean_choices(self) -> list[str]:
        choices: list[str] = self.cleaned_data["choices"]
        if self.typed("effect") in ("den", "spirit_flip") and len(set(choices)) < 2:
            raise ValidationError(msg("Write at least two, each on a line of its own."), MISSING)
        return choices


class KeyForm(EntryForm):
    """`pays_on_fate` holds the prefix of the fate's form, since a new fate has no slug yet."""

    words = labels.KEY
    # Translators: A key earns a cat coins.
    stand_ins = {"name": msg("New key"), "coins": 0}

    class Meta(PartForm.Meta):
        model = Key
        fields = list(labels.KEY)

    def __init__(self, *args: Any, **others: Any) -> None:
        super().__init__(*args, **others)
        self.offer_fates({})
        self.only_if(self.data.get("steady_effect") == "jammed", "radio")

    def offer_fates(self, names: dict[str, str]) -> None:
        choices = {"": msg("Never")} | names
        choices.setdefault(self.typed("pays_on_fate"), msg("A removed choice"))
        self.fields["pays_on_fate"].widget.choices = list(choices.items())
