# Whatever a zone does not set is as in the terrain.
zones:
  bad-debts:
    name: the Bad Debts
    area: 0705-1008
    known: true
    about: The cruising ground of the Late Lamented, between Codicil and the weed. The Company charges treble to cross it.
    notes: >-
      Roake’s captains wait here for Company hulls, and take the ship’s papers before her cargo. They let pass
      anyone who carries letters for Annuity, and are gone by dark, for fear of the weed.
    encounter_chance: 1-in-4
    night_chance: 1-in-12
    share: 2-in-3
    encounters:
      roll: d8
      1-3: $pirate-schooner
      4-5: $false-merchant
      6: $false-navy
      7: $castaways
      8: $roake
    night_encounters:
      - {text: $husbands, weight: 2}
      - $derelict
