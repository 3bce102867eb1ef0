"""The parts of the results screen, which is `match.results`."""
