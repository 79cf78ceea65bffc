"""The host's page at `/host/`, and its API. For whoever runs the server."""
