"""Sweeps, under a W&B agent or with no account. Each trial is an ordinary run."""
