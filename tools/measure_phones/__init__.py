"""Races phones against each other and against keys, over slow links."""
