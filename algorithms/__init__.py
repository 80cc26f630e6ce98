"""Pure computation, one folder per family of methods."""
