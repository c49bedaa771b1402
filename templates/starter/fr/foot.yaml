#
# Une petite région, à faire vôtre.
# Tout ce qui suit un # est un commentaire. Les clés et les mots-clés restent en anglais.
# Indentez avec des espaces. Mettez des "guillemets droits" autour de tout texte qui contient un deux-points ou un #.
# Après chaque changement, `travelkit check` trouve les erreurs et `travelkit build` génère le kit.
# `travelkit play` mène les journées à l'écran, et garde l'état de la partie dans campaign.yaml, à côté de ce fichier.

region:
  name: "<name>"
  language: fr
  about: Des champs, puis de vieux bois et des collines nues.  # les joueurs peuvent le lire
  notes: Nul n’a allumé le fanal depuis le cœur de l’hiver.  # pour vous seul
  seed: <seed>            # changez-la pour relancer tous les dés
  paper: a4               # ou letter
  mode: foot              # ou ship, ou starship ; `travelkit new --mode` part d'une mer ou d'un système stellaire
  hex_size: 6             # en milles

rules:
  system: d20             # ou osr

party:
  lookout: +2             # bonus du Guetteur, pour voir les autres et les identifier
  navigator: +2           # bonus du Navigateur, pour trouver le chemin

almanac:
  repeats: false          # jamais deux fois de suite la même rencontre

map:
  legend:
    p: plain
    f: forest
    h: hills
  # Une lettre est un hexagone. En haut à gauche se trouve 0101, et à sa droite 0201.
  grid: |
    p p p f f f h h
    p p f f f h h h
    p p p f f f h h
    p p p p f h h h
    p p p p f f h h
  roads:
    - 0102-0304

places:
  pommeraie:
    name: Pommeraie
    hex: 0102
    symbol: village
    known: true           # figure donc sur la carte des joueurs
    supplies: true        # on y trouve des vivres
  fanal:
    name: Fanal-Froid
    hex: 0803
    symbol: tower

journeys:
  vers-le-fanal:
    name: De Pommeraie à Fanal-Froid
    from: pommeraie
    to: fanal

# Ces trois terrains sont prédéfinis, avec leur limite de vue et leur risque de se perdre. Ajoutez ce qui y vit.
terrain:
  plain:
    speed: 1              # en fraction de l'allure du groupe
    encounters:           # dans une liste, toutes les lignes ont les mêmes chances
      - 2d4 moissonneurs
      - Un rétameur et sa mule boiteuse
      - $braconniers      # un $ appelle une entrée écrite plus bas
    hazards:
      - Une botte perdue
  forest:
    speed: 2/3
    encounter_chance: 2-in-6
    encounters:           # ou nommez un dé, et donnez ses nombres à chaque ligne
      roll: d6
      1-3: $braconniers
      4-5: 2d4 loups
      6: Une ourse et ses petits
    hazards:
      - $chêne-abattu
  hills:
    speed: 3/4
    encounters:
      - 1d6 chevriers
      - Un griffon qui tournoie
    hazards:
      - Des éboulis instables

# Une simple ligne suffit pour jouer. Détaillez une rencontre pour avoir un texte à lire à mesure qu'elle approche.
encounters:
  braconniers:
    name: Braconniers déguisés en forestiers
    number: 1d4+2
    horizon: Quelques silhouettes, qui restent à couvert.
    distant:
      seems: Des forestiers, en livrée verte du duc.
      mistaken: Des pèlerins aux longs bâtons.
    closing:
      truth: Les livrées tombent mal, et l’un des sacs goutte.
      mistaken: Des hommes qui font leur ronde en bâillant.
    stats: CA 12, arc 1d6  # pour vous ; ces dés ne sont pas lancés
    hp: 2d8               # lancés pour chacun
    notes: Ils préfèrent acheter le silence plutôt que se battre.

hazards:
  chêne-abattu:
    name: Chêne abattu
    kind: obstacle        # ou mishap (incident), ou disaster (catastrophe)
    text: Un tronc haut comme une maison barre le chemin.
    threats:
      speed: 1d3 hours

seasons:
  automne:
    roll: d6
    1-3: Temps clair et calme
    4-5: Bruine
    6: $brouillard

weather:
  brouillard:
    name: Brouillard
    sight: closing        # on ne voit rien au-delà du palier Proche
    harder:
      navigation: +5
