"""Bytes to text, for every file that people bring."""

#: What editors and spreadsheets write in the West. Left free, French cp1252 passes for cp1250.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "mac_roman", "cp850"]


def decoded(content: bytes) -> str | None:
    """None for what is no text."""
    from charset_normalizer import from_bytes

    best = from_bytes(content, cp_isolation=_ENCODINGS).best()
    return None if best is None else str(best)
