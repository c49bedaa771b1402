seasons:
  nutmeg season:
    roll: 2d6
    2: $gale
    3-4: $haze
    5: $light-airs
    6-7: $steady-trades
    8: $fresh-trades
    9-10: $squalls
    11-12: $calm

weather:
  steady-trades:
    name: Steady trades
    text: Blue sky, flying fish and no need to touch a rope.
    lingers: 2-in-6
  fresh-trades:
    name: Fresh trades
    text: Whitecaps everywhere, and the lee rail under.
    speed: 3/2
    in:
      reefs: {speed: 1, text: 'Too much wind for pilotage, so you go in under the jib.'}
      weed: {speed: 1, text: The weed heaves like a shaken carpet.}
  light-airs:
    name: Light airs
    text: The sails fill and slat by turns. Pitch softens in the seams.
    speed: 3/4
  calm:
    name: Calm
    text: Not a breath. The hands man the sweeps and say what they think.
    lingers: 1-in-6
    speed: 1/3
    in:
      race: {speed: 3/4, text: 'The sails hang, and the stream carries you on regardless.'}
  haze:
    name: Haze
    text: A white sky with no edge to it. The sun is a smear.
    lingers: 1-in-6
    sight: distant
    harder: {navigation: +3, perception: +3}
    causes:
      - Haze rubs out the horizon, and the noon sight is a guess.
      - An island fifty miles off looms in the haze as if it were ten.
  squalls:
    name: Squalls
    text: Black clouds walk across the sea on legs of rain.
    lingers: 1-in-6
    sight: distant
  gale:
    name: Gale
    text: Close reefs, cold food and a lashing on the helmsman.
    speed: 2/3
    sight: closing
    harder: {navigation: +6, perception: +3}
    causes:
      - The seas allow one heading only, and it is not the one on the chart.
      - The gale drives the ship to leeward faster than anyone can reckon.
    in:
      reefs: {speed: 1/3, text: The reef is one sheet of white. You creep from anchor to anchor.}
