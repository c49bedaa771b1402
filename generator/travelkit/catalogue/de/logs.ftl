### Die Reiseprotokolle und die Folgen einer Gefahr. <strong> markiert, was die Spielleitung nicht übersehen darf.

## Wo die Gruppe ist. Ein Satz mit einer Position kann { where } oder { spot } schreiben.

spot =
    { $spot ->
        [place-in-hex] <b>{ $place }</b> ({ $hex })
        [hex] <b>{ $hex }</b> ({ $terrain })
       *[place] <b>{ $place }</b>
    }
where =
    { $off ->
        [right] { on-the-way }, aber { $aside } rechts des Wegs
        [left] { on-the-way }, aber { $aside } links des Wegs
        [astray] { on-the-way }, aber abseits der { -link }
       *[no] { on-the-way }
    }
on-the-way =
    { $spot ->
        [hex] in { spot }
        [before-start] <b>{ $distance }</b> hinter den Start zurückgefallen
        [before] <b>{ $distance }</b> hinter den Ort { $origin } zurückgefallen
        [past-goal] <b>{ $distance }</b> jenseits des Ziels
        [past] <b>{ $distance }</b> jenseits des Orts { $goal }
        [in-terrain] im { -terrain } { $terrain }
        [on-link] zwischen den Orten { $origin } und { $goal }
        [level] auf Höhe des Orts { $goal }
        [between] <b>{ $distance }</b> weit auf dem Weg vom Ort { $origin } Richtung { $goal }
        [into] <b>{ $distance }</b> tief im { -terrain } { $terrain }
        [edge] am Rand des { -terrain }s { $terrain }
       *[place] am Ort { spot }
    }

## Die Ereignisse eines Tages

log-starts =
    { $lost ->
        [yes] Zu Beginn des Tages ist { -die-gruppe } { where } und noch immer <strong>verirrt</strong>.
       *[no] Zu Beginn des Tages ist { -die-gruppe } { where }.
    }
log-reaches = { CAPITAL(-die-gruppe) } erreicht { spot }.
log-is-now = { CAPITAL(-die-gruppe) } ist jetzt { where }.
log-enters =
    { $way ->
        [road] Auf der { -road } erreicht { -die-gruppe } { spot }.
        [trail] Auf dem { -path } erreicht { -die-gruppe } { spot }.
        [river] Auf dem Fluss erreicht { -die-gruppe } { spot }.
       *[off-road] { CAPITAL(-die-gruppe) } erreicht { spot }.
    }
log-has-come =
    { $way ->
        [road] { CAPITAL(-die-gruppe) } ist der { -road } durch das { -terrain } { $terrain } gefolgt und jetzt { where }.
        [river] { CAPITAL(-die-gruppe) } ist dem Fluss durch das { -terrain } { $terrain } gefolgt und jetzt { where }.
       *[off-road] { CAPITAL(-die-gruppe) } ist durch das { -terrain } { $terrain } gekommen und jetzt { where }.
    }
log-by-way-of = Der Weg führt über { $hexes }.
log-believes = { CAPITAL(-die-besatzung) } glaubt, sie sei { where }.
log-arrives = { CAPITAL(-die-gruppe) } ist <strong>am Ziel</strong>: { spot }.
log-arrives-at-the-end = { CAPITAL(-die-gruppe) } ist <strong>am Ziel</strong> der Reise.
log-barred =
    { $barrier ->
        [weather] { CAPITAL(-die-gruppe) } <strong>hält für heute an</strong>, weil das { -weather } es erzwingt.
        [edge] { CAPITAL(-die-gruppe) } <strong>hält für heute an</strong>, am Rand der { -map }.
       *[impassable] { CAPITAL(-die-gruppe) } <strong>hält für heute an</strong>, denn der Weg ist versperrt: { $ahead }.
    }
log-camps = { CAPITAL(-die-gruppe) } { -makes-camp }. { CAPITAL(-sie) } ist { where }.
log-lost = { CAPITAL(-die-besatzung) } hat sich <strong>verirrt</strong>.
log-lost-in-luck =
    { CAPITAL(-die-besatzung) } hat sich <strong>verirrt</strong>, ist aber zufällig dort, wo sie zu sein glaubt.
log-safe = Der Ort { $place } ist <b>sicher</b>, also begegnet { -der-gruppe } nichts, solange { -sie } dort bleibt.
log-food-left =
    { $days ->
        [0] { CAPITAL(-die-gruppe) } hat <b>keinen { -food }</b> mehr.
       *[other] { CAPITAL(-die-gruppe) } hat noch <b>{ days } { -food }</b>.
    }
log-restocks = { CAPITAL(-die-gruppe) } füllt am Ort { $place } auf und hat jetzt { days } { -food }.
log-goes-without =
    { CAPITAL(-die-gruppe) } hat <strong>keinen { -food }</strong>. Hier ist nichts zu holen, also muss es ohne
    gehen.
log-foraging =
    { $days ->
        [0] { CAPITAL(-die-gruppe) } verbringt { $foraging_hours } Stunden mit { -foraging }, ohne Erfolg.
       *[other]
            { CAPITAL(-die-gruppe) } verbringt { $foraging_hours } Stunden mit { -foraging } und gewinnt { days }
            { -food }.
    }
log-forages =
    { CAPITAL(-die-gruppe) } hat <strong>keinen { -food }</strong>.
    { $days ->
        [0] { CAPITAL(-sie) } verbringt { $foraging_hours } Stunden mit { -foraging }, ohne Erfolg.
       *[other] { CAPITAL(-sie) } verbringt { $foraging_hours } Stunden mit { -foraging } und gewinnt { days } { -food }.
    }
# $name endet mit einem eigenen Punkt.
log-hazard = Eine <strong>Gefahr</strong> tritt ein: <b>{ $name }</b>
log-event =
    { $when ->
        [place] Am Ort { $place } gibt es ein <strong>Ereignis</strong>: <b>{ $name }</b>
        [night] { CAPITAL(-by-night) } gibt es ein <strong>Ereignis</strong>: <b>{ $name }</b>
       *[day] Es gibt ein <strong>Ereignis</strong>: <b>{ $name }</b>
    }
log-encounter =
    { $when ->
        [place] Am Ort { $place } gibt es eine <strong>Begegnung</strong>: <b>{ $name }</b>
        [night] { CAPITAL(-by-night) } gibt es eine <strong>Begegnung</strong>: <b>{ $name }</b>
        [camp] Während der Rast gibt es eine <strong>Begegnung</strong>: <b>{ $name }</b>
       *[day] Es gibt eine <strong>Begegnung</strong>: <b>{ $name }</b>
    }
log-in-zone =
    { $along ->
        [yes] Das geschieht entlang der Zone { $zone }.
       *[no] Das geschieht in der Zone { $zone }.
    }
log-see-card = Siehe <a:card>Karte { $number }</a>.

## Navigation

log-navigation =
    { $passed ->
        [yes] Der Navigator <b>besteht</b> die Probe für das { -terrain } { $terrain }.
       *[no] Der Navigator <b>scheitert</b> an der Probe für das { -terrain } { $terrain }.
    }
log-nobody-stays-lost = Im { -terrain } { $terrain } bleibt niemand verirrt.
log-own-trail = { CAPITAL(-die-gruppe) } kreuzt die eigene { -trail }. <say>„{ -hint }“</say>
log-second-check =
    { $passed ->
        [yes] Der Navigator <b>besteht</b> eine zweite Probe.
       *[no] Der Navigator <b>scheitert</b> an einer zweiten Probe.
    }
log-found =
    { $how ->
        [road] { CAPITAL(-die-gruppe) } stößt auf die { -road } und <strong>findet sich zurecht</strong>.
        [river] { CAPITAL(-die-gruppe) } stößt auf den Fluss und <strong>findet sich zurecht</strong>.
        [place] { CAPITAL(-die-besatzung) } kennt diesen Ort und <strong>findet sich zurecht</strong>.
        [trail] { CAPITAL(-die-besatzung) } erkennt den Fehler und <strong>findet sich zurecht</strong>.
        [not-there]
            { CAPITAL(-die-gruppe) } müsste inzwischen angekommen sein, ist es aber nicht. { CAPITAL(-sie) } hält für
            heute an und <strong>findet sich zurecht</strong>.
       *[dawn] { CAPITAL(-die-besatzung) } bestimmt den eigenen Standort und <strong>findet sich zurecht</strong>.
    }
log-wrong-turn = <strong>Irrweg. { turn-happens }</strong>
log-meant-to-go = { CAPITAL(-sie) } wollte nach { $heading }.
log-no-wrong-turn =
    Die misslungene Probe bringt keinen Irrweg, denn
    { $why ->
        [arrived] { -die-gruppe } ist schon angekommen.
        [stopped] { -die-gruppe } hat für heute angehalten.
        [road] { -die-gruppe } folgt der { -road }.
        [river] { -die-gruppe } folgt dem Fluss.
        [nobody-gets-lost] { -die-gruppe } steuert das { -terrain } { $terrain } an, wo sich niemand verirrt.
       *[dusk] die Reise ist für heute vorbei.
    }
log-no-wrong-turn-at-a-stop =
    Die misslungene Probe bringt keinen Irrweg, denn { -die-gruppe } macht den letzten Schritt Richtung { spot } und
    kann das Ziel nicht verfehlen.

## Was eine Gefahr kostet

hazard-kind = ({ $kind })
hazard-harm = <b>Schaden:</b> { $text }
hazard-gear = <b>Ausrüstung:</b> { $text }
hazard-setback = <b>Rückschlag:</b> { $text }
hazard-costs-food = Das kostet { days } { -food }.
hazard-costs-all-food = Das kostet { days } { -food }, und mehr war nicht da.
hazard-no-food-to-spoil = { CAPITAL(-die-gruppe) } hat keinen { -food } mehr, der verderben könnte.
hazard-forces-turn = Das erzwingt einen Irrweg.
hazard-stops = { CAPITAL(-die-gruppe) } muss { hours } anhalten.
hazard-stops-till-dusk = { CAPITAL(-die-gruppe) } muss für den Rest des Tages anhalten.
hazard-after-travel = Das kostet keine Zeit, denn die Reise ist für heute vorbei.
hazard-no-time = Das kostet keine Zeit.
hazard-goes-round =
    Das Ausweichen erzwingt einen Irrweg. Die Spieler könnten stattdessen anhalten und { hours } { -shelter }.
hazard-could-go-round = Die Spieler könnten stattdessen ausweichen, was diesen Irrweg erzwingt: { turn-happens }
hazard-may-be-the-reason =
    <alert>Bringt jetzt auch die Tagestabelle einen Irrweg,</alert> gilt nur dieser, und die Gefahr ist sein Grund.
    Lies dann hier nicht weiter.
hazard-may-be-the-reason-at =
    <alert>Ist es { $time } und bringt die Tagestabelle einen Irrweg,</alert> gilt nur dieser, und die Gefahr ist sein
    Grund. Lies dann hier nicht weiter.
hazard-otherwise = <alert>Wenn nicht,</alert> lies weiter.
hazard-delays = { CAPITAL(-die-gruppe) } <b>hält { hours } an</b>.
hazard-stops-or-turns = Entweder <b>hält { -die-gruppe } { hours } an</b>, oder die Spieler weichen aus. Alle anderen Folgen gelten so oder so.
hazard-if-going-round = Das Ausweichen bringt diesen Irrweg.
hazard-turns-anywhere = Die Gefahr erzwingt einen Irrweg, auch auf einer { -road }.

## Überschrift und letzte Zeile eines Tages

log-day = Tag { $number }
log-event-at = <b>{ $time }:</b>
log-watch = Wache { $number }
log-card = Karte { $number }
log-card-time =
    { $night ->
        [yes] Tag { $number }, { -by-night } um { $time }
       *[no] Tag { $number } um { $time }
    }
weather-in-terrain = <b>Im { -terrain } { $terrain }:</b> <say>{ $text }</say>
moon-is =
    { $phase ->
        [new] { $moon }: Neumond.
       *[full] { $moon }: Vollmond.
    }
almanac-day =
    { $named ->
        [date] { $date } (Tag { $number })
        [season] { $season }, Tag { $number }
       *[number] Tag { $number }
    }
log-food-at-dusk = Bei { -dusk } hat { -die-gruppe } noch { days } { -food }.
log-not-in-almanac =
    Der heutige Tag steht nicht im Almanach: <b>{ almanac-day }</b>.
    { $named ->
        [season] Für jeden anderen Weg drucke „Die nächsten Tage“ ab diesem Tag und dieser Jahreszeit.
       *[other] Für jeden anderen Weg drucke „Die nächsten Tage“ ab diesem Tag.
    }
log-almanac-today =
    { $arrived ->
        [yes] Von hier geht es im Almanach weiter. Heute ist dort: <a:day><b>{ almanac-day }</b></a>.
       *[no] Verlassen die Spieler die Route, nimm den Almanach. Heute ist dort: <a:day><b>{ almanac-day }</b></a>.
    }
log-almanac-tomorrow =
    { $arrived ->
        [yes] Von hier geht es im Almanach weiter. Morgen ist dort: <a:day><b>{ almanac-day }</b></a>.
       *[no] Verlassen die Spieler die Route, nimm den Almanach. Morgen ist dort: <a:day><b>{ almanac-day }</b></a>.
    }

## Plan, Prognose und Kosten

log-run = { $journey }, Durchgang { $run }
log-travels = { CAPITAL(-die-gruppe) } reist vom Start { $origin } zum Ziel { $goal }.
log-travels-via = { CAPITAL(-die-gruppe) } reist vom Start { $origin } über { $via } zum Ziel { $goal }.
log-crosses-each = { CAPITAL(-die-gruppe) } durchquert nacheinander jedes { -terrain }.
log-sets-out = Aufbruch: { $date }.
log-season = Jahreszeit: { $season }.
log-pace = Tempo: <b>{ $pace }</b>.
log-plans =
    { $food ->
        [one] { CAPITAL(-die-gruppe) } plant <b>{ days }</b> ein und hat { $food } Tag { -food } dabei.
       *[other] { CAPITAL(-die-gruppe) } plant <b>{ days }</b> ein und hat { $food } Tage { -food } dabei.
    }
log-this-time =
    { $arrived ->
        [yes] Diesmal ist { -sie } an <b><nobr>Tag { $number }</nobr></b> am Ziel.
       *[no] Diesmal ist { -sie } an <b><nobr>Tag { $number }</nobr></b> noch immer nicht angekommen.
    }
forecast-title = Prognose <aside>aus { $runs } Durchgängen dieser Reise</aside>
forecast-days = Wie viele Tage es dauert
forecast-over = In mehr als der Hälfte der Fälle dauert die Reise <b>über { days }</b>.
forecast-median = In der Hälfte der Fälle dauert die Reise höchstens <b>{ days }</b>.
forecast-usual = In neun von zehn Fällen dauert sie höchstens <b>{ days }</b>.
forecast-gives-up = In <b>{ $share }</b> der Fälle gibt { -die-gruppe } auf.
forecast-lost = In <b>{ $share }</b> der Fälle verirrt sich { -die-gruppe } unterwegs.
forecast-food = In neun von zehn Fällen genügt es, <b>{ days } { -food }</b> mitzunehmen.
costs-title = Was es gekostet hat <aside>gegenüber dem Plan</aside>
costs-gives-up = { CAPITAL(-die-gruppe) } <b>gibt vor dem Ziel auf</b>, { days } nach der geplanten Ankunft.
# $more ist yes, wenn die Reise mehr als geplant gebraucht hat.
costs-days =
    { $days ->
        [0] { CAPITAL(-die-gruppe) } kommt <b>pünktlich</b> an.
       *[other]
            { $more ->
                [yes] { CAPITAL(-die-gruppe) } kommt <b>{ days } zu spät</b> an.
               *[no] { CAPITAL(-die-gruppe) } kommt <b>{ days } früher</b> an.
            }
    }
costs-food =
    { $days ->
        [0] { CAPITAL(-sie) } braucht keinen zusätzlichen { -food }.
       *[other]
            { $more ->
                [yes] { CAPITAL(-sie) } braucht <b>{ days } { -food } mehr</b>.
               *[no] { CAPITAL(-sie) } spart <b>{ days } { -food }</b>.
            }
    }
costs-checks =
    { $checks ->
        [0] Es gibt keine zusätzlichen Begegnungswürfe.
       *[other]
            { $more ->
                [yes] Es gibt <b>{ encounter-checks } mehr</b> als geplant.
               *[no] Es gibt <b>{ encounter-checks } weniger</b> als geplant.
            }
    }
encounter-checks =
    { $checks ->
        [one] { $checks } Begegnungswurf
       *[other] { $checks } Begegnungswürfe
    }
costs-astray-often = <b>{ days }</b> führen vom Weg ab. Bei jedem steht, wo er endet.
costs-astray = An <a:day>Tag { $number }</a> kommt { -die-gruppe } vom Weg ab und ist am Ende dieses Tages { where }.
