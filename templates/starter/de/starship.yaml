#
# Ein kleines Sternsystem zum Umbauen.
# Alles nach einem # ist ein Kommentar. Rücke mit Leerzeichen ein. Die Schlüssel vor dem Doppelpunkt bleiben englisch.
# Setze Text, der einen Doppelpunkt oder ein # enthält, in "gerade Anführungszeichen".
# Nach jeder Änderung findet `travelkit check` Fehler, und `travelkit build` erstellt die Reisemappe.
# `travelkit play` spielt die Tage am Bildschirm und hält den Stand in campaign.yaml neben dieser Datei fest.

region:
  name: "<name>"
  language: de
  about: Ein Bergbausystem mit einem einzigen Dock, dahinter ein Asteroidenfeld und eine Staubwolke.  # das können die Spieler lesen
  notes: Das Außenrelais hat seit neunzig Tagen nichts gesendet.                                      # das nur du
  seed: <seed>            # ändere ihn, um alles neu auszuwürfeln
  paper: a4               # oder letter
  mode: starship          # oder foot oder ship
  hex_size: 6             # Durchmesser eines Sektors
  unit: Lichtsekunden

rules:
  system: d20             # oder osr

party:
  lookout: +2             # Bonus, um andere zu sehen und zu erkennen
  navigator: +2           # Bonus, um den Weg zu finden
  helm: +2                # Bonus bei Flucht und Verfolgung
  pace: 24                # Lichtsekunden am Tag

almanac:
  repeats: false          # nie dieselbe Begegnung zweimal hintereinander

map:
  legend:
    s: space
    b: asteroidenfeld
    c: staubwolke
  # Ein Buchstabe ist ein Sektor. Oben links ist 0101, rechts daneben 0201.
  grid: |
    s s s b b s c c
    s s b b b s c c
    s s s b b c c s
    s s s s b b c c
    s s s s b b s c
  roads:                  # Raumstraßen
    - 0102-0304

places:
  dock:
    name: Zähldock
    hex: 0102
    symbol: station
    known: true           # steht also auf der Karte der Spieler
    supplies: true        # hier gibt es Vorräte
  relais:
    name: Außenrelais
    hex: 0803
    symbol: beacon

journeys:
  zum-relais:
    name: Vom Zähldock zum Außenrelais
    from: dock
    to: relais

# Leerraum ist eingebaut, und andere Raumgebiete können ihm gleichen. Du ergänzt, was es dort gibt.
terrain:
  space:
    speed: 1              # als Anteil am Tempo des Schiffs
    encounters:           # in einer Liste ist jede Zeile gleich wahrscheinlich
      - 1W4 Erzkähne
      - Ein Kurier mit stotterndem Antrieb
      - $erzräuber        # ein $ holt etwas herein, das weiter unten steht
    hazards:
      - Ein Kühlmittelleck
  asteroidenfeld:
    like: space
    symbol: asteroids
    speed: 2/3
    lost: 2-in-6
    sight: distant
    encounter_chance: 2-in-6
    encounters:           # oder nenne einen Würfel und gib jeder Zeile ihre Zahlen
      roll: W6
      1-3: $erzräuber
      4-5: 2W4 Bergbaudrohnen
      6: Ein Schürfer, seit Jahren überfällig
    hazards:
      - $geröll
  staubwolke:
    like: space
    symbol: nebula
    speed: 3/4
    lost: 3-in-6
    sight: closing
    encounters:
      - 1W6 Gassammler
      - Ein taumelndes Rettungsboot
    hazards:
      - Verstopfte Einlässe

# Eine einfache Zeile genügt zum Spielen. Schreibe eine Begegnung aus, wenn du beim Näherkommen etwas vorlesen willst.
encounters:
  erzräuber:
    name: Erzräuber, als Vermesser getarnt
    number: 1W4+2
    horizon: Ein schwacher Kontakt mit kaltem Antrieb.
    distant:
      seems: Ein Vermessungsboot im Auftrag der Gesellschaft.
      mistaken: Ein Erzkahn im Schlepp.
    closing:
      truth: Der Messmast ist ein Schneidlaser, und er ist warm.
      mistaken: Gelangweilte Vermesser auf ihrer Runde.
    stats: RK 12, Schneidbrenner 1W8  # für dich; diese Würfel werden nicht geworfen
    hp: 2W8                           # wird für jeden einzeln gewürfelt
    notes: Sie zahlen lieber Schweigegeld, als zu kämpfen.

hazards:
  geröll:
    name: Geröllstrom
    kind: obstacle        # Hindernis; oder mishap (Missgeschick) oder disaster (Katastrophe)
    text: Ein Strom kleiner Steine zieht quer über den Kurs.
    threats:
      speed: 1W3 hours

seasons:
  ganzjährig:
    roll: W6
    1-3: Ruhig
    4-5: Dünner Staub
    6: $eruption

weather:
  eruption:
    name: Sonneneruption
    sight: closing        # man sieht alles erst auf Stufe Nah
    harder:
      navigation: +5
