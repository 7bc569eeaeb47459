"""One path from files to batches: sources, splits, the cache, crops, then augmentation of whole batches."""
