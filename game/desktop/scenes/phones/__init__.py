"""What the big screen says of phones."""
