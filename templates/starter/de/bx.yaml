#
# Eine kleine Region für B/X und verwandte Spiele, zum Umbauen.
# Alles nach einem # ist ein Kommentar. Rücke mit Leerzeichen ein. Die Schlüssel vor dem Doppelpunkt bleiben englisch.
# Setze Text, der einen Doppelpunkt oder ein # enthält, in "gerade Anführungszeichen".
# Nach jeder Änderung findet `travelkit check` Fehler, und `travelkit build` erstellt die Reisemappe.
# `travelkit play` spielt die Tage am Bildschirm und hält den Stand in campaign.yaml neben dieser Datei fest.
#
# Die Zahlen folgen dem Old-School Essentials System Reference Document von Gavin Norman (Necrotic Gnome),
# das unter der Open Game License 1.0a steht. Sein Text wird nicht verwendet. Das Land und jedes Wort hier
# stammen von travelkit, und Necrotic Gnome ist daran nicht beteiligt.
#
# Wo dies von jenem Spiel abweicht:
# - Es zählt in Tagen. Hier hat ein Tag 12 Reisestunden, damit jedes Ereignis eine Uhrzeit hat.
# - Wer sich verirrt, gerät zu einer gewürfelten Stunde auf einen der sechs Irrwege von travelkit und kann sich
#   noch am selben Tag zurechtfinden.
# - Eine Straße ist anderthalbmal so schnell wie offenes Land, durch welches Gelände sie auch führt.
# - Nahrung wird dort im Marsch gesucht und ernährt 1W6 Leute. Hier dauert es 6 Stunden und ernährt die Gruppe
#   einen Tag. Die Jagd wird nicht ausgewürfelt.
# - Flucht, Verfolgung, Moral, Charisma und Ruhetage bleiben dir überlassen.
# - Das Wetter ist nur zum Beschreiben da. Das Spiel hat keine Tabelle dafür.

region:
  name: "<name>"
  language: de
  about: Die letzten Höfe vor der Wildnis und die Hügel dahinter.  # das können die Spieler lesen
  notes: Etwas hat sich in der alten Mine eingenistet.             # das nur du
  seed: <seed>            # ändere ihn, um alles neu auszuwürfeln
  paper: a4               # oder letter
  hex_size: 6             # Meilen

rules:
  system: osr             # Chancen auf dem W6, ohne SG
  brackets: false         # ein Treffen folgt den Würfen unten und dann deinem Spiel
  checks: {day: 1, night: 0}    # mehr Würfe bei Tag oder Nacht machen das Land gefährlicher
  road_speed: 3/2
  each_encounter:         # wird für jede Karte gewürfelt
    # Jede Seite ist bei 2 von 6 überrascht, was auch die Entfernung verkürzt. Auf 9 Treffen verteilt sich das so.
    Entfernung:
      - {text: 4W6x10 Schritt, weight: 4}
      - {text: "1W4x10 Schritt, und **die Gruppe ist überrascht**", weight: 2}
      - {text: "1W4x10 Schritt, und **die anderen sind überrascht**", weight: 2}
      - {text: "1W4x10 Schritt, und **beide Seiten sind überrascht**", weight: 1}
    Reaktion:
      roll: 2W6
      2: Sie greifen sofort an
      3-5: Sie drohen, und ein falsches Wort führt zum Kampf
      6-8: Sie sind noch unentschlossen
      9-11: Sie hören sich ein Angebot an
      12: Sie freuen sich über Gesellschaft

party:
  pace: 24                # Meilen am Tag: ein Fünftel der Bewegung des langsamsten Mitglieds in Fuß
  days_of_food: 7

paces:
  gewaltmarsch:
    name: Gewaltmarsch
    speed: 3/2
    about: Die Gruppe muss den ganzen nächsten Tag rasten.

almanac:
  repeats: false          # nie dieselbe Begegnung zweimal hintereinander

map:
  legend: {p: plain, f: forest, h: hills, m: mountains, s: swamp}
  # Ein Buchstabe ist ein Hexfeld. Oben links ist 0101, rechts daneben 0201.
  grid: |
    p p p f f f h h m m
    p p f f f h h h m m
    p p p f f f h h h m
    p p p p f s s h h h
    p p p p s s s s h h
  roads:
    - 0102-0304

places:
  feste:
    name: Markwacht
    hex: 0102
    symbol: keep
    known: true           # steht also auf der Karte der Spieler
    supplies: true        # hier gibt es Proviant
  mine:
    name: Alte Mine
    hex: 1002
    symbol: mine

journeys:
  zur-mine:
    name: Von Markwacht zur Alten Mine
    from: feste
    to: mine

# Wüste (desert) hätte speed 2/3, lost 3-in-6 und encounter_chance 2-in-6. Dschungel (jungle) hat die Zahlen des Sumpfs.
terrain:
  plain:
    speed: 1              # als Anteil am Tempo der Gruppe
    lost: 1-in-6
    encounter_chance: 1-in-6
    forage_chance: 1-in-6
    forage: 1             # Tage Proviant für die ganze Gruppe
    encounters:           # in einer Liste ist jede Zeile gleich wahrscheinlich
      - 2W4 Viehtreiber
      - 1W6 Reiter aus der Feste
      - $goblin           # ein $ holt etwas herein, das weiter unten steht
  forest:
    speed: 2/3
    lost: 2-in-6
    encounter_chance: 2-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters:           # oder nenne einen Würfel und gib jeder Zeile ihre Zahlen
      roll: W6
      1-3: $goblin
      4-5: 2W4 Wölfe
      6: Eine Bärin mit Jungen
  hills:
    speed: 2/3
    lost: 2-in-6
    encounter_chance: 2-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters: [$goblin, 1W6 Schürfer, Ein Oger mit einem Sack]
  mountains:
    speed: 1/2
    lost: 2-in-6
    encounter_chance: 3-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters: [$goblin, 2W4 Zwerge, Ein Greif]
  swamp:
    speed: 1/2
    lost: 3-in-6
    encounter_chance: 3-in-6
    forage_chance: 1-in-6
    forage: 1
    encounters: [1W4 Riesenegel, 2W4 Aalfänger, Ein Troll]

# Eine einfache Zeile genügt zum Spielen. Schreibe eine Begegnung aus, damit ihre Werte auf der Karte stehen.
encounters:
  goblin:
    name: Goblin
    plural: Goblins
    number: 2W4
    text: Kleine Gestalten mit gestohlenen Helmen streiten um eine Laterne.  # zum Vorlesen
    stats: RK 6, TW 1-1, Speer 1W6, Moral 7  # für dich; diese Würfel werden nicht geworfen
    hp: 1W8-1             # wird für jeden einzeln gewürfelt
    notes: Sie wurden aus der Mine vertrieben und verraten gegen Bezahlung, wovon.

seasons:
  sommer:
    roll: W6
    1-3: Klar und warm
    4-5: Tiefe Wolken
    6: Dauerregen
