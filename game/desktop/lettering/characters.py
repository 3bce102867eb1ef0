"""Which text is plain, and where one character ends and the next begins."""

PLAIN = frozenset(
    map(chr, {*range(0x20, 0x7F), *range(0xA1, 0x100), *map(ord, "Œœ–—‘’“”„•…€−")} - {0xAD, 0xAF})
)
"""What both typefaces have. Only other text loads the code and the fonts for other scripts."""


def characters(text: str) -> list[str]:
    """What a reader takes for single characters: a letter with its accents, a flag, a family."""
    if PLAIN.issuperset(text):
        return list(text)
    # Like `mixed_type`, this is slow to import, and the menu should not wait for it.
    import regex

    return regex.findall(r"\X", text)
