"""Typed settings, from which YAML keys, flags and help all derive."""
