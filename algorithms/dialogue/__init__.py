"""Learning a regular grammar by asking a teacher."""
