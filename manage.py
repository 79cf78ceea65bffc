#!/usr/bin/env python
"""Django's commands for developers, with debug on and the data kept in the checkout."""

import os
import sys
from pathlib import Path

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "companion.settings")
    os.environ.setdefault("COMPANION_DATA", str(Path(__file__).resolve().parent / ".data"))
    os.environ.setdefault("COMPANION_DEBUG", "0" if os.environ.get("COMPANION_PUBLIC_URL") else "1")
    execute_from_command_line(sys.argv)
