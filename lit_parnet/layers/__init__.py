"""Blocks, and the algebra that merges their branches. Plain torch."""
