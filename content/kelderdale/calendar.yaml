calendar:
  months:
    - {name: Snowlie, days: 30, season: winter}
    - {name: Fillbeck, days: 30}
    - {name: Ploughing, days: 30, season: spring}
    - {name: Lambing, days: 30}
    - {name: Blossom, days: 30}
    - {name: Clipping, days: 30, season: summer}
    - {name: Haytime, days: 30}
    - {name: Heather, days: 30}
    - {name: Bracken, days: 30, season: autumn, feast_days: [Bell Night]}
    - {name: Tupping, days: 30}
    - {name: Salting, days: 30}
    - {name: Candles, days: 30, season: winter}
  start: Sunday 17 Bracken
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  moons:
    The moon: {days: 29.5, full: 15 Bracken}
  events:
    # Every year.
    24 Bracken: The tup fair fills Ormsgate with drovers, and the Levy searches every cart.
    Bell Night: Every house in the dale hangs a bell over its door, and the Levy counts who does not.
    14 Tupping: Old Kelder was drowned on this night. Nobody in the dale goes out, and nobody will say why.
    20 Clipping: The wool fair opens at Ormsgate.
    # If nobody interferes. Take out whatever the party prevents.
    3:
      text: The Drowned knock at every door. Whoever opens finds only wet footprints.
      hour: 23:00
      place: eel-staithe
    6: The mere has risen another foot.
    10: Silas Crake, the Levy’s spy, finds Sally Hole.
    12:
      text: The Levy burns Sally Hole and takes 1d4+1 Ringers alive.
      hour: 7:00
      place: sally-hole
    17: A prisoner tells Strake about Gaping Peg.
    20: Little Agnes goes down to the Cupola on a sledge.
    23:
      text: Strake pours the great bell. The glow can be seen from every hill.
      hour: 22:00
    29: Strake rings the great bell at dusk. The Drowned fall in, and so does every churchyard in earshot.
