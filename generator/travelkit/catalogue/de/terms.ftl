### Wörter, die viele Sätze teilen, und die Schreibweise von Zahlen.
### Ein Attribut .ship oder .starship ersetzt in diesem Modus den ganzen Satz oder Begriff.
###
### Glossar. Die Spielleitung heißt „du“, die Spieler heißen „ihr“, und wem man begegnet, sind „die anderen“.
###   bracket: Distanzstufe, Stufe   card: Karte            map: Landkarte         check: Probe, Wurf
###   DC: SG                         fair day: Schönwetter  grid: Tagestabelle     hazard: Gefahr
###   kit: Reisemappe                log: Protokoll         lost: verirrt          find the way: sich zurechtfinden
###   pace: Tempo                    record: Spielstand     run: Durchgang         seed: Startwert
###   signpost: Wegweiser            stance: Haltung        standoff: Patt         strip: Leiste
###   wrong turn: Irrweg             keep up: mithalten     lag: zurückfallen      gap: Abstand
### Eigene Namen werden nie gebeugt. Darum heißt es „im Gelände Wald“, „beim Wetter Nebel“ und „am Ort Alte Mine“.

# Woher die Regeln für Mehrzahl, Listen und Zahlen stammen.
locale = de

## Wie die Dinge in jedem Modus heißen. Ein Ersatz braucht dasselbe Geschlecht wie das Wort, das er ersetzt.

-party = Gruppe
    .ship = Schiff
    .starship = Schiff
-travel = marschieren
    .ship = segeln
    .starship = fliegen
-travels = marschiert
    .ship = segelt
    .starship = fliegt
-hex = Hexfeld
    .starship = Sektor
-hexes = Hexfelder
    .starship = Sektoren
-terrain = Gelände
    .ship = Seegebiet
    .starship = Raumgebiet
-road = Straße
    .ship = Seeroute
    .starship = Raumstraße
# Eine Linie auf der Landkarte. -trail ist, was die Gruppe hinterlässt.
-path = Pfad
    .ship = Lotsenkurs
    .starship = Lotsenkurs
-link = Strecke
    .ship = Passage
-map = Landkarte
    .ship = Seekarte
    .starship = Sternkarte
-weather = Wetter
    .starship = Raumwetter
-dawn = Tagesanbruch
    .starship = Schichtbeginn
-dusk = Sonnenuntergang
    .starship = Schichtende
-night = Nacht
    .starship = Freiwache
-by-day = tagsüber
    .starship = in der Schicht
-by-night = nachts
    .starship = in der Freiwache
-camp = Lagerplatz
    .ship = Liegeplatz
    .starship = Haltepunkt
-makes-camp = lagert
    .ship = dreht bei
    .starship = stoppt
-in-camp = im Lager
    .ship = beigedreht
    .starship = ohne Fahrt
-food = Proviant
    .ship = Proviant
    .starship = Vorrat
-forage = Nahrung suchen
    .ship = fischen
    .starship = Treibgut bergen
-foraging = Nahrungssuche
    .ship = Fischfang
    .starship = Bergung
-shelter = Schutz suchen
    .ship = abwettern
    .starship = die Systeme herunterfahren
-trail = Spur
    .ship = Kielspur
    .starship = Ionenspur
-lookout = Späher
    .ship = Ausguck
    .starship = Ausguck
-skill = Athletik
    .ship = Segeln
    .starship = Steuern
# Wird vorgelesen, wenn die Gruppe ihre eigene Spur kreuzt.
-hint = Hier sind Stiefelabdrücke, von einer ganzen Gruppe. Ein Absatz hat eine Kerbe, genau wie einer von euren.
    .ship = Ein Fass treibt am Bug vorbei, mit dem Zeichen eures eigenen Böttchers. Hier wart ihr schon.
    .starship = Die Sensoren zeigen eine frische Ionenspur quer zu eurem Kurs. Die Antriebssignatur ist eure eigene.
# Wird vorgelesen, wenn kein Grund für einen Irrweg passt.
-no-cause = Das Land lenkt den Weg nach und nach zur Seite.
    .ship = Eine Strömung versetzt das Schiff von seinem Kurs.
    .starship = Eine kleine Drift in den Kreiseln wächst mit jeder Stunde.
movement-skill =
    { $system ->
        [osr] Stärke
       *[d20] { -skill }
    }
looking-skill =
    { $system ->
        [osr] Ausschau
       *[d20] Wahrnehmung
    }

## Artikel und Pronomen, die sich mit dem Modus ändern. Jeder Begriff heißt wie seine Form zu Fuß.

-die = die
    .ship = das
    .starship = das
-sie = sie
    .ship = es
    .starship = es
# Die Endung steht im Satz dahinter.
-ihr = ihr
    .ship = sein
    .starship = sein
-die-gruppe = { -die } { -party }
# Wer etwas glaubt: an Bord nicht das Schiff. In jedem Modus weiblich.
-die-besatzung = die { -party }
    .ship = die Besatzung
    .starship = die Besatzung
-der-gruppe = der { -party }
    .ship = dem { -party }
    .starship = dem { -party }
-der-gruppe-genitiv = der { -party }
    .ship = des { -party }s
    .starship = des { -party }s
-eine-gruppe = eine { -party }
    .ship = ein { -party }
    .starship = ein { -party }
-eine-verirrte-gruppe = eine verirrte { -party }
    .ship = ein verirrtes { -party }
    .starship = ein verirrtes { -party }
-das-hexfeld = das { -hex }
    .starship = der { -hex }
-das-hexfeld-akkusativ = das { -hex }
    .starship = den { -hex }
-ein-hexfeld-akkusativ = ein { -hex }
    .starship = einen { -hex }
-jedes-hexfeld-akkusativ = jedes { -hex }
    .starship = jeden { -hex }
-hexfeldern = { -hexes }n
    .starship = { -hexes }

## Die festen Begriffe des Spiels, wie sie im Satz stehen.

mode-foot = Zu Fuß
mode-ship = Auf See
mode-starship = Im All
paper-a4 = A4
paper-letter = Letter
bracket-horizon = Horizont
bracket-distant = Fern
bracket-closing = Nah
bracket-within-range = Reichweite
stance-approach = Annähern
stance-halt = Abwarten
stance-disengage = Zurückziehen
gap-change-closer = näher
gap-change-further = ferner
gap-change-time-passes = Patt
gap-change-check-closer = Verfolgung
gap-change-check-further = Flucht
ending-within-range = in Reichweite
ending-out-of-sight = außer Sicht
ending-standoff = Patt
hazard-kind-mishap = Missgeschick
hazard-kind-obstacle = Hindernis
hazard-kind-disaster = Katastrophe
phase-full = Vollmond
phase-new = Neumond
wrong-turn-forward = Sackgasse
wrong-turn-veer-right = Drift rechts
wrong-turn-circle-right = Kreis rechts
wrong-turn-backward = Umkehr
wrong-turn-circle-left = Kreis links
wrong-turn-veer-left = Drift links
compass-n = Norden
compass-ne = Nordosten
compass-e = Osten
compass-se = Südosten
compass-s = Süden
compass-sw = Südwesten
compass-w = Westen
compass-nw = Nordwesten

## Zahlen. Ein Satz, der $days oder $hours hat, kann { days } oder { hours } schreiben.

days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
hours =
    { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
clock = { $hours }:{ $minutes }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $padded }
            }
    }
rough-hours = { $hours } h
# $unit steht so da, wie die Spielleitung es getippt hat, in der Mehrzahl.
distance =
    { $count ->
        [one]
            { $kind ->
                [Meilen] { $count } Meile
                [Seemeilen] { $count } Seemeile
                [Wegstunden] { $count } Wegstunde
                [Leugen] { $count } Leuge
                [Stunden] { $count } Stunde
                [Tagesreisen] { $count } Tagesreise
                [Wachen] { $count } Wache
                [Lichtsekunden] { $count } Lichtsekunde
                [Lichtminuten] { $count } Lichtminute
                [Lichtjahre] { $count } Lichtjahr
               *[other] { $count } { $unit }
            }
       *[other] { $count } { $unit }
    }
date = { $day }. { $month }
# Ein Kalender ohne eigene Jahreszahl zählt die Spieljahre.
date-and-year =
    { $of_play ->
        [yes] { $date }, Jahr { $year }
       *[no] { $date } { $year }
    }
weekday-and-date = { $weekday }, { $date }
die-letter = W
chance = { $hits } von { $sides }
chance-always = immer
chance-never = nie
target-dc = SG { $target }
target-under = W20 ≤ { $target }
target-on-die = { $target }+ auf W{ $sides }
target-cannot-fail = gelingt immer
target-always-fails = misslingt immer
read-aloud = <say>„{ $text }“</say>
