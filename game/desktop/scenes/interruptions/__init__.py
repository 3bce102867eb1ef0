"""What the pause screen leads to: other players, other pace and help, or an early end."""
