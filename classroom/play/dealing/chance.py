"""The system's randomness for a deal, which needs thousands of numbers."""

import os
from random import SystemRandom

BITS, FETCHED_AT_A_TIME = 64, 64
BITS_OF_A_FLOAT = 53


class DealersChance(SystemRandom):
    """`SystemRandom` makes a system call for each number."""

    def __init__(self) -> None:
        super().__init__()
        self._numbers: list[int] = []

    def getrandbits(self, k: int) -> int:
        if k > BITS:
            return super().getrandbits(k)
        if not self._numbers:
            self._numbers = list(memoryview(os.urandom(FETCHED_AT_A_TIME * BITS // 8)).cast("Q"))
        return self._numbers.pop() >> (BITS - k)

    def random(self) -> float:
        return self.getrandbits(BITS_OF_A_FLOAT) / (1 << BITS_OF_A_FLOAT)
