seasons:
  all-year:
    roll: 2d6
    2: $storm
    3-4: $static
    5-9: $clear
    10-11: $dust
    12: $flare

weather:
  clear: {name: Quiet space}
  static:
    name: Static
    text: Every channel hisses.
    lingers: 2-in-6
    harder: {navigation: +2, perception: +2}
    causes: [Static drowns the beacons one after another.]
  dust:
    name: Dust
    text: Fine grit ticks against the hull.
    speed: 3/4
    sight: distant
    harder: {navigation: +2}
    causes: [Dust scatters the ranging beam and returns a false fix.]
  flare:
    name: Stellar flare
    text: The shutters come down and the sensors white out.
    sight: closing
    harder: {navigation: +5, perception: +2}
    causes: [The flare blinds the star trackers for hours.]
  storm:
    name: Ion storm
    text: Blue fire crawls along the antennae.
    speed: 1/2
    sight: closing
    harder: {navigation: +5, perception: +3, movement: +2}
    causes: [Charge builds up in the gyros until no two agree.]

tables:
  monster:
    roll: d6
    1-2: {text: On an intercept course, stance: approach}
    3: {text: Closing in for a scan, stance: {horizon: approach, closing: halt}}
    4: {text: Running dark until the last moment, stance: {horizon: halt, closing: approach}}
    5: {text: Holding position, stance: halt}
    6: {text: Breaking away, stance: disengage}
  flavour:
    roll: d6
    1-3: {text: Glad of a contact, stance: approach}
    4-5: {text: Busy with their own affairs, stance: halt}
    6: {text: Wary of strange signals, stance: disengage}
