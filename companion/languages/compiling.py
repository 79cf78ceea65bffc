"""Makes the `.mo` files that Django reads, on start-up, so that nobody needs gettext's tools."""

import gettext
import io
import logging
import os
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from companion.languages.finding import SHIPPED, catalogues_in

logger = logging.getLogger(__name__)


def compile_all(data_folder: Path) -> list[Path]:
    """Gives the folders that hold the results. The first is the host's own, and wins."""
    own = data_folder / "locale"
    _compile_folder(own, own)
    try:
        _compile_folder(SHIPPED, SHIPPED)
    except OSError:  # The program is installed where this user cannot write.
        _compile_folder(SHIPPED, spare := data_folder / "compiled-locale")
        return [own, spare]
    return [own, SHIPPED]


def _compile_folder(source: Path, target: Path) -> None:
    wanted = {
        (target / catalogue.relative_to(source)).with_suffix(".mo"): catalogue
        for catalogue in catalogues_in(source).values()
    }
    for left_over in set(target.glob("*/LC_MESSAGES/django.mo")) - set(wanted):
        left_over.unlink(missing_ok=True)
    for file, catalogue in wanted.items():
        changed = catalogue.stat().st_mtime_ns
        if not file.exists() or file.stat().st_mtime_ns != changed:
            file.parent.mkdir(parents=True, exist_ok=True)
            # It appears whole, since several workers may start together.
            draft = file.with_name(f"{os.getpid()}.mo")
            draft.write_bytes(compiled(catalogue))
            os.utime(draft, ns=(changed, changed))
            draft.replace(file)


def compiled(catalogue: Path) -> bytes:
    """An entry that is empty, unsure or faulty is left out, and so shows in English."""
    # Here, since most starts compile nothing.
    import polib

    from companion.languages.checking import fault_in

    try:
        entries = polib.pofile(str(catalogue), encoding=polib.detect_encoding(str(catalogue)))
        for entry in entries.translated_entries():
            if fault := fault_in(entry):
                logger.warning("%s: “%s” stays in English: %s.", catalogue, entry.msgid, fault)
                entry.flags.append("fuzzy")
        entries.encoding = "utf-8"
        entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"
        content = entries.to_binary()
        gettext.GNUTranslations(io.BytesIO(content)).ngettext("", "", 1)
    except (OSError, ValueError, LookupError, ArithmeticError) as error:
        raise ImproperlyConfigured(
            f"{catalogue} cannot be read as a .po file ({error}). Correct it, or move it away."
        ) from None
    return content
