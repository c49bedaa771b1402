#
# Eine kleine Region zum Umbauen.
# Alles nach einem # ist ein Kommentar. Rücke mit Leerzeichen ein. Die Schlüssel vor dem Doppelpunkt bleiben englisch.
# Setze Text, der einen Doppelpunkt oder ein # enthält, in "gerade Anführungszeichen".
# Nach jeder Änderung findet `travelkit check` Fehler, und `travelkit build` erstellt die Reisemappe.
# `travelkit play` spielt die Tage am Bildschirm und hält den Stand in campaign.yaml neben dieser Datei fest.

region:
  name: "<name>"
  language: de
  about: Ackerland, das in alte Wälder und kahle Hügel übergeht.  # das können die Spieler lesen
  notes: Seit Mittwinter hat niemand das Leuchtfeuer entzündet.   # das nur du
  seed: <seed>            # ändere ihn, um alles neu auszuwürfeln
  paper: a4               # oder letter
  mode: foot              # oder ship oder starship; `travelkit new --mode` beginnt mit Meer oder Sternsystem
  hex_size: 6             # Meilen

rules:
  system: d20             # oder osr

party:
  lookout: +2             # Bonus, um andere zu sehen und zu erkennen
  navigator: +2           # Bonus, um den Weg zu finden

almanac:
  repeats: false          # nie dieselbe Begegnung zweimal hintereinander

map:
  legend:
    p: plain
    f: forest
    h: hills
  # Ein Buchstabe ist ein Hexfeld. Oben links ist 0101, rechts daneben 0201.
  grid: |
    p p p f f f h h
    p p f f f h h h
    p p p f f f h h
    p p p p f h h h
    p p p p f f h h
  roads:
    - 0102-0304

places:
  apfelau:
    name: Apfelau
    hex: 0102
    symbol: village
    known: true           # steht also auf der Karte der Spieler
    supplies: true        # hier gibt es Proviant
  warte:
    name: Kaltenwarte
    hex: 0803
    symbol: tower

journeys:
  zur-warte:
    name: Von Apfelau zur Kaltenwarte
    from: apfelau
    to: warte

# Ebene, Wald und Hügel sind eingebaut, mit eigener Sicht und Chance, sich zu verirren. Du ergänzt, was dort lebt.
terrain:
  plain:
    speed: 1              # als Anteil am Tempo der Gruppe
    encounters:           # in einer Liste ist jede Zeile gleich wahrscheinlich
      - 2W4 Schnitter
      - Ein Kesselflicker mit lahmem Maultier
      - $wilderer         # ein $ holt etwas herein, das weiter unten steht
    hazards:
      - Ein verlorener Stiefel
  forest:
    speed: 2/3
    encounter_chance: 2-in-6
    encounters:           # oder nenne einen Würfel und gib jeder Zeile ihre Zahlen
      roll: W6
      1-3: $wilderer
      4-5: 2W4 Wölfe
      6: Eine Bärin mit Jungen
    hazards:
      - $eiche
  hills:
    speed: 3/4
    encounters:
      - 1W6 Ziegenhirten
      - Ein kreisender Greif
    hazards:
      - Loses Geröll

# Eine einfache Zeile genügt zum Spielen. Schreibe eine Begegnung aus, wenn du beim Näherkommen etwas vorlesen willst.
encounters:
  wilderer:
    name: Wilderer in Förstertracht
    number: 1W4+2
    horizon: Ein paar Gestalten, die in Deckung bleiben.
    distant:
      seems: Förster im Grün des Herzogs.
      mistaken: Pilger mit langen Stäben.
    closing:
      truth: Die Röcke sitzen schlecht, und aus einem Sack tropft es.
      mistaken: Gelangweilte Männer auf ihrer Runde.
    stats: RK 12, Bogen 1W6  # für dich; diese Würfel werden nicht geworfen
    hp: 2W8               # wird für jeden einzeln gewürfelt
    notes: Sie zahlen lieber Schweigegeld, als zu kämpfen.

hazards:
  eiche:
    name: Umgestürzte Eiche
    kind: obstacle        # Hindernis; oder mishap (Missgeschick) oder disaster (Katastrophe)
    text: Ein haushoher Stamm liegt quer über dem Weg.
    threats:
      speed: 1W3 hours

seasons:
  herbst:
    roll: W6
    1-3: Klar und windstill
    4-5: Nieselregen
    6: $nebel

weather:
  nebel:
    name: Nebel
    sight: closing        # man sieht alles erst auf Stufe Nah
    harder:
      navigation: +5
