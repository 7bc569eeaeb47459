"""Pictures and text made from result files alone."""
