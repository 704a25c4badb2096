"""Starting and stopping daphne."""
