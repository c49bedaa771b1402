### Der SL-Schirm und der Tabellenteil, die die meisten Tabellen teilen.
### Eine -note steht klein neben dem Titel einer Tabelle.

## Die Tafeln des Schirms

screen-country = { CAPITAL(-terrain) } und { -weather }
screen-to-roll = Würfeltabellen
screen-country-and-to-roll = { CAPITAL(-terrain) }, { -weather } und Würfeltabellen
screen-others = Kreaturen und Gefahren
screen-continued = Fortsetzung
screen-rest-in-tables = Der Rest steht im Tabellenteil.

## Die Verfahren

screen-each-day = Jeder Tag
screen-each-encounter = Jede Begegnung
screen-wrong-turns = Irrwege
screen-wrong-turn = { CAPITAL($turn) }
screen-lost-and-found = Verirren und Zurechtfinden
screen-four-brackets = Die vier Stufen
screen-stances-note = was mit dem Abstand geschieht
screen-party-rolls = Was die Spieler würfeln
screen-rolls = Wurf
screen-bonus =
    { $system ->
        [osr] Wert
       *[d20] Bonus
    }
screen-navigator = Navigator
screen-navigator-roll = Zielwert des { -terrain }s
screen-lookout = { -lookout }
screen-lookout-roll = Wahrnehmung, SG { $perception_dc }
screen-helm = Am Steuer

## Die Kapitel des Tabellenteils

tables-standfirst =
    Nimm diese Tabellen, wenn du selbst würfeln willst. Die Chancen sind genau berechnet und auf ganze Prozent
    gerundet. Ein Name [in solchen Klammern] ist eine weitere Tabelle, auf der du würfelst.
tables-odds-count-gone = Die Chancen zählen noch mit, was fort ist, also kann der Rest wahrscheinlicher sein als angegeben.
tables-travel = Reisen
tables-weather = { CAPITAL(-weather) }
tables-own-rolls = Deine eigenen Würfe
tables-other = Orte und weitere Tabellen
tables-bestiary = Bestiarium
tables-hazards = Gefahren

## Reisezeiten

tables-hours-a-hex = Stunden je { -hex }
tables-hours-a-hex-at-pace = Stunden je { -hex } ({ $pace })
tables-distance-a-day = { $unit } am Tag
tables-distance-a-day-at-pace = { $unit } am Tag ({ $pace })
tables-hours-a-link = Stunden je { -link }
tables-hours-a-link-at-pace = Stunden je { -link } ({ $pace })
tables-target-note = und Zielwert des Navigators
tables-target-and-bonus-note = und Zielwert des Navigators, samt Bonus
tables-pace-note = wo es vom üblichen Tempo abweicht
tables-fails = misslingt zu { $chance }
tables-no-travel = kein Weg
tables-no-roll = kein Wurf
tables-other-weather = Sonst
tables-any-weather = Bei jedem { -weather }
tables-way =
    { $way ->
        [trail] { -path }
        [river] Fluss
        [port] Hafen
       *[road] { -road }
    }
tables-way-in =
    { $way ->
        [road] { -road } ({ $terrain })
        [trail] { -path } ({ $terrain })
        [river] Fluss ({ $terrain })
        [port] Hafen ({ $terrain })
       *[off-road] { $terrain }
    }
tables-link = { $start } – { $end }
tables-link-by-road = { $terrain }, { -road }
tables-halfway = Wegmitte { $duration }
tables-paces = Reisetempo

## Gelände und Wetter

tables-terrain = { CAPITAL(-terrain) }
tables-zones = Zonen
tables-zones-note = alles Übrige wie im { -terrain }
tables-zone-chance =
    { $check ->
        [day] Begegnung { -by-day }: { $chance }.
        [night] Begegnung { -by-night }: { $chance }.
       *[hazard] Gefahr: { $chance }.
    }
tables-zone-chance-in =
    { $check ->
        [day] Begegnung { -by-day } im { -terrain } { $terrains }: { $chance }.
        [night] Begegnung { -by-night } im { -terrain } { $terrains }: { $chance }.
       *[hazard] Gefahr im { -terrain } { $terrains }: { $chance }.
    }
tables-zone-encounters =
    { $by_day ->
        [yes] Begegnungen kommen aus ihrer eigenen Tabelle.
       *[no] { CAPITAL(-by-night) } kommen Begegnungen aus ihrer eigenen Tabelle.
    }
tables-zone-share =
    { $by_day ->
        [yes] Eine Begegnung kommt mit Chance { $share } aus der Tabelle der Zone, sonst aus der des { -terrain }s.
       *[no]
            { CAPITAL(-by-night) } kommt eine Begegnung mit Chance { $share } aus der Tabelle der Zone, sonst aus der
            des { -terrain }s.
    }
tables-zone-hazards = Gefahren kommen aus ihrer eigenen Tabelle.
tables-zone-table =
    { $list ->
        [encounters] { $zone }: Begegnungen
        [night] { $zone }: Begegnungen { -by-night }
       *[hazards] { $zone }: Gefahren
    }
tables-column-day = Begegnung { -by-day }
tables-column-night = Begegnung { -by-night }
tables-column-hazard = Gefahr
tables-column-foraging = { -foraging }
tables-forage-by-chance = { $chance } für { days }
tables-column-sight = Sicht bis
tables-column-looking = { looking-skill }
tables-column-movement = { movement-skill }
tables-harder = { $points } schwerer
tables-easier = { $points } leichter
tables-new-weather = Neues { -weather } auswürfeln
tables-lingers = Hält an
tables-weather-does = Wirkung
tables-weather-text = <say>{ $text }</say>
tables-weather-text-in = Im { -terrain } { $terrain }: <say>{ $text }</say>

## Was ein Tempo bewirkt. $speed ist ein Anteil der üblichen Geschwindigkeit, $terrain eine Liste von Namen.

pace-speed =
    { $change ->
        [faster] { CAPITAL(-die-gruppe) } reist { $speed }-mal so schnell wie üblich.
       *[slower] { CAPITAL(-die-gruppe) } reist mit { $speed } der Geschwindigkeit.
    }
pace-river =
    { $change ->
        [faster] { CAPITAL(-die-gruppe) } kann einem Fluss { $speed }-mal so schnell wie üblich folgen, ohne zu navigieren.
        [none] { CAPITAL(-die-gruppe) } kann einem Fluss mit voller Geschwindigkeit folgen, ohne zu navigieren.
       *[slower] { CAPITAL(-die-gruppe) } kann einem Fluss mit { $speed } der Geschwindigkeit folgen, ohne zu navigieren.
    }
pace-road =
    { $change ->
        [stopped] { CAPITAL(-die-gruppe) } kann keine { -road } nutzen.
        [faster] { CAPITAL(-die-gruppe) } folgt einer { -road } { $speed }-mal so schnell, wie { -sie } üblicherweise reist.
        [none] { CAPITAL(-die-gruppe) } folgt einer { -road } so schnell wie sonst in leichtem { -terrain }.
       *[slower] { CAPITAL(-die-gruppe) } folgt einer { -road } mit { $speed } der Geschwindigkeit.
    }
pace-crosses =
    { $change ->
        [faster]
            { CAPITAL(-die-gruppe) } durchquert das { -terrain } { $terrain } mit dem { $speed }-Fachen der üblichen
            Geschwindigkeit.
        [none] { CAPITAL(-die-gruppe) } durchquert das { -terrain } { $terrain } mit voller Geschwindigkeit.
       *[slower] { CAPITAL(-die-gruppe) } durchquert das { -terrain } { $terrain } mit { $speed } der Geschwindigkeit.
    }
pace-cannot-cross = { CAPITAL(-die-gruppe) } kann das { -terrain } { $terrain } nicht durchqueren.

## Was Wetter bewirkt. Die Form auf -in gilt für Gelände, in dem es anders wirkt.

effect-speed =
    { $change ->
        [stopped] Niemand kann reisen.
        [faster] Man reist { $speed }-mal so schnell wie üblich.
       *[slower] Man reist mit { $speed } der Geschwindigkeit.
    }
effect-speed-in =
    Im { -terrain } { $terrain }
    { $change ->
        [stopped] kann niemand reisen.
        [faster] reist man { $speed }-mal so schnell wie üblich.
        [none] reist man mit voller Geschwindigkeit.
       *[slower] reist man mit { $speed } der Geschwindigkeit.
    }
effect-sight =
    { $sight ->
        [within-range] Man sieht alles erst in Reichweite.
       *[other] Die Sicht reicht nur bis Stufe { $sight }.
    }
effect-sight-in =
    Im { -terrain } { $terrain }
    { $sight ->
        [horizon] ist die Sicht frei.
        [within-range] sieht man alles erst in Reichweite.
       *[other] reicht die Sicht nur bis Stufe { $sight }.
    }
effect-navigation =
    { $change ->
        [easier] Navigation ist um { $points } erleichtert.
       *[harder] Navigation ist um { $points } erschwert.
    }
effect-navigation-in =
    Im { -terrain } { $terrain } ist Navigation
    { $change ->
        [easier] um { $points } erleichtert.
        [none] nicht erschwert.
       *[harder] um { $points } erschwert.
    }
effect-looking =
    { $change ->
        [easier] { looking-skill } ist um { $points } erleichtert.
       *[harder] { looking-skill } ist um { $points } erschwert.
    }
effect-looking-in =
    Im { -terrain } { $terrain } ist { looking-skill }
    { $change ->
        [easier] um { $points } erleichtert.
        [none] nicht erschwert.
       *[harder] um { $points } erschwert.
    }
effect-movement =
    { $change ->
        [easier] { movement-skill } ist um { $points } erleichtert.
       *[harder] { movement-skill } ist um { $points } erschwert.
    }
effect-movement-in =
    Im { -terrain } { $terrain } ist { movement-skill }
    { $change ->
        [easier] um { $points } erleichtert.
        [none] nicht erschwert.
       *[harder] um { $points } erschwert.
    }

## Die Titel der Würfeltabellen. $terrain nennt, wo eine Tabelle gilt, bei all-but, wo nicht.

tables-encounters-in =
    { $where ->
        [everywhere] Überall: Begegnungen
        [all-but] Überall außer { $terrain }: Begegnungen
       *[named] { $terrain }: Begegnungen
    }
tables-night-in =
    { $where ->
        [everywhere] Überall { -by-night }
        [all-but] Überall außer { $terrain }, { -by-night }
       *[named] { $terrain } { -by-night }
    }
tables-hazards-in =
    { $where ->
        [everywhere] Überall: Gefahren
        [all-but] Überall außer { $terrain }: Gefahren
       *[named] { $terrain }: Gefahren
    }
tables-after-weather = Am Tag nach dem { -weather } { $weather }
tables-reasons-in-terrain = Gründe für einen Irrweg: { $terrain }
tables-reasons-in-weather = Gründe für einen Irrweg: { $weather }
tables-reasons-in-both = Gründe für einen Irrweg: { $terrain }, beim { -weather } { $weather }
tables-inner = { $table }, Zeile { $row }
tables-each-day = { $name }, jeden Tag
tables-each-encounter = { $name }, bei jeder Begegnung
tables-each-encounter-in = { $name }, bei jeder Begegnung im { -terrain } { $terrain }
tables-plain-rows-want = Was alles ohne eigenen Eintrag tut
tables-chance-note =
    { $always ->
        [yes] immer
       *[no] Chance { $chance }
    }
tables-chance-and-die-note = { tables-chance-note }, { $die }

## Ihre Zeilen

tables-result = Ergebnis
tables-chance = Chance
tables-roll-die = Würfle { $die }.
tables-roll-again = Würfle erneut.
tables-roll-on = Würfle auf { $table }.
tables-roll-on-page = Würfle auf { $table }<paper>, Seite { $page }</paper>.
tables-no-encounter = Keine Begegnung.
tables-no-hazard = Nichts geschieht.
tables-row-gone = (fort, also würfle erneut)
tables-row-unique = (nur einmal)
tables-row-only = (nur { $when })
tables-if-unfit =
    Passt eine Zeile nicht zum Tag, beginne den ganzen Wurf von vorn.{ $odds ->
        [yes]
            { " " }Jede Chance gilt für die Tage, an denen ihre Zeile passt, und ist am höchsten, wenn die wenigsten
            anderen passen.
       *[no] { "" }
    }
tables-chance-range = { $least }–{ $most }
# Jedes folgt auf „nur“.
limit-season = in der Jahreszeit { $seasons }
limit-weather = beim { -weather } { $weather }
limit-time =
    { $time ->
        [night] { -by-night }
       *[day] { -by-day }
    }
limit-moon =
    { $phase ->
        [new] bei Neumond ({ $moons })
       *[full] bei Vollmond ({ $moons })
    }
limit-any-moon =
    { $phase ->
        [new] bei Neumond
       *[full] bei Vollmond
    }
tables-only-in = (nur beim { -weather } { $weather })
tables-only-for = (nur bei { $turns })
tables-only-in-and-for = (nur beim { -weather } { $weather } und bei { $turns })

## Kreaturen

# Wird nicht gedruckt: die Wörter, die die alphabetische Ordnung am Anfang eines Namens überspringt.
tables-articles = der die das ein eine
screen-wants-note = sobald sie { -die-gruppe } sehen
screen-usual-wants =
    { $others ->
        [yes] Jede andere Kreatur des Bestiariums
       *[no] Jede Kreatur des Bestiariums
    }
tables-usual-wants = Jede Kreatur, die unten keine eigenen Absichten hat
screen-anything = Alles
screen-anything-else = Alles andere
tables-gone = <alert>Ist fort und kommt nicht wieder vor.</alert>
tables-unique = <b>Kommt nur einmal vor.</b>
tables-harmless = Harmlos.
tables-number = Anzahl: { $number }.
tables-hit-points = Trefferpunkte { $hp }.
tables-perception = Wahrnehmung { $bonus }.
tables-never-notices = Bemerkt nie etwas.
tables-they-want = Absicht
# $first, $second und $third sind Haltungen.
tables-one-stance = <b>{ $first }</b>.
tables-two-stances = <b>{ $first }</b>, ab Stufe { $bracket } <b>{ $second }</b>.
tables-three-stances = <b>{ $first }</b>, ab Stufe Fern <b>{ $second }</b>, ab Stufe Nah <b>{ $third }</b>.
tables-if-mistaken = <aside>Irrt sich der { -lookout }:</aside> { read-aloud }

## Gefahren. $hours kann ein Würfelwurf sein.

screen-hazards-do = Was Gefahren bewirken
screen-gm-decides = Die Wirkung bestimmst du.
tables-hazard-kind = { CAPITAL($kind) }
tables-costs-hours = Das kostet { hours }.
tables-costs-hours-or-turn = Das kostet { hours } oder erzwingt einen Irrweg.

## Chancen

tables-chases = Flucht und Verfolgung
tables-chases-note = bei Schönwetter, gegen jemanden, der nie aufgibt
tables-chases-roll = Der Wurf
tables-chases-gains = { CAPITAL(-die-gruppe) } gewinnt Boden
tables-chases-escapes = { CAPITAL(-sie) } entkommt ab Stufe { $chase_start }
tables-chases-split = Aufgeteilt entkommt jemand
tables-chases-each = Wer hält mit
tables-endings = Wie Begegnungen enden: { $terrain }
tables-endings-note = bei Schönwetter, wenn { -die-gruppe } bei einer Haltung bleibt
tables-stance-held =
    { $stance ->
        [approach] Beim Annähern
        [halt] Beim Abwarten
       *[disengage] Beim Zurückziehen
    }
tables-split-ending =
    { $stance ->
        [approach] aufgeteilt holt jemand sie ein
       *[disengage] aufgeteilt entkommt jemand
    }
