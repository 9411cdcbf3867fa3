"""Compiles checkpoints into libraries and weights that `@mlc-ai/web-llm` runs on WebGPU."""
