import json
from typing import Any

from django.db import models

from sessions.engine.messages import Message
from sessions.engine.stored_messages import as_data, message_from

# RFC 7464's mark for the start of JSON. It is a control character, which no plain text holds.
_JSON_FOLLOWS = "\x1e"


class MessageField(models.TextField):  # type: ignore[type-arg]
    """Stores a message as data, and plain text as it is."""

    def from_db_value(self, value: str, expression: Any, connection: Any) -> str:
        return message_from(json.loads(value[1:])) if value.startswith(_JSON_FOLLOWS) else value

    def to_python(self, value: Any) -> Any:
        text = super().to_python(value)
        return text and self.from_db_value(text, None, None)

    def value_to_string(self, obj: models.Model) -> str:
        """For `dumpdata`."""
        return str(self.get_prep_value(self.value_from_object(obj)))

    def get_prep_value(self, value: Any) -> Any:
        if isinstance(value, Message):
            return _JSON_FOLLOWS + json.dumps(as_data(value), ensure_ascii=False)
        return str(value).lstrip(_JSON_FOLLOWS)
