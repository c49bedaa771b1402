# How things stand before the first game. Change it after each one.
campaign:
  heading_for: cupola
  notes: Alderman Tuke has paid them half of his 200 gp in advance.
