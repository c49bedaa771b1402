### Jede Regel der beiden Verfahren, einmal formuliert: rule-NAME, dazu rule-NAME-title. Ein rule-NAME-long folgt
### der Kurzform in den Auslegungen der Website.
### Jeder Satz kann die Zahlen der Region verwenden, etwa $perception_dc und $travel_hours.

procedure-day = Der Reisetag
procedure-brackets = Distanzstufen
procedure-rare = Sonderfälle

## Der Reisetag

rule-weather-title = { CAPITAL(-weather) }
rule-weather = Würfle auf die Chance, dass das { -weather } von gestern anhält. Sonst würfle neues aus.
rule-route-title = Der Weg
rule-route =
    { $paces ->
        [yes] Die Spieler wählen Weg und Tempo.
       *[no] Die Spieler wählen ihren Weg.
    }
    { CAPITAL(-die-gruppe) } { -travels } { $travel_hours } Stunden.
rule-navigation-title = Navigation
rule-navigation =
    Der Navigator würfelt einmal gegen den Zielwert des schwierigsten { -terrain }s auf dem heutigen Weg.
    { $system ->
        [osr] { rule-no-roll }
       *[d20] Gegen einen SG zählt sein Bonus dazu. { rule-no-roll }
    }
rule-navigation-long = { CAPITAL(-eine-verirrte-gruppe) } würfelt für das { -terrain }, in dem { -sie } wirklich ist.
rule-settled-title = Bei { -dawn } entschieden
rule-settled =
    Die Navigation entscheidet sich bei { -dawn } nach dem Plan der Spieler, ohne Plan nach deren erstem Schritt.
    Späteres Umplanen ändert nichts.
rule-no-roll =
    { $rivers ->
        [yes] Auf einer { -road } oder einem Fluss, dem { -die-gruppe } folgen kann, entfällt der Wurf.
       *[no] Auf einer { -road } entfällt der Wurf.
    }{ $trails ->
        [yes] { " " }Auf einem { -path } würfelt der Navigator wie üblich.
       *[no] { "" }
    }
rule-when-title = Wann
rule-when = Scheitert der Navigator, gerät { -die-gruppe } auf einen Irrweg. { rule-when-hour }
rule-when-hour = Ein W{ $travel_hours } sagt, wie viele Stunden nach { -dawn } er beginnt.
rule-where-title = Wohin
rule-where = Ein W6 sagt, wohin { -die-gruppe } abkommt. Dabei bleibt es bis { -dusk }, außer { -sie } findet sich zurecht.
rule-why-title = Warum
rule-why = Wäre die Probe bei Schönwetter gelungen, ist das { -weather } schuld, sonst das { -terrain } voraus.
rule-why-long =
    Eine Gefahr, die { -die-gruppe } vom Weg abbringt, geht beidem vor. Die Richtung gibt dann der W6 des Tages an.
rule-encounters-title = Begegnungen
rule-encounters =
    { rule-encounter-checks } Chance und Tabelle richten sich nach dem { -terrain }, in dem { -die-gruppe } wirklich
    ist.
rule-encounter-checks =
    { $cadence ->
        [watch]
            Würfle in jeder Wache von { $watch_hours } Stunden auf eine Begegnung und dann ihre Stunde aus.{ $dusk_splits_watch ->
                [yes] { " " }Liegt sie nach { -dusk }, zählt es als Wurf { -by-night }.
               *[no] { "" }
            }
        [hex]
            { $on_hexes ->
                [no] Würfle in der Mitte jeder { -link } und einmal { -by-night } auf eine Begegnung.
               *[yes] Würfle beim Erreichen jedes { -hex }s und einmal { -by-night } auf eine Begegnung.
            }
       *[counted]
            { $day_checks ->
                [0]
                    { $night_checks ->
                        [0] Unterwegs gibt es keine Begegnungswürfe.
                       *[other] Würfle { times-by-night } auf eine Begegnung und mit W{ $night_hours } ihre Stunde.
                    }
               *[other]
                    { $night_checks ->
                        [0] Würfle { times-by-day } auf eine Begegnung und mit W{ $travel_hours } ihre Stunde.
                       *[other] Würfle { times-by-day } und { times-by-night } auf eine Begegnung und { roll-either-hour }.
                    }
            }
    }
roll-either-hour =
    { $even_day ->
        [yes] mit W{ $travel_hours } ihre Stunde
       *[no] dann ihre Stunde: W{ $travel_hours } nach { -dawn } oder W{ $night_hours } nach { -dusk }
    }
times-by-day =
    { $day_checks ->
        [1] einmal { -by-day }
        [2] zweimal { -by-day }
       *[other] { $day_checks }-mal { -by-day }
    }
times-by-night =
    { $night_checks ->
        [1] einmal { -by-night }
        [2] zweimal { -by-night }
       *[other] { $night_checks }-mal { -by-night }
    }
rule-hazards-title = Gefahren
rule-hazards =
    { rule-hazard-check }
    { $navigation ->
        [no] Ein W{ $travel_hours } nennt ihre Stunde.
       *[yes] Ein W{ $travel_hours } nennt ihre Stunde; gibt es einen Irrweg, gilt dessen Stunde.
    }
rule-hazard-check = Würfle einmal auf eine Gefahr.
rule-dusk-title = { CAPITAL(-dusk) }
rule-dusk = { CAPITAL(-die-gruppe) } { -makes-camp } und verbraucht einen Tag { -food }.

## Bewegung

rule-usual-pace-title = Das übliche Tempo
rule-usual-pace =
    Die Quelle nennt für große { -hexes } ein langsameres Tempo als für kleine. Wir behalten beide bei; ein { -hex }
    gilt ab Größe { $large_hex } als groß.
rule-part-way-title = Unterwegs
rule-part-way =
    { CAPITAL(-die-gruppe) } ist in dem { -hex }, zu dem { -ihr } letzter vollendeter Schritt führte. Einen
    begonnenen Schritt setzt { -sie } am nächsten Tag fort, wenn { -sie } noch dorthin will.
rule-point-crawls-title = Pointcrawls
rule-point-crawls =
    Der Tag läuft ab wie auf { -hexfeldern }. { CAPITAL(-die-gruppe) } ist ein Stück weit auf einer { -link } und ein
    Stück weit neben ihr, und zu beiden Seiten liegt das { -terrain } der { -link }.
rule-speed-title = Geschwindigkeit
rule-speed =
    Multipliziere die Tagesleistung mit der Geschwindigkeit des angesteuerten { -terrain }s, auf einer { -road }
    stattdessen mit { $road_speed }, und dann mit der des { -weather }s.
rule-paces-title = Reisetempo
rule-paces =
    Ein Tempo multipliziert jede Geschwindigkeit, auch auf einer { -road }, und kann die Navigation erschweren oder
    erleichtern.
rule-trails-title = Auf einem { -path }
rule-trails =
    Ein { -path } ersetzt die Geschwindigkeit des { -terrain }s durch { $trail_speed }. Er ist keine { -road }: Der
    Navigator würfelt wie üblich, Irrwege sind möglich, und { -eine-verirrte-gruppe } findet sich durch ihn nicht
    wieder zurecht.
rule-rivers-title = Flüsse
rule-rivers =
    Für ein Tempo, das ihm folgen kann, zählt ein Fluss in jeder Regel als { -road }. Wo es beides gibt, nimmt
    { -die-gruppe } den schnelleren Weg.
rule-no-way-title = Kein Durchkommen
rule-no-way =
    Wo die Geschwindigkeit 0 ist, kommt { -die-gruppe } nur auf einer { -road } hinein, oder mit Geschwindigkeit 1
    und ohne Navigation zu einem { -ihr }er Etappenziele. Würde das { -weather } die Geschwindigkeit auf 0 senken,
    hält { -sie } für heute an.
rule-same-hour-title = In derselben Stunde
rule-same-hour =
    Die Zeit wird nie gerundet. In derselben Stunde kommt zuerst ein Schritt, dann eine Gefahr, dann ein Irrweg, dann
    eine Begegnung.
rule-plan-title = Der Plan
rule-plan =
    { CAPITAL(-die-gruppe) } plant über { -ihr }e Etappenziele den Weg, der bei Schönwetter am schnellsten ist. Ein
    angebrochener Tag zählt als geplanter Tag.{ $on_hexes ->
        [no] { "" }
       *[yes]
            { " " }Bei Gleichstand nimmt { -sie } den Schritt, der dem Ziel am nächsten liegt, und dann den ersten im
            Uhrzeigersinn ab Norden.
    }
rule-arrival-title = Ankunft
rule-arrival = Steht kein Etappenziel mehr aus, endet die Reise am Ziel, auch wenn es zufällig erreicht wird.
rule-arrival-long = Dort endet auch ihr Protokoll.
rule-giving-up-title = Aufgeben
rule-giving-up =
    Eine Reise wird nach dem { $give_up_factor }-Fachen der geplanten Tage und { $give_up_extra } weiteren
    aufgegeben.
rule-stopped-title = Anhalten
rule-stopped = Ist { -die-gruppe } angekommen oder hat für heute angehalten, rastet { -sie }, solange { -sie } bleibt.
rule-stopped-long = In derselben Stunde kommt der Schritt zuerst, also ist { -sie } vor der Gefahr dieser Stunde angekommen.
rule-safe-title = Sichere Orte
rule-safe = Eine Rast an einem sicheren Ort bleibt ohne Begegnung und Gefahr.
rule-safe-long =
    Durchreisen ist kein Anhalten. Auf die eigene Tabelle des Orts wird bei Ankunft trotzdem gewürfelt, und was sie
    ergibt, trifft man draußen.
rule-secret-place-title = Geheime Orte
rule-secret-place =
    { $on_hexes ->
        [yes]
            { CAPITAL(-die-gruppe) } findet einen geheimen Ort, wenn { -sie } in seinem { -hex } danach sucht oder
            die Spielleitung es will.
       *[no]
            { CAPITAL(-die-gruppe) } findet einen geheimen Ort, wenn { -sie } dort danach sucht oder die Spielleitung
            es will.
    }
rule-secret-place-long = Ein geheimer Ort, der { -food } bietet oder sicher ist, wird auch ohne Suche gefunden.
rule-resting-title = Rasten
rule-resting =
    Bei einer Rast gibt es keinen Irrweg und von den Gefahren nur Katastrophen. Begegnungen finden { -in-camp } statt.
    { CAPITAL(-die-gruppe) } darf { -forage }.
    .ship =
        Bei einer Rast gibt es keinen Irrweg und von den Gefahren nur Katastrophen. Bei Begegnungen ist das { -party }
        { -in-camp }. Die Besatzung darf { -forage }.
    .starship =
        Bei einer Rast gibt es keinen Irrweg und von den Gefahren nur Katastrophen. Bei Begegnungen ist das { -party }
        { -in-camp }. Die Besatzung darf { -forage }.
rule-resting-long = Der Navigator legt an diesem Tag keine Probe ab.
rule-pressing-on-title = Weiterreisen
rule-pressing-on =
    Reist { -die-gruppe } nach { -dusk } weiter, gelten Geschwindigkeit und ein etwaiger Irrweg weiter, und Begegnungen
    finden unterwegs statt. Für Erschöpfung gilt euer Regelwerk.
rule-odd-dice-title = Ein Würfel fehlt
rule-odd-dice = Um eine Stunde auszuwürfeln, nimm deinen nächstgrößeren Würfel und wiederhole zu hohe Würfe.

## Irrwege

rule-no-wrong-turn-title = Doch kein Irrweg
rule-no-wrong-turn =
    Ein Irrweg entfällt bei einer gewürfelten { $travel_hours }, oder wenn { -die-gruppe } bis dahin angehalten hat, einer
    { -road } folgt oder ein { -terrain } ansteuert, in dem sich niemand verirrt.
rule-no-wrong-turn-long = Es zählt der laufende Schritt, nicht sein Ausgangspunkt. Ein Tag hat höchstens einen Irrweg.
rule-right-and-left-title = Rechts und links
rule-right-and-left = Beides richtet sich nach dem Schritt, den { -die-gruppe } zu dieser Stunde macht.
rule-veering-title = Drift
rule-veering =
    In der Quelle beträgt die Drift 45°, ein { -hex } kennt aber nur 60°. Darum führen drei von vier Schritten um
    eine Kante zur Seite, und der zweite führt geradeaus.
rule-circling-title = Kreis
rule-circling =
    Ein Kreis beginnt um zwei Kanten gedreht. Er dreht um eine weitere nach so vielen { -hexfeldern }, wie das
    übliche Tempo in einer Stunde schafft, bei großen nach jedem.
rule-half-steps-title = Begonnene Schritte
rule-half-steps =
    Bei Drift oder Sackgasse behält { -die-gruppe } den geschafften Teil eines Schritts, bei Kreis oder Umkehr nicht.
rule-barred-title = Versperrt
rule-barred =
    Führt der nächste Schritt über den Rand der { -map } oder in ein unpassierbares { -terrain }, hält
    { -die-gruppe } sofort für heute an.
    Das gilt verirrt wie unverirrt, und { -sie } findet sich dadurch nicht zurecht.
turn-happens =
    { $turn ->
        [veer-right] { CAPITAL(-die-gruppe) } driftet nach rechts ab.
        [circle-right] { CAPITAL(-die-gruppe) } irrt rechtsherum im Kreis.
        [backward] { CAPITAL(-die-gruppe) } kehrt um.
        [circle-left] { CAPITAL(-die-gruppe) } irrt linksherum im Kreis.
        [veer-left] { CAPITAL(-die-gruppe) } driftet nach links ab.
       *[forward] { CAPITAL(-die-gruppe) } gerät in eine Sackgasse.
    }
turn-leads-on-hexes =
    { $turn ->
        [veer-right]
            Von der alten Richtung aus geht es nach vorn rechts, vorn, vorn rechts, vorn rechts, und dann wieder so.
        [circle-right]
            Von der alten Richtung aus geht es nach hinten rechts, hinten, hinten links, vorn links und weiter im
            Kreis, je { turn-leg } weit.
        [backward] Es geht den Weg zurück und dann geradeaus weiter.
        [circle-left]
            Von der alten Richtung aus geht es nach hinten links, hinten, hinten rechts, vorn rechts und weiter im
            Kreis, je { turn-leg } weit.
        [veer-left] Von der alten Richtung aus geht es nach vorn links, vorn, vorn links, vorn links, und dann wieder so.
       *[forward] { turn-no-further }
    }
turn-leg =
    { $leg ->
        [one] { $leg } { -hex }
       *[other] { $leg } { -hexes }
    }
turn-leads-on-links =
    { $turn ->
        [veer-right] Die Drift nach rechts hält bis { -dusk } an, und von jeder Stunde zählen nur { $gain } für die Ankunft.
        [circle-right] { turn-circle-on-links }
        [backward] Es geht den Weg zurück, und jede Stunde macht eine Stunde der { -link } zunichte.
        [circle-left] { turn-circle-on-links }
        [veer-left] Die Drift nach links hält bis { -dusk } an, und von jeder Stunde zählen nur { $gain } für die Ankunft.
       *[forward] { turn-no-further }
    }
turn-circle-on-links = Im Kreis kommt { -sie } nicht voran und kreuzt nach etwa 3 Stunden erstmals die eigene { -trail }.
turn-no-further = Heute geht es nicht mehr weiter.

## Verirrt sein

rule-lost-title = Verirrt
rule-lost =
    { CAPITAL(-die-gruppe) } gilt als verirrt, sobald ein Irrweg { -sie } vom Weg abgebracht hat. { rule-lost-belief }
rule-lost-belief =
    { CAPITAL(-die-besatzung) } glaubt sich noch auf der Route und folgt deren Verlauf vom falschen Ort aus.
rule-believed-title = Der vermeintliche Standort
rule-believed = Wer sich verirrt hat, glaubt bei jedem Schritt, im nächsten { -hex } des Plans anzukommen.
rule-found-title = Sich zurechtfinden
rule-found = { rule-found-lead } { rule-found-dawn } { rule-found-landmark } { rule-found-trail } { rule-found-not-there }
rule-found-lead = { CAPITAL(-eine-verirrte-gruppe) } findet sich in jedem dieser Fälle zurecht.
rule-found-dawn = Der Navigator besteht die Probe bei { -dawn }.
rule-found-landmark = { CAPITAL(-die-gruppe) } erreicht eine { -road } oder einen bekannten Ort.
rule-found-trail = { CAPITAL(-die-gruppe) } kreuzt die eigene { -trail }, und der Navigator besteht eine zweite Probe.
rule-found-not-there = { CAPITAL(-die-gruppe) } müsste angekommen sein, ist es aber nicht. Dann hält { -sie } für heute an.
rule-hint-title = Die eigene { -trail }
rule-hint = { rule-own-trail } Lies vor: „{ -hint }“
rule-own-trail =
    Führen Kreis oder Umkehr { -die-gruppe } zum ersten Mal am Tag auf die eigene { -trail }, erhält der Navigator
    eine zweite Probe.
rule-new-plan-title = Ein neuer Plan
rule-new-plan =
    Findet sich { -die-besatzung } zurecht, plant sie vom wahren Standort aus neu und lässt jedes Etappenziel aus, das
    sie hinter sich glaubt.
rule-still-lost-title = Weiter verirrt
rule-still-lost =
    Scheitert { -eine-verirrte-gruppe } bei { -dawn }, bleibt { -sie } verirrt und folgt bis zum neuen Irrweg dem
    alten Plan vom falschen Ort aus.

## Begegnungen, Gefahren und Proviant

rule-link-checks-title = Ein Wurf je { -link }
rule-link-checks = Wo sich Begegnungen nach der Entfernung richten, hat jede { -link } einen Wurf, in der Wegmitte.
rule-place-title = Orte
rule-place = Erreicht { -die-gruppe } einen Ort mit eigener Tabelle, würfle auch dafür einmal auf eine Begegnung.
rule-place-long = Das gilt auch am Ziel, und höchstens einmal am Tag.
rule-zone-title = Zonen
rule-zone = In einer Zone gelten ihre eigenen Chancen und Tabellen. Wo sie keine hat, gelten die des { -terrain }s.
rule-zone-long =
    { $on_hexes ->
        [yes]
            { CAPITAL(-die-gruppe) } ist in einer Zone, wenn { -ihr } { -hex } dazugehört, selbst wenn die Zone einer
            { -road } folgt und { -die-gruppe } nicht.
       *[no] { CAPITAL(-die-gruppe) } ist in einer Zone, wenn { -ihr }e { -link } dazugehört.
    }
    Wo sich Zonen überlappen, zählt nur eine: die, die
    { $trails ->
        [yes] einer { -road }, einem { -path }
       *[no] einer { -road }
    }
    oder einem Fluss folgt, sonst die kleinere.
rule-no-time-title = Begegnungen kosten keine Zeit
rule-no-time =
    { $on_hexes ->
        [yes]
            Eine Begegnung kostet keine Reisezeit, und wer flieht, verfolgt oder sich aufteilt, bleibt im selben
            { -hex }.
       *[no] Eine Begegnung kostet keine Reisezeit, und Flucht oder Verfolgung ändert den Standort nicht.
    }
rule-no-time-long = Was die Spieler auch daraus machen, der Rest des Tages bleibt gültig.
rule-wrong-weather-title = Eine Gefahr beim falschen { -weather }
rule-wrong-weather =
    Eine Gefahr, die zu anderem { -weather } gehört, tritt nicht ein und wird nicht ersetzt. Im Almanach wird sie
    trotzdem abgehakt.
rule-every-cost-title = Alle Folgen zählen
rule-every-cost =
    Eine Gefahr bewirkt alles, was sie nennt; eine Verzögerung endet aber bei { -dusk }. Nennt sie nichts,
    entscheidet die Spielleitung.
rule-forced-title = Irrweg durch eine Gefahr
rule-forced =
    Eine Gefahr kann einen Irrweg erzwingen, auch auf einer { -road }, aber ein Tag hat nur einen. Eine Katastrophe,
    die aufhalten oder vom Weg abbringen kann, bringt vom Weg ab, wenn jetzt ein Irrweg fällig ist, und hält sonst
    auf.
rule-forced-long = Ist kein Irrweg fällig, hat die Gefahr ihren eigenen W6.
rule-foraging-title = { -foraging }
rule-foraging =
    { CAPITAL(-die-gruppe) } darf einmal am Tag { -forage }, wenn { -sie } vor { -dusk } { $foraging_hours } Stunden
    erübrigt.
rule-hungry-title = Kein { -food }
rule-hungry =
    Beginnt { -die-gruppe } den Tag ohne { -food }, muss { -sie } { $foraging_hours } Stunden { -forage }; gibt es
    nichts zu finden, reist { -sie } trotzdem weiter.
rule-restocking-title = Auffüllen
rule-restocking =
    Erreicht { -die-gruppe } einen Ort mit { -food } oder beginnt dort den Tag, hat { -sie } wieder so viel wie beim
    Aufbruch.

## Proben

rule-passing-title = Bestehen
rule-passing = Eine Probe gelingt, wenn W20 plus Bonus den SG erreicht. Eine natürliche 1 oder 20 ist nichts Besonderes.
rule-chances-title = Chancen
rule-chances = Eine Chance wie 2 von 6 tritt ein, wenn ein W6 höchstens die erste Zahl zeigt.
rule-any-die-title = Ein Wurf für jeden Würfel
rule-any-die = Eine vorab gewürfelte Probe lässt sich auf jedem Würfel ablesen, also genügt ein Wurf für jedes { -terrain }.
rule-harder-title = Erschwerte Proben
rule-harder =
    { $brackets ->
        [no]
            Addiere die Punkte, um die { -terrain } und { -weather } die Navigation erschweren.
            { $system ->
                [osr] Je { $points_per_pip } Punkte steigt die Chance auf einen Fehlschlag um 1.
               *[d20] Um so viel steigt ihr SG.
            }
       *[yes]
            Addiere die Punkte, um die { -terrain }, { -weather } und Begegnung eine Probe erschweren.
            { $system ->
                [osr]
                    Zähle sie zu einem Stärkewurf hinzu. Beim W6 steigt die Chance auf einen Fehlschlag je
                    { $points_per_pip } Punkte um 1.
               *[d20] Um so viel steigt ihr SG, egal welche Seite würfelt.
            }
    }
rule-harder-long =
    Bei einer Chance auf dem W6 werden die Punkte auf das nächste Vielfache von { $points_per_pip } gerundet und
    heben sie höchstens auf { $most_pips } von 6. Wo sich nie jemand verirrt, bewirken sie nichts.
rule-navigator-title = Der Bonus des Navigators
rule-navigator =
    { $system ->
        [osr] Der Bonus wird von den Punkten abgezogen, die die Navigation erschweren.
       *[d20]
            Der Bonus zählt überall. Wo Verirren eine Chance auf dem W6 ist, würfelt ein Navigator mit Bonus gegen
            den SG, der ihr bei +0 am nächsten kommt.
    }
    Wo Verirren sicher oder unmöglich ist, ändert der Bonus nichts.
rule-dc-on-d6-title = Navigation mit dem W6
rule-dc-on-d6 =
    Aus einem Zielwert für den W20 wird so eine Chance auf dem W6, sich zu verirren: Ziehe 1 ab, multipliziere mit 6,
    teile durch 20 und runde kaufmännisch, höchstens auf { $most_pips }.

## Einander sehen

rule-start-title = Wo es beginnt
rule-start =
    Beginne auf der fernsten Stufe, bis zu der man in diesem { -terrain } und { -weather } sieht.
    { rule-night-sight } Würfle aus, was die anderen wollen.
rule-night-sight = { CAPITAL(-by-night) } reicht die Sicht höchstens bis Stufe { $night_sight }.
rule-spot-title = Wer sieht wen?
rule-spot =
    { $system ->
        [osr]
            Würfle für jede Seite, die die andere noch nicht gesehen hat. Die Chance, sie zu übersehen, ist
            { odds-by-bracket }.
       *[d20] { rule-spot-dc } Nach einem Fehlschlag ist die Chance, sie zu übersehen, { odds-by-bracket }.
    }
rule-spot-long = Diese Chancen gelten für beide Seiten gleich.
rule-spot-dc =
    Wer die andere Seite noch nicht sieht, würfelt Wahrnehmung: SG { $perception_dc } auf der ersten Stufe,
    SG { $retry_dc } auf jeder näheren.
odds-by-bracket = { $horizon_odds } (Horizont), { $distant_odds } (Fern) und { $closing_odds } (Nah)
rule-kind-title = Freund oder Feind?
rule-kind =
    Sieht { -die-gruppe } die anderen auf Stufe Fern oder näher, bestimmt der { -lookout }, wer sie sind.
    { rule-kind-check }
rule-kind-check =
    { $system ->
        [osr] Die Chance, dass der { -lookout } sich irrt, ist { $distant_odds }.
       *[d20] { rule-lookout-dc } Misslingt sie, ist die Chance auf einen Irrtum { $distant_odds }.
    }
rule-lookout-dc = Die Probe ist Wahrnehmung, SG { $perception_dc }.
rule-seeming-title = Trügt der Schein?
rule-seeming = Auf Stufe Nah beurteilt der { -lookout } auch ihr Verhalten. { rule-seeming-check }
rule-seeming-check =
    { $system ->
        [osr] Die Chance, dass der { -lookout } sich irrt, ist { $closing_odds }.
       *[d20] { rule-lookout-dc } Misslingt sie, ist die Chance auf einen Irrtum { $closing_odds }.
    }
rule-second-look-title = Ein zweiter Blick
rule-second-look =
    { $system ->
        [osr] Der { -lookout } unterscheidet Freund und Feind nur einmal und versucht es auf Stufe Nah nicht erneut.
       *[d20]
            Misslang „Freund oder Feind?“ auf Stufe Fern, würfelt der { -lookout } auf Stufe Nah erneut,
            SG { $retry_dc }. Bei Erfolg liegt er richtig; ein Fehlschlag ändert nichts.
    }
rule-again-title = Wieder dieselbe Stufe
rule-again = Die Rückkehr auf eine Stufe bringt niemandem einen neuen Blick.
rule-again-long = Wer die andere Seite gesehen hat, verliert sie nicht mehr aus den Augen.
rule-at-once-title = Beginn in Reichweite
rule-at-once = Niemand würfelt, und niemand ist überrascht.
rule-surprise-title = Überraschung
rule-surprise = Wer in Reichweite kommt, ohne die andere Seite gesehen zu haben, ist überrascht.
rule-never-notices-title = Was nie etwas bemerkt
rule-never-notices = Was grundsätzlich nichts bemerkt, behält seine eigene Haltung und ist nie überrascht.
bracket-signs =
    { $bracket ->
        [horizon] Der { -lookout } achtet auf Umrisse: Leute oder Tiere.
        [distant] Der { -lookout } achtet auf Farben und Waffen.
        [closing] Der { -lookout } achtet auf Auftreten und Verhalten.
       *[within-range] Sie sind in Bogenschussweite.
    }
    .ship =
        { $bracket ->
            [horizon] Der { -lookout } achtet auf Segel.
            [distant] Der { -lookout } achtet auf die Flagge.
            [closing] Der { -lookout } achtet auf Mannschaft und bereite Waffen.
           *[within-range] Sie sind in Kanonenschussweite.
        }
    .starship =
        { $bracket ->
            [horizon] Der { -lookout } achtet auf Sensorkontakte.
            [distant] Der { -lookout } achtet auf ihr Signal.
            [closing] Der { -lookout } achtet auf den Nahscan.
           *[within-range] Sie sind in Waffenreichweite.
        }
bracket-length =
    { $bracket ->
        [horizon] etwa 4 km oder 2½ Meilen
        [distant] 1 km oder mehr
        [closing] knapp außer Schussweite
       *[within-range] in Schussweite
    }
    .starship =
        { $bracket ->
            [horizon] Sensorgrenze
            [distant] Funkreichweite
            [closing] Scannerreichweite
           *[within-range] in Schussweite
        }
bracket-question =
    { $bracket ->
        [horizon] { rule-spot-title }
        [distant] { rule-kind-title }
        [closing] { rule-seeming-title }
       *[within-range] Die Wahrheit zeigt sich.
    }

## Annähern und Entkommen

rule-stances-title = Haltungen
rule-stances =
    Auf jeder Stufe wählt jede Seite Annähern, Abwarten oder Zurückziehen, und der Abstand schrumpft oder wächst um
    eine Stufe. { rule-not-seeing }
rule-stances-long = Die Haltungen wirken am Horizont wie auf jeder anderen Stufe.
rule-not-seeing =
    Wer die andere Seite nicht sieht, nähert sich. Ist { -die-gruppe } { -in-camp }, wartet { -sie } stattdessen ab.
stance-of-party =
    { $stance ->
        [approach] { -party } nähert sich
        [halt] { -party } wartet ab
       *[disengage] { -party } zieht sich zurück
    }
stance-of-others =
    { $stance ->
        [approach] Andere nähern sich
        [halt] Andere warten ab
       *[disengage] Andere ziehen sich zurück
    }
rule-wants-title = Was die anderen wollen
rule-wants =
    Was die anderen wollen, wird einmal ausgewürfelt. Daraus kann eine neue Haltung folgen, wenn sie erstmals eine
    nähere Stufe erreichen.
rule-wants-long = Sie handeln danach, sobald sie { -die-gruppe } sehen.
rule-movement-title = Flucht oder Verfolgung
rule-movement =
    Nähert sich eine Seite und die andere zieht sich zurück, würfelt nur { -die-gruppe }. { rule-movement-check }
    { rule-movement-result }
rule-movement-long =
    { $system ->
        [osr]
            { $on_foot ->
                [no] Das erste Mitglied würfelt für das Schiff. Erschwernisse werden zum Wurf addiert.
               *[yes] Erschwernisse werden zum Wurf addiert.
            }
       *[d20] Der Abstand ändert sich so oder so um eine Stufe.
    }
rule-movement-check = Jedes Mitglied würfelt { usual-movement-roll } und hält bei Erfolg mit.
    .ship = Wer am Steuer ist, würfelt { usual-movement-roll }.
    .starship = Wer am Steuer ist, würfelt { usual-movement-roll }.
usual-movement-roll =
    { $system ->
        [osr] mit W20 höchstens den Stärkewert
       *[d20] { -skill } gegen SG { $movement_dc }
    }
# Dasselbe mit Erschwernis: $dc im W20-Spiel, $added zum Wurf im OSR-Spiel.
movement-roll =
    { $system ->
        [osr] W20{ $added } ≤ Stärke
       *[d20] { -skill }, SG { $dc }
    }
rule-movement-result =
    { $on_foot ->
        [no] Bei Erfolg ändert sich der Abstand zugunsten { -der-gruppe-genitiv }, sonst zugunsten der anderen.
       *[yes]
            { $half_is_enough ->
                [yes]
                    Hält mindestens die Hälfte mit, ändert sich der Abstand zugunsten der Gruppe; hält niemand mit,
                    zugunsten der anderen.
               *[no] Halten alle mit, ändert sich der Abstand zugunsten der Gruppe; hält niemand mit, zugunsten der anderen.
            }
    }
rule-gain-a-distance = Wer besteht, gewinnt eine Distanzstufe, wer scheitert, verliert eine.
rule-split-title = Wenn einige zurückfallen
rule-split =
    { $half_is_enough ->
        [yes] Halten einige mit, aber weniger als die Hälfte, wählen die Spieler.
       *[no] Halten nur einige mit, wählen die Spieler.
    }
    Bleibt die Gruppe zusammen, ändert sich der Abstand zugunsten der anderen. Teilt sie sich auf, würfeln die
    Schnelleren einzeln weiter.
rule-split-long =
    Wer zurückfällt, verliert Boden, also kann die Begegnung für jeden anders enden. Eine Probe, bevor die Gruppe die
    anderen sieht, wird gemeinsam abgelegt.
rule-boxes-title = Keine Kästchen mehr
rule-boxes = Gehen einer Karte die Kästchen für Flucht oder Verfolgung aus, beginne wieder beim ersten.
rule-chase-title = Flucht aus dem Kampf
rule-chase = Flieht jemand aus einem Kampf, beginne auf Stufe { $chase_start }. Beide Seiten sehen sich.
rule-chase-long = Also würfelt niemand, um zu sehen oder zu beurteilen.
rule-end-title = Das Ende
rule-end =
    Die Begegnung endet in Reichweite: Die Wahrheit zeigt sich, und wer die andere Seite nicht gesehen hat, ist
    überrascht. Sie endet auch außer Sicht oder im Patt, wenn beide abwarten.
rule-end-long =
    Wo die Sicht bei Nah endet, genügt eine Stufe mehr Abstand. Für ein Patt müssen beide Seiten beim Abwarten
    bleiben.

## Die Überschriften der Auslegungen

rulings-checks = Proben
rulings-seeing = Einander sehen
rulings-closing = Annähern und Entkommen
rulings-moving = Bewegung
rulings-wrong-turns = Irrwege
rulings-lost = Verirrt sein
rulings-trouble = Begegnungen, Gefahren und { -food }
