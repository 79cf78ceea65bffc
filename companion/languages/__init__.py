"""The catalogues of translations. docs/languages.md is the guide."""
