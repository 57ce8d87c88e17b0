"""A spoken evening of each game on the virtual sound card: python -m benchmarks.evening --help"""
