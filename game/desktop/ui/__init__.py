"""Drawing, motion and widgets that know no single game."""
