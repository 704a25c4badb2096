"""The frames of RFC 6455 and 7692 that nearly every message has. autobahn takes long over them."""

import zlib
from struct import Struct

WHOLE_TEXT, PACKED, MASKED = 0x81, 0x40, 0x80
LONGEST_SHORT, LONGEST_MEDIUM = 125, 0xFFFF
SHORT_HEADER, MEDIUM_HEADER, LONG_HEADER = Struct("!BB"), Struct("!BBH"), Struct("!BBQ")
# The end of every packed message, which is left out on the wire.
FLUSH = b"\x00\x00\xff\xff"
# Quicker to set up than zlib's usual.
MEMORY_LEVEL = 5
LONGEST_UNPACKED_HERE = 4096


def text_frame(payload: bytes, *, is_packed: bool = False) -> bytes:
    first = WHOLE_TEXT | PACKED if is_packed else WHOLE_TEXT
    if len(payload) <= LONGEST_SHORT:
        return SHORT_HEADER.pack(first, len(payload)) + payload
    if len(payload) <= LONGEST_MEDIUM:
        return MEDIUM_HEADER.pack(first, LONGEST_SHORT + 1, len(payload)) + payload
    return LONG_HEADER.pack(first, LONGEST_SHORT + 2, len(payload)) + payload


def packed(payload: bytes, window_bits: int) -> bytes:
    packer = zlib.compressobj(wbits=-window_bits, memLevel=MEMORY_LEVEL)
    return (packer.compress(payload) + packer.flush(zlib.Z_SYNC_FLUSH)).removesuffix(FLUSH)


def short_text_in(data: bytes, *, may_be_packed: bool) -> bytes | None:
    """None unless the data is exactly one short, sound message of ASCII from a browser."""
    size = len(data) - 6
    if not 0 < size <= LONGEST_SHORT or data[1] != MASKED | size:
        return None
    mask = (data[2:6] * 32)[:size]
    payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
    if data[0] == WHOLE_TEXT | PACKED and may_be_packed:
        try:
            payload = zlib.decompressobj(-zlib.MAX_WBITS).decompress(
                payload + FLUSH, LONGEST_UNPACKED_HERE
            )
        except zlib.error:
            return None
    elif data[0] != WHOLE_TEXT:
        return None
    return payload if len(payload) < LONGEST_UNPACKED_HERE and payload.isascii() else None
