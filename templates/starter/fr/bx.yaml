#
# Une petite région pour B/X et les jeux semblables, à faire vôtre.
# Tout ce qui suit un # est un commentaire. Les clés et les mots-clés restent en anglais.
# Indentez avec des espaces. Mettez des "guillemets droits" autour de tout texte qui contient un deux-points ou un #.
# Après chaque changement, `travelkit check` trouve les erreurs et `travelkit build` génère le kit.
# `travelkit play` mène les journées à l'écran, et garde l'état de la partie dans campaign.yaml, à côté de ce fichier.
#
# Les nombres suivent l'Old-School Essentials System Reference Document, de Gavin Norman (Necrotic Gnome),
# publié sous Open Game License 1.0a. Rien de son texte n'est repris. Le pays et tout le texte sont ceux
# de travelkit, et Necrotic Gnome n'y a aucune part.
#
# Ce qui diffère de ce jeu :
# - Il compte en jours. Ici, une journée a 12 heures de voyage, pour que tout ce qui arrive ait une heure.
# - Un groupe qui se perd fait l'une des six erreurs de cap de travelkit, à une heure tirée au dé, et peut
#   se repérer le jour même.
# - On va moitié plus vite sur une route qu'en rase campagne, quel que soit le terrain traversé.
# - La cueillette s'y fait en marchant, et nourrit 1d6 personnes. Ici, elle prend 6 heures, et nourrit le
#   groupe un jour. La chasse n'est pas tirée.
# - La fuite, la poursuite, le moral, le Charisme et les jours de repos vous sont laissés.
# - La météo ne sert qu'à la description. Le jeu n'a pas de table pour elle.

region:
  name: "<name>"
  language: fr
  about: Les dernières fermes avant les terres sauvages, et les collines au-delà.  # les joueurs peuvent le lire
  notes: Quelque chose s’est installé dans la vieille mine.  # pour vous seul
  seed: <seed>            # changez-la pour relancer tous les dés
  paper: a4               # ou letter
  hex_size: 6             # en milles

rules:
  system: osr             # des chances sur 6, sans DD
  brackets: false         # une rencontre suit les tirages ci-dessous, puis votre jeu
  checks: {day: 1, night: 0}    # pour un pays plus dangereux, ajoutez des jets de jour ou de nuit
  road_speed: 3/2
  each_encounter:         # tiré pour chaque fiche
    # Chaque camp a 2 chances sur 6 d'être surpris, ce qui réduit aussi la distance. Sur 9 rencontres, cela donne ceci.
    Distance:
      - {text: 4d6x10 mètres, weight: 4}
      - {text: "1d4x10 mètres, et **le groupe est surpris**", weight: 2}
      - {text: "1d4x10 mètres, et **l’autre camp est surpris**", weight: 2}
      - {text: "1d4x10 mètres, et **les deux camps sont surpris**", weight: 1}
    Réaction:
      roll: 2d6
      2: Ils attaquent aussitôt
      3-5: Ils menacent, et un mot de travers déclenchera le combat
      6-8: Ils hésitent encore
      9-11: Ils écouteront une offre
      12: Ils sont ravis d’avoir de la compagnie

party:
  pace: 24                # milles par jour, soit le cinquième du déplacement en pieds du membre le plus lent
  days_of_food: 7

paces:
  forcée:
    name: Marche forcée
    speed: 3/2
    about: Le groupe doit se reposer tout le lendemain.

almanac:
  repeats: false          # jamais deux fois de suite la même rencontre

map:
  legend: {p: plain, f: forest, h: hills, m: mountains, s: swamp}
  # Une lettre est un hexagone. En haut à gauche se trouve 0101, et à sa droite 0201.
  grid: |
    p p p f f f h h m m
    p p f f f h h h m m
    p p p f f f h h h m
    p p p p f s s h h h
    p p p p s s s s h h
  roads:
    - 0102-0304

places:
  fort:
    name: Fort-des-Marches
    hex: 0102
    symbol: keep
    known: true           # figure donc sur la carte des joueurs
    supplies: true        # on y trouve des vivres
  mine:
    name: Vieille-Mine
    hex: 1002
    symbol: mine

journeys:
  vers-la-mine:
    name: De Fort-des-Marches à Vieille-Mine
    from: fort
    to: mine

# Pour ajouter desert, donnez-lui speed 2/3, lost 3-in-6 et encounter_chance 2-in-6. jungle a les nombres de swamp.
terrain:
  plain:
    speed: 1              # en fraction de l'allure du groupe
    lost: 1-in-6
    encounter_chance: 1-in-6
    forage_chance: 1-in-6
    forage: 1             # jours de vivres pour tout le groupe
    encounters:           # dans une liste, toutes les lignes ont les mêmes chances
      - 2d4 bouviers
      - 1d6 cavaliers du fort
      - $gobelin          # un $ appelle une entrée écrite plus bas
  forest:
    speed: 2/3
    lost: 2-in-6
    encounter_chance: 2-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters:           # ou nommez un dé, et donnez ses nombres à chaque ligne
      roll: d6
      1-3: $gobelin
      4-5: 2d4 loups
      6: Une ourse et ses petits
  hills:
    speed: 2/3
    lost: 2-in-6
    encounter_chance: 2-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters: [$gobelin, 1d6 prospecteurs, Un ogre et son sac]
  mountains:
    speed: 1/2
    lost: 2-in-6
    encounter_chance: 3-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters: [$gobelin, 2d4 nains, Un griffon]
  swamp:
    speed: 1/2
    lost: 3-in-6
    encounter_chance: 3-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters: [1d4 sangsues géantes, 2d4 pêcheurs d’anguilles, Un troll]

# Une simple ligne suffit pour jouer. Détaillez une rencontre pour avoir son profil sur la fiche.
encounters:
  gobelin:
    plural: Gobelins
    number: 2d4
    text: De petites silhouettes aux casques volés se disputent une lanterne.  # à lire à voix haute
    stats: CA 6, DV 1-1, lance 1d6, moral 7  # pour vous ; ces dés ne sont pas lancés
    hp: 1d8-1             # lancés pour chacun
    notes: Ils ont été chassés de la mine, et diront par quoi si on les paie.

seasons:
  été:
    roll: d6
    1-3: Temps clair et chaud
    4-5: Ciel bas
    6: Pluie continue
