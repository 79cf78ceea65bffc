"""What the table adds to the log's story, and what it leaves out."""
