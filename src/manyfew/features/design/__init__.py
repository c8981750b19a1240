"""Design a system: each table of a lesson drafts an era, and the class votes on which to play."""
