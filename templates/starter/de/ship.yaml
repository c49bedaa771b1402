#
# Ein kleines Meer zum Umbauen.
# Alles nach einem # ist ein Kommentar. Rücke mit Leerzeichen ein. Die Schlüssel vor dem Doppelpunkt bleiben englisch.
# Setze Text, der einen Doppelpunkt oder ein # enthält, in "gerade Anführungszeichen".
# Nach jeder Änderung findet `travelkit check` Fehler, und `travelkit build` erstellt die Reisemappe.
# `travelkit play` spielt die Tage am Bildschirm und hält den Stand in campaign.yaml neben dieser Datei fest.

region:
  name: "<name>"
  language: de
  about: Eine Fischerküste, durch Untiefen und Riffe von den äußeren Inseln getrennt.  # das können die Spieler lesen
  notes: Das Feuer auf dem Tölpelfelsen ist seit Mittwinter dunkel.                    # das nur du
  seed: <seed>            # ändere ihn, um alles neu auszuwürfeln
  paper: a4               # oder letter
  mode: ship              # oder foot oder starship
  hex_size: 24            # Meilen

rules:
  system: d20             # oder osr

party:
  lookout: +2             # Bonus, um andere zu sehen und zu erkennen
  navigator: +2           # Bonus, um den Weg zu finden
  helm: +2                # Bonus bei Flucht und Verfolgung

almanac:
  repeats: false          # nie dieselbe Begegnung zweimal hintereinander

map:
  legend:
    w: water
    s: untiefen
    r: riffe
    h: hills
  # Ein Buchstabe ist ein Hexfeld. Oben links ist 0101, rechts daneben 0201.
  grid: |
    h h s w w w r r w w
    h s s w w w w r w w
    h s w w w s r r w h
    h h s w w s s w w w
    h h s w w w w w r w
  roads:                  # Seerouten
    - 0102-0404

places:
  muschelkai:
    name: Muschelkai
    hex: 0102
    symbol: port
    known: true           # steht also auf der Karte der Spieler
    supplies: true        # hier gibt es Proviant
  felsen:
    name: Tölpelfelsen
    hex: 1003
    symbol: lighthouse

journeys:
  zum-felsen:
    name: Von Muschelkai zum Tölpelfelsen
    from: muschelkai
    to: felsen

# Offenes Wasser ist eingebaut, und andere Seegebiete können ihm gleichen. An Land kommt ein Schiff nur, wo ein Ort liegt.
terrain:
  water:
    speed: 1              # als Anteil am Tempo des Schiffs
    encounters:           # in einer Liste ist jede Zeile gleich wahrscheinlich
      - 1W4 Heringsboote
      - Eine Walkuh mit Kalb
      - $schmuggler       # ein $ holt etwas herein, das weiter unten steht
    hazards:
      - Ein gerissenes Marssegel
  untiefen:
    like: water
    symbol: shallows
    speed: 2/3
    encounter_chance: 2-in-6
    encounters:           # oder nenne einen Würfel und gib jeder Zeile ihre Zahlen
      roll: W6
      1-3: $schmuggler
      4-5: 2W4 Austernboote
      6: Eine Seeschlange, die sich sonnt
    hazards:
      - $sandbank
  riffe:
    like: water
    symbol: reef
    speed: 1/2
    lost: 3-in-6
    encounters:
      - 1W6 Schiffbrüchige auf einem Floß
      - 2W4 Meermenschen
    hazards:
      - Ein verhakter Anker

# Eine einfache Zeile genügt zum Spielen. Schreibe eine Begegnung aus, wenn du beim Näherkommen etwas vorlesen willst.
encounters:
  schmuggler:
    name: Schmuggler unter Zollflagge
    number: 2W6+4
    horizon: Ein einzelnes Segel, niedrig und dunkel.
    distant:
      seems: Ein Kutter unter der Zollflagge.
      mistaken: Ein Lotsenboot auf der Suche nach Arbeit.
    closing:
      truth: Die Flagge ist bemaltes Segeltuch, und das Boot liegt sehr tief im Wasser.
      mistaken: Gelangweilte Zöllner auf ihrer Runde.
    stats: RK 12, Entermesser 1W6  # für dich; diese Würfel werden nicht geworfen
    hp: 2W8                     # wird für jeden einzeln gewürfelt
    notes: Sie zahlen lieber Schweigegeld, als zu kämpfen.

hazards:
  sandbank:
    name: Sandbank
    kind: obstacle        # Hindernis; oder mishap (Missgeschick) oder disaster (Katastrophe)
    text: Der Kiel gleitet in weichen Sand und bleibt stecken.
    threats:
      speed: 1W3 hours

seasons:
  herbst:
    roll: W6
    1-3: Gute Brise
    4-5: Graue Dünung
    6: $nebel

weather:
  nebel:
    name: Seenebel
    sight: closing        # man sieht alles erst auf Stufe Nah
    harder:
      navigation: +5
