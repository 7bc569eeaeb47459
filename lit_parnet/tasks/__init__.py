"""LightningModules. The training step is written once, in `classifier`."""
