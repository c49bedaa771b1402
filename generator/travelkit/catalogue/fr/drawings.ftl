### Les mots des cartes, des organigrammes et des autres dessins. La place y est comptée.
### Un message en -picture n’est pas imprimé : un lecteur d’écran le dit à la place du dessin.

## Les feuilles d’une carte

map-title = Carte
map-key = Légende
map-overview = Vue d’ensemble des { $count } feuilles
map-hex-sheet = Feuille { $number } sur { $count } : de { $first } à { $last }
map-crawl-sheet = Feuille { $number } sur { $count } : depuis { $place }
map-unnamed-places = Lieux non nommés, faute de place
map-blank-picture = Feuille d’hexagones vierge
map-place-continues = { $place } (à suivre)

## La légende

map-north = N
map-hex-size = 1 { -hex } = { $size }
map-distances = Distances en { $unit }
map-link-hours = { $hours } ({ $length })
map-hours-and-distances = Heures par { -fair } (distance en { $unit })
map-impassable = { $terrain } (infranchissable)
map-only-at-pace = { $terrain } ({ $paces } seulement)
map-unexplored = Inexploré
map-road =
    { $secret ->
        [yes] { CAPITAL(-road) } secrète
       *[no] { CAPITAL(-road) }
    }
map-trail = { CAPITAL(-path) }
map-link =
    { $secret ->
        [yes] { CAPITAL(-link) } secrète
       *[no] { CAPITAL(-link) }
    }
map-river =
    { $secret ->
        [yes] Rivière secrète
       *[no] Rivière
    }
map-river-as-route = Rivière (navigable : { $paces })
map-canyon = Canyon
map-border = Frontière
map-place =
    { $secret ->
        [yes] Lieu secret
       *[no] Lieu connu
    }
map-symbol-site = Site
map-symbol-house = Maison
map-symbol-village = Village
map-symbol-town = Bourg
map-symbol-city = Cité
map-symbol-tower = Tour
map-symbol-keep = Fort
map-symbol-castle = Château
map-symbol-shrine = Sanctuaire
map-symbol-temple = Temple
map-symbol-pyramid = Pyramide
map-symbol-ruin = Ruine
map-symbol-cave = Grotte
map-symbol-mine = Mine
map-symbol-camp = Camp
map-symbol-bridge = Pont
map-symbol-stones = Mégalithes
map-symbol-port = Port
map-symbol-lighthouse = Phare
map-symbol-wreck = Épave
map-symbol-station = Station
map-symbol-planet = Planète
map-symbol-derelict = Épave spatiale
map-symbol-beacon = Balise
map-symbol-gate = Portail

## Les cartes d’un carnet de route

map-route = Carte du trajet
map-route-part = Partie { $number } sur { $count } du trajet
map-route-diagram = Schéma du trajet
map-planned-route = Trajet prévu
map-true-route = Trajet réel du { -party }
map-believed-route = Où il croyait être
map-end-of-day = Fin de cette journée

## La carte des prochains jours

map-reach-picture = Carte de la position du { -party }
map-party-here = Le { -party }
map-party-toward = En chemin vers { $to }
map-party-on-link = Le { -party }, en chemin
map-party-thinks = Où il croit être
map-party-here-and-thinks = Le { -party }, et où il croit être
map-party-thinks-going = Où il croit aller
map-north-arrow = Nord
map-compass-n = { map-north }
map-compass-ne = NE
map-compass-e = E
map-compass-se = SE
map-compass-s = S
map-compass-sw = SO
map-compass-w = O
map-compass-nw = NO
map-nearest-only = Seuls les environs du { -party } figurent ici. Le reste est sur la carte du MJ.
map-place-in-hex = { $place } ({ $hex })
map-names-left-out = La place manque ici pour nommer { $places }.
map-many-names-left-out = La place manque ici pour nommer certains lieux. Voyez la carte du MJ.

## Les petits dessins

drawing-cover-picture = Hexagones des terrains de la région
drawing-histogram-picture = Part des tirages selon leur durée en jours
drawing-rose-picture = Erreurs de cap
drawing-intended-heading = Cap voulu
# L’espace de « Demi- tour » permet de l’écrire sur deux lignes.
drawing-term =
    { $term ->
        [backward] Demi- tour
       *[other] { CAPITAL($term) }
    }

## L’organigramme d’une journée

chart-day-picture = { procedure-day }, en organigramme
chart-yes = Oui
chart-no = Non
chart-dawn = { CAPITAL(-dawn) }
    .starship = Départ
chart-on-the-way = En chemin
chart-wherever = Là où il est vraiment
chart-next-day = Le lendemain
chart-weather = Tirez la { -weather }
chart-navigation = Le Navigateur réussit-il ?
chart-when = Une erreur de cap s’annonce
chart-where = Vers où ? Lancez un d6
chart-turn = { $roll } { CAPITAL($turn) }
chart-travel = Le { -party } suit son trajet
chart-found = Se repère-t-il ?
chart-found-note = L’un de ces cas suffit. { rule-found-landmark } { rule-found-trail }
chart-lost = Le { -party } est perdu
chart-checks = Rencontres et périls
chart-checks-note = { rule-encounter-checks } { rule-hazard-check }
chart-day-ends = La journée s’achève

## L’organigramme des paliers

chart-brackets-picture = { procedure-brackets }, en organigramme
chart-start = Partez d’aussi loin que porte la vue
chart-start-note = { rule-night-sight } Au-delà, ils sont hors de vue.
chart-party = Le { -party }
chart-they = Eux
chart-rung =
    { $bracket ->
        [horizon] { rule-spot }
        [distant] { rule-kind-check }
        [closing] { rule-seeming-check }
       *[within-range] { rule-surprise }
    }
chart-each-bracket = À chaque palier
chart-next-bracket = De même au nouveau palier
chart-look = Observez
chart-look-note = Réglez qui voit qui, puis la question propre à ce palier.
chart-choose = Choisissez les attitudes
chart-pass =
    { $half_is_enough ->
        [yes] La moitié tient
       *[no] Tous tiennent
    }
    .ship = Réussite
    .starship = Réussite
chart-pass-note = Le { -party } gagne un palier.
chart-split =
    { $half_is_enough ->
        [yes] Trop peu tiennent
       *[no] Certains traînent
    }
chart-split-note = Le groupe se sépare, ou reste uni et perd un palier.
chart-fail = Tous traînent
    .ship = Échec
    .starship = Échec
chart-fail-note = Le { -party } perd un palier.
