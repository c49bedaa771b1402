# Each built-in-… is a message of the catalogue.
seasons:
  all-year:
    roll: 2d6
    2: $storm
    3-4: $rain
    5: $calm
    6-8: $clear
    9-10: $wind
    11-12: $fog

weather:
  clear: {name: built-in-ship-clear}
  wind:
    name: built-in-ship-wind
    text: built-in-ship-wind-text
    speed: 5/4
  calm:
    name: built-in-ship-calm
    text: built-in-ship-calm-text
    lingers: 2-in-6
    speed: 1/2
  rain:
    name: built-in-ship-rain
    text: built-in-ship-rain-text
    speed: 3/4
    sight: distant
    harder: {navigation: +2}
    causes: [built-in-ship-rain-cause]
  fog:
    name: built-in-ship-fog
    text: built-in-ship-fog-text
    speed: 3/4
    sight: closing
    harder: {navigation: +5, perception: +2}
    causes: [built-in-ship-fog-cause]
  storm:
    name: built-in-ship-storm
    text: built-in-ship-storm-text
    speed: 1/2
    sight: closing
    harder: {navigation: +5, perception: +3, movement: +2}
    causes: [built-in-ship-storm-cause]

tables:
  monster:
    roll: d6
    1-2: {text: built-in-ship-motive-hostile, stance: approach}
    3: {text: built-in-ship-motive-curious, stance: {horizon: approach, closing: halt}}
    4: {text: built-in-ship-motive-lurking, stance: {horizon: halt, closing: approach}}
    5: {text: built-in-ship-motive-holding, stance: halt}
    6: {text: built-in-ship-motive-leaving, stance: disengage}
  flavour:
    roll: d6
    1-3: {text: built-in-ship-motive-friendly, stance: approach}
    4-5: {text: built-in-ship-motive-busy, stance: halt}
    6: {text: built-in-ship-motive-shy, stance: disengage}
