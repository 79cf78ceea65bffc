"""Between a row's flat columns and the nested form that it has in a playbook's file."""

from typing import Any, ClassVar

import pydantic
from django.core.exceptions import ValidationError

from playbooks.models.base import Row
from playbooks.models.fields import name_field, slug_field

Data = dict[str, Any]

_NOT_IN_A_FILE = {"id", "table", "playbook", "position"}


class FilePart(Row):
    """A playbook, or one of its talents, keys or fates."""

    rules_type: ClassVar[type[pydantic.BaseModel]]
    # The file's nested objects. The column `cost_coins` is the file's `cost.coins`.
    groups: ClassVar[tuple[str, ...]] = ()
    # The file's fields that are not columns of this row.
    kept_elsewhere: ClassVar[tuple[str, ...]] = ()

    slug = slug_field()
    name = name_field()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        """Holds the row's own values to the rules' type for it."""
        errors = {}
        try:
            self.rules_type.model_validate(self.as_data())
        except pydantic.ValidationError as error:
            for fault in error.errors():
                place = [step for step in fault["loc"] if isinstance(step, str)]
                if place[0] not in self.kept_elsewhere:
                    errors["_".join(place)] = fault["msg"]
        # A file's slugs are tidied as it is read. A row's are looked up as they stand.
        for column in ("slug", "steady_track"):
            slug = getattr(self, column, "")
            if slug != "-".join(slug.lower().split()):
                errors[column] = "A slug has no capitals or spaces."  # not translated
        if errors:
            raise ValidationError(errors)

    def as_data(self) -> Data:
        data: Data = {group: {} for group in self.groups}
        for column in self._defaults():
            group, _, name = column.partition("_")
            if group in self.groups:
                data[group][name] = getattr(self, column)
            else:
                data[column] = getattr(self, column)
        return data

    @classmethod
    def columns_of(cls, data: Data) -> Data:
        columns = cls._defaults()
        for name, value in data.items():
            if name in cls.groups:
                columns |= {f"{name}_{inner}": it for inner, it in (value or {}).items()}
            elif name not in cls.kept_elsewhere:
                columns[name] = value
        return columns

    @classmethod
    def _defaults(cls) -> Data:
        fields = (field for field in cls._meta.fields if field.name not in _NOT_IN_A_FILE)
        return {field.name: field.get_default() for field in fields}
