"""Regular grammar inference by merging the states of a prefix tree."""
