"""Trees without `Brackets`, which are the ones that rules work on: taken apart and put together."""
