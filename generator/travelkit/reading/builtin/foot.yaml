# Each built-in-… is a message of the catalogue.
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
  clear: {name: built-in-foot-clear}
  overcast: {name: built-in-foot-overcast}
  wind:
    name: built-in-foot-wind
    text: built-in-foot-wind-text
    harder: {perception: +1}
  rain:
    name: built-in-foot-rain
    text: built-in-foot-rain-text
    lingers: 2-in-6
    speed: 3/4
    sight: distant
    harder: {navigation: +2}
    causes: [built-in-foot-rain-cause]
  fog:
    name: built-in-foot-fog
    text: built-in-foot-fog-text
    sight: closing
    harder: {navigation: +5, perception: +2}
    causes: [built-in-foot-fog-cause]
  storm:
    name: built-in-foot-storm
    text: built-in-foot-storm-text
    speed: 1/2
    sight: closing
    harder: {navigation: +3, perception: +3}
    causes: [built-in-foot-storm-cause]

tables:
  monster:
    roll: d6
    1-2: {text: built-in-foot-motive-hostile, stance: approach}
    3: {text: built-in-foot-motive-curious, stance: {horizon: approach, closing: halt}}
    4: {text: built-in-foot-motive-lurking, stance: {horizon: halt, closing: approach}}
    5: {text: built-in-foot-motive-holding, stance: halt}
    6: {text: built-in-foot-motive-leaving, stance: disengage}
  flavour:
    roll: d6
    1-3: {text: built-in-foot-motive-friendly, stance: approach}
    4-5: {text: built-in-foot-motive-busy, stance: halt}
    6: {text: built-in-foot-motive-shy, stance: disengage}
  # The causes of terrain that is like no other.
  anywhere:
    - built-in-anywhere-cause-no-landmark
    - built-in-anywhere-cause-fork
    - built-in-anywhere-cause-twin-landmark
    - text: built-in-anywhere-cause-easy-ground
      errors: [veer, circle]
    - text: built-in-anywhere-cause-blocked
      errors: [forward, backward]
