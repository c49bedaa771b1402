"""An encounter, from the first sight of them through the distance brackets to its ending."""
