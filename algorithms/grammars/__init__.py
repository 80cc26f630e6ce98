"""The grammar shape that every string family shares, and its notations."""
