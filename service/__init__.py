"""What callers and operators touch: the HTTP API and the `rulewright` command."""
