# Each built-in-… is a message of the catalogue.
seasons:
  all-year:
    roll: 2d6
    2: $storm
    3-4: $static
    5-9: $clear
    10-11: $dust
    12: $flare

weather:
  clear: {name: built-in-starship-clear}
  static:
    name: built-in-starship-static
    text: built-in-starship-static-text
    lingers: 2-in-6
    harder: {navigation: +2, perception: +2}
    causes: [built-in-starship-static-cause]
  dust:
    name: built-in-starship-dust
    text: built-in-starship-dust-text
    speed: 3/4
    sight: distant
    harder: {navigation: +2}
    causes: [built-in-starship-dust-cause]
  flare:
    name: built-in-starship-flare
    text: built-in-starship-flare-text
    sight: closing
    harder: {navigation: +5, perception: +2}
    causes: [built-in-starship-flare-cause]
  storm:
    name: built-in-starship-storm
    text: built-in-starship-storm-text
    speed: 1/2
    sight: closing
    harder: {navigation: +5, perception: +3, movement: +2}
    causes: [built-in-starship-storm-cause]

tables:
  monster:
    roll: d6
    1-2: {text: built-in-starship-motive-hostile, stance: approach}
    3: {text: built-in-starship-motive-curious, stance: {horizon: approach, closing: halt}}
    4: {text: built-in-starship-motive-lurking, stance: {horizon: halt, closing: approach}}
    5: {text: built-in-starship-motive-holding, stance: halt}
    6: {text: built-in-starship-motive-leaving, stance: disengage}
  flavour:
    roll: d6
    1-3: {text: built-in-starship-motive-friendly, stance: approach}
    4-5: {text: built-in-starship-motive-busy, stance: halt}
    6: {text: built-in-starship-motive-shy, stance: disengage}
