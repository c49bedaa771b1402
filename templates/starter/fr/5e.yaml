#
# Une petite région pour la cinquième édition, à faire vôtre.
# Tout ce qui suit un # est un commentaire. Les clés et les mots-clés restent en anglais.
# Indentez avec des espaces. Mettez des "guillemets droits" autour de tout texte qui contient un deux-points ou un #.
# Après chaque changement, `travelkit check` trouve les erreurs et `travelkit build` génère le kit.
# `travelkit play` mène les journées à l'écran, et garde l'état de la partie dans campaign.yaml, à côté de ce fichier.
#
# This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast
# LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons
# Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
# Ces éléments du SRD sont les nombres du voyage, modifiés comme suit. Le pays et le texte sont ceux de travelkit.
#
# Ce qui diffère de ce jeu :
# - Ses règles de voyage n'ont ni hexagones ni chances de rencontre. Ici, un hexagone fait 6 milles, et il y a
#   1 chance sur 6 de jour, et autant de nuit.
# - Le Navigateur fait un test par jour, et un échec cause l'une des six erreurs de cap de travelkit.
# - L'Avantage et le Désavantage à ce test comptent comme une difficulté de -5 et de +5.
# - Une route y relève d'un cran l'allure maximale. Ici, elle permet toute allure, même en montagne et en marais.
# - La cueillette prend 4 heures et rapporte des jours entiers de vivres. Chaque DD est écrit comme les chances
#   d'un cueilleur à +2.
# - La Discrétion, la surprise, l'attitude, la fouille et l'Épuisement vous sont laissés.
# - Le brouillard est propre à travelkit.

region:
  name: "<name>"
  language: fr
  about: Une vaste prairie, séparée des pics par une vieille forêt.  # les joueurs peuvent le lire
  notes: Les moines ne sont pas descendus se ravitailler cette année.  # pour vous seul
  seed: <seed>            # changez-la pour relancer tous les dés
  paper: a4               # ou letter
  hex_size: 6             # en milles

rules:
  system: d20
  brackets: false         # une rencontre commence à la distance ci-dessous, puis suit votre jeu
  travel_hours: 8
  dawn: "8:00"            # l'heure du départ
  road_speed: 1           # une route ne dépasse pas l'allure, mais aucun terrain ne la ralentit
  players_roll: false     # true imprime les DD, pour que les joueurs fassent les tests
  each_encounter:         # tiré pour chaque fiche ; un terrain peut avoir le sien
    Distance: 6d6x10 pieds

party:
  pace: 24                # milles par jour à l'allure normale
  navigator: +2           # le bonus de Sagesse (Survie)
  days_of_food: 10

# Chaque terrain a une allure maximale. Une vitesse sous `in` remplace la sienne, et se multiplie par celle de l'allure.
# Ces fractions limitent donc Rapide à 24 milles en forêt et en collines, et toute allure à 18 en montagne et en marais.
paces:
  rapide:
    speed: 5/4            # 30 milles
    in: {forest: 4/5, hills: 4/5, mountains: 3/5, swamp: 3/5}
    harder: {navigation: +5}
    about: Les tests de Perception, de Discrétion et les autres tests de Survie subissent le Désavantage.
  lente:
    speed: 3/4            # 18 milles
    in: {mountains: 1, swamp: 1}
    harder: {navigation: -5}
    about: Les tests de Perception et les autres tests de Survie ont l’Avantage. Seule cette allure ne gêne pas la Discrétion.

almanac:
  repeats: false          # jamais deux fois de suite la même rencontre

map:
  legend: {g: prairie, f: forest, h: hills, m: mountains, s: swamp}
  # Une lettre est un hexagone. En haut à gauche se trouve 0101, et à sa droite 0201.
  grid: |
    g g g f f f h h m m
    g g f f f h h h m m
    g g g f f f h h h m
    g g g g f s s h h h
    g g g g s s s s h h
  roads:
    - 0102-0304

places:
  gué-aux-foins:
    name: Gué-aux-Foins
    hex: 0102
    symbol: town
    known: true           # figure donc sur la carte des joueurs
    supplies: true        # on y trouve des vivres
  abbaye:
    name: Haute-Abbaye
    hex: 1002
    symbol: temple

journeys:
  vers-abbaye:
    name: De Gué-aux-Foins à Haute-Abbaye
    from: gué-aux-foins
    to: abbaye

# `lost` est le DD de navigation, noté DC. Pour la cueillette, DD 10 vaut 65%, DD 15 vaut 40% et DD 20 vaut 15%.
terrain:
  prairie:
    like: plain
    speed: 1              # en fraction de l'allure du groupe
    lost: DC 5
    forage_chance: 40%
    forage: 1             # jours de vivres pour tout le groupe
    encounters:           # dans une liste, toutes les lignes ont les mêmes chances
      - 2d4 bouviers
      - Un chevalier et son écuyer fourbu
      - $bandit           # un $ appelle une entrée écrite plus bas
  forest:
    speed: 1
    lost: DC 15
    forage_chance: 65%
    forage: 1
    each_encounter: {Distance: 2d8x10 pieds}
    encounters:           # ou nommez un dé, et donnez ses nombres à chaque ligne
      roll: d6
      1-3: $bandit
      4-5: 2d4 loups
      6: Un druide qui compte les arbres
  hills:
    speed: 1
    lost: DC 10
    forage_chance: 40%
    forage: 1
    each_encounter: {Distance: 2d10x10 pieds}
    encounters: [$bandit, 1d6 chevriers, Un ogre et son sac]
  mountains:
    speed: 3/4            # allure lente au mieux
    lost: DC 15
    forage_chance: 15%
    forage: 1
    each_encounter: {Distance: 4d10x10 pieds}
    encounters: [1d4 harpies, Un moine en fuite, Un griffon]
  swamp:
    speed: 3/4
    lost: DC 15
    forage_chance: 65%
    forage: 1
    each_encounter: {Distance: 2d8x10 pieds}
    encounters: [1d4 grenouilles géantes, 2d4 pêcheurs d’anguilles, Un troll]

# Une simple ligne suffit pour jouer. Détaillez une rencontre pour avoir son profil sur la fiche.
encounters:
  bandit:
    plural: Bandits
    number: 1d4+2
    text: Des voyageurs en robe de moine, dont l’ourlet laisse voir des épées.  # à lire à voix haute
    stats: CA 12, épée +3 (1d6+1)  # pour vous ; ces dés ne sont pas lancés
    hp: 2d8+2             # lancés pour chacun
    notes: Ils ont trouvé les robes sur la route de l’abbaye, soigneusement pliées.

seasons:
  automne:
    roll: d6
    1-3: Temps clair et calme
    4-5: Bruine
    6: $brouillard

weather:
  brouillard:
    harder: {navigation: +5}
