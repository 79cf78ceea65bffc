"""The steps by which `sessions.files` reads a file. Nothing here knows Django."""
