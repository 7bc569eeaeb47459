"""Networks, their sizes and their files. Plain torch."""
