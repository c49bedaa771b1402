format: 1

region:
  name: Kelderdale
  about: >-
    For ninety years every parish in Kelderdale rang its bell at dusk, and nobody on the moor was lost for
    long. Last winter the Margrave’s **Levy** carted the bells away to be melted into guns. Since then the
    mere has risen a yard, and people have taken to barring the door that faces it.
  notes: >-
    The parishes drowned Old Kelder to stop a plague, and the dusk bells kept its dead indoors. Commissioner
    Strake has cast no guns: he is making one great bell, to march **the Drowned** to war. The outlaw
    **Ringers** are hiding the last small bell, and their grandfathers’ crime with it.
  mode: foot
  seed: curfew
  paper: a4
  hex_size: 3
  unit: miles

rules:
  system: d20
  checks: {day: 1, night: 1}
  road_speed: 4/3

party:
  lookout: +3
  navigator: +5
  pace: 18
  days_of_food: 6
  members:
    - {name: Scout, athletics: +7, strength: 13}
    - {name: Soldier, athletics: +7, strength: 16}
    - {name: Priest, athletics: +5, strength: 12}
    - {name: Scholar, athletics: +2, strength: 9}

paces:
  punt:
    about: Eel Staithe hires them out, for the mere and the bog. Each day gives the hours.
    road: 0
    in: {water: 1, bog: 2/3, farmland: 0, moor: 0, hills: 0, crags: 0, oakwood: 0, pinewood: 0}

almanac:
  days: 30
  repeats: false

map:
  top: flat
  shifted: even
  players_see: terrain
  legend: {f: farmland, e: moor, h: hills, m: crags, o: oakwood, p: pinewood, s: bog, w: water}
  grid: |
    h h m m m m m m p p m m m m
    e h h m m h m p p p p m m m
    e e h h h h h p p p h h m m
    e e e e h o h h p h e e h m
    f e e e o o o h h e e e h h
    f f e o o o s s e e e e e h
    f f f f o s w w s s e e h h
    f f f f f w w w w s s e o o
    o f f f f f w w s s s o o o
    o o f f f f f s s e e o o o
  roads:
    - 0108-0208-0308-0408-0508              # the coach road, to the mere
    - 0208-0206-0306-0305-0404-0403         # the bell road, to the foundry
    - 0408-0509-0609-0710                   # the causeway east of here is under water
    - 1110-1209-1309-1409                   # and this is its other end
  rivers:
    - 0602-0606-0707                        # the Kelder
    - 1102-1002-1003-0904-0905-0805-0807    # Hause Beck
    - 1305-1205-1206-1107-1007-0908         # the Sallow
    - 0709-0609-0510-0410                   # the outfall

places:
  ormsgate:
    name: Ormsgate
    hex: 0208
    symbol: town
    known: true
    supplies: true
    about: A wool town with three inns, a Levy billet and a hole in the side of its belfry.
    notes: Alderman Tuke pays 200 gp for proof of what the foundry is making. No gun has ever come down the road.
  eel-staithe:
    name: Eel Staithe
    hex: 0508
    symbol: village
    known: true
    supplies: true
    about: Smokehouses on stilts. The bottom street is now reached by punt, and a punt can be hired.
    notes: Dorcas Pell leaves bread on the jetty each night. Each morning there is a ninety-year-old penny on the plate.
  weir-bridge:
    name: Weir Bridge
    hex: 0609
    symbol: bridge
    known: true
    about: The road crosses the outfall on top of a very large weir. Beyond it the causeway is under water.
    notes: The weir was built in one summer, to drown a town. Strake has chained the sluices; open, they drain Old Kelder in three days.
  cupola:
    name: The Cupola
    hex: 0403
    symbol: mine
    known: true
    about: A lead smelter, taken over as the Margrave’s gun foundry. Callers are turned away.
    notes: Forty troopers guard a casting pit twelve feet across. Strake will pour as soon as he has Little Agnes for the melt.
    encounter_chance: 5-in-6
    encounters:
      roll: d6
      1-3: $troopers
      4: $bell-wagon
      5: $runaways
      6: $strake
  nine-sextons:
    name: Nine Sextons
    hex: 0103
    symbol: stones
    known: true
    about: A ring of standing stones, one for each parish. Drovers leave messages here.
    notes: A tenth lies buried face down, cut with the name KELDER. The Ringers’ post is under the third.
  hospice:
    name: Hause Hospice
    hex: 1202
    symbol: temple
    known: true
    supplies: true
    about: Six sisters keep the pass. They bang a frying pan at dusk, and give anyone a bed.
    notes: Mother Ibbot has the parish register of Old Kelder, 412 names. She gives it to whoever asks her outright what happened.
  dumb-steeple:
    name: Dumb Steeple
    hex: 1105
    symbol: tower
    known: true
    about: A bell tower with no church, built to call travellers off the moor.
    notes: The ringer, Job Askew, still pulls the rope every dusk. Lately something in the mere has been answering.
  nether-sallow:
    name: Nether Sallow
    hex: 1309
    symbol: village
    known: true
    supplies: true
    about: Coopers and pig-keepers, cut off from market since the causeway went under.
    notes: Three of the Drowned have come home to their families here. The village is keeping them damp and saying nothing.
  sally-hole:
    name: Sally Hole
    hex: 0902
    symbol: camp
    supplies: true
    notes: Thirty Ringers in turf huts, led by Hester Garth. She will trade a guide for the theft of Strake’s bell mould.
    encounter_chance: always
    encounters:
      - {text: $ringers, weight: 3}
      - $false-mourners
      - $runaways
  gaping-peg:
    name: Gaping Peg
    hex: 0602
    symbol: cave
    notes: The Kelder rises in this pothole. Little Agnes, the last bell, hangs sixty feet down; she weighs as much as two men.
  founders-house:
    name: Founder’s House
    hex: 0605
    symbol: house
    notes: Old Mab Oldroyd hides here, deaf from her trade. Strake stole her pattern, and she knows the flaw that would crack it.
  old-kelder:
    name: Old Kelder
    hex: 0909
    symbol: ruin
    notes: Chimneys and an empty belfry stand out of the reeds. Toll a bell here and read all 412 names, and the Drowned lie down.
    encounter_chance: always
    encounters:
      roll: d6
      1-3: $drowned
      4: $wet-child
      5: $lantern-men
      6: $parson

journeys:
  over-the-tops:
    name: Ormsgate to Hause Hospice
    from: ormsgate
    to: hospice
    start: 25 Bracken
  the-long-way-round:
    name: Nether Sallow to the Cupola
    from: nether-sallow
    via: [dumb-steeple]
    to: cupola
    start: 30 Bracken
  carrying-agnes:
    name: Gaping Peg to Old Kelder
    from: gaping-peg
    via: [sally-hole]
    to: old-kelder
    start: 23 Bracken
