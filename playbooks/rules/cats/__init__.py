"""The player's side: playbooks, cats and their moves."""
