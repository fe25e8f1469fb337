"""Benchmarks, run by bench/run. docs/performance.md gives the method and the current figures."""
