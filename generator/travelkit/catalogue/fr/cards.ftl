### Une fiche de rencontre. « L’autre camp » désigne ce que l’on rencontre, quels qu’en soient le genre et le nombre.

card-hazard-number = Péril { $number }
card-name = { $name } <aside><nobr>(× { $count })</nobr></aside>
card-back = Retour au jour { $number }

## Qui voit qui

card-starts-in-range = Tout commence <b>à portée</b>, et personne n’est surpris.
card-both-surprised = Personne ne voit rien avant d’être <b>à portée</b> : <b>les deux camps sont surpris</b>.
card-surprised = Le { -party } ne voit rien avant d’être <b>à portée</b> : il est <b>surpris</b>.
card-both-see = Le { -party } et l’autre camp se voient au palier <b>{ $at }</b>.
card-party-sees = Le { -party } voit l’autre camp au palier <b>{ $at }</b>.
card-seen-already = L’autre camp a déjà vu le { -party }.
card-they-see = L’autre camp voit le { -party } au palier { $at }.
card-they-see-later =
    { $stances ->
        [no] L’autre camp ne voit le { -party } qu’au palier { $at }.
       *[yes] L’autre camp avance, et ne voit le { -party } qu’au palier { $at }.
    }
card-they-never-see =
    { $stances ->
        [no] L’autre camp ne voit pas le { -party }, et sera <b>surpris</b> une fois à portée.
       *[yes] L’autre camp avance sans voir le { -party }, et sera <b>surpris</b> une fois à portée.
    }
card-never-notices = L’autre camp ne remarque jamais le { -party }.
# La rencontre est finie avant que les joueurs en sachent rien.
card-unseen =
    { $how ->
        [slip] L’autre camp voit le { -party } et <b>s’éclipse sans être vu</b>.
        [watch] L’autre camp <b>épie le { -party } sans être vu</b>, au palier { $at }.
       *[unnoticed] Le { -party } <b>ne remarque jamais</b> l’autre camp.
    }
card-unseen-in-camp =
    { $how ->
        [slip] <alert>Si le { -party } est { -in-camp },</alert> l’autre camp s’éclipse sans être vu, et c’est tout.
        [watch]
            <alert>Si le { -party } est { -in-camp },</alert> l’autre camp l’épie sans être vu, au palier { $at }, et
            c’est tout.
       *[unnoticed] <alert>Si le { -party } est { -in-camp },</alert> personne ne remarque rien, et c’est tout.
    }
card-on-the-move = Si le { -party } se déplace :
card-first-box = Commencez à la case { $number }.

## De même, quand les joueurs lancent les dés

card-sees-anyway = Le { -party } voit l’autre camp au palier <b>{ $at }</b>, sans test.
card-rolls-to-see = Le Guetteur fait un test ({ $target }) pour voir l’autre camp au palier <b>{ $at }</b>.
card-rolls-again = S’il échoue, il réessaie ({ $target }) au palier { $brackets }.
card-sees-at-last = À défaut, le { -party } voit l’autre camp au palier <b>{ $at }</b>.
card-surprised-at-last = À défaut, le { -party } ne voit rien avant d’être <b>à portée</b> : il est <b>surpris</b>.
card-unseen-in-camp-by =
    { $how ->
        [slip]
            Si le { -party } est { -in-camp } et n’a toujours rien vu au palier { $at }, l’autre camp s’éclipse sans
            être vu.
        [watch]
            Si le { -party } est { -in-camp } et n’a toujours rien vu au palier { $at }, l’autre camp l’épie de là
            sans être vu.
       *[unnoticed]
            Si le { -party } est { -in-camp } et n’a toujours rien vu au palier { $at }, personne ne remarque
            rien.
    }
card-draw-off =
    Si nul ne l’a vu au palier { $at }, l’autre camp s’éloigne, et les joueurs font un test de poursuite sans savoir
    pourquoi.
card-rolls-to-read = Le Guetteur fait un test ({ $target }) pour chaque ligne qui a deux versions.
card-second-try = Second essai : { $target }.

## Ce qu’ils font

card-stance =
    { $stance ->
        [approach] L’autre camp <b>approche</b>.
        [halt] L’autre camp <b>attend sur place</b>.
       *[disengage] L’autre camp <b>s’éloigne</b>.
    }
card-stance-once-seen =
    { $stance ->
        [approach] Dès qu’il voit le { -party }, l’autre camp <b>approche</b>.
        [halt] Dès qu’il voit le { -party }, l’autre camp <b>attend</b>.
       *[disengage] Dès qu’il voit le { -party }, l’autre camp <b>s’éloigne</b>.
    }
card-stance-from =
    { $stance ->
        [approach] Au palier { $at }, l’autre camp <b>approche</b>.
        [halt] Au palier { $at }, l’autre camp <b>attend</b>.
       *[disengage] Au palier { $at }, l’autre camp <b>s’éloigne</b>.
    }

## Ce qu’il faut lire à voix haute

card-truth = { card-wrong } Voici ce que le Guetteur aurait dû voir : { $text }
card-wrong = <alert>Pour vous seul : cette dernière citation est fausse.</alert>
card-mistake-clears = La méprise se dissipe : <say>« { $text } »</say>
card-read-on = Lisez ensuite : <say>« { $text } »</say>
card-may-clear = Si la méprise se dissipe : <say>« { $text } »</say>
card-if-mistaken =
    { $about ->
        [kind]
            <alert>Si le Guetteur se trompe sur l’identité de l’autre camp,</alert> lisez plutôt :
            <say>« { $text } »</say>
       *[seeming]
            <alert>Si le Guetteur se trompe sur l’intention de l’autre camp,</alert> lisez plutôt :
            <say>« { $text } »</say>
    }
card-if-lookout-fails = <alert>Si le Guetteur échoue,</alert> lisez plutôt : <say>« { $text } »</say>
card-mistakes-kind = Le Guetteur se trompe sur l’identité de l’autre camp.
card-mistakes-kind-for-now = Le Guetteur se trompe sur l’identité de l’autre camp, et la méprise se dissipe au palier Proche.
card-mistakes-seeming = Le Guetteur se trompe sur l’intention de l’autre camp.
card-distant-if-unread = <aside>Lisez d’abord la ligne Lointain, si ce n’est pas fait.</aside>
card-distant-again =
    <aside>Faites d’abord le test de la ligne Lointain, si elle n’a pas été lue, ou retentez-le s’il a été raté.</aside>

## Fuite et poursuite. $names est la plus courte des deux listes, et $count sa longueur.

card-flee =
    { $result ->
        [all] <b>Fuite :</b> tout le groupe s’échappe.
        [none] <b>Fuite :</b> tout le groupe est rattrapé.
        [scatter] <b>Fuite :</b> tout le groupe s’échappe s’il se sépare ; sinon, il est rattrapé.
        [only]
            { $count ->
                [one] <b>Fuite :</b> { $names } peut s’échapper, mais sans le reste du groupe.
               *[other] <b>Fuite :</b> { $names } peuvent s’échapper, mais sans le reste du groupe.
            }
       *[but]
            { $count ->
                [one] <b>Fuite :</b> { $names } se fait rattraper ; les autres aussi, s’ils attendent.
               *[other] <b>Fuite :</b> { $names } se font rattraper ; les autres aussi, s’ils attendent.
            }
    }
card-flee-as-one =
    { $result ->
        [all] <b>Fuite :</b> le { -party } s’échappe.
       *[none] <b>Fuite :</b> le { -party } est rattrapé.
    }
card-chase =
    { $result ->
        [all] <b>Poursuite :</b> tout le groupe rattrape l’autre camp.
        [none] <b>Poursuite :</b> l’autre camp s’échappe.
        [scatter] <b>Poursuite :</b> tout le groupe rattrape l’autre camp, à condition de se séparer.
        [only]
            { $count ->
                [one] <b>Poursuite :</b> { $names } peut rattraper l’autre camp, mais sans le reste du groupe.
               *[other] <b>Poursuite :</b> { $names } peuvent rattraper l’autre camp, mais sans le reste du groupe.
            }
       *[but]
            { $count ->
                [one] <b>Poursuite :</b> le groupe ne rattrape l’autre camp que si { $names } reste en arrière.
               *[other] <b>Poursuite :</b> le groupe ne rattrape l’autre camp que si { $names } restent en arrière.
            }
    }
card-chase-as-one =
    { $result ->
        [all] <b>Poursuite :</b> le { -party } rattrape l’autre camp.
       *[none] <b>Poursuite :</b> l’autre camp s’échappe.
    }
card-in-range-cue = À portée
card-flee-cue = Fuite
card-chase-cue = Poursuite
card-flee-or-chase-cue = Course
card-box =
    { $result ->
        [all] Tous tiennent.
        [none] Tous traînent.
        [only] Tous traînent, sauf { $names }.
       *[but]
            { $count ->
                [one] { $names } traîne.
               *[other] { $names } traînent.
            }
    }
card-box-as-one =
    { $result ->
        [all] Le { -party } tient.
       *[none] Le { -party } traîne.
    }
card-box-enough = Le groupe tient.
card-roll = Test : <b>{ $roll }</b>.
card-roll-instead = Ou aux dés : { $roll }.
card-edge = Limite de vue : { $edge }.
card-when = { $when } : { $text }
card-in = { CAPITAL(-in) } { $terrains }

## Les moments où vaut une partie d’une fiche de l’almanach

card-times-day = { $weather } { -by-day }
card-times-night = { $weather } { -by-night }
card-times-any =
    { $days ->
        [every]
            { $nights ->
                [other] tout jour, ou toute autre { -night }
               *[none] tout jour
            }
        [other]
            { $nights ->
                [other] tout autre moment
                [every] toute { -night }, ou tout autre jour
               *[none] tout autre jour
            }
       *[none]
            { $nights ->
                [every] toute { -night }
               *[other] toute autre { -night }
            }
    }
card-times-or = { $first }, ou { $second }

## Le reste

card-hit-points =
    { $more ->
        [yes] <nobr>Points de vie :</nobr> { $points }, puis de même pour les autres.
       *[no] <nobr>Points de vie :</nobr> { $points }.
    }
card-unique = Cette rencontre n’a lieu qu’une fois.
card-if-met =
    { $instead ->
        [number] Si déjà rencontré, prenez plutôt la fiche <a:entry>{ $number }</a>.
        [next] Si déjà rencontré, prenez plutôt la fiche suivante.
       *[nothing] Si déjà rencontré, il ne se passe rien.
    }
card-if-met-by-name =
    { $instead ->
        [number] Si le { -party } a déjà rencontré { $names }, prenez plutôt la fiche <a:entry>{ $number }</a>.
        [next] Si le { -party } a déjà rencontré { $names }, prenez plutôt la fiche suivante.
       *[nothing] Si le { -party } a déjà rencontré { $names }, il ne se passe rien.
    }
