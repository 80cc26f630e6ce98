"""Stochastic automata: learning them from samples, and finding anomalies with them."""
