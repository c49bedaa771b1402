### Eine Begegnungskarte. „Die anderen“ sind immer die, denen die Gruppe begegnet.

card-hazard-number = Gefahr { $number }
card-name = { $name } <aside><nobr>(Anzahl: { $count })</nobr></aside>
card-back = Zurück zu Tag { $number }

## Wer wen sieht

card-starts-in-range = Es beginnt <b>in Reichweite</b>, und niemand ist überrascht.
card-both-surprised = Beide Seiten sehen sich erst <b>in Reichweite</b>, und <b>beide sind überrascht</b>.
card-surprised = { CAPITAL(-die-gruppe) } wird <b>in Reichweite überrascht</b>.
card-both-see = Beide Seiten sehen sich auf Stufe <b>{ $at }</b>.
card-party-sees = { CAPITAL(-die-gruppe) } sieht die anderen auf Stufe <b>{ $at }</b>.
card-seen-already = Die anderen haben { -die-gruppe } schon gesehen.
card-they-see = Die anderen sehen { -die-gruppe } auf Stufe { $at }.
card-they-see-later =
    { $stances ->
        [no] Die anderen sehen { -die-gruppe } erst auf Stufe { $at }.
       *[yes] Die anderen kommen näher und sehen { -die-gruppe } erst auf Stufe { $at }.
    }
card-they-never-see =
    { $stances ->
        [no] Die anderen sehen { -die-gruppe } nicht und werden in Reichweite <b>überrascht</b>.
       *[yes] Die anderen kommen näher, ohne { -die-gruppe } zu sehen, und werden in Reichweite <b>überrascht</b>.
    }
card-never-notices = Die anderen bemerken { -die-gruppe } nie.
# Die Begegnung ist vorbei, bevor die Spieler davon wissen.
card-unseen =
    { $how ->
        [slip] Die anderen sehen { -die-gruppe } und <b>verschwinden ungesehen</b>.
        [watch] Die anderen <b>beobachten { -die-gruppe } ungesehen</b> von Stufe { $at } aus.
       *[unnoticed] { CAPITAL(-die-gruppe) } <b>bemerkt die anderen nie</b>.
    }
card-unseen-in-camp =
    <alert>Ist { -die-gruppe } { -in-camp },</alert>
    { $how ->
        [slip] verschwinden die anderen ungesehen, und das ist alles.
        [watch] sehen die anderen unbemerkt von Stufe { $at } aus zu, und das ist alles.
       *[unnoticed] bemerkt keine Seite die andere, und das ist alles.
    }
card-on-the-move = Unterwegs:
card-first-box = Beginne bei Kästchen { $number }.

## Dasselbe, wenn die Spieler würfeln

card-sees-anyway = { CAPITAL(-die-gruppe) } sieht die anderen ohne Wurf auf Stufe <b>{ $at }</b>.
card-rolls-to-see = Der { -lookout } würfelt ({ $target }), um die anderen auf Stufe <b>{ $at }</b> zu sehen.
card-rolls-again = Misslingt das, würfelt er auf Stufe { $brackets } erneut ({ $target }).
card-sees-at-last = Gelingt kein Wurf, sieht { -die-gruppe } die anderen erst auf Stufe <b>{ $at }</b>.
card-surprised-at-last = Gelingt kein Wurf, wird { -die-gruppe } <b>in Reichweite überrascht</b>.
card-unseen-in-camp-by =
    Ist { -die-gruppe } { -in-camp } und hat die anderen bis Stufe { $at } nicht gesehen,
    { $how ->
        [slip] verschwinden sie ungesehen.
        [watch] sehen sie von dort unbemerkt zu.
       *[unnoticed] bemerkt keine Seite die andere.
    }
card-draw-off =
    Sind die anderen auf Stufe { $at } noch ungesehen, ziehen sie sich zurück, und die Spieler würfeln wie bei einer
    Verfolgung, ohne zu wissen, warum.
card-rolls-to-read = Der { -lookout } würfelt ({ $target }) für jede Zeile mit zwei Fassungen.
card-second-try = Zweiter Versuch: { $target }.

## Was die anderen tun

card-stance =
    { $stance ->
        [approach] Die anderen <b>kommen näher</b>.
        [halt] Die anderen <b>warten ab</b>.
       *[disengage] Die anderen <b>ziehen sich zurück</b>.
    }
card-stance-once-seen =
    Sobald die anderen { -die-gruppe } sehen,
    { $stance ->
        [approach] <b>nähern sie sich weiter</b>.
        [halt] <b>warten sie ab</b>.
       *[disengage] <b>ziehen sie sich zurück</b>.
    }
card-stance-from =
    Auf Stufe { $at }
    { $stance ->
        [approach] <b>kommen sie näher</b>.
        [halt] <b>warten sie ab</b>.
       *[disengage] <b>ziehen sie sich zurück</b>.
    }

## Was vorgelesen wird

card-truth = { card-wrong } Der { -lookout } hätte sehen müssen: { $text }
card-wrong = <alert>Nur für dich: Das letzte Zitat ist ein Irrtum.</alert>
card-mistake-clears = Der Irrtum klärt sich: <say>„{ $text }“</say>
card-read-on = Lies dann weiter: <say>„{ $text }“</say>
card-may-clear = Falls sich der Irrtum klärt: <say>„{ $text }“</say>
card-if-mistaken =
    { $about ->
        [kind] <alert>Verkennt der { -lookout }, wer sie sind,</alert> lies stattdessen: <say>„{ $text }“</say>
       *[seeming] <alert>Verkennt der { -lookout }, was sie wollen,</alert> lies stattdessen: <say>„{ $text }“</say>
    }
card-if-lookout-fails = <alert>Scheitert der { -lookout },</alert> lies stattdessen: <say>„{ $text }“</say>
card-mistakes-kind = Der { -lookout } verkennt, wer sie sind.
card-mistakes-kind-for-now = Der { -lookout } verkennt, wer sie sind. Auf Stufe Nah klärt sich der Irrtum.
card-mistakes-seeming = Der { -lookout } verkennt, was sie wollen.
card-distant-if-unread = <aside>Lies zuerst die Zeile Fern vor, falls noch nicht geschehen.</aside>
card-distant-again =
    <aside>Lass zuerst für die Zeile Fern würfeln, falls sie noch ungelesen ist oder der Wurf misslang.</aside>

## Flucht und Verfolgung. $names ist die kürzere Liste, $count ihre Länge.

card-flee =
    <b>Flucht:</b>
    { $result ->
        [all] Alle entkommen.
        [none] Alle werden eingeholt.
        [scatter] Alle entkommen, aber nur, wenn die Gruppe sich aufteilt.
        [only]
            { $count ->
                [one] Nur { $names } kann entkommen, ohne den Rest.
               *[other] Nur { $names } können entkommen, ohne den Rest.
            }
       *[but]
            { $count ->
                [one] { $names } wird eingeholt; wer wartet, ebenfalls.
               *[other] { $names } werden eingeholt; wer wartet, ebenfalls.
            }
    }
card-flee-as-one =
    { $result ->
        [all] <b>Flucht:</b> { CAPITAL(-die-gruppe) } entkommt.
       *[none] <b>Flucht:</b> { CAPITAL(-die-gruppe) } wird eingeholt.
    }
card-chase =
    <b>Verfolgung:</b>
    { $result ->
        [all] Alle holen sie ein.
        [none] Die anderen entkommen.
        [scatter] Alle holen sie ein, aber nur, wenn die Gruppe sich aufteilt.
        [only]
            { $count ->
                [one] Nur { $names } kann sie einholen, ohne den Rest.
               *[other] Nur { $names } können sie einholen, ohne den Rest.
            }
       *[but]
            { $count ->
                [one] Sie gelingt nur, wenn { $names } zurückbleibt.
               *[other] Sie gelingt nur, wenn { $names } zurückbleiben.
            }
    }
card-chase-as-one =
    { $result ->
        [all] <b>Verfolgung:</b> { CAPITAL(-die-gruppe) } holt die anderen ein.
       *[none] <b>Verfolgung:</b> Die anderen entkommen.
    }
card-in-range-cue = Reichweite
card-flee-cue = Flucht
card-chase-cue = Verfolgung
card-flee-or-chase-cue = Wettlauf
card-box =
    { $result ->
        [all] Alle halten mit.
        [none] Alle fallen zurück.
        [only] Nur { $names } hält mit.
       *[but]
            { $count ->
                [one] { $names } fällt zurück.
               *[other] { $names } fallen zurück.
            }
    }
card-box-as-one =
    { $result ->
        [all] { CAPITAL(-die-gruppe) } hält mit.
       *[none] { CAPITAL(-die-gruppe) } fällt zurück.
    }
card-box-enough = Genug halten mit.
card-roll = Gewürfelt wird <b>{ $roll }</b>.
card-roll-instead = Oder würfeln: { $roll }.
card-edge = Sicht bis { $edge }.
card-when = { $when }: { $text }
card-in = Im { -terrain } { $terrains }

## Wann ein Teil einer Karte im Almanach gilt

card-times-day = { $weather } { -by-day }
card-times-night = { $weather } { -by-night }
card-times-any =
    { $days ->
        [every]
            { $nights ->
                [other] jeder Tag oder jede andere { -night }
               *[none] jeder Tag
            }
        [other]
            { $nights ->
                [other] jede andere Zeit
                [every] jede { -night } oder jeder andere Tag
               *[none] jeder andere Tag
            }
       *[none]
            { $nights ->
                [every] jede { -night }
               *[other] jede andere { -night }
            }
    }
card-times-or = { $first } oder { $second }

## Der Rest

card-hit-points =
    { $more ->
        [yes] <nobr>Trefferpunkte:</nobr> { $points }, für den Rest wieder von vorn.
       *[no] <nobr>Trefferpunkte:</nobr> { $points }.
    }
card-unique = Das kommt nur einmal vor.
card-if-met =
    { $instead ->
        [number] Falls schon getroffen, nimm stattdessen <a:entry>{ $number }</a>.
        [next] Falls schon getroffen, nimm den nächsten Eintrag.
       *[nothing] Falls schon getroffen, geschieht nichts.
    }
card-if-met-by-name =
    { $instead ->
        [number] Falls schon getroffen ({ $names }), nimm stattdessen <a:entry>{ $number }</a>.
        [next] Falls schon getroffen ({ $names }), nimm den nächsten Eintrag.
       *[nothing] Falls schon getroffen ({ $names }), geschieht nichts.
    }
