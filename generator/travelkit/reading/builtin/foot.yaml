seasons:
  all-year:
    roll: 2d6
    2: $storm
    3-4: $rain
    5-6: $overcast
    7-9: $clear
    10: $wind
    11-12: $fog

weather:
  clear: {name: Clear}
  overcast: {name: Overcast}
  wind:
    name: Strong wind
    text: Gusts snatch away every other word.
    harder: {perception: +1}
  rain:
    name: Rain
    text: The ground softens and the distance turns grey.
    lingers: 2-in-6
    speed: 3/4
    sight: distant
    harder: {navigation: +2}
    causes: [Rain draws a curtain across the landmarks.]
  fog:
    name: Fog
    text: The world ends a bowshot away.
    sight: closing
    harder: {navigation: +5, perception: +2}
    causes: [Fog swallows the sun and every landmark with it.]
  storm:
    name: Storm
    text: Thunder rolls, and the rain comes in sideways.
    speed: 1/2
    sight: closing
    harder: {navigation: +3, perception: +3}
    causes: [Nobody can look into the driving rain for long enough to hold a bearing.]

tables:
  monster:
    roll: d6
    1-2: {text: Spoiling for a fight, stance: approach}
    3: {text: Curious but careful, stance: {horizon: approach, closing: halt}}
    4: {text: Waiting for their moment, stance: {horizon: halt, closing: approach}}
    5: {text: Holding their ground, stance: halt}
    6: {text: Wanting no trouble, stance: disengage}
  flavour:
    roll: d6
    1-3: {text: Glad of company, stance: approach}
    4-5: {text: Busy with their own affairs, stance: halt}
    6: {text: Shy of strangers, stance: disengage}
  # The causes of terrain that is like no other.
  anywhere:
    - The country offers no landmark that can be told from the next.
    - The way forks where no account of it says that it should.
    - The landmark ahead drops out of sight, and another like it takes its place.
    - text: The easiest ground leads a little aside, mile after mile.
      errors: [veer, circle]
    - text: The way ahead is blocked, and no way round shows itself.
      errors: [forward, backward]
