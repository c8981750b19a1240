"""An era in words, generated from its document, so that the two cannot disagree."""
