"""How well each recogniser hears: python -m benchmarks.hearing --help"""
