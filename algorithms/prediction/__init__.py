"""The `predict` kind: a stored model applied to many items."""
