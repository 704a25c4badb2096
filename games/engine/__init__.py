"""What every game is: settings, a deal, moves, a log of events, views, bots and a record."""
