### Les aides de jeu, et les pages qu’elles partagent avec la carte du MJ.

## Une journée de voyage

handouts-day = Une journée de voyage
handouts-jobs =
    { $brackets ->
        [no]
            Répartissez deux rôles avant de partir. Le <b>Navigateur</b> trouve le chemin, et l’<b>Intendant</b>
            compte les { -food }.
       *[yes]
            Répartissez trois rôles avant de partir. Le <b>Navigateur</b> trouve le chemin, le <b>Guetteur</b>
            surveille les alentours, et l’<b>Intendant</b> compte les { -food }.
    }
# $usual a son unité, $by_road n’en a pas.
handouts-step-way =
    { $paces ->
        [yes] <b>Choisissez votre trajet et votre allure.</b>
       *[no] <b>Choisissez votre trajet.</b>
    }
    { $by_month ->
        [yes] Le { -party } { -travels } { $travel_hours } heures, à partir de l’heure que le calendrier donne pour le mois.
       *[no] Le { -party } { -travels } { $travel_hours } heures, de { $dawn_time } à { $dusk_time }.
    }
    Si rien ne vous gêne, vous parcourez ainsi { $usual }, ou { $by_road } sur une { -road }.
handouts-hex-size = Chaque { -hex } de la carte mesure { $size }.
handouts-slowed = Un { -terrain } difficile et une mauvaise { -weather } vous ralentissent.
handouts-step-navigator =
    <b>Le Navigateur fait un test</b> à l’{ -dawn }. S’il échoue, le { -party } risque une erreur de cap dans la
    journée, et on ne vous dira pas quand. { rule-no-roll }
handouts-step-lookout =
    { $brackets ->
        [no]
            <b>Vous pouvez faire des rencontres,</b> { -by-day } ou { -by-night }, qui suivent les règles de votre
            jeu. Une fois par jour, un péril peut aussi vous blesser, vous retarder ou vous coûter des { -food }.
       *[yes]
            <b>Le Guetteur veille.</b> Vous pouvez faire des rencontres, { -by-day } ou { -by-night } : voyez la
            page suivante. Une fois par jour, un péril peut aussi vous blesser, vous retarder ou vous coûter des
            { -food }.
    }
handouts-step-dusk = <b>La journée s’achève</b> au bout des { $travel_hours } heures. { rule-dusk } L’Intendant le raye.
handouts-pace = Votre allure
handouts-pace-lead = Chaque jour, vous pouvez choisir l’une de ces allures au lieu de l’allure normale.
handouts-pace-name = <b>{ $name }.</b>
handouts-pace-unknown = Demandez au MJ où elle peut vous mener.
handouts-resting = Se reposer ou prolonger
handouts-food = { CAPITAL(-food) }
handouts-set-out-with = Vous partez avec { days } de { -food }.
handouts-restocking = Pour vous ravitailler, rejoignez { $places }.
handouts-lost = Si vous êtes perdus

## Les rencontres

handouts-meeting = Les rencontres
handouts-brackets =
    En général, vous voyez les inconnus bien avant de les atteindre. L’écart qui vous sépare est toujours l’une de
    quatre distances, appelées <b>paliers</b>. Plus vous approchez, plus le Guetteur en apprend, et plus il est dur
    de s’échapper.
handouts-step-see = <b>Chaque camp a une chance de voir l’autre.</b> { rule-not-seeing }
handouts-step-judge = <b>Le MJ vous dit ce qu’en pense le Guetteur.</b> Celui-ci peut se tromper, et on ne vous le dira pas.
handouts-step-stance =
    <b>À chaque palier, choisissez une attitude :</b> <b>approcher</b> d’eux, <b>attendre</b> sur place ou <b>vous
    éloigner</b>. Ils choisissent aussi, et l’écart change d’un palier. Si les deux camps attendent, c’est le
    <b>statu quo</b>, et l’écart ne change pas.
handouts-harder = Un { -terrain } difficile ou un adversaire rapide complique le test.

## Les cartes à découper, d’un sixième de page chacune

handouts-cards = Cartes à découper
handouts-played-by = Joué par { $blank }
handouts-bonus = Bonus { $bonus }
handouts-stance-outcome =
    { $theirs ->
        [approach]
            { $change ->
                [closer] S’ils approchent, vous voilà <b>plus près</b>.
               *[check-further] S’ils approchent, vous devez <b>fuir</b>.
            }
        [halt]
            { $change ->
                [closer] S’ils attendent, vous voilà <b>plus près</b>.
                [further] S’ils attendent, vous voilà <b>plus loin</b>.
               *[time-passes] S’ils attendent, c’est le <b>statu quo</b>.
            }
       *[disengage]
            { $change ->
                [further] S’ils s’éloignent, vous voilà <b>plus loin</b>.
               *[check-closer] S’ils s’éloignent, vous devez les <b>poursuivre</b>.
            }
    }
handouts-lookout = Guetteur
handouts-lookout-rolls =
    { $system ->
        [osr] Vous ne lancez pas de dé. Le MJ dit ce que vous distinguez, et vous pouvez vous tromper.
       *[d20] Si le MJ le demande, testez la Perception. Souvent, il n’y a rien à voir.
    }
handouts-lookout-spot =
    <b>D’abord, voyez-les.</b>
    { $system ->
        [osr] Plus ils approchent, plus c’est probable.
       *[d20] { rule-spot-dc }
    }
handouts-lookout-kind = <b>Au palier Lointain : amis ou ennemis ?</b> { bracket-signs }
handouts-lookout-seeming = <b>Au palier Proche : se fier aux apparences ?</b> { bracket-signs }
handouts-navigator = Navigateur
handouts-navigator-way = <b>À l’{ -dawn }, dites par où vous allez.</b>
handouts-roll-d20 = Si le MJ le demande, lancez un d20 plus votre bonus.
handouts-roll-either = Si le MJ le demande, lancez un d20 contre un DD, ou un d6 contre un seuil tel que 3+.
handouts-roll-counted = Si le MJ le demande, lancez un d6 sans rien ajouter : son seuil compte déjà votre bonus.
handouts-roll-add = Si le MJ le demande, lancez un d6 et ajoutez { $pips }, sauf si son seuil compte déjà votre bonus.
handouts-roll-take-off = Si le MJ le demande, lancez un d6 et retirez { $pips }, sauf si son seuil en tient déjà compte.
handouts-roll-d6 = Si le MJ le demande, lancez un d6 sans rien ajouter.
handouts-navigator-harder = Plus le trajet est dur, plus il faut faire haut.
handouts-navigator-fails = <b>Si vous échouez,</b> le { -party } risque une dérive, une boucle, un demi-tour ou une impasse.
handouts-navigator-trail = <b>Guettez { -your-trail }.</b> { rule-own-trail }
handouts-navigator-keeps = Vous tenez la carte et la feuille de voyage.
handouts-quartermaster = Intendant
handouts-cross-off = <b>{ CAPITAL(-at-dusk) }, rayez un jour de { -food }.</b> Rayez aussi ce que vous coûte un péril.
handouts-none-left = <b>N’en manquez pas.</b> { rule-hungry }

## Le calendrier

handouts-calendar = Calendrier
handouts-calendar-of-year =
    { $of_play ->
        [yes] Calendrier de l’an { $year }
       *[no] Calendrier { $year }
    }
handouts-calendar-lead = Premier jour de jeu : { $date }. Rayez chaque jour écoulé.
handouts-calendar-later = Rayez chaque jour écoulé.
handouts-feast-days = Un jour qui a son propre nom n’appartient à aucune semaine.
handouts-month-dawn = Départ à { $time }
handouts-other-dawns = Certains mois, on part à une autre heure : voyez le calendrier.
# $full et $new sont de petites images.
handouts-moon-key = { $moon } : pleine lune les jours marqués { $full }, nouvelle lune les jours marqués { $new }.
handouts-moon-picture =
    { $full ->
        [yes] pleine lune
       *[no] nouvelle lune
    }
handouts-weekdays = Les jours de la semaine sont { $weekdays }.

## La feuille de voyage

handouts-sheet = Feuille de voyage
handouts-sheet-day = Jour
handouts-sheet-weather = { CAPITAL(-weather) }
handouts-sheet-way = Notre trajet
handouts-sheet-where = Où nous pensons être
handouts-sheet-food = { CAPITAL(-food) }
handouts-sheet-events = Ce qui s’est passé

## Les pages qui suivent une carte

handouts-map-to-draw = Une carte à dessiner
gazetteer-title = Répertoire
gazetteer-notes = Notes
gazetteer-key = Un trait dans la marge signale vos propres notes, que les joueurs n’ont pas.
gazetteer-players-title = Ce que vous savez
gazetteer-players-notes = Ce que vous avez découvert
gazetteer-region = La région
gazetteer-in-brief = En bref
gazetteer-places = Lieux
gazetteer-terrain = { CAPITAL(-terrain) }
gazetteer-in-hex = { CAPITAL(-hex) } { $label }.
gazetteer-zone = Zone { $letter } sur la carte.
gazetteer-zone-unseen = Pas encore sur la carte.
gazetteer-secret = Secret.
gazetteer-restocks = { CAPITAL(-food) }.
