"""The pocket edition: this project as a static site, run by Pyodide in a phone's browser.

`site/` builds it, `shell/` is its page and workers, and `phone/` and `templates/` run inside.
"""

# Where a phone finds the migrated, empty database that it starts with.
FIRST_DATABASE = "/data/first.sqlite3"
