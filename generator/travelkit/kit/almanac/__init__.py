"""The almanac: days rolled for every terrain at once, and the queues of cards and hazards behind them."""
