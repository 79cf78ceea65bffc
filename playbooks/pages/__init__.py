"""Gray City's ordinary Django views. Its live screens are in `playbooks.screens`."""
