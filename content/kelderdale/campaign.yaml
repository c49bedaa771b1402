# How things stand before the first game. Change it after each one.
campaign:
  heading_for: hospice
  notes: They carry one of Dorcas Pell’s old pennies, to be shown to Mother Ibbot.
