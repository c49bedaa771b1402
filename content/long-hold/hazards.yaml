hazards:
  # Disasters
  cascade:
    name: Collision cascade
    kind: disaster
    text: Two wrecks touch, far ahead. Then it is four, and then the whole screen is coming your way.
    threats:
      life: DC 14 Piloting or 3d6 hull damage
      speed: 1d4 hours
      course: true
  flare-front:
    name: Radiation front
    kind: disaster
    text: Every dosimeter aboard goes off together. You have minutes to get something thick between you and the sun.
    weather: [flare, chatter]
    threats:
      life: DC 13 Con or 2d6 radiation damage
      speed: 1d4+1 hours
      course: true
  hull-burst:
    name: Hull burst
    kind: disaster
    text: A hulk nearby has held its air for sixty-one years. It lets go now, and the plates come spinning your way.
    threats:
      life: DC 13 Piloting or 2d8 hull damage
      speed: 1d3 hours
      course: true
  flashover:
    name: Flashover
    kind: disaster
    text: Your drive finds a pocket where the fuel and the air have mixed. The fog turns blue from end to end.
    threats:
      life: DC 13 Piloting or 3d6 hull damage
      provisions: 1d2 days
      speed: 1d3 hours
  calving:
    name: Calving ice
    kind: disaster
    text: Sunlight reaches a berg the size of a town. It splits without a sound, and one half rolls towards you.
    threats:
      life: DC 12 Piloting or 2d8 hull damage
      speed: 1d3 hours
      course: true
  shear:
    name: Shear
    kind: disaster
    text: For a moment the bow is a good deal further from the stern. Every frame in the ship cries out.
    threats:
      life: 2d6 hull damage
      speed: 1d4 hours
      course: true

  # Obstacles
  mooring-web:
    name: Mooring web
    kind: obstacle
    text: The lamps pick out a cable, then hundreds. Some still have washing lines and message tubes clipped on.
    threats:
      life: DC 14 Piloting to thread it, or 2d6 hull damage
      speed: 1d4 hours
  hot-core:
    name: Dumped reactor
    kind: obstacle
    text: A bare core is turning in the only clear channel. Brandt has put a sticker on it.
    threats:
      life: DC 13 Con for all aboard, or 2d6 damage
      speed: 1d3 hours
  minefield:
    name: Perimeter mines
    kind: obstacle
    text: Red points wink on in a grid across your course. Control regrets any inconvenience.
    threats:
      life: DC 15 Piloting to cross, or 4d6 hull damage
      speed: 1d4+1 hours
  inspection:
    name: Lane closure
    kind: obstacle
    text: A line of orange buoys unfolds ahead. You are asked to hold, and to complete a short form.
    threats:
      speed: 1d4 hours
      mission: Your flight plan is posted where Brandt can read it.

  # Mishaps
  scrubber:
    name: Scrubber failure
    kind: mishap
    text: Everyone has the same headache. The spare cartridge turns out to be the old one, in a new box.
    threats:
      provisions: 1d2 days
  old-update:
    name: Chart update
    kind: mishap
    text: A dead ship kindly sends your computer its latest charts. They are sixty-one years old, and install themselves.
    threats:
      speed: 1 hour
      course: true
  icing:
    name: Iced radiators
    kind: mishap
    text: The cabin is getting warm. Someone will have to go outside with a mallet.
    threats:
      life: DC 11 Dex for whoever goes, or 1d6 damage
      speed: 1d3 hours
  luggage:
    name: Luggage
    kind: mishap
    text: Ten thousand suitcases come out of the dark. A small shoe lodges in the main dish.
    threats:
      provisions: The long-range antenna
      speed: 1d2 hours
  stowaway:
    name: Stowaway
    kind: mishap
    text: The ration count is off, and the suit locker has just sneezed.
    threats:
      provisions: 1d2 days
      mission: The ushers want her back. She is No. 214.
  lost-hours:
    name: Missing hours
    kind: mishap
    text: The coffee in your hand is stone cold. The log shows a long conversation that none of you remembers.
    threats:
      speed: 1d6 hours
      mission: The Gate now knows why you came.
  gift:
    name: Improved rations
    kind: mishap
    text: Something has replaced the top layer of ration packs with copies. They are wrapper all the way through.
    threats:
      provisions: 1d3 days
