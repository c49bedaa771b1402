# How things stand before the first game. Change it after each one.
campaign:
  heading_for: concourse
  notes: The loan stands at 90,000 cr. Odile Marsh will clear it for her mother, and says to start by asking at Concourse.
