"""A cat's file does not say how old it is, so its notes join the sheet's and replace none."""


def joined(ours: str, theirs: str) -> str:
    if not _lacking(ours, theirs):
        return ours
    return "\n\n".join(filter(None, [theirs, "\n".join(_lacking(theirs, ours))]))


def _lacking(notes: str, other: str) -> list[str]:
    """The other's lines that these notes lack. A line that has gained words is not lacking."""
    had = "".join(map(_words, notes.splitlines()))
    return [line for line in other.splitlines() if line.strip() and _words(line) not in had]


def _words(line: str) -> str:
    """Marked so that it matches only from a line's start to a word's end."""
    return f"\n{' '.join(line.split())} "
