"""The network's side: HTTP, its guards and the phones' clocks. It knows nothing of games."""
