### Une fiche de rencontre. « Ils » désigne toujours ceux que l’on rencontre.

card-hazard-number = Péril { $number }
card-name = { $name } <aside>(× { $count })</aside>
card-back = Retour au jour { $number }

## Qui voit qui

card-starts-in-range = Tout commence <b>à portée</b>, et personne n’est surpris.
card-both-surprised = Les deux camps ne se voient qu’<b>à portée</b>, et <b>tous sont surpris</b>.
card-surprised = Le { -party } est <b>surpris à portée</b>.
card-both-see = Les deux camps se voient au palier <b>{ $at }</b>.
card-party-sees = Le { -party } les voit au palier <b>{ $at }</b>.
card-seen-already = Ils ont déjà vu le { -party }.
card-they-see = Ils voient le { -party } au palier { $at }.
card-they-see-later =
    { $stances ->
        [no] Ils ne voient le { -party } qu’au palier { $at }.
       *[yes] Ils avancent, et ne voient le { -party } qu’au palier { $at }.
    }
card-they-never-see =
    { $stances ->
        [no] Ils ne voient pas le { -party }, et sont <b>surpris</b> à portée.
       *[yes] Ils avancent sans voir le { -party }, et sont <b>surpris</b> à portée.
    }
card-never-notices = Ils ne remarquent jamais le { -party }.
# La rencontre est finie avant que les joueurs en sachent rien.
card-unseen =
    { $how ->
        [slip] Ils voient le { -party } et <b>s’éclipsent sans être vus</b>.
        [watch] Ils <b>épient le { -party } sans être vus</b>, au palier { $at }.
       *[unnoticed] Le { -party } <b>ne les remarque jamais</b>.
    }
card-unseen-in-camp =
    { $how ->
        [slip] <alert>Si le { -party } est { -in-camp },</alert> ils s’éclipsent sans être vus, et c’est tout.
        [watch]
            <alert>Si le { -party } est { -in-camp },</alert> ils l’épient sans être vus, au palier { $at }, et
            c’est tout.
       *[unnoticed] <alert>Si le { -party } est { -in-camp },</alert> personne ne remarque rien, et c’est tout.
    }
card-on-the-move = S’il se déplace :
card-first-box = Commencez à la case { $number }.

## De même, quand les joueurs lancent les dés

card-sees-anyway = Le { -party } les voit au palier <b>{ $at }</b>, sans test.
card-rolls-to-see = Le Guetteur fait un test ({ $target }) pour les voir au palier <b>{ $at }</b>.
card-rolls-again = S’il échoue, il réessaie ({ $target }) au palier { $brackets }.
card-sees-at-last = À défaut, le { -party } les voit au palier <b>{ $at }</b>.
card-surprised-at-last = À défaut, le { -party } est <b>surpris à portée</b>.
card-unseen-in-camp-by =
    { $how ->
        [slip] Si le { -party } est { -in-camp } et ne les a toujours pas vus au palier { $at }, ils s’éclipsent.
        [watch]
            Si le { -party } est { -in-camp } et ne les a toujours pas vus au palier { $at }, ils l’épient de là
            sans être vus.
       *[unnoticed]
            Si le { -party } est { -in-camp } et ne les a toujours pas vus au palier { $at }, personne ne remarque
            rien.
    }
card-draw-off =
    Si nul ne les a vus au palier { $at }, ils s’éloignent, et les joueurs font un test de poursuite sans savoir
    pourquoi.
card-rolls-to-read = Le Guetteur fait un test ({ $target }) pour chaque ligne qui a deux versions.
card-second-try = Second essai : { $target }.

## Ce qu’ils font

card-stance =
    { $stance ->
        [approach] Ils <b>approchent</b>.
        [halt] Ils <b>attendent sur place</b>.
       *[disengage] Ils <b>s’éloignent</b>.
    }
card-stance-once-seen =
    { $stance ->
        [approach] Dès qu’ils voient le { -party }, ils <b>approchent</b>.
        [halt] Dès qu’ils voient le { -party }, ils <b>attendent</b>.
       *[disengage] Dès qu’ils voient le { -party }, ils <b>s’éloignent</b>.
    }
card-stance-from =
    { $stance ->
        [approach] Au palier { $at }, ils <b>approchent</b>.
        [halt] Au palier { $at }, ils <b>attendent</b>.
       *[disengage] Au palier { $at }, ils <b>s’éloignent</b>.
    }

## Ce qu’il faut lire à voix haute

card-truth = <alert>C’est faux.</alert> Pour vous seul, le Guetteur aurait dû voir ceci : { $text }
card-wrong = <alert>C’est faux,</alert> mais ne le dites pas.
card-mistake-clears = La méprise se dissipe : <say>« { $text } »</say>
card-may-clear = Si la méprise se dissipe : <say>« { $text } »</say>
card-if-mistaken =
    { $about ->
        [kind] <alert>Si le Guetteur se trompe sur qui ils sont,</alert> lisez plutôt : <say>« { $text } »</say>
       *[seeming] <alert>Si le Guetteur se trompe sur ce qu’ils veulent,</alert> lisez plutôt : <say>« { $text } »</say>
    }
card-if-lookout-fails = <alert>Si le Guetteur échoue,</alert> lisez plutôt : <say>« { $text } »</say>
card-mistakes-kind = Le Guetteur se trompe sur qui ils sont.
card-mistakes-kind-for-now = Le Guetteur se trompe sur qui ils sont, et la méprise se dissipe au palier Proche.
card-mistakes-seeming = Le Guetteur se trompe sur ce qu’ils veulent.
card-distant-if-unread = <aside>Lisez d’abord la ligne Lointain, si ce n’est pas fait.</aside>
card-distant-again = <aside>Faites d’abord le test de la ligne Lointain, si elle n’a pas été lue ou s’il a échoué.</aside>

## Fuite et poursuite. $names est la plus courte des deux listes, et $count sa longueur.

card-flee =
    { $result ->
        [all] <b>Fuite :</b> tous s’échappent.
        [none] <b>Fuite :</b> tous se font prendre.
        [scatter] <b>Fuite :</b> tous s’échappent, mais seulement si le groupe se sépare.
        [only]
            { $count ->
                [one] <b>Fuite :</b> { $names } s’échappe, mais en laissant les autres.
               *[other] <b>Fuite :</b> { $names } s’échappent, mais en laissant les autres.
            }
       *[but]
            { $count ->
                [one] <b>Fuite :</b> { $names } se fait prendre, ou tous si les autres attendent.
               *[other] <b>Fuite :</b> { $names } se font prendre, ou tous si les autres attendent.
            }
    }
card-flee-as-one =
    { $result ->
        [all] <b>Fuite :</b> le { -party } s’échappe.
       *[none] <b>Fuite :</b> le { -party } se fait prendre.
    }
card-chase =
    { $result ->
        [all] <b>Poursuite :</b> tout le groupe les rattrape.
        [none] <b>Poursuite :</b> ils échappent au groupe.
        [scatter] <b>Poursuite :</b> tous les rattrapent, mais seulement si le groupe se sépare.
        [only]
            { $count ->
                [one] <b>Poursuite :</b> { $names } les rattrape, mais en laissant les autres.
               *[other] <b>Poursuite :</b> { $names } les rattrapent, mais en laissant les autres.
            }
       *[but]
            { $count ->
                [one] <b>Poursuite :</b> le groupe ne les rattrape que si { $names } reste en arrière.
               *[other] <b>Poursuite :</b> le groupe ne les rattrape que si { $names } restent en arrière.
            }
    }
card-chase-as-one =
    { $result ->
        [all] <b>Poursuite :</b> le { -party } les rattrape.
       *[none] <b>Poursuite :</b> ils échappent au { -party }.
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
