### Was die gedruckten Teile gemeinsam haben: ihre Namen, der Anfang der Mappe und ihre Bedienung am Bildschirm.

## Jeder Teil hat einen Titel, einen Zweck und einen Druckhinweis

piece-kit = Reisemappe
piece-next = Die nächsten Tage
piece-next-purpose = Alles für die nächste Sitzung, wohin die Gruppe auch reist.
piece-next-printing = Beidseitig auf Papier drucken, das Bleistift annimmt.
piece-screen = SL-Schirm
piece-screen-purpose = Regeln und Tabellen für das Spiel mit eigenen Würfeln.
piece-screen-printing = Einseitig auf Karton drucken.
piece-flowcharts = Ablaufpläne
piece-flowcharts-purpose =
    { $brackets ->
        [no] Ein Reisetag, Schritt für Schritt.
       *[yes] Ein Reisetag und eine Begegnung, Schritt für Schritt.
    }
piece-flowcharts-printing = Beidseitig drucken.
piece-map = { -map }
piece-map-purpose =
    { $has_map ->
        [no] Leere Hexfelder zum Zeichnen, da die Region keine { -map } hat.
       *[yes] Die ganze Region mit ihren geheimen Orten.
    }
piece-map-printing = Einseitig drucken.
piece-notes = Notizen
piece-notes-purpose = Deine eigenen Seiten über die Region.
piece-notes-printing = Beidseitig drucken.
piece-almanac = Almanach
piece-almanac-purpose = Viele Tage samt Begegnungen, für jede Route vorab ausgewürfelt.
piece-almanac-printing = Beidseitig auf Papier drucken, das Bleistift annimmt.
piece-journeys = Reiseprotokolle
piece-journeys-purpose = Ganze Reisen, vorab ausgewürfelt, jede mit Prognose.
piece-journeys-printing = Nur die benötigte Reise drucken, beidseitig.
piece-tables = Tabellenteil
piece-tables-purpose = Alle Tabellen und Kreaturen, mit genauen Chancen.
piece-tables-printing = Beidseitig drucken.
piece-handouts = Handouts
piece-handouts-purpose =
    { $has_map ->
        [no] Regeln, Karten zum Ausschneiden und Bögen zum Ausfüllen.
       *[yes] Regeln, Karten zum Ausschneiden, eine { -map } und Bögen zum Ausfüllen.
    }
piece-handouts-printing = Einseitig drucken, die Karten auf Karton.

## Auf jedem Teil

piece-window-title = { $region }: { $title }
piece-seed = Startwert { $seed }
piece-page = Seite { $number }
piece-contents = Inhalt
piece-for-gm = nur für die Spielleitung
piece-room-to-write = Notizen

## Der Anfang der gebundenen Mappe

front-kicker = Eine Reisemappe für die Wildnis
    .ship = Eine Reisemappe für die See
    .starship = Eine Reisemappe für das All
front-for-gm = Nur für die Spielleitung
front-system =
    { $system ->
        [osr] Old-School-Regeln
       *[d20] W20-Regeln
    }
front-title = So benutzt du diese Mappe
front-lede =
    Die Würfel für diese Region sind schon gefallen. Diese Seiten sagen dir, wie das Wetter ist, wann { -die-gruppe }
    auf einen Irrweg gerät und wem { -sie } begegnet. Was daraus wird, entscheiden die Spieler.
front-next-title = Für deine nächste Sitzung
front-next =
    Drucke zuerst <b>{ piece-next }</b>. Dieser Teil steht nicht im Buch, sondern daneben in der Datei next.pdf.
    Seine wenigen Blätter enthalten alles für eine Sitzung, wohin { -die-gruppe } auch reist. Fülle nach dem Spiel
    den Kasten darauf aus, übertrage ihn in deine Region und erstelle die Mappe neu.
front-ways-title = Drei Arten, mit diesem Buch zu spielen
# Die Buchstaben der Seitenzahlen sind in jeder Sprache gleich.
front-way-almanac =
    <b>Sollen die Spieler ihren Weg wählen,</b> schlage den Almanach beim ersten Tag ohne Haken auf und lege die
    { -map } daneben.
    { $players_roll ->
        [yes] Die Spieler würfeln ihre Proben selbst, der Rest ist schon ausgewürfelt.
       *[no] Die Reise braucht weder Würfel noch Computer.
    }
    Seite <a:piece><b>A1</b></a> zeigt, wie du einen Tag und eine Begegnung liest.
front-way-journeys =
    <b>Steht die Route einer Reise fest,</b> lies ihr Protokoll, Tag für Tag. Die Protokolle beginnen auf Seite
    <a:piece><b>J1</b></a>. Biegen die Spieler ab, sagt das Protokoll, wo es im Almanach weitergeht.
front-way-screen = <b>Willst du selbst würfeln,</b> folge den Schritten auf dem Schirm, ab Seite <a:piece><b>S1</b></a>.
front-reading-title = Die Seiten lesen
front-reading =
    <say>Text wie dieser ist zum Vorlesen.</say> Alles andere ist nur für dich. Hake ein Kästchen { $box }ab, wenn du
    benutzt hast, was daneben steht. So weißt du, was als Nächstes kommt.
front-page-numbers =
    Nach dem Inhalt trägt jede Seite unten in der Ecke einen Buchstaben und eine Zahl. Seite A3 ist die dritte Seite
    des Almanachs. Auf dem Tablet führt ein Tipp auf eine Seitenzahl dorthin.
front-pieces-title = Die Teile
front-printing-title = Drucken
front-printing =
    Drucke dieses Buch in Originalgröße beidseitig auf { $paper }-Papier, über die lange Kante gewendet. Jeder Teil
    beginnt auf einem neuen Blatt. Farbe ist nicht nötig.
front-printing-pieces =
    Jeder Teil ist auch eine eigene Datei mit denselben Seitenzahlen. Damit druckst du den Schirm einseitig auf
    Karton oder ersetzt eine Seite.
front-owed-brackets =
    Die Distanzstufen verdanken wir <a:url><i>{ credit-brackets-title }</i></a> von { credit-brackets-author }
    ({ $host }).
front-owed-day = Den Reisetag verdanken wir <a:url><i>{ credit-day-title }</i></a> von { credit-day-author } ({ $host }).
front-colophon =
    Regeln und Zahlen stammen von dort, Wortlaut und weitere Auslegungen von travelkit. Diese Mappe hat travelkit
    { $version } mit dem Startwert „{ $seed }“ ausgewürfelt. Gesetzt ist sie in { credit-serif-title } und
    { credit-sans-title }, unter der { credit-font-licence }.

## Ein Teil am Bildschirm

bar-day = Tag { $number }
bar-back = Zurück
bar-back-to-day = Zurück zu Tag { $number }
bar-rules = Regeln
bar-column = Angezeigte Spalte
bar-all-columns = Alle Spalten
bar-keeping =
    Nur dieser Browser kennt deine Haken und Einträge. Safari kann sie nach einer Woche ohne Besuch löschen, also
    speichere eine Kopie.
bar-save = Kopie speichern
bar-load = Kopie laden
bar-load-refused = Diese Datei ist keine Kopie aus diesem Teil, also wurde nichts geändert.
bar-clear = Haken und Einträge löschen
bar-clear-question = Alle Haken und alles löschen, was du in diesen Teil geschrieben hast?
bar-not-remembered = Dieser Browser merkt sich nicht, was du abhakst oder schreibst.
bar-used-up = Ist die Liste oben aufgebraucht?
bar-start-again = Von vorn beginnen
bar-earlier-title = Frühere Einträge
bar-earlier = Das hast du in Felder geschrieben, die diese Seite nicht mehr hat. Leere eines, um es zu entfernen.
bar-earlier-unnamed = Eine Notiz
bar-zoom-out = Verkleinern
bar-zoom-in = Vergrößern
bar-whole-map = Ganze { -map }
bar-fill-window = Fenster füllen
bar-close-map = Schließen
