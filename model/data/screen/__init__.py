"""Training examples for the screen: passages that are planted for an agent, and ones that are not."""
