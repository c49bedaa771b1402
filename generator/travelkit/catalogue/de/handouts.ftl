### Die Handouts der Spieler und die Seiten, die sie mit der Landkarte der Spielleitung teilen.

## Ein Reisetag

handouts-day = Ein Reisetag
handouts-jobs =
    { $brackets ->
        [no]
            Verteilt vor dem Aufbruch zwei Aufgaben. Der <b>Navigator</b> findet den Weg, und der
            <b>Quartiermeister</b> zählt den { -food }.
       *[yes]
            Verteilt vor dem Aufbruch drei Aufgaben. Der <b>Navigator</b> findet den Weg, der <b>{ -lookout }</b>
            achtet auf Fremde, und der <b>Quartiermeister</b> zählt den { -food }.
    }
# $usual kommt mit Einheit, $by_road ohne.
handouts-step-way =
    { $paces ->
        [yes] <b>Wählt euren Weg und euer Tempo.</b>
       *[no] <b>Wählt euren Weg.</b>
    }
    { $by_month ->
        [yes]
            { CAPITAL(-die-gruppe) } { -travels } { $travel_hours } Stunden, ab der Uhrzeit, die der Kalender für den
            Monat nennt.
       *[no] { CAPITAL(-die-gruppe) } { -travels } { $travel_hours } Stunden, von { $dawn_time } bis { $dusk_time }.
    }
    Wo es leicht vorangeht, schafft ihr so { $usual }, auf einer { -road } { $by_road }.
handouts-hex-size = Ein { -hex } auf der { -map } misst { $size }.
handouts-slowed = Schwieriges { -terrain } oder schlechtes { -weather } bremst euch.
handouts-step-navigator =
    <b>Der Navigator legt bei { -dawn } eine Probe ab.</b> Misslingt sie, kann { -die-gruppe } an diesem Tag auf
    einen Irrweg geraten, und ihr erfahrt nicht, wann. { rule-no-roll }
handouts-step-lookout =
    { $brackets ->
        [no]
            <b>Ihr könnt anderen begegnen,</b> { -by-day } oder { -by-night }. Was dann geschieht, sagen die Regeln
            eures Spiels.
       *[yes]
            <b>Der { -lookout } hält Wache.</b> Ihr könnt { -by-day } oder { -by-night } anderen begegnen. Was dann
            geschieht, steht auf der nächsten Seite.
    }
    Einmal am Tag könnt ihr außerdem in eine Gefahr geraten, die euch verletzen, aufhalten oder { -food } kosten
    kann.
handouts-step-dusk =
    <b>Der Tag endet,</b> wenn die { $travel_hours } Stunden um sind. { rule-dusk } Der Quartiermeister streicht ihn
    ab.
handouts-pace = Euer Tempo
handouts-pace-lead = Jeden Tag dürft ihr statt eures üblichen Tempos eines von diesen wählen.
handouts-pace-name = <b>{ $name }.</b>
handouts-pace-unknown = Fragt die Spielleitung, wohin ihr damit kommt.
handouts-resting = Rasten und Weiterreisen
handouts-food = { CAPITAL(-food) }
handouts-set-out-with = Beim Aufbruch habt ihr { days } { -food }.
handouts-restocking = Hier könnt ihr auffüllen: { $places }.
handouts-lost = Wenn ihr euch verirrt habt

## Anderen begegnen

handouts-meeting = Anderen begegnen
handouts-brackets =
    Meist seht ihr Fremde, schon lange bevor ihr sie erreicht. Der Abstand zwischen euch ist immer eine von vier
    <b>Distanzstufen</b>. Je näher ihr kommt, desto mehr erkennt der { -lookout }, und desto schwerer könnt ihr
    entkommen.
handouts-step-see = <b>Jede Seite kann die andere entdecken.</b> { rule-not-seeing }
handouts-step-judge =
    <b>Die Spielleitung sagt euch, wofür der { -lookout } sie hält.</b> Er kann sich irren, ohne dass ihr es erfahrt.
handouts-step-stance =
    <b>Wählt auf jeder Stufe eine Haltung.</b> Beim <b>Annähern</b> haltet ihr auf sie zu, beim <b>Abwarten</b>
    bleibt ihr, wo ihr seid, und beim <b>Zurückziehen</b> macht ihr euch davon. Auch die anderen wählen, und der
    Abstand ändert sich um eine Stufe. Warten beide ab, ist es ein <b>Patt</b>, und der Abstand bleibt.
handouts-harder = Schwieriges { -terrain } oder ein schneller Gegner erschwert den Wurf.

## Karten zum Ausschneiden. Jede ist eine Sechstelseite groß.

handouts-cards = Karten zum Ausschneiden
handouts-played-by = Gespielt von { $blank }
handouts-bonus = Bonus { $bonus }
handouts-stance-outcome =
    { $theirs ->
        [approach]
            { $change ->
                [closer] Nähern sie sich, kommt ihr euch <b>näher</b>.
               *[check-further] Nähern sie sich, müsst ihr <b>fliehen</b>.
            }
        [halt]
            { $change ->
                [closer] Warten sie ab, kommt ihr <b>näher</b>.
                [further] Warten sie ab, seid ihr <b>weiter weg</b>.
               *[time-passes] Warten sie ab, ist es ein <b>Patt</b>.
            }
       *[disengage]
            { $change ->
                [further] Ziehen sie sich zurück, seid ihr <b>weiter weg</b>.
               *[check-closer] Ziehen sie sich zurück, müsst ihr sie <b>verfolgen</b>.
            }
    }
handouts-lookout = { -lookout }
handouts-lookout-rolls =
    { $system ->
        [osr] Du würfelst nicht. Die Spielleitung sagt dir, was du erkennst, und du kannst dich irren.
       *[d20] Würfle auf Ansage Wahrnehmung. Oft gibt es nichts zu sehen.
    }
handouts-lookout-spot =
    <b>Zuerst: Entdecke sie.</b>
    { $system ->
        [osr] Je näher sie kommen, desto eher gelingt es.
       *[d20] { rule-spot-dc }
    }
handouts-lookout-kind = <b>Fern: Freund oder Feind?</b> { bracket-signs }
handouts-lookout-seeming = <b>Nah: Trügt der Schein?</b> { bracket-signs }
handouts-navigator = Navigator
handouts-navigator-way = <b>Nenne bei { -dawn } euren Weg.</b>
handouts-roll-d20 = Würfle auf Ansage W20 plus deinen Bonus.
handouts-roll-either = Würfle auf Ansage W20 gegen einen SG oder W6 gegen einen Zielwert wie 3+.
handouts-roll-counted = Würfle auf Ansage W6 ohne Zuschlag; dein Bonus steckt schon im Zielwert.
handouts-roll-add = Würfle auf Ansage W6 plus { $pips }, außer dein Bonus steckt schon im Zielwert.
handouts-roll-take-off = Würfle auf Ansage W6 minus { $pips }, außer das steckt schon im Zielwert.
handouts-roll-d6 = Würfle auf Ansage W6 ohne Zuschlag.
handouts-navigator-harder = Je schwieriger der Weg, desto höher musst du würfeln.
handouts-navigator-fails = <b>Scheiterst du,</b> drohen Drift, Kreis, Umkehr oder Sackgasse.
handouts-navigator-trail = <b>Achte auf eure { -trail }.</b> { rule-own-trail }
handouts-navigator-keeps = Du führst { -map } und Reisebogen.
handouts-quartermaster = Quartiermeister
handouts-cross-off = <b>Streiche bei { -dusk } einen Tag { -food } ab,</b> und auch, was euch eine Gefahr kostet.
handouts-none-left = <b>Sorge rechtzeitig vor.</b> { rule-hungry }

## Der Kalender

handouts-calendar = Kalender
handouts-calendar-of-year =
    { $of_play ->
        [yes] Kalender für Jahr { $year }
       *[no] Kalender für { $year }
    }
handouts-calendar-lead = Spielbeginn: { $date }. Streicht jeden Tag ab, wenn er endet.
handouts-calendar-later = Streicht jeden Tag ab, wenn er endet.
handouts-feast-days = Ein Tag mit eigenem Namen gehört zu keiner Woche.
handouts-month-dawn = Aufbruch um { $time }
handouts-other-dawns = In manchen Monaten brecht ihr zu anderer Stunde auf: siehe Kalender.
# $full und $new sind kleine Bilder.
handouts-moon-key = { $moon }: { $full } steht für Vollmond, { $new } für Neumond.
handouts-moon-picture =
    { $full ->
        [yes] Vollmond
       *[no] Neumond
    }
handouts-weekdays = Die Wochentage sind { $weekdays }.

## Der Reisebogen

handouts-sheet = Reisebogen
handouts-sheet-day = Tag
handouts-sheet-weather = { CAPITAL(-weather) }
handouts-sheet-way = Unser Weg
handouts-sheet-where = Wo wir wohl sind
handouts-sheet-food = { CAPITAL(-food) } übrig
handouts-sheet-events = Was geschah

## Die Seiten nach einer Landkarte

handouts-map-to-draw = { -map } zum Selbstzeichnen
gazetteer-title = Ortsverzeichnis
gazetteer-notes = Notizen
gazetteer-key = Ein Balken am Rand markiert deine eigenen Notizen, die die Spieler nicht haben.
gazetteer-players-title = Was ihr wisst
gazetteer-players-notes = Was ihr herausgefunden habt
gazetteer-region = Die Region
gazetteer-in-brief = In Kürze
gazetteer-places = Orte
gazetteer-terrain = { CAPITAL(-terrain) }
gazetteer-in-hex = { CAPITAL(-hex) } { $label }.
gazetteer-zone = Auf der { -map } mit { $letter } markiert.
gazetteer-zone-unseen = Noch nicht auf der { -map }.
gazetteer-secret = Geheim.
gazetteer-restocks = Bietet { -food }.
    .starship = Bietet Vorräte.
