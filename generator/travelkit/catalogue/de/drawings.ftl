### Die Wörter auf Landkarten, Ablaufplänen und anderen Zeichnungen. Der Platz ist überall knapp.
### Was auf -picture endet, wird nicht gedruckt: Ein Screenreader spricht es anstelle der Zeichnung.

## Die Blätter einer Landkarte

map-title = { -map }
map-key = Legende
map-overview = Übersicht über { $count } Blätter
map-hex-sheet = Blatt { $number } von { $count }: { $first } bis { $last }
map-crawl-sheet = Blatt { $number } von { $count }: ab { $place }
map-unnamed-places = Orte ohne Platz für den Namen
map-blank-picture = Leeres Hexfeldblatt
map-place-continues = { $place } (geht weiter)

## Die Legende

map-north = N
map-hex-size = 1 { -hex } = { $size }
map-distances = Entfernungen: { $unit }
map-link-hours = { $hours } ({ $length })
map-hours-and-distances = Stunden bei gutem Wetter (Entfernung: { $unit })
map-impassable = { $terrain } (unpassierbar)
map-only-at-pace = { $terrain } (nur im Tempo { $paces })
map-unexplored = Noch unerforscht
map-road =
    { $secret ->
        [yes] Geheime { -road }
       *[no] { -road }
    }
map-trail = { -path }
map-link =
    { $secret ->
        [yes] Geheime { -link }
       *[no] { -link }
    }
map-river =
    { $secret ->
        [yes] Geheimer Fluss
       *[no] Fluss
    }
map-river-as-route = Fluss (ein Weg im Tempo { $paces })
map-canyon = Schlucht
map-border = Grenze
map-place =
    { $secret ->
        [yes] Geheimer Ort
       *[no] Bekannter Ort
    }
map-symbol-site = Stätte
map-symbol-house = Haus
map-symbol-village = Dorf
map-symbol-town = Stadt
map-symbol-city = Großstadt
map-symbol-tower = Turm
map-symbol-keep = Feste
map-symbol-castle = Burg
map-symbol-shrine = Schrein
map-symbol-temple = Tempel
map-symbol-pyramid = Pyramide
map-symbol-ruin = Ruine
map-symbol-cave = Höhle
map-symbol-mine = Mine
map-symbol-camp = Lager
map-symbol-bridge = Brücke
map-symbol-stones = Steine
map-symbol-port = Hafen
map-symbol-lighthouse = Leuchtturm
map-symbol-wreck = Wrack
map-symbol-station = Station
map-symbol-planet = Planet
map-symbol-derelict = Raumwrack
map-symbol-beacon = Bake
map-symbol-gate = Tor

## Die Landkarten eines Reiseprotokolls

map-route = Routenkarte
map-route-part = Teil { $number } von { $count } der Route
map-route-diagram = Routenskizze
map-planned-route = Geplante Route
map-true-route = Wahrer Weg { -der-gruppe-genitiv }
map-believed-route = Vermeintlicher Weg
map-end-of-day = Wo der Tag endete

## Die Landkarte der nächsten Tage

map-reach-picture = Eine { -map } mit dem Standort { -der-gruppe-genitiv }
map-party-here = { CAPITAL(-die-gruppe) }
map-party-toward = Unterwegs nach { $to }
map-party-on-link = { CAPITAL(-die-gruppe) }, unterwegs
map-party-thinks = Vermeintlicher Standort
map-party-here-and-thinks = { CAPITAL(-die-gruppe) }, zugleich vermeintlicher Standort
map-party-thinks-going = Vermeintliches Ziel
map-north-arrow = Norden
map-compass-n = { map-north }
map-compass-ne = NO
map-compass-e = O
map-compass-se = SO
map-compass-s = S
map-compass-sw = SW
map-compass-w = W
map-compass-nw = NW
map-nearest-only = Das ist nur die Umgebung { -der-gruppe-genitiv }. Den Rest zeigt die { -map } der Spielleitung.
map-place-in-hex = { $place } ({ $hex })
map-names-left-out = Für diese Namen fehlt hier der Platz: { $places }.
map-many-names-left-out = Für manche Ortsnamen fehlt hier der Platz. Sie stehen auf der { -map } der Spielleitung.

## Kleinere Zeichnungen

drawing-cover-picture = Hexfelder mit dem Gelände der Region
drawing-histogram-picture = Anteil der Durchgänge nach Reisetagen
drawing-rose-picture = Irrwege
drawing-intended-heading = Geplante Richtung
drawing-term = { CAPITAL($term) }

## Der Ablaufplan eines Tages

chart-day-picture = { procedure-day }, als Ablaufplan
chart-yes = Ja
chart-no = Nein
chart-dawn = { CAPITAL(-dawn) }
chart-on-the-way = Unterwegs
chart-wherever = Am wahren Standort
chart-next-day = Der nächste Tag
chart-weather = Würfle das { -weather } aus
chart-navigation = Besteht der Navigator?
chart-when = Ein Irrweg steht bevor
chart-where = Wohin? Würfle W6
chart-turn = { $roll } { CAPITAL($turn) }
chart-travel = { CAPITAL(-die-gruppe) } bleibt auf dem Weg
chart-found = Findet { -sie } sich zurecht?
chart-found-note = Eines von beiden genügt. { rule-found-landmark } { rule-found-trail }
chart-lost = { CAPITAL(-die-gruppe) } ist verirrt
chart-checks = Begegnungen und Gefahren
chart-checks-note = { rule-encounter-checks } { rule-hazard-check }
chart-day-ends = Der Tag endet

## Der Ablaufplan der Distanzstufen

chart-brackets-picture = { procedure-brackets }, als Ablaufplan
chart-start = Beginn: so weit, wie die Sicht reicht
chart-start-note = { rule-night-sight } Alles Fernere ist außer Sicht.
chart-party = { CAPITAL(-die-gruppe) }
chart-they = Die anderen
chart-rung =
    { $bracket ->
        [horizon] { rule-spot }
        [distant] { rule-kind-check }
        [closing] { rule-seeming-check }
       *[within-range] { rule-surprise }
    }
chart-each-bracket = Auf jeder Stufe
chart-next-bracket = Auf der neuen Stufe von vorn
chart-look = Ausschau halten
chart-look-note = Kläre, wer wen sieht, und dann die Frage dieser Stufe.
chart-choose = Haltungen wählen
chart-pass =
    { $half_is_enough ->
        [yes] Die Hälfte hält mit
       *[no] Alle halten mit
    }
    .ship = Erfolg
    .starship = Erfolg
chart-pass-note = { CAPITAL(-die-gruppe) } gewinnt Boden.
chart-split =
    { $half_is_enough ->
        [yes] Weniger halten mit
       *[no] Nur einige
    }
chart-split-note = Die Gruppe teilt sich auf oder verliert zusammen Boden.
chart-fail = Niemand hält mit
    .ship = Fehlschlag
    .starship = Fehlschlag
chart-fail-note = { CAPITAL(-die-gruppe) } verliert Boden.
