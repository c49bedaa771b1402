# How things stand before the first game. Change it after each one.
campaign:
  heading_for: letter-box
  notes: Mr Loveday has insured the sloop, and asked when she will next pass Widow’s Light.
