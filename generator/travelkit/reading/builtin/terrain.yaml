# Each built-in-… is a message of the catalogue.
terrain:
  plain:
    name: built-in-plain
    speed: 1
    lost: 1-in-6
    sight: horizon
    forage: 1d3
    causes:
      - built-in-plain-cause-level
      - built-in-plain-cause-tall-grass
      - built-in-plain-cause-skyline
      - built-in-plain-cause-twin-tree
      - text: built-in-plain-cause-herd-trail
        errors: [veer, circle]
      - text: built-in-plain-cause-fire
        errors: [forward, backward, circle]
      - text: built-in-plain-cause-flattened-grass
        errors: [veer]
  hills:
    name: built-in-hills
    speed: 3/4
    lost: 2-in-6
    sight: distant
    forage: 1d3
    causes:
      - built-in-hills-cause-rounded-tops
      - built-in-hills-cause-scrub
      - built-in-hills-cause-ridge
      - text: built-in-hills-cause-bog
        errors: [veer, circle]
      - text: built-in-hills-cause-stream
        errors: [forward, backward, circle]
      - text: built-in-hills-cause-gully
        errors: [forward, backward]
      - text: built-in-hills-cause-burnt-slope
        errors: [veer, circle]
      - text: built-in-hills-cause-fallen-bank
        errors: [forward, veer]
  mountains:
    name: built-in-mountains
    speed: 1/2
    lost: 3-in-6
    sight: distant
    harder: {movement: +2}
    forage: 1d2-1
    causes:
      - built-in-mountains-cause-walls
      - built-in-mountains-cause-peaks
      - built-in-mountains-cause-three-valleys
      - text: built-in-mountains-cause-shoulder
        errors: [veer, circle]
      - text: built-in-mountains-cause-cliff
        errors: [forward, backward]
      - text: built-in-mountains-cause-torrent
        errors: [forward, backward, circle]
      - text: built-in-mountains-cause-rockfall
        errors: [forward, backward, circle]
      - text: built-in-mountains-cause-avalanche
        errors: [veer, circle]
      - text: built-in-mountains-cause-ledge
        errors: [forward, backward]
  water:
    name: built-in-water
    speed: 1
    lost: 2-in-6
    sight: horizon
    forage: 1d3
    causes:
      - built-in-water-cause-no-land
      - built-in-water-cause-far-shore
      - built-in-water-cause-current
      - text: built-in-water-cause-cross-tide
        errors: [veer, circle, backward]
      - text: built-in-water-cause-foul-tide
        errors: [forward]
      - text: built-in-water-cause-swell
        errors: [veer, circle]
      - text: built-in-water-cause-tide-race
        errors: [backward, circle, veer]
  forest:
    name: built-in-forest
    speed: 2/3
    lost: 2-in-6
    sight: closing
    forage: 1d4
    causes:
      - built-in-forest-cause-canopy
      - built-in-forest-cause-trunks
      - built-in-forest-cause-deer-paths
      - text: built-in-forest-cause-thickets
        errors: [veer, circle]
      - text: built-in-forest-cause-fallen-trees
        errors: [forward, backward]
      - text: built-in-forest-cause-stream
        errors: [circle, backward]
  jungle:
    name: built-in-jungle
    speed: 1/2
    lost: 3-in-6
    sight: closing
    harder: {perception: +2}
    forage: 1d4
    causes:
      - built-in-jungle-cause-leaves
      - built-in-jungle-cause-new-growth
      - built-in-jungle-cause-creepers
      - text: built-in-jungle-cause-cutting
        errors: [veer, circle]
      - text: built-in-jungle-cause-river
        errors: [circle, backward]
      - text: built-in-jungle-cause-cane
        errors: [forward, backward]
  swamp:
    name: built-in-swamp
    speed: 1/2
    lost: 3-in-6
    sight: distant
    harder: {movement: +2}
    forage: 1d3
    causes:
      - built-in-swamp-cause-reeds
      - built-in-swamp-cause-channels
      - built-in-swamp-cause-pools
      - text: built-in-swamp-cause-firm-ground
        errors: [veer, circle]
      - text: built-in-swamp-cause-causeway
        errors: [forward, backward]
      - text: built-in-swamp-cause-light
        errors: [veer, circle]
  desert:
    name: built-in-desert
    speed: 2/3
    lost: 2-in-6
    sight: horizon
    forage: 0
    causes:
      - built-in-desert-cause-sand
      - built-in-desert-cause-far-rocks
      - built-in-desert-cause-moved-dunes
      - text: built-in-desert-cause-slanting-dunes
        errors: [veer, circle]
      - text: built-in-desert-cause-watercourse
        errors: [forward, backward]
      - text: built-in-desert-cause-salt
        errors: [forward, backward, circle]
  tundra:
    name: built-in-tundra
    speed: 3/4
    lost: 2-in-6
    sight: horizon
    forage: 1d2-1
    causes:
      - built-in-tundra-cause-sameness
      - built-in-tundra-cause-pole
      - built-in-tundra-cause-cairns
      - text: built-in-tundra-cause-hummocks
        errors: [veer, circle]
      - text: built-in-tundra-cause-river
        errors: [forward, backward]
      - text: built-in-tundra-cause-ridges
        errors: [veer, circle]
  space:
    name: built-in-space
    speed: 1
    lost: 1-in-6
    sight: horizon
    forage: 0
    causes:
      - built-in-space-cause-guide-stars
      - built-in-space-cause-beacon
      - built-in-space-cause-particle
      - text: built-in-space-cause-mass
        errors: [veer, circle]
      - text: built-in-space-cause-debris
        errors: [forward, backward]
      - text: built-in-space-cause-echo
        errors: [backward, circle, veer]
