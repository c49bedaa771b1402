#
# Un petit système stellaire, à faire vôtre.
# Tout ce qui suit un # est un commentaire. Les clés et les mots-clés restent en anglais.
# Indentez avec des espaces. Mettez des "guillemets droits" autour de tout texte qui contient un deux-points ou un #.
# Après chaque changement, `travelkit check` trouve les erreurs et `travelkit build` génère le kit.
# `travelkit play` mène les journées à l'écran, et garde l'état de la partie dans campaign.yaml, à côté de ce fichier.

region:
  name: "<name>"
  language: fr
  about: Un système minier, avec un seul dock, une ceinture de roches et un nuage de poussière.  # les joueurs peuvent le lire
  notes: Le relais extérieur n’émet plus depuis quatre-vingt-dix jours.  # pour vous seul
  seed: <seed>            # changez-la pour relancer tous les dés
  paper: a4               # ou letter
  mode: starship          # ou foot, ou ship
  hex_size: 6             # la largeur d'un secteur
  unit: secondes-lumière

rules:
  system: d20             # ou osr

party:
  lookout: +2             # bonus du Guetteur, pour voir les autres et les identifier
  navigator: +2           # bonus du Navigateur, pour trouver le chemin
  helm: +2                # bonus pour fuir et poursuivre
  pace: 24                # secondes-lumière par jour

almanac:
  repeats: false          # jamais deux fois de suite la même rencontre

map:
  legend:
    s: space
    b: ceinture
    c: nuage
  # Une lettre est un secteur. En haut à gauche se trouve 0101, et à sa droite 0201.
  grid: |
    s s s b b s c c
    s s b b b s c c
    s s s b b c c s
    s s s s b b c c
    s s s s b b s c
  roads:                  # voies balisées
    - 0102-0304

places:
  dock:
    name: Dock-Comptoir
    hex: 0102
    symbol: station
    known: true           # figure donc sur la carte des joueurs
    supplies: true        # on y trouve des réserves
  relais:
    name: Relais-Extrême
    hex: 0803
    symbol: beacon

journeys:
  vers-le-relais:
    name: De Dock-Comptoir à Relais-Extrême
    from: dock
    to: relais

# L'espace est prédéfini, et d'autres milieux peuvent s'en inspirer. Ajoutez ce qu'on y trouve.
terrain:
  space:
    speed: 1              # en fraction de l'allure normale
    encounters:           # dans une liste, toutes les lignes ont les mêmes chances
      - 1d4 barges de minerai
      - Un courrier au moteur défaillant
      - $pillards         # un $ appelle une entrée écrite plus bas
    hazards:
      - Une fuite de réfrigérant
  ceinture:
    like: space
    symbol: asteroids
    speed: 2/3
    lost: 2-in-6
    sight: distant
    encounter_chance: 2-in-6
    encounters:           # ou nommez un dé, et donnez ses nombres à chaque ligne
      roll: d6
      1-3: $pillards
      4-5: 2d4 drones miniers
      6: Un prospecteur attendu depuis des années
    hazards:
      - $gravier
  nuage:
    like: space
    symbol: nebula
    speed: 3/4
    lost: 3-in-6
    sight: closing
    encounters:
      - 1d6 écumeurs de gaz
      - Une capsule de survie qui tournoie
    hazards:
      - Des collecteurs bouchés

# Une simple ligne suffit pour jouer. Détaillez une rencontre pour avoir un texte à lire à mesure qu'elle approche.
encounters:
  pillards:
    name: Pillards déguisés en géomètres
    number: 1d4+2
    horizon: Un faible écho, moteurs froids.
    distant:
      seems: Une vedette de relevés, en mission pour la compagnie.
      mistaken: Une barge de minerai en remorque.
    closing:
      truth: Le mât de relevés est un laser de découpe, et il est chaud.
      mistaken: Des géomètres qui font leur tournée en bâillant.
    stats: CA 12, chalumeau 1d8       # pour vous ; ces dés ne sont pas lancés
    hp: 2d8                           # lancés pour chacun
    notes: Ils préfèrent acheter le silence plutôt que se battre.

hazards:
  gravier:
    name: Courant de gravier
    kind: obstacle        # ou mishap (incident), ou disaster (catastrophe)
    text: Un fleuve de cailloux coupe la trajectoire.
    threats:
      speed: 1d3 hours

seasons:
  toute l’année:
    roll: d6
    1-3: Espace calme
    4-5: Poussière fine
    6: $éruption

weather:
  éruption:
    name: Éruption solaire
    sight: closing        # on ne voit rien au-delà du palier Proche
    harder:
      navigation: +5
