seasons:
  standby:
    roll: 2d6
    2-3: $gate-tide
    4: $eclipse
    5: $chatter
    6-8: $quiet
    9: $roll-call
    10: $grit
    11-12: $flare

weather:
  quiet:
    name: Quiet
    text: Clean screens, and the hold music faint on channel one.
    lingers: 1-in-6
  roll-call:
    name: Roll call
    text: Control reads out all four thousand names. Every beacon that can answer does.
    harder: {navigation: -2}
  chatter:
    name: Chatter
    text: Old distress calls bounce round the system and fill every band.
    lingers: 2-in-6
    harder: {navigation: +2, perception: +2}
  grit:
    name: Grit
    text: Paint flakes and frost tick on the hull. Best not to hit them fast.
    speed: 3/4
    in:
      scrap: {speed: 2/3, text: Rivets come through like hail.}
  eclipse:
    name: Eclipse
    text: The planet covers the sun. All round you, hulls creak as they cool.
    sight: distant
    harder: {navigation: +2}
  flare:
    name: Flare
    text: The sun is spitting. Screens fill with snow, and your teeth taste of metal.
    lingers: 2-in-6
    sight: closing
    harder: {navigation: +5, perception: +2}
    causes:
      - The flare fills the star tracker with stars that are not there.
      - A stray particle changes one digit of the course.
      - The beacons shut down to protect themselves.
  gate-tide:
    name: Gate tide
    text: The Gate brightens. Loose things drift to the side of the cabin that faces it.
    lingers: 1-in-6
    harder: {navigation: +3}
    causes:
      - The tide pulls on ship and instruments alike, so nothing shows it.
      - The Gate repeats the beacon’s signal, almost perfectly.
    in:
      gate-wash: {speed: 2/3, text: The corridor to the galley is longer than it was.}
