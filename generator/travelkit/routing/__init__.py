"""The ground a journey crosses, the speed of a step and the quickest way."""
