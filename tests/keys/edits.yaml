# For each model of the format: where region.yaml has one, and another value for each of its keys.
RegionKeys:
  region:
    {language: de, name: Dale, about: Calm., notes: Not so., mode: ship, seed: 2, paper: letter, hex_size: 5, unit: mi,
     handouts: false, encounters: [Wisps], hazards: [Flies]}
RulesKeys:
  rules:
    {travel_hours: 8, trail_speed: 2,
     system: osr, checks: hex, watches: 8, dawn: "7:00", perception_dc: 8, retry_dc: 18, movement_dc: 5,
     group_check: half, night_sight: horizon, road_speed: 3, players_roll: true, each_day: {Omen: A hare},
     each_encounter: {Range: 2d6 yards}, brackets: false}
ChecksKeys:
  rules.checks: {day: 2, night: 2}
AfterFailureKeys:
  rules.after_failure: {horizon: 1-in-6, distant: 1-in-6, closing: 5-in-6}
PartyKeys:
  party: {lookout: 10, navigator: 10, helm: 10, pace: 20, days_of_food: 1, track: [water]}
MemberKeys:
  party.members.0: {name: Maud, athletics: 12, strength: 3}
AlmanacKeys:
  almanac: {days: 5, cards_per_terrain: 2, seasons: [summer], first_day: 2, repeats: false}
CampaignKeys:
  campaign:
    {day: 2, season: summer, at: tower, food: 77, ahead: 1, gone: [elk], found: [cave], explored: ["0202"],
     toward: "0102", hours_done: 2, thinks_at: "0202", heading_for: [tower], pace: boat, came_by: ["0201"],
     off_route: 2 left, bookmark: out/0x0tn1c0, tracked: {oil: 3}, notes: They owe the ferryman.}
CalendarKeys:
  calendar: {year: 1491, seasons: {summer: 2 Thaw}, start: 2 Thaw, weekdays: [Oakday, Ashday], events: {2: The fair opens}}
EventKeys:
  calendar.events.1: {text: Drums, hour: "23:00", place: cave}
MonthKeys:
  calendar.months.0: {name: Frost, days: 4, season: summer, leap: 2, dawn: "8:00", feast_days: [Yule]}
FeastDayKeys:
  calendar.months.1.feast_days.0: {name: Lammas, leap: 3}
MoonKeys:
  calendar.moons.Pale: {days: 6, full: 2}
TerrainKeys:
  terrain.moor:
    {name: Tops, like: swamp, symbol: ice, about: Wet., notes: Cursed., speed: 1/2, lost: DC 19, sight: closing,
     forage: 2d6, forage_chance: 1-in-6,
     causes: [Mist.], encounter_chance: never, encounters: [$elk, $reavers, Wisps],
     night_chance: never, night_encounters: [Owls], hazard_chance: never, hazards: [$slide, Flies],
     each_encounter: {Range: 2d4 yards}}
HarderKeys:
  terrain.moor.harder: &harder {navigation: 9, perception: 9, movement: 9}
  weather.rain.harder: *harder
  encounters.reavers.harder: *harder
RowKeys:
  terrain.moor.encounters.0: {text: 2d6 $reavers, weight: 5, season: spring, weather: rain, moon: full, time: night}
  terrain.moor.causes.0: {weather: [rain], errors: [veer]}
  encounters.reavers.disposition.0: {stance: halt}
StanceKeys:
  encounters.reavers.disposition.0.stance: {horizon: halt, distant: halt, closing: halt}
FileKeys:
  terrain.forest.encounters:
    {file: others.md, heading: Copses, column: Night, where: {Area: Edge}, weights: none}
  terrain.hills.encounters: {roll: d11+1}
MapKeys:
  map:
    {grid: "m f f h m\nm m m f m\nm h m m m\n", file: map.txt, legend: {m: moor, f: hills, h: forest}, top: pointy,
     top_left: "0000", shifted: odd, players_see: terrain, roads: [0101-0302], trails: [0201-0302], rivers: [0101-0302]}
EntriesFileKeys:
  places: {file: key2.md, heading: West}
PlaceKeys:
  places.cave:
    {name: Den, hex: "0303", symbol: cave, known: true, supplies: true, about: Dark., notes: Deep.,
     encounter_chance: always, encounters: [Rats]}
  places.ford: {safe: true}
LinkKeys:
  links.0: {from: tower, to: tower, distance: 20, terrain: forest, road: true, river: true, known: true}
ZoneKeys:
  zones.march:
    {name: The Pale, area: 0101-0102, hexes: ["0503"], around: tower, radius: 2, along: rivers, links: [ford to tower],
     known: true, about: Taxed., notes: Watched., share: never, encounter_chance: never, encounters: [Rats],
     night_chance: never, night_encounters: [Owls], hazard_chance: always, hazards: [Pits]}
PaceKeys:
  paces.boat: {name: Canoe, speed: 2, river: 3, road: 3, about: It leaks., in: {moor: 2}}
PaceHarderKeys:
  paces.boat.harder: {navigation: 9}
JourneyKeys:
  journeys.out:
    {name: The raid, from: "0102", via: ["0203"], to: "0501", season: summer, start: 2, pace: boat, runs: 2, seed: 2}
WeatherKeys:
  weather.rain:
    {name: Drizzle, text: It pours., speed: 1/2, sight: closing, causes: [The beck is up.], lingers: always,
     next: [Sun]}
EffectsKeys:
  weather.rain.in.moor:
    {text: It pours., speed: 1/2, sight: closing, harder: {navigation: 9}, causes: [The beck is up.]}
EncounterKeys:
  encounters.elk:
    {name: Stags, kind: flavour, harder: {movement: 9}, number: 2d6, perception: 12, disposition: halt,
     horizon: Antlers., notes: HP 9., distant: Deer., closing: Shy., unique: true}
  encounters.reavers: {plural: Raiders, stats: "AC 12, axe 1d8", hp: 2d8}
  encounters.ashes: {text: Still warm.}
DistantKeys:
  encounters.reavers.distant: {seems: Drovers., mistaken: Pilgrims.}
ClosingKeys:
  encounters.reavers.closing: {truth: Weary., mistaken: Friendly.}
HazardKeys:
  hazards.slide: {name: Rockfall, kind: disaster, text: A rumble., weather: [rain], notes: DC 12., unique: true}
ThreatsKeys:
  hazards.slide.threats: {life: 2d6 damage, provisions: 2 days, speed: 3 hours, course: true, mission: Late.}
RegionFileKeys:
  "": {format: 2, tables: {spare: [Salt]}, seasons: {spring: [$rain], summer: [Hail]}}
