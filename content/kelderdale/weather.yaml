seasons:
  autumn:
    roll: 2d6
    2-3: $snow
    4-5: $fog
    6: $overcast
    7-8: $bright
    9-10: $rain
    11-12: $gale
  winter:
    roll: d8
    1-3: $snow
    4: $bright
    5: $overcast
    6: $fog
    7: $rain
    8: $gale
  spring:
    roll: d8
    1-2: $bright
    3: $overcast
    4-5: $showers
    6: $thaw
    7: $rain
    8: $fog
  summer:
    roll: d6
    1-3: $bright
    4: $overcast
    5: $showers
    6: $rain

weather:
  bright:
    name: Bright
    text: Hard sunlight, and every wall sharp to the skyline.
    lingers: 1-in-6
  overcast:
    name: Overcast
    text: A lid of grey cloud. Sound carries a long way.
    lingers: 1-in-6
  showers:
    name: Showers
    text: Sun and hail by turns, with curlews in between.
  rain:
    name: Rain
    text: It sets in before breakfast and finds every seam.
    lingers: 2-in-6
    sight: distant
    harder: {navigation: +2}
    in:
      bog: {speed: 2/3, text: The pools join up while you watch.}
  fog:
    name: Fog
    text: It comes up from the mere, smelling of cellars.
    lingers: 1-in-6
    sight: closing
    harder: {navigation: +5, perception: +2}
    causes:
      - Fog takes the landmarks, and no bell rings to make up for them.
      - A boulder in the fog has just the shape of the barn that marks the turn.
      - A bell sounds through the fog, from a quarter where no church stands.
  gale:
    name: Gale
    text: A west wind that you can lean on. Talk is by shouting.
    in:
      moor: {speed: 3/4, text: There is nothing to get behind. You walk bent double.}
      crags: {speed: 1/2, text: The ridges have to be taken on hands and knees.}
  snow:
    name: Snow
    text: Big wet flakes, and then small dry ones.
    lingers: 1-in-6
    next: [$thaw, $overcast, $bright]
    speed: 3/4
    sight: distant
    harder: {navigation: +3, perception: +2}
    causes:
      - Snow fills the path level with the ground on either side.
      - The snow drives from one quarter and then, unnoticed, from another.
    in:
      crags: {speed: 1/2, text: Drifts to the thigh and ice on every hold.}
  thaw:
    name: Thaw
    text: A soft wind, and running water wherever you listen.
    lingers: 2-in-6
    in:
      hills: {speed: 3/4, text: Every beck is a river.}
      bog: {speed: 2/3, text: Rotten ice over knee-deep slush.}
