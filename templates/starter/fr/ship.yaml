#
# Une petite mer, à faire vôtre.
# Tout ce qui suit un # est un commentaire. Les clés et les mots-clés restent en anglais.
# Indentez avec des espaces. Mettez des "guillemets droits" autour de tout texte qui contient un deux-points ou un #.
# Après chaque changement, `travelkit check` trouve les erreurs et `travelkit build` génère le kit.
# `travelkit play` mène les journées à l'écran, et garde l'état de la partie dans campaign.yaml, à côté de ce fichier.

region:
  name: "<name>"
  language: fr
  about: Une côte de pêcheurs, séparée des îles du large par des hauts-fonds et des récifs.  # les joueurs peuvent le lire
  notes: Le phare de Roc-aux-Fous est éteint depuis le cœur de l’hiver.  # pour vous seul
  seed: <seed>            # changez-la pour relancer tous les dés
  paper: a4               # ou letter
  mode: ship              # ou foot, ou starship
  hex_size: 24            # en milles

rules:
  system: d20             # ou osr

party:
  lookout: +2             # bonus du Guetteur, pour voir les autres et les identifier
  navigator: +2           # bonus du Navigateur, pour trouver le chemin
  helm: +2                # bonus pour fuir et poursuivre

almanac:
  repeats: false          # jamais deux fois de suite la même rencontre

map:
  legend:
    w: water
    s: hauts-fonds
    r: récifs
    h: hills
  # Une lettre est un hexagone. En haut à gauche se trouve 0101, et à sa droite 0201.
  grid: |
    h h s w w w r r w w
    h s s w w w w r w w
    h s w w w s r r w h
    h h s w w s s w w w
    h h s w w w w w r w
  roads:                  # voies maritimes
    - 0102-0404

places:
  port-aux-coques:
    name: Port-aux-Coques
    hex: 0102
    symbol: port
    known: true           # figure donc sur la carte des joueurs
    supplies: true        # on y trouve des provisions
  roc:
    name: Roc-aux-Fous
    hex: 1003
    symbol: lighthouse

journeys:
  vers-le-roc:
    name: De Port-aux-Coques à Roc-aux-Fous
    from: port-aux-coques
    to: roc

# L'eau est prédéfinie, et d'autres milieux peuvent s'en inspirer. Un navire n'aborde la terre que là où il y a un lieu.
terrain:
  water:
    speed: 1              # en fraction de l'allure normale
    encounters:           # dans une liste, toutes les lignes ont les mêmes chances
      - 1d4 harenguiers
      - Une baleine et son petit
      - $contrebandiers   # un $ appelle une entrée écrite plus bas
    hazards:
      - Un hunier déchiré
  hauts-fonds:
    name: Hauts-fonds
    like: water
    symbol: shallows
    speed: 2/3
    encounter_chance: 2-in-6
    encounters:           # ou nommez un dé, et donnez ses nombres à chaque ligne
      roll: d6
      1-3: $contrebandiers
      4-5: 2d4 dragueurs d’huîtres
      6: Un serpent de mer qui prend le soleil
    hazards:
      - $banc-de-sable
  récifs:
    like: water
    symbol: reef
    speed: 1/2
    lost: 3-in-6
    encounters:
      - 1d6 naufragés sur un radeau
      - 2d4 sirènes
    hazards:
      - Une ancre engagée

# Une simple ligne suffit pour jouer. Détaillez une rencontre pour avoir un texte à lire à mesure qu'elle approche.
encounters:
  contrebandiers:
    name: Contrebandiers sous pavillon des douanes
    number: 2d6+4
    horizon: Une voile, basse et sombre.
    distant:
      seems: Un cotre battant pavillon des douanes.
      mistaken: Un bateau-pilote en quête de travail.
    closing:
      truth: Le pavillon est en toile peinte, et la coque est très basse sur l’eau.
      mistaken: Des douaniers qui font leur ronde en bâillant.
    stats: CA 12, sabre 1d6     # pour vous ; ces dés ne sont pas lancés
    hp: 2d8                     # lancés pour chacun
    notes: Ils préfèrent acheter le silence plutôt que se battre.

hazards:
  banc-de-sable:
    name: Banc de sable
    kind: obstacle        # ou mishap (incident), ou disaster (catastrophe)
    text: La quille s’enfonce dans le sable mou, et y reste.
    threats:
      speed: 1d3 hours

seasons:
  automne:
    roll: d6
    1-3: Jolie brise
    4-5: Houle grise
    6: $brouillard

weather:
  brouillard:
    name: Brume de mer
    sight: closing        # on ne voit rien au-delà du palier Proche
    harder:
      navigation: +5
