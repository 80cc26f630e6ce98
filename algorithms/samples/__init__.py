"""Samples: sequences of tokens, as JSON and as files."""
