"""The subcommands. They import Django and SymPy only when they run, so that starting is quick."""

import argparse
from typing import Any, TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[Any]"
