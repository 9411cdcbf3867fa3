"""Examples for the `claim` question, which the memory's write gate asks."""
