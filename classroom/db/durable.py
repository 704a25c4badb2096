"""For every SQLite connection that writes to a file that is kept."""

# On a Mac, a plain fsync leaves the data in the drive's cache. Other systems ignore these.
FULL_SYNC = "PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON"
# In bytes. Past it, `write_ahead_log.shorten` makes a checkpoint.
LONGEST_LOG = 4 * 2**20
