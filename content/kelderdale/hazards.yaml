hazards:
  # Disasters
  spate:
    name: Spate
    kind: disaster
    text: The beck turns brown and starts to knock. Boulders are rolling in it, and it is coming over the bank.
    weather: [rain, thaw, showers]
    threats:
      life: DC 13 Str or 2d6 damage
      provisions: 1d2 days
      speed: 1d4 hours
      course: true
  heather-fire:
    name: Heather fire
    kind: disaster
    text: The Levy is burning off the Ringers’ cover. Hares run between your feet, and the smoke is close behind.
    weather: [bright, overcast, gale]
    threats:
      life: DC 12 Con or 1d8 damage from smoke
      speed: 1d4+1 hours
      course: true
  rockfall:
    name: Rockfall
    kind: disaster
    text: A crack from high up, and slates the size of doors come spinning down.
    threats:
      life: DC 13 Dex or 3d6 damage
      speed: 1d3 hours
      course: true
  snow-slide:
    name: Snow slide
    kind: disaster
    text: The slope grunts, and a line runs across the snow above you.
    weather: [snow, thaw]
    threats:
      life: DC 14 Dex or 3d6 damage and buried
      provisions: 1d2 days
      speed: 1d4+1 hours
  bog-burst:
    name: Bog burst
    kind: disaster
    text: Ten acres of peat get up and move, carrying a hedge. Old coffins ride along on top.
    threats:
      life: DC 12 Dex or 2d6 damage
      speed: 1d4 hours
      course: true
  falling-tree:
    name: Falling tree
    kind: disaster
    text: The ground lifts under your feet. It is a root plate, and the rest of the tree is on its way down.
    weather: [gale, snow, rain]
    threats:
      life: DC 12 Dex or 2d8 damage
      speed: 1 hour

  # Obstacles
  broken-bridge:
    name: Broken bridge
    kind: obstacle
    text: The Levy has prised the bronze cramps out of the footbridge. Most of it is in the beck.
    threats:
      life: DC 12 Athletics to wade, or 1d6 damage
      speed: 1d3 hours
  mire:
    name: Quaking mire
    kind: obstacle
    text: The ground ahead is bright green and ripples when you stamp. A hat is lying in the middle.
    threats:
      life: DC 13 Str to cross, or sink and gain exhaustion
      speed: 1d3 hours
  bad-step:
    name: The bad step
    kind: obstacle
    text: The path crosses a wet slab above a long drop. Four holes show where the handrail was.
    threats:
      life: DC 13 Athletics unroped, or fall for 4d6 damage
      speed: 1d3 hours
  old-shaft:
    name: Old lead workings
    kind: obstacle
    text: The turf rings hollow. A stone kicked aside drops through it, and is a long time landing.
    threats:
      life: DC 12 Dex for the leader, or fall for 2d6 damage
      speed: 1d2 hours
  requisition:
    name: Levy barrier
    kind: obstacle
    text: A pole across the lane, a clerk at a table and a dozen carbines. All packs are to be opened.
    threats:
      provisions: Anything brass or bronze
      speed: 1d3 hours
      mission: Your names and errand go to Strake.

  # Mishaps
  under-bell:
    name: The bell below
    kind: mishap
    text: A slow tolling comes up through your boot soles. It is hard not to walk in time, and towards it.
    threats:
      course: true
      mission: One of you goes on hearing it, and sleepwalks unless watched.
  mantrap:
    name: Mantrap
    kind: mishap
    text: Something clicks under the leaf litter. It was set for Ringers, and is not particular.
    threats:
      life: DC 13 Dex or 1d10 damage
      speed: 1 hour
  adder:
    name: Adder
    kind: mishap
    text: The stick you reach for has a zigzag down its back.
    weather: [bright, overcast, showers]
    threats:
      life: DC 11 Con or 1d6 poison damage
      speed: 1 hour
  scree:
    name: Running scree
    kind: mishap
    text: The whole slope sets off downhill with you on it. A pack goes on ahead.
    threats:
      provisions: 1 day
      speed: 1d2 hours
  rats:
    name: Rats
    kind: mishap
    text: Rats are leaving the mere in thousands. You put the packs down for five minutes.
    threats:
      provisions: 1d2 days
  foul-water:
    name: Mere water
    kind: mishap
    text: Every flask has filled itself to the stopper with brown water. So has the bread bag.
    threats:
      provisions: 1d2 days
      mission: Papers are soaked, and bear a small wet handprint.
  sunken-gable:
    name: Sunken gable
    kind: obstacle
    text: The punt grinds to a stop in open water. Just under the surface there are roof slates.
    threats:
      speed: 1d3 hours
      mission: Whoever gets out to push sees a candle burning through the skylight.
  bull:
    name: Bull
    kind: mishap
    text: He used to wear a bell, so that people knew which field he was in.
    threats:
      life: DC 11 Athletics to make the wall, or 1d8 damage
      course: true
