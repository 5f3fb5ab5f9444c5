"""Bytes to text, for every file that people bring."""

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
#: What editors and spreadsheets write in the West. Left free, French cp1252 passes for cp1250.
_ENCODINGS = (*_UNICODE, "cp1252", "iso8859-1", "mac-roman", "cp850")


def decoded(content: bytes) -> str | None:
    """The text with no BOM, or None for what is no text. Only the old encodings are a guess."""
    import chardet  # most games never open a file

    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    encoding = found["encoding"]
    try:  # chardet takes UTF-8 with control characters for binary
        return content.decode(encoding, "replace") if encoding else content.decode()
    except UnicodeDecodeError:
        return None
