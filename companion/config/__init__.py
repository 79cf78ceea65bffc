"""What `settings.py` is worked out from: environment variables, the data folder, the servers."""
