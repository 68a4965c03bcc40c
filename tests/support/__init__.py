"""Shared by the tests, the soak run and the benchmarks."""
