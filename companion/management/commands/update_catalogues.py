import re
from argparse import ArgumentParser
from typing import Any

import polib
from django.core.management.base import BaseCommand, CommandError

from companion.languages import catalogues
from companion.languages.finding import CATALOGUE, SHIPPED, catalogues_in


class Command(BaseCommand):
    help = "Brings each language's .po file in step with the English text."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--add", metavar="LOCALE", help="start a language, such as it or pt_BR")

    def handle(self, *arguments: Any, add: str | None, **options: Any) -> None:
        if add and not re.fullmatch(r"[a-z]{2,3}(_[A-Z][A-Za-z]{1,3})?", add):
            raise CommandError(f"“{add}” is not a locale's name, such as it or pt_BR.")
        try:
            english = catalogues.english_entries()
        except ValueError as error:
            raise CommandError(error) from None
        files = catalogues_in(SHIPPED) | ({add: SHIPPED / add / CATALOGUE} if add else {})
        for locale, file in files.items():
            old = polib.pofile(str(file)) if file.exists() else catalogues.new_catalogue(locale)
            new = catalogues.updated(old, english)
            file.parent.mkdir(parents=True, exist_ok=True)
            new.save(str(file))
            left = len(new) - len(new.translated_entries())
            self.stdout.write(f"{locale}: {left} of {len(new)} left to translate")
