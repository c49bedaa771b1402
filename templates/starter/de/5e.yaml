#
# Eine kleine Region für die fünfte Edition, zum Umbauen.
# Alles nach einem # ist ein Kommentar. Rücke mit Leerzeichen ein. Die Schlüssel vor dem Doppelpunkt bleiben englisch.
# Setze Text, der einen Doppelpunkt oder ein # enthält, in "gerade Anführungszeichen".
# Nach jeder Änderung findet `travelkit check` Fehler, und `travelkit build` erstellt die Reisemappe.
# `travelkit play` spielt die Tage am Bildschirm und hält den Stand in campaign.yaml neben dieser Datei fest.
#
# This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast
# LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons
# Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
# Dieses Material sind die Zahlen für Reisen, geändert wie unten beschrieben. Land und Wortlaut stammen von travelkit.
#
# Wo dies von jenem Spiel abweicht:
# - Seine Reiseregeln kennen weder Hexfelder noch eine Begegnungschance. Hier misst ein Hexfeld 6 Meilen, und die
#   Chance ist 1 von 6 am Tag und noch einmal in der Nacht.
# - Der Navigator würfelt einmal am Tag, und ein Fehlschlag bringt einen der sechs Irrwege von travelkit.
# - Vorteil und Nachteil zählen bei diesem Wurf als um 5 erleichtert und um 5 erschwert.
# - Eine Straße hebt dort das Höchsttempo um eine Stufe. Hier erlaubt sie jedes Tempo, auch in Gebirge und Sumpf.
# - Nahrungssuche dauert 4 Stunden und bringt ganze Tage Proviant. Jeder SG steht als Chance für jemanden mit +2 da.
# - Heimlichkeit, Überraschung, Einstellung, Suchen und Erschöpfung bleiben dir überlassen.
# - Der Nebel stammt von travelkit.

region:
  name: "<name>"
  language: de
  about: Offenes Grasland, durch alten Wald von den Gipfeln getrennt.  # das können die Spieler lesen
  notes: Die Mönche haben dieses Jahr noch keine Vorräte geholt.       # das nur du
  seed: <seed>            # ändere ihn, um alles neu auszuwürfeln
  paper: a4               # oder letter
  hex_size: 6             # Meilen

rules:
  system: d20
  brackets: false         # ein Treffen beginnt in der Entfernung unten und folgt dann deinem Spiel
  travel_hours: 8
  dawn: "8:00"            # wann die Gruppe aufbricht
  road_speed: 1           # eine Straße ist nicht schneller als das Tempo, aber kein Gelände bremst sie
  players_roll: false     # true druckt die SG, gegen die die Spieler würfeln
  each_encounter:         # wird für jede Karte gewürfelt; ein Gelände kann Eigenes haben
    Entfernung: 6W6x10 Fuß

party:
  pace: 24                # Meilen am Tag bei normalem Tempo
  navigator: +2           # der Bonus auf Weisheit (Überlebenskunst)
  days_of_food: 10

# Jedes Gelände hat ein Höchsttempo. Ein Wert unter `in` ersetzt den des Geländes und wird mit dem des Tempos multipliziert.
# Die Brüche begrenzen also Schnell in Wald und Hügeln auf 24 Meilen und jedes Tempo in Gebirge und Sumpf auf 18.
paces:
  schnell:
    speed: 5/4            # 30 Meilen
    in: {forest: 4/5, hills: 4/5, mountains: 3/5, swamp: 3/5}
    harder: {navigation: +5}
    about: Proben auf Wahrnehmung und Heimlichkeit und andere Proben auf Überlebenskunst sind im Nachteil.
  langsam:
    speed: 3/4            # 18 Meilen
    in: {mountains: 1, swamp: 1}
    harder: {navigation: -5}
    about: Proben auf Wahrnehmung und andere Proben auf Überlebenskunst sind im Vorteil. Nur dieses Tempo behindert Heimlichkeit nicht.

almanac:
  repeats: false          # nie dieselbe Begegnung zweimal hintereinander

map:
  legend: {g: grasland, f: forest, h: hills, m: mountains, s: swamp}
  # Ein Buchstabe ist ein Hexfeld. Oben links ist 0101, rechts daneben 0201.
  grid: |
    g g g f f f h h m m
    g g f f f h h h m m
    g g g f f f h h h m
    g g g g f s s h h h
    g g g g s s s s h h
  roads:
    - 0102-0304

places:
  heufurt:
    hex: 0102
    symbol: town
    known: true           # steht also auf der Karte der Spieler
    supplies: true        # hier gibt es Proviant
  abtei:
    name: Hochabtei
    hex: 1002
    symbol: temple

journeys:
  zur-abtei:
    name: Von Heufurt zur Hochabtei
    from: heufurt
    to: abtei

# `lost` ist der SG (DC) der Navigation. Bei der Nahrungssuche ist SG 10 gleich 65%, SG 15 gleich 40% und SG 20 gleich 15%.
terrain:
  grasland:
    like: plain
    speed: 1              # als Anteil am Tempo der Gruppe
    lost: DC 5
    forage_chance: 40%
    forage: 1             # Tage Proviant für die ganze Gruppe
    encounters:           # in einer Liste ist jede Zeile gleich wahrscheinlich
      - 2W4 Viehtreiber
      - Ein Ritter mit müdem Knappen
      - $bandit           # ein $ holt etwas herein, das weiter unten steht
  forest:
    speed: 1
    lost: DC 15
    forage_chance: 65%
    forage: 1
    each_encounter: {Entfernung: 2W8x10 Fuß}
    encounters:           # oder nenne einen Würfel und gib jeder Zeile ihre Zahlen
      roll: W6
      1-3: $bandit
      4-5: 2W4 Wölfe
      6: Ein Druide beim Bäumezählen
  hills:
    speed: 1
    lost: DC 10
    forage_chance: 40%
    forage: 1
    each_encounter: {Entfernung: 2W10x10 Fuß}
    encounters: [$bandit, 1W6 Ziegenhirten, Ein Oger mit einem Sack]
  mountains:
    speed: 3/4            # höchstens Langsam
    lost: DC 15
    forage_chance: 15%
    forage: 1
    each_encounter: {Entfernung: 4W10x10 Fuß}
    encounters: [1W4 Harpyien, Ein entlaufener Mönch, Ein Greif]
  swamp:
    speed: 3/4
    lost: DC 15
    forage_chance: 65%
    forage: 1
    each_encounter: {Entfernung: 2W8x10 Fuß}
    encounters: [1W4 Riesenfrösche, 2W4 Aalfänger, Ein Troll]

# Eine einfache Zeile genügt zum Spielen. Schreibe eine Begegnung aus, damit ihre Werte auf der Karte stehen.
encounters:
  bandit:
    name: Bandit
    plural: Banditen
    number: 1W4+2
    text: Reisende in Mönchskutten, unter deren Saum Schwerter hervorschauen.  # zum Vorlesen
    stats: RK 12, Schwert +3, Schaden 1W6+1  # für dich; diese Würfel werden nicht geworfen
    hp: 2W8+2             # wird für jeden einzeln gewürfelt
    notes: Sie fanden die Kutten ordentlich gefaltet am Weg zur Abtei.

seasons:
  herbst:
    roll: W6
    1-3: Klar und windstill
    4-5: Nieselregen
    6: $nebel

weather:
  nebel:
    harder: {navigation: +5}
