"""Files that people bring: read however they were saved, or refused with the cause and its place.

A file is a JSON object. Its `format` names its kind, and `format_version` (1 if left out) the
edition. A kind's model may declare those two fields or leave them to the reader.

    PLAYBOOK = files.register(files.Kind("gray-city-playbook", "a playbook", Playbook))
    playbook = files.read(uploaded_bytes, PLAYBOOK)

Register a kind in a module that is imported at startup, and `companion check` knows it.
Every mistake is raised as a `Refusal`.
"""

from sessions.files.fitting import fit
from sessions.files.kinds import Kind, check, most_bytes, read, read_either, register

__all__ = ["Kind", "check", "fit", "most_bytes", "read", "read_either", "register"]
