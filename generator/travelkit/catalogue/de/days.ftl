### Die nächsten Tage und der Almanach.

## Die erste Seite

next-span =
    { $count ->
        [one] Tag { $first }
       *[other] Tag { $first } bis { $last }
    }
next-subtitle =
    { $named ->
        [date] { $region }. { next-span }, ab { $date }
        [season] { $region }. { next-span }, { $season }
       *[number] { $region }. { next-span }
    }
next-spot = <b>{ $place }</b> ({ $hex })
next-is-at = Standort { -der-gruppe-genitiv }: { $spot }.
next-is-in = Standort { -der-gruppe-genitiv }: { $spot }.
next-part-way =
    { $on_hexes ->
        [yes] { CAPITAL(-sie) } hat <b>{ $done }</b> des Schritts Richtung { $spot } hinter sich.
       *[no] { CAPITAL(-die-gruppe) } hat <b>{ $done }</b> des Wegs ab { $origin } Richtung { $spot } hinter sich.
    }
next-is-lost = { CAPITAL(-die-besatzung) } hat sich <alert>verirrt</alert> und glaubt, hier zu sein: { $spot }.
next-is-lost-on-link = { CAPITAL(-die-besatzung) } hat sich <alert>verirrt</alert> und weiß es nicht.
next-heading-for = Das Ziel ist { $spots }.
next-heading-for-in-turn = Die Ziele sind der Reihe nach { $spots }.
next-food = { CAPITAL(-die-gruppe) } hat <b>{ days } { -food }</b>.
next-tracked = { $thing }: <b>{ $amount }</b>.
next-cut-short = Spätere Tage fehlen, weil diese so viele Karten haben.
next-your-note = Deine Notiz:
next-lately = Zuletzt:
next-lately-day = <b>{ $when }.</b> { $text }
next-key = Stunden je { -hex }:

## Einen Tag und eine Karte leiten

guide-day = Ein Tag
guide-plan = <b>Lies das { -weather } vor</b> und frage, wohin { -die-gruppe } will.
guide-navigation-passes = Nennt der Tag keine Navigation, entfällt sie.
guide-navigator-rolls =
    Nennt der Tag Zielwerte, würfelt der Navigator einmal gegen den höchsten auf dem Weg abseits der { -road }.
    { CAPITAL(-eine-verirrte-gruppe) } würfelt für { -ihr }en wahren Standort.
guide-signposts =
    <b>Die Wegweiser</b> der nächsten Seiten zeigen, wo { -die-gruppe } zu jeder Stunde ist.{ $on_hexes ->
        [yes] { " " }Zähle sonst die Stunden je { -hex }, auf Papier in der leeren Leiste des Tages.
       *[no] { "" }
    }
guide-hours =
    { $on_hexes ->
        [yes] <b>Addiere die Stunden des Tages</b> für { -jedes-hexfeld-akkusativ } auf dem Weg, ab { $dawn_time }.
       *[no] <b>Suche die Stunden</b> für die { -link } nach ihrer Länge und zähle sie ab { $dawn_time }.
    }
guide-each-time =
    { $on_hexes ->
        [yes]
            <b>Zu jeder Uhrzeit der Tagestabelle</b> gilt die Spalte für das { -terrain } des zuletzt wirklich erreichten
            { -hex }s, auch auf einer { -road }.
       *[no]
            <b>Zu jeder Uhrzeit der Tagestabelle</b> gilt die Spalte für das { -terrain } der { -link }. An einem Ort gilt
            die { -link } des Hinwegs, für einen Irrweg aber die nächste.
    }
guide-no-column = Fehlt diese Spalte, gibt es weder Begegnung noch Gefahr.
guide-nth-check =
    { $on_hexes ->
        [yes] Die Zeilen „1. { -hex }“, „2. { -hex }“ usw. zählen ab { -dawn }.
       *[no]
            Eine Zeile „Wegmitte“ gilt, wenn { -die-gruppe } die Mitte einer { -link } passiert. Fehlt die Zeile,
            geschieht nichts.
    }
guide-number = Eine Zahl nennt die Begegnungskarte.
guide-list-on-paper = <paper>Für eine Karte oder Gefahr schlage die Seite aus dem Spaltenkopf auf.</paper>
guide-list-on-screen = „Karte“ oder „Gefahr“ führt zur ersten, die nicht abgehakt ist.
guide-dusk =
    <b>Um { $dusk_time }</b> geschieht noch, was dann fällig ist. { CAPITAL(-die-gruppe) } { -makes-camp }, wo
    { -sie } ist, und verbraucht einen Tag { -food }. Verzögerungen addieren sich und enden spätestens jetzt.
guide-part-way =
    { $on_hexes ->
        [yes] <b>Ein begonnener Schritt</b> zählt morgen weiter, verfällt aber, wenn { -die-gruppe } abbiegt.
       *[no] <b>Eine begonnene { -link }</b> zählt morgen weiter. Umkehren kostet die gereisten Stunden erneut.
    }
guide-paces = <b>Ein Tempowechsel</b> kostet keine Zeit und ändert keine Karte. Was aus Boot oder Reittier wird, bestimmst du.
guide-one-boat = <b>Im selben Boot</b> kann niemand allein fliehen oder verfolgen. Scheitert einer, scheitern alle.
guide-pace = <b>{ $pace }:</b> { $text }
guide-rivers = <b>Einen Fluss zu queren,</b> kostet keine Zeit. Ihm zu folgen, hilft nur, wenn der Tag es sagt.
guide-on-the-map = <b>Zeichne den Weg</b> auf der { -map } ein. Was { -die-gruppe } von der weiteren Umgebung erkennt, entscheidest du.
guide-lost =
    { $on_hexes ->
        [yes]
            <b>Verirrt.</b> { CAPITAL(-die-besatzung) } glaubt bei jedem Schritt, im gewählten { -hex } anzukommen,
            sieht das { -terrain } aber, wie es ist. Sie findet sich zurecht, sobald sie { -ein-hexfeld-akkusativ }
            mit { -road } oder schon bekanntem Ort erreicht, und bei { -dawn }, wenn beim Tag nichts anderes
            steht. Bleibt sie dann verirrt, folgt sie den Ansagen der Spieler vom falschen { -hex } aus. Spätestens
            wenn sie glaubt, einen angesteuerten Ort erreicht zu haben, findet sie sich zurecht und hält für heute an.
       *[no]
            <b>Verirrt.</b> { CAPITAL(-die-besatzung) } findet sich bei { -dawn } zurecht, wenn beim Tag nichts
            anderes steht. Bleibt sie verirrt, zählen die Stunden wie üblich, aber eine Stunde vor der Ankunft hält
            sie für heute an und findet sich zurecht.
    }
guide-stopped =
    <b>Anhalten.</b> { rule-stopped } { rule-resting } Verpasstes wird nie nachgeholt. Eine Pause unterwegs oder ein
    Halt für eine feste Stundenzahl ist nur eine Verzögerung.
guide-rounding = <b>Runde krumme Zeiten</b> auf die nächste Viertelstunde, im Zweifel nach oben.
guide-by-night = <b>Ein neuer Aufbruch vor { -dawn }</b> gilt als Weiterreisen. Der nächste Tag beginnt trotzdem zur gewohnten Zeit.
guide-on-a-link = <b>Auf einer { -link }</b> geht es nur vorwärts oder zurück. Freiwillig verlassen kann { -die-gruppe } sie nur an einem Ort.
guide-on-entering =
    { $on_hexes ->
        [yes] <b>Bei Ankunft</b> im { -hex } eines Orts spiele zuerst dessen Karte, auch wenn er verborgen bleibt.
       *[no] <b>Bei Ankunft</b> an einem Ort spiele zuerst dessen Karte.
    }
guide-food = <b>{ CAPITAL(-food) }.</b> { rule-foraging } { rule-hungry }
guide-restock =
    An Orten mit { -food } füllt { -die-gruppe } bei Ankunft und zu jedem { -dawn } auf { days } auf, falls { -sie }
    weniger hat. Nach { -dusk } bleiben davon { $left }.
guide-restock-any = An einem Ort mit { -food } deckt sich { -die-gruppe } neu ein.
guide-no-forage =
    <b>{ CAPITAL(-food) }.</b> Unterwegs ist in dieser Region nichts zu finden. Ist alles verbraucht, reist { -die-gruppe } ohne weiter.
guide-secret =
    <b>Geheime Orte.</b> { rule-secret-place } Jede Suche genügt und kostet keine Zeit.{ $on_hexes ->
        [yes] { "" }
       *[no] { " " }Wer an einem Ort sucht, findet jede geheime { -link } von dort.
    }
guide-events = Kalenderereignisse finden trotzdem statt.
guide-pressing-on = <b>Weiterreisen.</b> { rule-pressing-on }
guide-card-after =
    <b>Begegnungen.</b> { rule-no-time } Freiwillig dafür verwendete Stunden sind eine Verzögerung. Jede Karte ist
    ein neues Treffen, außer es heißt „Falls schon getroffen“.
guide-fine = Feinheiten
guide-topic-way = Den Weg wählen
guide-topic-time = Zeit und Verzögerungen
guide-topic-places = An einem Ort
guide-topic-turns = Irrwege
guide-topic-cards = Auf einer Karte
guide-topic-rest = Wenn nichts davon passt
guide-rolled-dice = <b>Eine Zahl vor Würfeln in Klammern</b> ist deren Ergebnis, kein Durchschnitt.
guide-hazard-costs = <b>Eine Gefahr</b> bringt alle ihre Folgen, außer ihre Karte lässt eine Wahl. Ihr Schaden droht allen, außer sie sagt, wem.
guide-anything-else =
    <b>Alles andere</b> auf einer Karte oder im Spiel, etwa ein angeheuerter Führer, ist Erzählung. Es kostet weder
    Zeit noch { -food }, bringt niemanden voran und ändert keine Probe, außer die Karte sagt es oder du entscheidest anders.
guide-vague-plan = <b>Ein vager Plan</b> meint den schnellsten Weg zu allem, was die Spieler nennen oder wohin man sie führt. Steht er auf keinem Wegweiser, wähle ihn nach Augenmaß. Ein Schritt zählt für heute, sobald ein Teil davon auf heute fällt.
guide-rumoured-place = <b>Einen geheimen Ort</b> steuern die Spieler erst an, wenn sie seine Lage kennen oder jemandem dorthin folgen.
guide-during-a-delay =
    <b>Während einer Verzögerung</b> rastet { -die-gruppe } nicht, und alles geschieht wie unterwegs. Eine weitere
    verlängert sie. Ein Irrweg beginnt erst danach, auch bei { -dusk }.
guide-what-delays = <b>{ -foraging } oder ein Besuch an einem Ort</b> ist eine Verzögerung, wenn { -die-gruppe } am selben Tag weiterwill.
guide-during-a-turn =
    <b>Ein Irrweg</b> ändert nie das Tempo. Hat er { -die-gruppe } angehalten, geht es auch nach { -dusk } nicht weiter.
guide-pace-in-a-turn = <b>Die Spieler dürfen das Tempo wechseln,</b> auch wenn nur das den Weg frei macht. Der Irrweg geht weiter.
guide-two-turns = <b>Nach zwei Irrwegen</b> liest du nur den späteren Grund vor. War { -die-gruppe } verirrt, zählt das wahre { -terrain } voraus.
guide-turn-carried = <b>Die gestrigen Stunden</b> des Schritts zählen mit. Bei anderem { -weather } gilt, wie lange das Stück heute dauern würde.
guide-turn-on-a-link =
    <b>Was für einen Irrweg gedruckt ist,</b> gilt trotz aller Befehle und Verzögerungen davor oder danach.
    Weiterreisen ändert daran nichts. Reichen die
    verlorenen Stunden über den Tag hinaus, beendet { -die-gruppe } ihn verirrt und verliert keine weiteren.
guide-lost-on-a-link =
    <b>Solange { -die-gruppe } verirrt ist,</b> sagst du den Spielern, es gehe voran wie gewohnt. Die Wahrheit erfahren
    sie, wenn { -sie } sich zurechtfindet. Glaubt { -sie } sich am Ziel, sieht { -sie }, dass der Ort nicht da ist,
    findet sich zurecht und hält für heute an. Es gelten die für den Irrweg gedruckten Stunden.
guide-trail-on-a-link =
    <b>Auf die eigene { -trail }</b> stößt { -die-gruppe }, wenn { -sie } sich zurechtfindet, sonst am Ende des Tages. Kommt es
    laut Tagestabelle nicht so weit, entfällt das Zitat.
guide-told-day = <b>Weichen Zeitplan und Tagestabelle voneinander ab,</b> gilt der Zeitplan, solange { -die-gruppe } ihm folgt.
guide-directions =
    <b>Eine Wegauskunft</b> von Ortskundigen beendet einen Irrweg, und { -die-gruppe } findet sich zurecht. Ob jemand sie
    gibt, entscheidest du. Hatte der Irrweg die Tagesreise beendet, geht es dann weiter.
guide-safe-place =
    <b>Ein sicherer Ort</b> schützt auch bei einer freiwilligen Pause, bis zu deren letzter Minute. Seine eigene Karte kommt bei Ankunft trotzdem
    und spielt draußen davor.
guide-more-food =
    <b>Auffüllen</b> geht auch auf der Durchreise. Wer nach { -dusk } ankommt, hat schon gegessen und behält die volle
    Menge. Was { -die-gruppe } anderswo bekommt, hat keine Obergrenze.
guide-what-is-met = <b>Gesehen</b> gilt als getroffen.
guide-card = Eine Begegnungskarte
guide-card-own-rules =
    <b>Eine Karte sagt, wem oder was man begegnet.</b> Lies vor, was in Anführungszeichen steht; der Rest ist nur für
    dich. Leite das Treffen dann nach den Regeln deines Spiels.
guide-distance = <b>{ $bracket }:</b> { bracket-length }.
guide-card-start =
    <b>Beginne auf der Stufe, auf der { -die-gruppe } die anderen erstmals sieht.</b> Lies vor, was dort in
    Anführungszeichen steht. Frage, ob { -die-gruppe } sich nähert, abwartet oder sich zurückzieht.
    { guide-no-more-looks }
guide-no-more-looks = Verstecken ist Abwarten: Wer wen sieht, steht schon fest.
guide-card-unaware = <b>Wer ahnungslos näher kommt,</b> stößt auf { -die-gruppe }, auch im Versteck, außer { -sie } zieht sich zurück.
guide-keeping-on = <b>Weiterziehen</b> gilt als Annähern, Ausweichen als Rückzug.
guide-lookout = <b>Der { -lookout }</b> ist, wer gerade Ausschau hält. Für ihn ist schon gewürfelt, außer die Karte verlangt einen Wurf.
guide-in-range = <b>In Reichweite</b> gelten die Regeln deines Spiels, auch für eine Flucht.
guide-stragglers =
    <b>Wer nach Flucht oder Verfolgung</b> nachkommt oder umkehrt, beginnt knapp außer Schussweite und wird gesehen.
guide-card-start-almanac =
    <b>Nimm den Anfang, der das heutige { -weather } nennt,</b> sonst den passenden mit „jede“ oder „jeder“. Beginne
    auf der Stufe, auf der { -die-gruppe } die anderen erstmals sieht, und lies dort jedes Zitat vor. Frage, ob
    { -die-gruppe } sich nähert, abwartet oder sich zurückzieht.
guide-card-closer =
    <b>Nähert sich eine Seite</b> und die andere zieht sich nicht zurück, gehe eine Stufe näher und frage erneut.
guide-card-part =
    Nähert sich keine, endet die Begegnung. Sie endet auch außer Sicht oder in Reichweite, wo sich die Wahrheit zeigt.
guide-card-answer =
    <b>Nähert sich eine Seite und die andere zieht sich zurück,</b> steht in der Zeile dieser Stufe,
    wie Flucht oder Verfolgung endet.
guide-card-split = Die Spieler entscheiden, ob sie sich aufteilen; wer entkommt, ist knapp außer Sicht.
guide-members = Zur Gruppe gehören { $names }.
guide-card-caught = „Eingeholt“ heißt in Reichweite, und sei es durch Zufall.
guide-card-roll-instead =
    { $on_foot ->
        [yes]
            Wahlweise würfeln alle bis zum Ende: Wer besteht, gewinnt eine Distanzstufe, wer scheitert,
            verliert eine.
       *[no]
            Wahlweise würfelt, wer am Steuer ist, bis zum Ende: Ein Erfolg gewinnt eine Distanzstufe, ein
            Fehlschlag verliert eine.
    }
guide-card-roll =
    <b>Nähert sich eine Seite und die andere zieht sich zurück,</b> legen die Spieler die Probe der Karte ab.
    { rule-gain-a-distance }
guide-card-boxes =
    <b>Nähert sich eine Seite und die andere zieht sich zurück,</b> hake das nächste Kästchen der Karte ab. Wer
    mithält, gewinnt eine Distanzstufe, wer zurückfällt, verliert eine. { rule-boxes }
guide-card-together =
    { $half_is_enough ->
        [yes] Die Gruppe darf sich aufteilen. Zusammen gewinnt sie nur dann Boden, wenn es mindestens die Hälfte schafft.
       *[no] Die Gruppe darf sich aufteilen. Zusammen gewinnt sie nur dann Boden, wenn es alle schaffen.
    }

## Orte und Wegweiser

places-title = Orte und ihre Wegweiser
places-lead-strips =
    { $on_hexes ->
        [yes]
            Jede Leiste ist ein Schönwettertag eines Wegs. Unter der Uhrzeit steht, in welchem { -hex } und
            { -terrain } { -die-gruppe } ist. Auf einer Trennlinie gilt schon das Feld rechts davon. Liegt ein mühsames
            Stück voraus, ist der Kasten breit. Rote Striche
            heißen, dass { -die-gruppe } einer { -road } folgt{ $trails ->
                [yes] , rote Punkte stehen für einen { -path }.
               *[no] .
            }
       *[no]
            Jede Leiste ist ein Schönwettertag einer { -link } und nennt zu jeder Uhrzeit die gereisten Stunden. Rote
            Striche stehen für eine { -road }.
    }
    <b>Ist { -die-gruppe } früher oder später dran oder stößt unterwegs auf einen Weg,</b> setze den Stift an
    { -ihr }e Position und zähle an den Stundenmarken weiter. Die nächste Leiste eines Wegs schließt direkt an.
places-turning-aside =
    Biegt { -die-gruppe } ab, zähle in der leeren Leiste des Tages, falls hier keine passt.
places-lead =
    { $on_hexes ->
        [yes]
            Jede Zeile sagt, ab wann { -die-gruppe } in welchem { -terrain } ist, wenn { -sie } bei Schönwetter um
            { $dawn_time } aufbricht. Die Zeile eines späteren Tages gilt nur, wenn { -sie } die { -night } dort
            verbracht hat, wo es die Zeile sagt.
       *[no] Die Zeiten gelten bei Schönwetter und Aufbruch um { $dawn_time }.
    }
    Bei Verspätung verschieben sich alle Zeiten entsprechend.
places-left-out = Orte, die { -die-gruppe } in diesen Tagen nicht erreichen kann, fehlen.
places-index = <b>Seitenzahlen:</b>
places-here = Vom jetzigen Standort aus
place-site = { $hex }, { $terrain }.
key-title = Was in jedem { -hex } ist
key-lead = Diese Orte haben keine Wegweiser. Jeder ist geheim, wenn nicht „Bekannt“ dabeisteht.
key-entry = <b>{ $hex } { $name }.</b>
key-hex = <b>{ $hex }</b>
place-known = Bekannt.
place-in-hex = { CAPITAL(-hex) } { $label }
place-zone = Zone { $letter }.
places-zones =
    { $drawn ->
        [yes] Wo eine Leiste getönt ist, ist { -die-gruppe } in der Zone, die auf der { -map } diesen Buchstaben trägt.
       *[no] Die { -map } zeigt jede Zone mit ihrem Buchstaben.
    }
    Hat die Zone zu einer Uhrzeit eine eigene Zeile, gilt dort diese, sonst das { -terrain }.
signpost-zone =
    { $along ->
        [yes] Entlang der Zone { $zone }.
       *[no] In der Zone { $zone }.
    }
signpost-enters-zone = Ab { $time } in der Zone { $zone }.
signpost-leaves-zone = Ab { $time } außerhalb der Zone { $zone }.
place-safe = <b>Sicher.</b>
place-has-food = Bietet { -food }.
    .starship = Bietet Vorräte.
place-secret = <alert>Geheim.</alert>
place-for-gm = <alert>Nur für dich:</alert>
signpost-to = <b>{ $place }</b>
signpost-secret = <b>{ $place }</b> <aside>(geheim)</aside>
signpost-secret-link = <b>{ $place }</b> <aside>(geheime { -link })</aside>
signpost-hours = <alert>{ $hours }</alert>
strip-clock = Die Stunden des Tages
strip-blank = Ein leerer Tag
strip-begun = { $done } Richtung { $hex }
strip-halfway = <nobr>Wegmitte <b>{ $time }</b></nobr>
strip-arrive = <nobr>Ankunft <b>{ $time }</b></nobr>
day-clock = Ohne Wegweiser
day-clock-fair = Zähle die Stunden eines Wegweisers oder den Rest eines Schritts am grauen Lineal der Schönwetterstunden ab.
day-clock-fair-in = { day-clock-fair } Es gilt nur für { $terrains }.
day-clock-fair-except = { day-clock-fair } Es gilt nicht für { $terrains }.
signpost-hex = { $hex } um { $time }
signpost-halfway =
    { $later ->
        [yes] Wegmitte etwa um <b>{ $time }</b>, an einem späteren Tag.
       *[no] Wegmitte etwa um <b>{ $time }</b>.
    }
signpost-at-pace = Nur im Tempo { $pace }.
signpost-link =
    { $way ->
        [road] { $terrain }, { $distance }, auf der { -road }.
        [river] { $terrain }, { $distance }, auf dem Fluss.
       *[off-road] { $terrain }, { $distance }.
    }
signpost-first-leg =
    { $way ->
        [road] { $terrain }, auf der { -road } <aside>({ $hexes })</aside>.
        [trail] { $terrain }, auf dem { -path } <aside>({ $hexes })</aside>.
        [river] { $terrain }, auf dem Fluss <aside>({ $hexes })</aside>.
       *[off-road] { $terrain } <aside>({ $hexes })</aside>.
    }
signpost-leg = Ab <b>{ $time }</b> { signpost-first-leg }
signpost-arrive =
    { $number ->
        [1] Ankunft <b>{ $time }</b>
        [2] Ankunft <b>{ $time }</b> am Folgetag
       *[other] Ankunft <b>{ $time }</b> am { $number }. Tag des Wegs
    }
signpost-camp = { -night } in <b>{ $hex }</b>
signpost-begun = Dann { $done } Richtung { $terrain } <aside>({ $hex })</aside>.
signpost-day =
    { $number ->
        [2] <i>Zweiter Tag:</i>
        [3] <i>Dritter Tag:</i>
       *[other] <i>Vierter Tag:</i>
    }
signpost-goes-on = Der Weg geht danach weiter.
signpost-via = Richtung { $places }: über { $via }.
signpost-passes = Der Weg Richtung { $to } führt über { $places }.
signpost-quicker = Der Weg Richtung { $to } ist über { $via } um { $time } kürzer.

## Ein Tag

day-title = Tag { $number }
day-continued = Tag { $number }, Fortsetzung
day-sight =
    { $sight ->
        [within-range] Man sieht alles erst in Reichweite.
       *[other] Die Sicht reicht nur bis Stufe { $sight }.
    }
day-weather-in = Im { -terrain } { $terrain }: <say>„{ $text }“</say>
own-roll = <b>{ $label }:</b>{ "\u00A0" }{ $text }
day-event-at = Am Ort { $place }: { $text }
day-event = { $text } <aside>Das ist ein Kalenderereignis.</aside>
day-first-title = Wenn { -die-gruppe } beim Plan bleibt
day-later-title = Wenn { -die-gruppe } bisher beim Plan blieb und sonst keine Zeit verlor
day-first-part-way =
    { $astray ->
        [yes]
            Den Rückweg zur { -link } eingerechnet, hat { -die-gruppe } <b>{ $done }</b> von { $whole } Richtung
            { $spot } geschafft, in Schönwetterstunden.
       *[no]
            Am Ende des Tages hat { -die-gruppe } <b>{ $done }</b> von { $whole } Richtung { $spot } geschafft, in
            Schönwetterstunden.
    }
day-told-hours-done = { CAPITAL(-die-gruppe) } hat <b>{ $done }</b> von { $whole } Richtung { $spot } geschafft.
day-see-hazard = Siehe <a:card>Gefahr { $number }</a>.
day-first-rests = Was auf die Ankunft folgt, gilt nur, wenn { -die-gruppe } dort bleibt.
day-first-quiet = Heute begegnet { -der-gruppe } nichts mehr, solange { -sie } nicht wieder aufbricht.
day-grid-title = Auf jedem Weg
day-nothing = Heute geschieht nichts, wohin { -die-gruppe } auch reist.
day-hours = Stunden je { -hex }
day-link-hours = Stunden
day-link-unchanged = wie sonst
day-link-time = <nobr>{ $length }:</nobr> <nobr><b>{ $time }</b></nobr>
day-link-closed = <nobr>{ $length }:</nobr> unpassierbar
day-no-way = unpassierbar
day-by-trail = Auf einem { -path } dauert ein { -hex } <b>{ $time }</b>, das gilt aber als abseits der { -road }.
day-by-way =
    { $way ->
        [trail] { day-by-trail }
        [road] Auf einer { -road } dauert ein { -hex } <b>{ $time }</b>.
        [river] Auf einem Fluss dauert ein { -hex } <b>{ $time }</b>.
       *[port] Ein Ort ist auch dort erreichbar, wo „unpassierbar“ steht, in <b>{ $time }</b>.
    }
    .ship =
        { $way ->
            [trail] { day-by-trail }
            [road] Auf einer { -road } dauert ein { -hex } <b>{ $time }</b>.
            [river] Auf einem Fluss dauert ein { -hex } <b>{ $time }</b>.
           *[port]
                Ein Schritt in einen Hafen abseits der { -road } dauert <b>{ $time }</b> und geht nur, wenn das
                Schiff ihn ansteuert.
        }
day-way-closed =
    { $way ->
        [road] Auf der { -road } kommt heute niemand voran.
        [trail] Auf dem { -path } kommt heute niemand voran.
        [river] Auf dem Fluss kommt heute niemand voran.
       *[port] Wo „unpassierbar“ steht, ist heute nicht einmal ein benannter Ort erreichbar.
    }
day-way-barred =
    { $way ->
        [trail] In diesem Tempo ist kein { -path } nutzbar.
       *[road] In diesem Tempo ist keine { -road } nutzbar.
    }
day-way-in = Im { -terrain } { $terrain }: { $time }.
day-way-label =
    { $way ->
        [road] Auf der { -road }
       *[river] Auf dem Fluss
    }
day-at-pace = <b>{ $pace }:</b> { $text }
day-signposts-wrong =
    <alert>Bei diesem { -weather } stimmen die Zeiten der Wegweiser nicht.</alert> Folge demselben Weg, aber nimm die
    Stunden aus der Tagestabelle unten.
day-signposts-wrong-in =
    { $on_hexes ->
        [yes] <alert>Die Zeiten der Wegweiser weichen heute nur für Schritte in dieses { -terrain } ab: { $terrains }.</alert>
       *[no] <alert>Die Zeiten der Wegweiser weichen heute nur im { -terrain } { $terrains } ab.</alert>
    }
    Nimm diese Stunden aus der Tagestabelle unten.
day-signposts-right-in =
    { $on_hexes ->
        [yes] <alert>Die Zeiten der Wegweiser stimmen heute nur für Schritte in dieses { -terrain }: { $terrains }.</alert>
       *[no] <alert>Die Zeiten der Wegweiser stimmen heute nur im { -terrain } { $terrains }.</alert>
    }
    Nimm die Stunden aus der Tagestabelle unten.
day-hour-elsewhere = Wo die Zeiten nicht stimmen, zählt eine Stunde heute wie { $hour } bei Schönwetter.
day-hour-counts-as =
    { $on_hexes ->
        [yes] Bei einem Schritt ins { -terrain } { $terrains } zählt eine Stunde heute wie { $hour } bei Schönwetter.
       *[no] Im { -terrain } { $terrains } zählt eine Stunde heute wie { $hour } bei Schönwetter.
    }
day-own-dawn =
    <alert>Heute wird von { $dawn_time } bis { $dusk_time } gereist,</alert> nicht ab { $other } wie in den Regeln.
day-signposts-shifted =
    { $later ->
        [yes] Alles auf einem Wegweiser geschieht <b>{ $time } später</b> als angegeben.
       *[no] Alles auf einem Wegweiser geschieht <b>{ $time } früher</b> als angegeben.
    }
day-no-moving = <alert>Bei diesem { -weather } kommt niemand voran, also rastet { -die-gruppe }.</alert>
day-signposts-differ =
    <alert>Bei diesem { -weather } stimmen die Zeiten der Wegweiser nicht.</alert> Bis { $dusk_time } kommt
    { -die-gruppe } so weit wie laut Wegweiser um <b>{ $time }</b>. Eine Stunde zählt heute wie { $hour } bei
    Schönwetter.{ $has_rows ->
        [yes] { " " }Jede Zeile unten sagt, welche Uhrzeit du auf dem Wegweiser suchst.
       *[no] { "" }
    }
day-signpost-time = Wegweiserzeit { $time }.
day-signpost-next-day = { $time } am Folgetag
day-night = { -night }, { $time }
day-next-morning = nächster Morgen
day-before-dawn = kurz vor dem nächsten { -dawn }
day-nth-check =
    { $on_hexes ->
        [yes] { $number }. { -hex } heute
       *[no] { $number }. Wegmitte heute
    }
day-hazard-at = { $time }, Gefahr
day-disaster = { $name } (Katastrophe)
day-hazard-at-dusk = <alert>Halt und Irrweg der Karte entfallen.</alert>
day-hazard-moves = <alert>Misslingt die Navigation, rückt die Zeile auf <nobr><b>{ $time }</b>.</nobr></alert>
day-on-entering = Bei Ankunft
day-zone =
    { $along ->
        [yes] Entlang der Zone <b>{ $zone }</b> ({ $letter }): { $entry }.
       *[no] In der Zone <b>{ $zone }</b> ({ $letter }): { $entry }.
    }
day-zone-instead =
    { $along ->
        [yes] Entlang der Zone <b>{ $zone }</b> ({ $letter }) stattdessen: { $entry }.
       *[no] In der Zone <b>{ $zone }</b> ({ $letter }) stattdessen: { $entry }.
    }
day-zone-but = Dort aber im { -terrain } { $terrains }: { $entry }.
day-zone-nothing = nichts
day-place-entry = { $place }: { $entry }.
day-foraging = { -foraging } bringt
day-forage =
    { $days ->
        [0] nichts
       *[other] { days }
    }
day-forage-in = Im { -terrain } { $terrains } bringt { -foraging } { day-forage }.
day-pencil-at = Endet in
day-pencil-toward = Richtung
day-pencil-hours-done = Geschaffte Schönwetterstunden
day-pencil-thinks-at = Vermeintlich in
day-pencil-last-place = Letzter Ort
day-pencil-lost = Verirrt?
day-pencil-food = { CAPITAL(-food) }

## Navigation

day-navigator = Navigator
day-at-paces =
    { $usual ->
        [only] Im üblichen Tempo
       *[other] Im Tempo { $paces }
    }
day-fails =
    <b>Die Navigation misslingt,</b> wenn der Plan bei { -dawn } für heute einen Schritt abseits der { -road } in ein
    solches { -terrain } vorsieht: { $terrains }.
day-fails-at =
    { day-at-paces } <b>misslingt die Navigation,</b> wenn der Plan bei { -dawn } für heute einen Schritt abseits der
    { -road } in ein solches { -terrain } vorsieht: { $terrains }.
day-stays-lost =
    <b>Beginnt { -die-gruppe } den Tag verirrt</b> im { -terrain } { $terrains }, misslingt die Navigation, und
    { -sie } bleibt verirrt. Überall sonst findet { -sie } sich zurecht, und die Navigation gelingt.
day-stays-lost-anywhere = <b>Beginnt { -die-gruppe } den Tag verirrt,</b> misslingt die Navigation, und { -sie } bleibt verirrt.
day-stays-lost-at =
    { day-at-paces } gilt: <b>Beginnt { -die-gruppe } den Tag verirrt</b> im { -terrain } { $terrains }, misslingt
    die Navigation, und { -sie } bleibt verirrt. Überall sonst findet { -sie } sich zurecht.
day-finds-its-way = <b>Beginnt { -die-gruppe } den Tag verirrt,</b> findet { -sie } sich jetzt zurecht.
day-rolls-to-be-found =
    <b>Beginnt { -die-gruppe } den Tag verirrt,</b> findet { -sie } sich zurecht, wenn die Probe gelingt oder kein
    Zielwert dasteht.
day-lost-on-a-link =
    Bleibt { -sie } verirrt, zählen die Stunden wie üblich, aber eine Stunde vor der Ankunft hält { -sie } für heute an
    und findet sich zurecht.
day-read-the-reason = Hat { -sie } sich zurechtgefunden, lies den Grund vom Tag des Irrwegs vor, außer eine Gefahr war schuld.
day-only-moves-hazard = Das bringt heute keinen Irrweg und ändert nur die Uhrzeit der Gefahr.
day-wrong-turn =
    <b>Ist die Navigation misslungen,</b> gerät { -die-gruppe } jetzt auf einen Irrweg, außer { -sie } hat für heute
    angehalten oder folgt einer { -road }{ $rivers ->
        [yes] { " " }oder einem Fluss.
       *[no] .
    }
day-wrong-turn-then =
    Dann gerät { -die-gruppe } auf einen Irrweg, außer { -sie } hat für heute angehalten oder folgt einer { -road }{ $rivers ->
        [yes] { " " }oder einem Fluss.
       *[no] .
    }
day-step-decides = Ob { -sie } einem solchen Weg folgt, entscheidet der Schritt, den { -sie } gerade tut oder tun will.
day-never-lost = Keinen Irrweg gibt es bei einem Schritt in ein solches { -terrain }: { $terrains }.
day-hazard-comes-first = <b>Ist die Navigation misslungen,</b> kommt jetzt zuerst die Gefahr aus der Zeile für { $time }, und zwar dort, wo { -die-gruppe } gerade ist.
turn-no-way-on =
    { CAPITAL(-sie) } hält für heute an, wo { -sie } ist, behält die Stunden des begonnenen Schritts und verirrt sich
    dadurch nicht.
turn-goes-back =
    { CAPITAL(-sie) } reist den Weg zurück und dann geradeaus weiter, bis { -dusk } oder bis { -sie } sich
    zurechtfindet.
turn-pick-a-drawing = Nimm die Zeichnung für den Schritt, den { -sie } aus dem dick umrandeten { -hex } tun wollte.
turn-heading = Nach { $heading }
turn-see-the-steps = Weiter geht es im Kasten „{ lost-title }“ hinter der Tagestabelle.
turn-follows =
    Drehe die Zeichnung so, dass ihr gestrichelter Pfeil der geplante Schritt ist.
    Wohin die Spieler auch wollen: { CAPITAL(-die-gruppe) } folgt stattdessen den durchgezogenen Pfeilen, immer wieder von vorn, bis
    { -dusk } oder bis { -sie } sich zurechtfindet. Jeder Schritt dauert
    so lange wie üblich;
    { $trails ->
        [yes] führt er eine { -road } oder einen { -path } entlang, gilt die Zeit dafür.
       *[no] führt er eine { -road } entlang, gilt deren Zeit.
    }
turn-keeps = <b>Die Zeit, die der geplante Schritt schon gekostet hat, zählt für Schritt 1,</b> ein Rest für Schritt 2.
turn-at-once = Reicht das für einen ganzen Schritt, bewege { -die-gruppe } sofort, bei einer Verzögerung an deren Ende.
turn-trail-no-help = Die eigene { -trail } zu kreuzen, hilft nach diesem Irrweg nicht.
turn-wastes = <b>Die Stunden des begonnenen Schritts verfallen.</b>
turn-circle-leg = Jeder Pfeil steht für { turn-leg } in gerader Linie.
turn-then-lost =
    { $on_hexes ->
        [yes]
            Sobald { -die-gruppe } { -ein-hexfeld-akkusativ } ohne { -road } und ohne bekannten Ort erreicht, ist
            { -sie } <b>verirrt</b>. Notiere einen Schritt, der bei { -dusk } nicht beendet ist. Er zählt nur, wenn er auch morgen der erste ist.
       *[no] { CAPITAL(-die-gruppe) } ist von Beginn des Irrwegs an <b>verirrt</b>.
    }
turn-costs = Zeichne das nicht ein: Was es kostet, steht in der Zeile „{ turn-result-label }“.
turn-due-to-arrive = Rechnet { -sie } heute mit der Ankunft, findet { -sie } sich zu dieser Stunde zurecht, weil der Ort nicht da ist. Die Stunden gelten trotzdem.
turn-result-label = Nach dem Irrweg
turn-not-here-yet = Entfällt: { CAPITAL(-die-gruppe) } kann um { $time } noch nicht hier sein.
turn-result =
    { $ahead ->
        [yes] { CAPITAL(-die-gruppe) } kommt heute nur noch { $time } voran und beendet den Tag verirrt.
       *[no] { CAPITAL(-die-gruppe) } verliert { $time } des Geschafften und beendet den Tag verirrt.
    }
turn-result-in = Im { -terrain } { $terrains }: { $text }
turn-result-at = Um { $time }: { $text }
turn-result-level = { CAPITAL(-die-gruppe) } kommt heute nicht mehr voran und beendet den Tag verirrt.
turn-result-too-late = { CAPITAL(-die-gruppe) } kommt heute nicht mehr voran, verirrt sich dadurch aber nicht.
turn-result-found = { CAPITAL(-die-gruppe) } verliert { $time } und findet sich zurecht.
turn-result-on-a-pass = Bei Erfolg verliert { -sie } nur { $time }.
turn-where-it-was =
    { $on_hexes ->
        [yes] in irgendeinem heute oder früher besuchten { -hex }
       *[no] auch die eines früheren Tages
    }
turn-own-trail =
    Wenn { -die-gruppe } zum ersten Mal auf die eigene { -trail } stößt ({ turn-where-it-was }), lies vor:
    <say>„{ -hint }“</say>
turn-own-trail-after-hazard =
    <b>Nur wenn eine Gefahr zu Kreis oder Umkehr führt:</b> Stößt { -die-gruppe } auf die eigene { -trail }
    ({ turn-where-it-was }), lies vor: <say>„{ -hint }“</say>
turn-trail-finds = Dann findet { -sie } sich zurecht.
turn-trail-too-far = Nach diesem Irrweg endet der Tag aber, bevor es so weit kommt.
turn-trail-fails-anywhere = Verirrt bleibt { -sie } trotzdem.
turn-trail-fails = Dann findet { -sie } sich zurecht, außer im { -terrain } { $terrains }.
turn-trail-fails-at = { day-at-paces } findet { -sie } sich dann zurecht, außer im { -terrain } { $terrains }.
turn-trail-rolls =
    Dann würfelt der Navigator erneut für das dortige { -terrain }. Bei Erfolg findet { -die-gruppe } sich zurecht.
turn-reason-label = Grund, je nach Ziel des Schritts
turn-reason-later =
    Lies den Grund für den Irrweg erst vor, wenn { -die-gruppe } sich zurechtfindet, oder am Ende der Tagesreise, falls
    { -sie } bis dahin nicht verirrt ist. Ein bloßer Verdacht reicht nicht, um sich zurechtzufinden.
turn-reason = Grund: <say>„{ $text }“</say>
turn-reason-kept = <b>Lies den Grund erst vor, wenn { -sie } sich zurechtfindet:</b> <say>„{ $text }“</say>
turn-reason-now = Lies jetzt den Grund für den Irrweg vor: <say>„{ $text }“</say>
turn-reason-in = Grund beim Schritt Richtung <b>{ $terrains }</b>: <say>„{ $text }“</say>

## Der Kasten unter einem Tag, an dem die Gruppe sich verirren kann

lost-title = Vom Weg abgekommen
lost-only-after-a-hazard = Diesen Kasten brauchst du heute nur, wenn die Karte einer Gefahr einen Irrweg bringt.
lost-moving =
    <b>Bewege { -die-gruppe }</b> den Irrweg entlang, nicht nach den Ansagen der Spieler, bis { -sie } für heute anhält oder sich
    zurechtfindet.
lost-drawing-again = Nach dem letzten Pfeil einer Zeichnung beginnt ihre Form von vorn.
lost-usual-hours =
    Jeder Schritt dauert so lange wie üblich;
    { $trails ->
        [yes] führt er eine { -road } oder einen { -path } entlang, gilt die Zeit dafür.
       *[no] führt er eine { -road } entlang, gilt deren Zeit.
    }
lost-directions = <b>Bewege { -die-gruppe }</b> nach den Ansagen der Spieler, aber von dort aus, wo { -sie } wirklich ist.
lost-directions-until-the-turn =
    Blieb { -sie } bei { -dawn } verirrt, folgt { -sie } bis zu einem Irrweg den Ansagen der Spieler vom falschen
    { -hex } aus.
lost-barred-place =
    Auch ein Ort in unpassierbarem { -terrain } versperrt den Weg und bleibt unentdeckt, außer { -die-gruppe } wollte
    ohnehin dorthin. Die Spieler sehen nur das { -terrain }. Halten sie morgen darauf zu, finden sie den Ort.
lost-barred =
    <b>Führt der nächste Schritt über den Rand der { -map }</b> oder in ein unpassierbares { -terrain }, hält { -die-gruppe } sofort
    für heute an, verirrt oder nicht. Sag den Spielern, dass sie keinen Weg finden.
lost-barred-keeps = Ist beim Abdriften schon Schritt 1 versperrt, bleiben die Stunden des geplanten Schritts erhalten.
lost-once =
    <b>{ CAPITAL(-sie) } ist verirrt,</b> sobald { -sie } { -ein-hexfeld-akkusativ } ohne { -road } und ohne bekannten Ort
    erreicht.
lost-already = <b>{ CAPITAL(-sie) } ist verirrt</b> und weiß es nicht.
lost-mistakes =
    Die Spieler glauben bei jedem Schritt, im gewählten { -hex } anzukommen. Beschreibe aber, was wirklich zu sehen ist.
    Sag { -ein-hexfeld-akkusativ } erst an, wenn { -die-gruppe } wirklich dort ist, und erkläre Verspätungen mit mühsamem
    Vorankommen. Notiere den wahren und den vermeintlichen Weg.
lost-no-help = Verdacht zu schöpfen oder anzuhalten, hilft nicht.
lost-found =
    <b>{ CAPITAL(-sie) } findet sich zurecht,</b> sobald einer dieser Fälle eintritt; helfen zwei zugleich, gilt der obere.
    Sag den Spielern dann, wo sie sind.
lost-found-on-a-road = { CAPITAL(-sie) } erreicht { -ein-hexfeld-akkusativ } mit { -road } oder schon bekanntem Ort.
lost-found-on-a-river = { CAPITAL(-sie) } erreicht { -ein-hexfeld-akkusativ } mit einem Fluss, der in { -ihr }em Tempo nutzbar ist.
lost-found-on-its-trail =
    Im Kreis oder auf dem Rückweg stößt { -sie } zum ersten Mal auf die eigene { -trail } ({ turn-where-it-was }). Lies vor:
    <say>„{ -hint }“</say>
lost-on-its-trail =
    <b>Die eigene { -trail } hilft heute nicht.</b> Stößt { -die-gruppe } im Kreis oder auf dem Rückweg zum ersten Mal darauf
    ({ turn-where-it-was }), lies vor: <say>„{ -hint }“</say>
lost-found-not-there = { CAPITAL(-sie) } glaubt, ein angesteuertes Ziel erreicht zu haben, und sieht, dass es nicht da ist. Dann hält { -sie } für heute an.
lost-found-by-asking = Ortskundige weisen { -der-gruppe } den Weg.
lost-found-at-dawn = Der nächste Tag beginnt, außer dort steht, dass { -sie } verirrt bleibt.
lost-reason =
    <b>Lies den Grund vor,</b> wenn { -die-gruppe } sich zurechtfindet, oder am Ende der Tagesreise, falls { -sie } bis dahin nicht
    verirrt ist. War eine Gefahr schuld, braucht es keinen weiteren Grund.
lost-at-dusk = <b>Am Ende der Tagesreise,</b> bei { -dusk } oder nach dem Weiterreisen, notierst du einen unbeendeten Schritt. Er zählt nur, wenn er auch morgen der erste ist.
    Wohin er führt, sagst du den Spielern erst, wenn { -die-gruppe } weiß, wo { -sie } ist.

## Nach dem Spiel

after-title = Nach dem Spiel
after-lead =
    Fülle dies nach der Notizzeile des letzten Tages aus und lass weg, was leer bleibt. Die englischen Wörter braucht
    der Computer. Für die nächsten Blätter starte <code>travelkit play</code> und tippe alles in das Formular dort.
    Oder übertrage es in den Abschnitt <b>campaign</b> der Region und starte <code>travelkit build</code>.
after-day = Die Nummer des Tages, der als Nächstes gespielt wird.
after-season = Die Jahreszeit, derzeit { $season }.
after-at =
    { $on_hexes ->
        [yes] Ort oder { -hex }, wo { -die-gruppe } wirklich ist.
       *[no] Der Ort, an dem { -die-gruppe } ist oder zuletzt war.
    }
after-toward =
    { $on_hexes ->
        [yes] Falls unterwegs: { -das-hexfeld } voraus.
       *[no] Falls unterwegs: der Ort voraus.
    }
after-hours-done = Die davon geschafften Stunden, wie bei Schönwetter.
after-thinks-at =
    { $on_hexes ->
        [yes] Nur falls verirrt: { -das-hexfeld }, wo { -die-besatzung } zu sein glaubt.
       *[no] Nur falls verirrt: der Ort, den { -die-besatzung } anzusteuern glaubt.
    }
after-heading-for = Das nächste Ziel, falls du es kennst.
after-pace = Nur falls { -die-gruppe } nicht im üblichen Tempo reisen wird: { $paces }.
after-food = Wie viele Tage { -food } übrig sind.
after-tracked = Wie viel übrig ist.
after-gone = Einmalige Begegnungen, die schon stattfanden, ob die anderen noch leben oder nicht.
after-found = Geheime Orte, die die Spieler gesehen haben oder zu denen sie jetzt den Weg kennen.
after-explored =
    { $on_hexes ->
        [yes]
            Die { -hexes } für die { -map } der Spieler. Was { -die-gruppe } verirrt erreicht hat, lass weg, bis
            { -sie } sich zurechtfindet.
       *[no] Jede geheime { -link }, die die Spieler jetzt kennen, als „A to B“, mit englischem „to“.
    }
after-notes = Was auf der nächsten ersten Seite stehen soll.
after-notes-if-lost = Ist { -die-gruppe } verirrt, notiere den Grund für den Irrweg, um ihn später vorzulesen.
after-such-as = Auf diesen Blättern sind das: { $ids }.
after-none-here = Auf diesen Blättern gibt es keine.
after-on-card = „{ $name }“ (schreibe dafür { $id })
after-keep = Ergänze die vorhandene Liste.
after-ahead = Wie viele Tage gedruckt werden, derzeit { $days }.
after-save = Als campaign.yaml speichern

## Der Almanach

almanac-days = Tag { $first } bis { $last }
almanac-season-days = { $season }: Tag { $first } bis { $last }
almanac-season-is = Jahreszeit: { $season }.
almanac-season-begins = Neue Jahreszeit: { $season }.
almanac-page-of =
    { $list ->
        [cards] Karten, S.
        [night] Karten ({ -night }), S.
       *[hazards] Gefahren, S.
    }
almanac-mark =
    { $list ->
        [cards] Karte
        [night] Karte ({ -night })
       *[hazards] Gefahr
    }
almanac-place-entry = <a:cards>{ $place }</a><paper> (Seite { $page })</paper>
almanac-zone-mark = { $mark }<paper> (Seite { $page })</paper>
almanac-zone-label = Zone { $letter }
almanac-zone-label-in = { $letter }: { $terrains }
almanac-zone-in = { $zone }, im { -terrain } { $terrains }
almanac-places = Eine Begegnung gibt es hier: { $places }.
almanac-card = { $list } { $number }
almanac-by-night = { $list } { -by-night }
almanac-take-card = Nimm die erste Karte ohne Haken. Sind alle abgehakt, beginne von vorn.
almanac-nothing-left = Hier ist nichts mehr anzutreffen.
almanac-hazards = { $terrain }: Gefahren
almanac-take-hazard = Nimm die erste ohne Haken. Sind alle abgehakt, beginne von vorn.
almanac-other-weather = Gilt sie nur für anderes { -weather }, hake sie ab, und nichts geschieht.
almanac-only = Nur { $when }. Sonst hake sie ab und nimm die nächste.
almanac-none-fits = Passt keine zum Tag, würfle stattdessen auf der Tabelle.
almanac-only-in = Nur beim { -weather } { $weather }.
almanac-reminder =
    Nähert sich eine Seite und die andere zieht sich nicht zurück: eine Stufe näher. Nähert sich keine, trennen sie
    sich.
    { $players_roll ->
        [yes] Bei Flucht oder Verfolgung würfeln die Spieler.
       *[no] Bei Flucht oder Verfolgung hake ein Kästchen ab: Wer mithält, gewinnt eine Distanzstufe.
    }
guide-example = Ein Beispiel
guide-example-label = Beispiel
guide-example-card = <b>Angenommen, die Sicht ist frei, und { -die-gruppe } zieht sich auf jeder Stufe zurück.</b>
guide-gets-away = { CAPITAL(-die-gruppe) } entkommt.
guide-caught = { CAPITAL(-die-gruppe) } wird eingeholt.
guide-caught-together = Zusammen wird { -die-gruppe } eingeholt. Allein entkommen könnte: { $names }.
