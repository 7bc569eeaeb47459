"""Using a trained model: evaluation, prediction, export and timing. No Lightning."""
