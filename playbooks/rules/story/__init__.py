"""The MC's side: the story, and the people in it."""
