"""The path of a move: socket, the table's queue, the rules, the log, each seat's view."""
