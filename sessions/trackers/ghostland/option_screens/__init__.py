"""What the templates need for the optional parts, worked out from the view alone."""

from typing import Any

Context = dict[str, Any]
