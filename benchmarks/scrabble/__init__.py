"""The parts of `bench_scrabble`."""
