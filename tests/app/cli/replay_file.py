"""Takes a replay apart and puts it together again, by the layout in docs/formats.md."""

import struct
import zlib
from dataclasses import dataclass

FORMAT, SIZE, CONTENTS_SIZE = 8, 12, 16
OVERRAN, OUTCOME, SCORE, STAGE, PHASE, TEXTS = 28, 31, 48, 56, 60, 64


def sealed(data: bytes) -> bytes:
    """With the right size and checksum, as a forger would send it. `data` has no checksum."""
    data = data[:SIZE] + struct.pack("<I", len(data) + 4) + data[SIZE + 4 :]
    return data + struct.pack("<I", zlib.crc32(data))


def flipped(data: bytes, offset: int) -> bytes:
    return data[:offset] + bytes([data[offset] ^ 1]) + data[offset + 1 :]


def text_at(data: bytes, at: int) -> tuple[bytes, int]:
    end = at + 2 + int.from_bytes(data[at : at + 2], "little")
    return data[at + 2 : end], end


@dataclass
class Format2:
    head: bytes
    contents: bytes

    @staticmethod
    def read(data: bytes) -> "Format2":
        at = TEXTS
        for _ in range(6):
            _, at = text_at(data, at)
        at += 2
        return Format2(data[:at], zlib.decompress(data[at:-4]))

    def files(self) -> tuple[dict[str, bytes], int]:
        """And where the ticks start."""
        found, at = {}, 4
        for _ in range(int.from_bytes(self.contents[:4], "little")):
            name, at = text_at(self.contents, at)
            end = at + 4 + int.from_bytes(self.contents[at : at + 4], "little")
            found[name.decode()], at = self.contents[at + 4 : end], end
        return found, at

    def tick_offset(self, tick: int) -> int:
        at = self.files()[1]
        for _ in range(tick - 1):
            changed = self.contents[at]
            at += 2 + sum(size for bit, size in enumerate([1, 1, 2, 1]) if changed >> bit & 1)
        return at

    def write(self, stream: bytes | None = None, stated_size: int | None = None) -> bytes:
        size = struct.pack("<I", len(self.contents) if stated_size is None else stated_size)
        head = self.head[:CONTENTS_SIZE] + size + self.head[CONTENTS_SIZE + 4 :]
        return sealed(head + (zlib.compress(self.contents) if stream is None else stream))
