"""Whole roots and prime factors."""

from collections import Counter
from math import isqrt

_TRIAL_LIMIT = 1000
_SMALL_PRIMES = [
    number
    for number in range(2, _TRIAL_LIMIT)
    if all(number % divisor for divisor in range(2, isqrt(number) + 1))
]


def whole_root(number: int, index: int) -> int:
    """Rounded down."""
    if index == 2:
        return isqrt(number)
    if number.bit_length() <= index:
        return min(number, 1)
    # The root of the leading digits is so near that Newton's method needs few rounds.
    shift = max(number.bit_length() // index // 2, 1)
    root = (whole_root(number >> shift * index, index) + 1) << shift
    while (lower := ((index - 1) * root + number // root ** (index - 1)) // index) < root:
        root = lower
    return root


def factors_of(number: int) -> Counter[int]:
    """Small primes, and what is left as one factor that need not be prime."""
    factors: Counter[int] = Counter()
    for prime in _SMALL_PRIMES:
        if prime * prime > number:
            break
        while number % prime == 0:
            number //= prime
            factors[prime] += 1
    count = 1
    for index in (2, 3, 5):
        while number > _TRIAL_LIMIT and (root := whole_root(number, index)) ** index == number:
            number, count = root, count * index
    if number > 1:
        factors[number] += count
    return factors


def is_known_prime(factor: int) -> bool:
    """For a factor that `factors_of` gave."""
    return factor < _TRIAL_LIMIT**2
