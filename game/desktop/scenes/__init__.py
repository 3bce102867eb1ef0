"""The screens, and the stack that manages them."""
