"""Methods that attach to a Trainer from outside."""
