#
# Un petit pointcrawl pour la deuxième édition de Cairn, à faire vôtre.
# Tout ce qui suit un # est un commentaire. Les clés et les mots-clés restent en anglais.
# Indentez avec des espaces. Mettez des "guillemets droits" autour de tout texte qui contient un deux-points ou un #.
# Après chaque changement, `travelkit check` trouve les erreurs et `travelkit build` génère le kit.
# `travelkit play` mène les journées à l'écran, et garde l'état de la partie dans campaign.yaml, à côté de ce fichier.
#
# Les nombres des règles suivent Cairn, deuxième édition, de Yochai Gal (https://cairnrpg.com), dont le texte
# est sous CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/). Rien de ce texte n'est repris. Le
# pays, les créatures et tout le texte sont ceux de travelkit.
#
# Ce qui diffère de ce jeu :
# - Le groupe voyage pendant deux quarts, et campe pendant le troisième. Chaque événement a aussi une heure.
# - On tire une fois par jour pour savoir s'il se perd, et non à chaque action de Voyage. Cela cause l'une des
#   six erreurs de cap de travelkit, là où le jeu peut demander une action pour se retrouver.
# - Le mauvais temps y ajoute des quarts à tout un voyage, ou de la Fatigue. Ici, les deux pires ralentissent
#   la journée. La Fatigue vous est laissée, comme la catastrophe quand le pire revient deux jours de suite.
# - L'action de Ravitaillement rapporte 1d3 jours de vivres pour le groupe, au lieu de 1d4 Rations.
# - Le dé d'événement est lancé une fois par quart, même si le groupe voyage de nuit, mais pas dans un lieu sûr.
#   Ce qu'un événement coûte ou rapporte vous est laissé, comme l'action d'Exploration.

region:
  name: "<name>"
  language: fr
  about: Un village au bout de la route, et le bois qui le fait vivre.  # les joueurs peuvent le lire
  notes: L’ermite est mort depuis le printemps, mais sa lampe brûle toujours.  # pour vous seul
  seed: <seed>            # changez-la pour relancer tous les dés
  paper: a4               # ou letter
  unit: quarts            # la distance d'une liaison est donc le temps qu'elle prend
  encounters: $dé-événement  # pour tout terrain qui n'a pas sa propre table

rules:
  system: osr             # des chances sur 6, sans DD
  brackets: false         # une rencontre suit la réaction ci-dessous, puis votre jeu
  travel_hours: 16
  watches: 3
  checks: watch
  road_speed: 1           # ce qu'une route fait gagner est déjà dans sa distance
  each_encounter:         # tiré pour chaque fiche, sauf celle d'un événement
    Réaction:
      roll: 2d6
      2: Ils veulent du mal
      3-5: Ils restent sur leurs gardes
      6-8: Ils veulent en savoir plus
      9-11: Ils sont bienveillants
      12: Ils proposent leur aide

party:
  pace: 2                 # quarts par jour
  days_of_food: 6
  track: [torches]        # un champ à remplir chaque jour

almanac:
  days: 10                # chaque quart a sa fiche, et quelques jours mènent donc loin

places:
  village:
    name: Bout-du-Chemin
    symbol: village
    known: true           # figure donc sur la carte des joueurs
    supplies: true        # on y trouve des vivres
  moulin:
    name: Moulin-Brûlé
    symbol: ruin
    known: true
  pierres:
    name: Pierres-Penchées
    symbol: stones
    known: true
  ermitage:
    name: Lampe-Ermite
    symbol: shrine

# La distance d'une liaison est la somme de trois nombres :
#   sa longueur   1 courte, 2 moyenne, 3 longue
#   son chemin    0 route, 1 piste, 2 pleine nature
#   son terrain   0 facile (plaine), 1 rude (forêt, collines, désert), 2 périlleux (montagne, marais, jungle)
links:
  - {from: village, to: moulin, distance: 1, terrain: plain, road: true, known: true}  # 1 + 0 + 0
  - {from: moulin, to: pierres, distance: 3, terrain: piste, known: true}  # 1 + 1 + 1
  - {from: village, to: pierres, distance: 5, terrain: forest, known: true}  # 2 + 2 + 1
  - {from: pierres, to: ermitage, distance: 5, terrain: mountains}  # 1 + 2 + 2

journeys:
  vers-la-lampe:
    name: De Bout-du-Chemin à Lampe-Ermite
    from: village
    to: ermitage

# Personne ne se perd sur une route. Le risque est de 2 sur 6 sur une piste, et de 3 sur 6 en pleine nature.
terrain:
  plain:
    speed: 1              # les distances comptent déjà le terrain
    lost: 3-in-6
    encounter_chance: always
    forage: 1d3
  forest:
    speed: 1
    lost: 3-in-6
    encounter_chance: always
    forage: 1d3
  piste:
    name: Piste forestière
    like: forest
    lost: 2-in-6
  mountains:
    speed: 1
    lost: 3-in-6
    encounter_chance: always
    forage: 1d3

# Un $ appelle une autre entrée de ce fichier. Pour donner ses propres créatures à un terrain, copiez le dé
# d'événement dans ses `encounters`, et changez la première ligne.
tables:
  dé-événement:
    roll: d6
    1: $créatures
    2: $signe
    3: $changement
    4: $perte
    5: $peine
    6: $trouvaille
  créatures: [$charbonnier, 2d4 loups, Un sanglier percé d’une lance brisée, 1d4 pèlerins égarés]
  signes:
    - Des traces de pieds nus coupent le chemin, longues comme un avant-bras.
    - Le vent sent la fumée, et aucun feu n’est en vue.
    - Quelqu’un a noué de la laine rouge à une branche sur trois.
    - Un camp a été quitté en hâte, et la marmite est encore chaude.
  changements:
    - Le vent tombe, et la brume monte du sol.
    - La terre mollit, et chaque empreinte se remplit d’eau.
    - L’air fraîchit d’un coup, et les oiseaux se taisent.
    - Les nuages s’écartent, et la vue porte à des lieues.
  pertes:
    - Des fourmis ont envahi les vivres. Les trier pendant des heures, ou jeter une Ration ?
    - Une sangle casse, et un outil glisse dans une ravine. Descendre, ou le laisser ?
    - Les torches ont pris l’eau. S’arrêter pour les sécher, ou en perdre une ?
  peines:
    - Des troncs abattus s’entrecroisent à perte de vue.
    - Un ruisseau a débordé, et l’eau monte jusqu’à la taille.
    - Devant vous, ce ne sont que ronces, plus hautes que vos têtes.
  trouvailles:
    - Un arbre creux bourdonne d’abeilles et ruisselle de miel.
    - Un ballot de colporteur pend à une branche, avec 2d6 pièces dans la doublure.
    - Un cairn cache une cape sèche et un rouleau de corde.

encounters:
  # La fiche d'un événement n'a que son texte, sans réaction.
  signe: {kind: event, name: Un signe, text: $signes}
  changement: {kind: event, name: Un changement, text: $changements}
  perte: {kind: event, name: Une perte, text: $pertes}
  peine: {kind: event, name: Un passage pénible, text: $peines, notes: Il en coûte un quart ou une Fatigue chacun.}
  trouvaille: {kind: event, name: Une trouvaille, text: $trouvailles}
  charbonnier:
    plural: Charbonniers
    number: 1d4
    text: Des silhouettes noires de suie, appuyées sur leurs râteaux, vous regardent venir.  # à lire à voix haute
    stats: 3 PV, 12 FOR, 10 DEX, 9 VOL, râteau d6  # pour vous ; ces dés ne sont pas lancés
    notes: Ils laissent encore du pain pour l’ermite, et quelque chose le prend encore.

# La première saison vaut tant que vous n'avez pas réglé campaign.season.
seasons:
  printemps: {roll: d6, 1: $beau, 2-3: $doux, 4: $éprouvant, 5: $mauvais, 6: $violent}
  été: {roll: d6, 1-2: $beau, 3: $doux, 4: $éprouvant, 5: $mauvais, 6: $violent}
  automne: {roll: d6, 1-2: $doux, 3: $éprouvant, 4-5: $mauvais, 6: $violent}
  hiver: {roll: d6, 1: $doux, 2: $éprouvant, 3-4: $mauvais, 5-6: $violent}

weather:
  beau:
    name: Beau temps
  doux:
    name: Temps doux
  éprouvant:
    name: Temps éprouvant
    text: Il est dur de rester dehors. Prenez une Fatigue chacun, ou perdez un quart.
  mauvais:
    name: Mauvais temps
    speed: 2/3
  violent:
    name: Temps violent
    text: On tient à peine debout. Si vous voyagez, prenez une Fatigue chacun.
    speed: 1/2
