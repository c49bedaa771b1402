### travelkit play.

play-title = { $region }: Spiel
play-today = Heute
play-record = Spielstand und Zurücknehmen
play-print = Die nächsten Tage drucken
play-solo = Kommendes verbergen
play-map = Der Weg des Tages und mögliche Ziele { -der-gruppe-genitiv }
play-map-key =
    Die rote Linie ist der heutige Weg { -der-gruppe-genitiv }, ihr Pfeil der Halt. Die blauen Striche sind der
    geplante Weg.
play-map-part = Das ist nur die Umgebung { -der-gruppe-genitiv }. Ein ferneres Ziel kannst du eintippen.
play-status-at = Um { $time }:

## Anweisungen

play-orders = Was tut { -die-gruppe }?
play-choose =
    { $placed ->
        [yes]
            { $on_hexes ->
                [yes] Klicke auf der { -map } einen Ort an oder nacheinander mehrere { -hexes }.
               *[no] Klicke auf der { -map } einen Ort an oder mehrere nacheinander.
            }
       *[no] Wähle das { -terrain }, in dem { -sie } ist, und verfolge den Weg auf deiner eigenen { -map }.
    }
play-from = Ab
play-pace = Tempo
play-where =
    { $on_hexes ->
        [yes] Oder tippe Orte oder { -hexes } ein
       *[no] Oder tippe Orte ein
    }
play-terrain = { CAPITAL(-terrain) }
play-by-road = Auf der { -road }
play-go = Los
play-put = Dorthin versetzen
play-put-tip = Versetzt { -die-gruppe } sofort an den ersten Ort, den du angeklickt oder eingetippt hast.
play-rest = Anhalten und rasten
play-forage = { CAPITAL(-forage) }
play-forage-tip = Das dauert { $foraging_hours } Stunden.
play-for-hours = Stunden
play-wait = Warten
play-press-on = Nach { -dusk } weiterreisen
play-back-a-stop = Letzten Klick zurücknehmen
play-take-back = Zurücknehmen
play-from-here = Ab hier ändern
play-now = Jetzt
play-go-round =
    { $going ->
        [yes] Stattdessen anhalten
       *[no] Ausweichen
    }
play-next = Was geschieht dann?
play-told-go = { CAPITAL(-die-gruppe) } reist Richtung { $spots }.
play-told-through =
    { $by_road ->
        [yes] { CAPITAL(-die-gruppe) } folgt einer { -road } durch das { -terrain } <b>{ $terrain }</b>.
       *[no] { CAPITAL(-die-gruppe) } { -travels } durch das { -terrain } <b>{ $terrain }</b>.
    }
play-told-rest = { CAPITAL(-die-gruppe) } ist { where } und <b>rastet</b>.
play-told-put = Du hast { -die-gruppe } versetzt. { CAPITAL(-sie) } ist jetzt { where } und rastet.
play-told-wait = { CAPITAL(-die-gruppe) } <b>wartet</b> { hours }.
play-told-press-on = { CAPITAL(-die-gruppe) } <b>reist { hours } weiter</b>. Für Erschöpfung gilt euer Regelwerk.
play-cannot =
    { $why ->
        [no-way] In diesem Tempo hat { -die-gruppe } keinen Weg dorthin.
        [already-there] { CAPITAL(-die-besatzung) } ist schon dort oder glaubt es. Wähle ein anderes Ziel.
        [has-foraged] { CAPITAL(-die-gruppe) } kann nur einmal am Tag { -forage }.
       *[too-late] { -foraging } dauert { $foraging_hours } Stunden, und so viele bleiben bis { -dusk } nicht.
    }
play-no-such-name = Das lässt sich nicht verwenden: { $problem }
play-not-understood = Das ist zu viel für eine Anweisung. Nenne höchstens 20 Orte und höchstens 24 Stunden.
play-navigator-rolls = Der Navigator würfelt für das { -terrain } { $terrain }: <b>{ $target }</b>.
play-roll-again = Würfe des Navigators neu eingeben
play-pass = Erfolg
play-fail = Fehlschlag

## Eine Karte

play-something = Da ist etwas
play-something-met = Es gibt eine <strong>Begegnung</strong>.
play-nothing-new = <aside>Es gibt nichts Neues vorzulesen.</aside>
play-unseen = Die anderen haben { -die-gruppe } nicht gesehen und <b>kommen näher</b>.
play-what-now = Was tut { -die-gruppe }?
play-move =
    { $move ->
        [approach] Annähern
        [halt] Abwarten
        [disengage] Zurückziehen
        [pass] { play-pass }
        [fail] { play-fail }
        [together] Zusammenbleiben
       *[split]
            { $topic ->
                [running] Einige bestehen und machen allein weiter
               *[split] Aufteilen
            }
    }
play-lookout-rolls =
    { $topic ->
        [spot] Der { -lookout } würfelt, um die anderen auf Stufe { $at } zu sehen: <b>{ $target }</b>.
        [kind] Der { -lookout } würfelt, um zu erkennen, wer sie sind: <b>{ $target }</b>.
       *[seeming] Der { -lookout } würfelt, um ihr Verhalten zu beurteilen: <b>{ $target }</b>.
    }
play-roll-to-run =
    { $fleeing ->
        [yes] Probe, um zu entkommen: <b>{ $roll }</b>.
       *[no] Probe, um mitzuhalten: <b>{ $roll }</b>.
    }{ $on_foot ->
        [yes] { " " }{ guide-card-together }
       *[no] { "" }
    }
play-running =
    { $passed ->
        [yes] { CAPITAL(-die-gruppe) } gewinnt eine Distanzstufe.
       *[no] { CAPITAL(-die-gruppe) } verliert eine Distanzstufe.
    }
play-some-lag =
    { $count ->
        [one] <b>{ $names }</b> fällt zurück.
       *[other] <b>{ $names }</b> fallen zurück.
    }
play-split = Zusammen verliert die Gruppe eine Distanzstufe. Teilt sie sich auf?
play-left-behind =
    { $fleeing ->
        [yes] Wer gescheitert ist, ist den anderen eine Stufe näher. Das Folgende gilt für die, die bestanden haben.
       *[no] Wer gescheitert ist, fällt eine Stufe zurück. Das Folgende gilt für die, die bestanden haben.
    }
play-alone =
    { $end ->
        [within-range]
            { $count ->
                [one] { $names } kommt <b>in Reichweite</b>.
               *[other] { $names } kommen <b>in Reichweite</b>.
            }
        [standoff] Für { $names } ist es ein <b>Patt</b>.
       *[out-of-sight]
            { $count ->
                [one] { $names } ist am Ende <b>außer Sicht</b> der anderen.
               *[other] { $names } sind am Ende <b>außer Sicht</b> der anderen.
            }
    }
play-ends =
    { $end ->
        [standoff] Keine Seite bewegt sich. Es endet im <b>Patt</b>.
       *[out-of-sight] Beide Seiten <b>verlieren sich aus den Augen</b>.
    }
play-ends-unseen = { CAPITAL(-die-gruppe) } <b>bemerkt die anderen nie</b>.
play-in-range =
    { $party_aware ->
        [yes]
            { $other_aware ->
                [yes] Die anderen sind <b>in Reichweite</b>.
               *[no] Die anderen sind <b>in Reichweite</b> und <b>überrascht</b>.
            }
       *[no]
            { $other_aware ->
                [yes] Die anderen sind <b>in Reichweite</b>, und { -die-gruppe } ist <b>überrascht</b>.
               *[no] Die anderen sind <b>in Reichweite</b>, und <b>beide Seiten sind überrascht</b>.
            }
    }
play-undo-move = Diesen Zug zurücknehmen
play-whole-card = Die ganze Karte

## Den Tag beenden

play-places = Heutige Orte
play-end-title = Das Ende des Tages
play-ticks =
    { $list ->
        [found] Hake die Orte ab, die die Spieler gefunden haben
       *[gone] Hake ab, was für immer fort ist und nicht wiederkommen kann
    }
play-tracked = Was { -die-gruppe } jetzt hat
play-note = Eine Notiz fürs Tagebuch
play-end = Tag { $number } beenden
play-rest-days = Der Ort { $place } ist sicher, also können mehrere Tage auf einmal vergehen.
play-days = Tage
play-let-pass = Vergehen lassen
play-passed = Während { -die-gruppe } rastete
play-passed-nothing = Für diese Tage stand nichts im Kalender.
play-changed =
    Nichts wurde gespeichert, weil sich das Spiel seit dem Laden dieser Seite geändert hat, in einem anderen Tab oder
    in einer Datei. Dies ist der jetzige Stand.
play-not-saved = Nichts wurde gespeichert.
play-typed = Das hattest du eingetippt:
play-problems = Behebe das, speichere die Datei und lade diese Seite neu.
play-load-again = Neu laden

## Der Spielstand

record-title = Der Spielstand
record-lead =
    Hier kannst du alles berichtigen. Übertrage nach einer Sitzung auf Papier den Kasten „Nach dem Spiel“. Der Stand
    liegt in <code>{ $campaign }</code>, und die gespielten Tage werden in <code>{ $journal }</code> festgehalten.
record-day = Tag
record-season = Jahreszeit
record-season-is = Zur Wahl: { $seasons }.
record-at = Standort
record-toward = Unterwegs nach
record-hours-done = Stunden geschafft
record-thinks-at = Vermeintlich in
record-heading-for = Ziel
record-pace = Tempo
record-food = { CAPITAL(-food) }
record-gone = Fort
record-found = Gefunden
record-explored = Erforscht
record-notes = Notizen
record-ahead = Tage im Voraus
record-save = Spielstand speichern
record-undo-title = Zurücknehmen
record-undo-lead =
    Gehe zum Beginn eines beliebigen Tages zurück. Dieser Tag und alle späteren werden zurückgenommen; deine Notizen
    bleiben.
record-undo-to = Zurück zum Beginn von
record-undo = Zurücknehmen
record-nothing-to-undo = Es wurde noch kein Tag gespielt.

## Das Tagebuch

journal-title = { $region }: die gespielten Tage
journal-lead =
    Das ist nur für die Spielleitung. Ergänze, was du willst, aber lass die Zeilen stehen, die mit „travelkit“
    beginnen: Das Zurücknehmen braucht sie.
journal-day =
    { $dated ->
        [yes] Tag { $number }: { $date }
       *[no] Tag { $number }
    }
journal-on-paper = Das wurde auf Papier gespielt.
journal-taken-back = Das wurde zurückgenommen.
