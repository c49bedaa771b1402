#
# Ein kleiner Pointcrawl für die zweite Edition von Cairn, zum Umbauen.
# Alles nach einem # ist ein Kommentar. Rücke mit Leerzeichen ein. Die Schlüssel vor dem Doppelpunkt bleiben englisch.
# Setze Text, der einen Doppelpunkt oder ein # enthält, in "gerade Anführungszeichen".
# Nach jeder Änderung findet `travelkit check` Fehler, und `travelkit build` erstellt die Reisemappe.
# `travelkit play` spielt die Tage am Bildschirm und hält den Stand in campaign.yaml neben dieser Datei fest.
#
# Die Zahlen der Regeln folgen Cairn, zweite Edition, von Yochai Gal (https://cairnrpg.com), dessen Text unter
# CC BY-SA 4.0 steht (https://creativecommons.org/licenses/by-sa/4.0/). Dieser Text wird nicht verwendet. Das Land,
# die Kreaturen und jedes Wort hier stammen von travelkit.
#
# Wo dies von jenem Spiel abweicht:
# - Die Gruppe reist zwei Wachen lang und lagert in der dritten. Jedes Ereignis bekommt auch eine Stunde.
# - Auf Verirren wird einmal am Tag gewürfelt, nicht bei jeder Reiseaktion. Es bringt einen der sechs Irrwege
#   von travelkit, wo das Spiel eine Aktion zum Zurückfinden verlangen kann.
# - Schlechtes Wetter kostet dort die ganze Reise Wachen oder bringt Erschöpfung. Hier bremsen die zwei schlimmsten
#   Arten den jeweiligen Tag. Erschöpfung bleibt dir überlassen, ebenso die Katastrophe, wenn das allerschlimmste
#   Wetter zwei Tage in Folge kommt.
# - Die Versorgungsaktion bringt der Gruppe 1W3 Tage Proviant statt 1W4 Rationen.
# - Der Ereigniswürfel fällt einmal je Wache, auch bei Reisen in der Nacht, und nicht an einem sicheren Ort.
#   Was ein Ereignis kostet oder bringt, bleibt dir überlassen, ebenso die Erkundungsaktion.

region:
  name: "<name>"
  language: de
  about: Ein Dorf am Ende der Straße und der Wald, von dem es lebt.             # das können die Spieler lesen
  notes: Der Einsiedler ist seit dem Frühling tot, doch die Lampe brennt noch.  # das nur du
  seed: <seed>            # ändere ihn, um alles neu auszuwürfeln
  paper: a4               # oder letter
  unit: Wachen            # die Länge einer Strecke ist also ihre Dauer
  encounters: $ereigniswürfel  # für jedes Gelände ohne eigene Tabelle

rules:
  system: osr             # Chancen auf dem W6, ohne SG
  brackets: false         # ein Treffen folgt der Reaktion unten und dann deinem Spiel
  travel_hours: 16
  watches: 3
  checks: watch
  road_speed: 1           # was eine Straße spart, steckt schon in ihrer Länge
  each_encounter:         # wird für jede Karte gewürfelt, außer für Ereignisse
    Reaktion:
      roll: 2W6
      2: Sie wollen Böses
      3-5: Sie bleiben auf der Hut
      6-8: Sie wollen mehr wissen
      9-11: Sie meinen es gut
      12: Sie bieten Hilfe an

party:
  pace: 2                 # Wachen am Tag
  days_of_food: 6
  track: [Fackeln]        # ein Feld zum Ausfüllen an jedem Tag

almanac:
  days: 10                # jede Wache hat eine Karte, also reichen wenige Tage weit

places:
  dorf:
    name: Wegend
    symbol: village
    known: true           # steht also auf der Karte der Spieler
    supplies: true        # hier gibt es Proviant
  mühle:
    name: Brandmühle
    symbol: ruin
    known: true
  steine:
    name: Schiefe Steine
    symbol: stones
    known: true
  klause:
    name: Klausnerlicht
    symbol: shrine

# Die Dauer (distance) einer Strecke ist die Summe dreier Zahlen:
#   Länge     1 kurz, 2 mittel, 3 lang
#   Weg       0 Straße, 1 Pfad, 2 Wildnis
#   Gelände   0 leicht (Ebene), 1 schwer (Wald, Hügel, Wüste), 2 gefährlich (Gebirge, Sumpf, Dschungel)
links:
  - {from: dorf, to: mühle, distance: 1, terrain: plain, road: true, known: true}     # 1 + 0 + 0
  - {from: mühle, to: steine, distance: 3, terrain: waldpfad, known: true}            # 1 + 1 + 1
  - {from: dorf, to: steine, distance: 5, terrain: forest, known: true}               # 2 + 2 + 1
  - {from: steine, to: klause, distance: 5, terrain: mountains}                       # 1 + 2 + 2

journeys:
  zum-licht:
    name: Von Wegend zum Klausnerlicht
    from: dorf
    to: klause

# Auf einer Straße verirrt sich niemand. Auf einem Pfad ist die Chance 2 von 6, in der Wildnis 3 von 6.
terrain:
  plain:
    speed: 1              # das Gelände steckt schon in den Strecken
    lost: 3-in-6
    encounter_chance: always
    forage: 1W3
  forest:
    speed: 1
    lost: 3-in-6
    encounter_chance: always
    forage: 1W3
  waldpfad:
    like: forest
    lost: 2-in-6
  mountains:
    speed: 1
    lost: 3-in-6
    encounter_chance: always
    forage: 1W3

# Ein $ holt etwas anderes aus dieser Datei herein. Soll ein Gelände eigene Kreaturen haben, kopiere den
# Ereigniswürfel in seine `encounters` und ändere die erste Zeile.
tables:
  ereigniswürfel:
    roll: W6
    1: $kreaturen
    2: $spur
    3: $wandel
    4: $verlust
    5: $mühe
    6: $fund
  kreaturen: [$köhler, 2W4 Wölfe, Ein Keiler mit abgebrochenem Speer im Leib, 1W4 verirrte Pilger]
  spuren:
    - Abdrücke nackter Füße kreuzen den Weg, jeder so lang wie ein Unterarm.
    - Rauch liegt im Wind, doch kein Feuer ist zu sehen.
    - Jemand hat rote Wolle an jeden dritten Ast gebunden.
    - Ein Lager wurde in Eile verlassen, der Topf ist noch warm.
  wandlungen:
    - Der Wind legt sich, und Dunst steigt vom Boden auf.
    - Die Erde wird weich, und jeder Fußabdruck füllt sich mit Wasser.
    - Die Luft wird plötzlich kalt, und die Vögel verstummen.
    - Die Wolken reißen auf, und ihr seht meilenweit.
  verluste:
    - Ameisen sind im Proviant. Stundenlang herauslesen oder eine Ration wegwerfen?
    - Ein Riemen reißt, und ein Werkzeug rutscht in eine Schlucht. Hinabklettern oder liegen lassen?
    - Die Fackeln sind nass geworden. Zum Trocknen anhalten oder eine verlieren?
  mühen:
    - Umgestürzte Stämme liegen kreuz und quer, so weit ihr sehen könnt.
    - Ein Bach ist über die Ufer getreten und reicht bis zur Hüfte.
    - Vor euch wachsen nur Brombeeren, höher als eure Köpfe.
  funde:
    - Ein hohler Baum summt vor Bienen und tropft von Honig.
    - Der Ranzen eines Hausierers hängt an einem Ast, mit 2W6 Münzen im Futter.
    - Ein Steinmal birgt einen trockenen Mantel und eine Rolle Seil.

encounters:
  # Die Karte eines Ereignisses hat nur seinen Text, ohne Reaktion.
  spur: {kind: event, name: Eine Spur, text: $spuren}
  wandel: {kind: event, name: Ein Wandel, text: $wandlungen}
  verlust: {kind: event, name: Ein Verlust, text: $verluste}
  mühe: {kind: event, name: Mühsamer Weg, text: $mühen, notes: Das kostet eine Wache oder jeden eine Erschöpfung.}
  fund: {kind: event, name: Ein Fund, text: $funde}
  köhler:
    number: 1W4
    text: Rußige Gestalten lehnen auf ihren Rechen und sehen euch entgegen.  # zum Vorlesen
    stats: 3 TP, 12 STÄ, 10 GES, 9 WIL, Rechen W6  # für dich; diese Würfel werden nicht geworfen
    notes: Sie legen dem Einsiedler noch immer Brot hin, und noch immer holt es etwas ab.

# Die erste Jahreszeit gilt, bis du campaign.season setzt.
seasons:
  frühling: {roll: W6, 1: $schön, 2-3: $mild, 4: $zehrend, 5: $scheußlich, 6: $tobend}
  sommer: {roll: W6, 1-2: $schön, 3: $mild, 4: $zehrend, 5: $scheußlich, 6: $tobend}
  herbst: {roll: W6, 1-2: $mild, 3: $zehrend, 4-5: $scheußlich, 6: $tobend}
  winter: {roll: W6, 1: $mild, 2: $zehrend, 3-4: $scheußlich, 5-6: $tobend}

weather:
  schön:
    name: Schön
  mild:
    name: Mild
  zehrend:
    name: Zehrend
    text: Es ist ein harter Tag im Freien. Nehmt je eine Erschöpfung oder verliert eine Wache.
  scheußlich:
    name: Scheußlich
    speed: 2/3
  tobend:
    name: Tobend
    text: Ihr könnt euch kaum auf den Beinen halten. Wenn ihr reist, nehmt je eine Erschöpfung.
    speed: 1/2
