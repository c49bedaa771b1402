# Where the Levy rides. Whatever a zone does not set is as in the terrain.
zones:
  pale:
    name: the Levy’s Pale
    hexes: [0303, 0304, 0403, 0503, 0504]
    notes: >-
      White posts ring the foundry, and anyone inside them without a pass is put to work in the pit. The
      pickets face inwards after dark.
    share: 50%
    encounters:
      roll: d6
      1-3: $troopers
      4: $hounds
      5: $runaways
      6: $listener

  bell-road:
    name: the Bell Road
    along: roads
    hexes: [0207-0206-0306-0305-0404]
    known: true
    about: Nine parishes’ bells went up this road, and the ruts are knee deep. The Levy searches anyone that it meets here.
    notes: Patrols keep to the road and are indoors by dusk, since the night when a wagon came in with a wet driver.
    share: 50%
    encounters:
      roll: d6
      1-3: $troopers
      4-5: $bell-wagon
      6: $false-levy
    night_chance: 1-in-6
    night_encounters:
      - {text: $runaways, weight: 2}
      - $false-mourners
      - $drowned
