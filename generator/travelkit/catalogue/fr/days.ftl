### Les prochains jours et l’almanach.

## La première page

next-span =
    { $count ->
        [one] Jour { $first }
       *[other] Jours { $first } à { $last }
    }
next-subtitle =
    { $named ->
        [date] { $region }. { next-span }, début : { $date }
        [season] { $region }. { next-span }, { $season }
       *[number] { $region }. { next-span }
    }
next-spot = <b>{ $place }</b> ({ $hex })
next-is-at = Position du { -party } : { $spot }.
next-is-in = Position du { -party } : { $spot }.
next-part-way =
    { $on_hexes ->
        [yes] Il a fait <b>{ $done }</b> de l’étape vers { $spot }.
       *[no] Le { -party } a fait <b>{ $done }</b> depuis { $origin }, vers { $spot }.
    }
next-is-lost = Il est <alert>perdu</alert>, et se croit ici : { $spot }.
next-is-lost-on-link = Il est <alert>perdu</alert>, et ne le sait pas.
next-heading-for = Il se dirige vers { $spots }.
next-heading-for-in-turn = Il se dirige vers { $spots }, dans cet ordre.
next-food = Le { -party } a <b>{ days } de { -food }</b>.
next-tracked = { $thing } : <b>{ $amount }</b>.
next-cut-short = Les jours suivants sont omis, car ceux-ci ont déjà beaucoup de fiches.
next-your-note = Votre note :
next-lately = Récemment :
next-lately-day = <b>{ $when }.</b> { $text }
next-key = Heures pour entrer :

## Mener une journée et une fiche

guide-day = Une journée
guide-plan = <b>Lisez la { -weather }</b>, et demandez où va le { -party }.
guide-navigation-passes = Ignorez la navigation si la grille du jour n’en dit rien.
guide-navigator-rolls =
    Si la grille donne des seuils, le Navigateur fait un seul test, contre le plus haut du trajet hors { -road }.
    Perdu, le { -party } prend celui de sa vraie position.
guide-signposts =
    { $on_hexes ->
        [yes]
            <b>Les itinéraires</b> des pages suivantes situent le { -party } à chaque heure. Hors itinéraire, comptez les
            heures de chaque { -hex } (sur papier, dans la frise vierge du jour).
       *[no] <b>Les itinéraires</b> des pages suivantes situent le { -party } à chaque heure.
    }
guide-hours =
    { $on_hexes ->
        [yes] <b>Additionnez les heures du jour</b> pour chaque { -hex } où entre le { -party }, à partir de { $dawn_time }.
       *[no] <b>Trouvez les heures</b> de la { -link } d’après sa longueur, et comptez-les à partir de { $dawn_time }.
    }
guide-each-time =
    { $on_hexes ->
        [yes]
            <b>À chaque heure de la grille,</b> lisez la colonne du { -terrain } du dernier { -hex } où le
            { -party } est vraiment entré, même sur une { -road }.
       *[no]
            <b>À chaque heure de la grille,</b> lisez la colonne du { -terrain } de la { -link } que suit le
            { -party }. Dans un lieu, prenez la { -link } d’où il vient, ou la suivante pour une erreur de cap.
    }
guide-no-column = Un { -terrain } sans colonne n’a ni rencontre ni péril.
guide-nth-check =
    { $on_hexes ->
        [yes] Les lignes « 1er { -hex } », « 2e », etc. se comptent depuis l’{ -dawn }.
       *[no]
            Jouez une ligne « mi-chemin » quand le { -party } passe le milieu d’une { -link }. Sans cette ligne, il
            ne se passe rien.
    }
guide-number = Un numéro indique la fiche à jouer.
guide-list-on-paper = <paper>Pour une fiche ou un péril, allez à la page indiquée en tête de colonne.</paper>
guide-list-on-screen = Une fiche ou un péril mène à la première entrée non cochée.
guide-dusk =
    <b>À { $dusk_time },</b> jouez ce qui est prévu, puis le { -party } { -makes-camp } où il est et consomme un
    jour de { -food }. Les retards se cumulent, mais s’arrêtent à { $dusk_time }.
guide-part-way =
    { $on_hexes ->
        [yes] <b>Une étape entamée</b> se poursuit demain, mais est perdue si le { -party } change de direction.
       *[no] <b>Une { -link } entamée</b> se poursuit demain. Revenir prend autant d’heures qu’on en a fait.
    }
guide-paces = <b>Changer d’allure</b> est immédiat, et ne change aucune fiche. À vous de dire ce que devient un bateau ou une monture.
guide-one-boat = <b>Dans un même bateau,</b> nul ne peut fuir ou poursuivre seul. Si l’un échoue, tous échouent.
guide-pace = <b>{ $pace } :</b> { $text }
guide-rivers = <b>Franchir une rivière</b> ne prend pas de temps, et la suivre n’aide que si la grille du jour le dit.
guide-on-the-map = <b>Tracez le trajet</b> sur la carte. À vous de dire ce que le { -party } distingue des environs.
guide-lost =
    { $on_hexes ->
        [yes]
            <b>Perdu.</b> Le { -party } prend chaque { -hex } où il entre pour celui que les joueurs ont choisi,
            mais voit le { -terrain } tel qu’il est. Il se repère en entrant dans un { -hex } qui a une { -road } ou
            un lieu qu’il connaissait déjà, et à l’{ -dawn } sauf si la grille du jour dit le contraire. S’il reste perdu à
            l’{ -dawn }, il suit les ordres des joueurs depuis le mauvais { -hex }. S’il est toujours perdu quand il croit
            atteindre un lieu qu’il visait, il se repère et s’arrête pour la journée.
       *[no]
            <b>Perdu.</b> Le { -party } se repère à l’{ -dawn }, sauf si la grille du jour dit qu’il reste perdu.
            Dans ce cas, il compte ses heures normalement, mais s’arrête pour la journée à une heure du but, et se
            repère alors.
    }
guide-stopped =
    <b>Arrêts.</b> { rule-stopped } { rule-resting } Ce qu’il évite n’est jamais reporté. Une pause en chemin, ou un
    arrêt d’une durée donnée, n’est qu’un retard.
guide-rounding = <b>Arrondissez toute durée</b> au quart d’heure le plus proche, au supérieur en cas d’égalité.
guide-by-night = <b>Repartir avant l’{ -dawn },</b> c’est prolonger la journée. La suivante commence à l’heure normale.
guide-on-a-link =
    <b>Sur une { -link },</b> le { -party } continue ou fait demi-tour, mais ne peut choisir d’en sortir entre deux
    lieux.
guide-on-entering =
    { $on_hexes ->
        [yes] <b>En entrant</b> dans { -the-hex } d’un lieu, jouez sa fiche avant toute autre, même si le lieu reste caché.
       *[no] <b>En entrant</b> dans un lieu, jouez sa fiche avant toute autre.
    }
guide-food = <b>{ CAPITAL(-food) }.</b> { rule-foraging } { rule-hungry }
guide-restock =
    Un lieu qui a des { -food } complète le stock du { -party } à { days }, s’il a moins, à l’arrivée et à chaque
    { -dawn }. Il en reste donc { $left } après { -the-dusk }.
guide-restock-any = Un lieu qui a des { -food } ravitaille le { -party }.
guide-no-forage =
    <b>{ CAPITAL(-food) }.</b> Il n’y a rien à trouver en chemin dans cette région. Quand tout est épuisé, le voyage continue quand même.
guide-secret =
    <b>Lieux secrets.</b> { rule-secret-place }
    { $on_hexes ->
        [yes] Toute recherche compte, et ne prend pas de temps.
       *[no]
            Toute recherche compte, et ne prend pas de temps. Chercher dans un lieu révèle chaque { -link } secrète
            qui en part.
    }
guide-events = Les événements du calendrier ont lieu quand même.
guide-pressing-on = <b>Prolonger.</b> { rule-pressing-on }
guide-card-after =
    <b>Rencontres.</b> { rule-no-time } Les heures que le { -party } choisit d’y passer sont un retard. Chaque fiche
    est une nouvelle rencontre, sauf mention « Si déjà rencontré ».
guide-fine = Précisions
guide-topic-way = Choisir son chemin
guide-topic-time = Heures et retards
guide-topic-places = Dans un lieu
guide-topic-turns = Erreurs de cap
guide-topic-cards = Sur une fiche
guide-topic-rest = Si rien de cela ne convient
guide-rolled-dice = <b>Un nombre suivi de dés entre parenthèses</b> est le résultat de ces dés, et non leur moyenne.
guide-hazard-costs = <b>Un péril</b> a tous ses effets, sauf si sa fiche laisse le choix. Ses dégâts menacent tout le monde, sauf si elle dit qui.
guide-anything-else =
    <b>Tout le reste,</b> sur une fiche ou en jeu, comme engager un guide, relève du récit. Cela ne coûte ni temps ni
    { -food }, ne déplace personne et ne change aucun test, sauf si la fiche le dit ou si vous en décidez autrement.
guide-vague-plan =
    <b>Un plan vague</b> désigne le trajet le plus rapide vers tous les lieux que citent les joueurs, ou vers ceux où un
    guide les mène. Faute d’itinéraire, tracez-le au jugé. Une étape faite en partie ce jour-là compte dans le plan.
guide-rumoured-place = <b>Un lieu secret</b> ne peut être un but que si les joueurs savent où il est, ou ont un guide.
guide-during-a-delay =
    <b>Pendant un retard,</b> le { -party } n’est pas au repos, et tout arrive comme en route. Un autre retard s’y
    ajoute. Une erreur de cap commence à la fin du retard, même { -at-dusk }.
guide-what-delays = <b>Chercher des { -food } ou visiter un lieu</b> est un retard si le { -party } compte repartir le jour même.
guide-during-a-turn =
    <b>Une erreur de cap</b> ne change jamais l’allure. Si elle écourte la journée, le { -party } ne peut pas la prolonger.
guide-pace-in-a-turn = <b>Les joueurs peuvent changer d’allure,</b> même pour passer là où ils auraient été arrêtés. L’erreur de cap continue.
guide-two-turns =
    <b>Après deux erreurs de cap,</b> ne lisez que la dernière cause. Si le { -party } était déjà perdu, prenez celle de
    l’étape qu’il allait vraiment faire.
guide-turn-carried =
    <b>Le temps passé la veille</b> sur l’étape compte aussi. Si la { -weather } a changé, recalculez-le à la vitesse du
    jour.
guide-turn-on-a-link =
    <b>Le bilan d’une erreur de cap</b> vaut quels que soient les ordres des joueurs et les retards, avant ou après.
    Prolonger la journée n’y ajoute rien. Si
    les heures perdues dépassent la journée, le { -party } la finit perdu, sans perdre davantage.
guide-lost-on-a-link =
    <b>Tant que le { -party } est perdu,</b> dites aux joueurs qu’il avance comme prévu. Ils apprennent où il est
    vraiment quand il se repère. S’il se croit arrivé, il voit que le lieu n’est pas là, se repère et s’arrête pour la
    journée, avec les heures que donne le bilan de l’erreur de cap.
guide-trail-on-a-link =
    <b>Le { -party } recoupe { -its-trail },</b> si le jour le prévoit, en se repérant ou, à défaut, en fin de journée. Si la
    grille dit qu’il n’en arrive pas là, ne lisez pas la citation.
guide-told-day = <b>Si la liste horaire du jour contredit sa grille,</b> suivez la liste, tant que le { -party } s’y tient.
guide-directions =
    <b>Les indications</b> de qui connaît le chemin mettent fin à une erreur de cap, et le { -party } se repère. À vous de
    dire si quelqu’un les donne. Si l’erreur l’avait arrêté pour la journée, il peut alors repartir.
guide-safe-place =
    <b>Un lieu sûr</b> protège aussi une pause volontaire, du début à la fin. Sa propre fiche se joue quand même, juste
    avant d’y entrer.
guide-more-food =
    <b>Le ravitaillement</b> se fait aussi en passant. Qui arrive après { -the-dusk } a déjà mangé, et garde tout le stock.
    Rien ne limite ce que le { -party } obtient autrement.
guide-what-is-met = <b>Voir,</b> c’est rencontrer.
guide-card = Une fiche
guide-card-own-rules =
    <b>Une fiche dit ce que l’on rencontre.</b> Lisez à voix haute ce qui est entre guillemets ; le reste est pour
    vous seul. Menez ensuite la rencontre selon les règles de votre jeu.
guide-distance = <b>{ $bracket } :</b> { bracket-length }.
guide-card-start =
    <b>Partez du palier où le { -party } voit l’autre camp,</b> et lisez-en chaque citation à voix haute. Demandez si le
    { -party } approche,
    attend ou s’éloigne. { guide-no-more-looks }
guide-no-more-looks = Se cacher, c’est attendre : la fiche a déjà réglé qui voit qui.
guide-card-unaware = <b>Ceux qui avancent</b> sans voir le { -party } tombent sur lui, même caché, sauf s’il s’éloigne.
guide-keeping-on = <b>Continuer tout droit,</b> c’est approcher ; contourner, c’est s’éloigner.
guide-lookout = <b>Le Guetteur</b> est celui qui veille. Ses tests sont déjà faits, sauf si la fiche en demande un.
guide-in-range = <b>À portée,</b> les règles de votre jeu prennent le relais, même pour fuir.
guide-stragglers =
    <b>Après une fuite ou une poursuite,</b> les retardataires et les fuyards qui reviennent sont juste hors de portée,
    et sont vus.
guide-card-start-almanac =
    <b>Prenez le début qui cite la { -weather } du jour,</b> ou sinon celui qui dit « tout » ou « toute ». Partez du
    palier où le { -party } voit l’autre camp, et lisez-en chaque citation à voix haute. Demandez si le { -party }
    approche, attend ou
    s’éloigne.
guide-card-closer = <b>Si un camp approche</b> sans que l’autre s’éloigne, avancez d’un palier, et redemandez.
guide-card-part =
    Si aucun n’approche, la rencontre prend fin. Elle finit aussi à portée, où la vérité éclate, ou passé la limite
    de vue.
guide-card-answer =
    <b>Si un camp approche et que l’autre s’éloigne,</b> la ligne donne l’issue de la fuite ou de la poursuite.
guide-card-split = Les joueurs peuvent se séparer ; ceux qui s’échappent sont juste hors de vue.
guide-members = Le groupe : { $names }.
guide-card-caught = « Rattraper » veut dire arriver à portée, même sans l’avoir cherché.
guide-card-roll-instead =
    { $on_foot ->
        [yes] Ou aux dés : chacun répète le test jusqu’à la fin. Qui réussit gagne un palier, qui échoue en perd un.
       *[no]
            Ou aux dés : le { -helm } répète le test jusqu’à la fin. S’il réussit, il gagne un palier ; sinon, il en
            perd un.
    }
guide-card-roll =
    <b>Si un camp approche et que l’autre s’éloigne,</b> les joueurs font le test de la fiche.
    { rule-gain-a-distance }
guide-card-boxes =
    <b>Si un camp approche et que l’autre s’éloigne,</b> cochez la case suivante de la fiche. Qui tient le rythme
    gagne un palier, qui traîne en perd un. { rule-boxes }
guide-card-together =
    { $half_is_enough ->
        [yes] Le groupe peut se séparer. Uni, il ne gagne un palier que si la moitié au moins y parvient.
       *[no] Le groupe peut se séparer. Uni, il ne gagne un palier que si tous y parviennent.
    }

## Les lieux et leurs itinéraires

places-title = Les lieux et leurs itinéraires
places-lead-strips =
    { $on_hexes ->
        [yes]
            Chaque frise est une journée de trajet par { -fair }. Sous chaque heure, elle donne { -the-hex } et le
            { -terrain } où est le { -party }. Sur un trait de séparation, il est déjà dans le suivant. Un segment est
            large quand le suivant est long à atteindre. Des tirets
            rouges indiquent qu’il suit une { -road }{ $trails ->
                [yes] , des points rouges une { -path }.
               *[no] .
            }
       *[no]
            Chaque frise est une journée de { -link } par { -fair }, et donne les heures déjà faites à chaque
            instant. Des tirets rouges indiquent une { -road }.
    }
    <b>Si le { -party } est en avance, en retard, ou rejoint un trajet en cours,</b> posez le crayon où il est, et
    comptez les grandes graduations, d’une heure chacune. La frise suivante d’un trajet en est la suite directe.
places-turning-aside =
    S’il quitte l’itinéraire, comptez les heures dans la frise vierge du jour, sauf si l’une de ces frises convient.
places-lead =
    { $on_hexes ->
        [yes]
            Chaque ligne dit dans quel { -terrain } est le { -party }, et à partir de quelle heure, s’il part à
            { $dawn_time } par { -fair }. La ligne d’un jour suivant ne vaut que s’il a passé la { -night } à
            l’endroit indiqué.
       *[no] Les horaires valent pour un départ à { $dawn_time } par { -fair }.
    }
    S’il a du retard, décalez d’autant tous les horaires.
places-left-out = Les lieux que le { -party } ne peut pas atteindre ces jours-ci sont omis.
places-index = <b>Numéros de page :</b>
places-here = Depuis la position du { -party }
place-site = { $hex }, { $terrain }.
key-title = Ce que contient chaque { -hex }
key-lead = Ces lieux n’ont pas d’itinéraire. Chacun est secret, sauf s’il est dit connu.
key-entry = <b>{ $hex } { $name }.</b>
key-hex = <b>{ $hex }</b>
place-known = Lieu connu.
place-in-hex = { CAPITAL(-hex) } { $label }
place-zone = Zone { $letter }.
places-zones =
    { $drawn ->
        [yes] Là où une frise est teintée, le { -party } est dans la zone qui porte cette lettre sur la carte.
       *[no] La carte marque chaque zone de sa lettre.
    }
    Dans une zone, lisez sa ligne de la grille aux heures où elle en a une, et sinon la colonne du { -terrain }.
signpost-zone =
    { $along ->
        [yes] En suivant { $zone }.
       *[no] Dans { $zone }.
    }
signpost-enters-zone = Il atteint { $zone } à { $time }.
signpost-leaves-zone = Il quitte { $zone } à { $time }.
place-safe = <b>Lieu sûr.</b>
place-has-food = On y trouve des { -food }.
place-secret = <alert>Secret.</alert>
place-for-gm = <alert>Pour vous seul :</alert>
signpost-to = <b>{ $place }</b>
signpost-secret = <b>{ $place }</b> <aside>(secret)</aside>
signpost-secret-link = <b>{ $place }</b> <aside>({ -link } secrète)</aside>
signpost-hours = <alert>{ $hours }</alert>
strip-clock = Les heures de la journée
strip-blank = Une journée vierge
strip-begun = déjà { $done } vers { $hex }
strip-halfway = <nobr>Mi-chemin <b>{ $time }</b></nobr>
strip-arrive = <nobr>Arrivée <b>{ $time }</b></nobr>
day-clock = Hors itinéraire
day-clock-fair = Comptez les heures d’un itinéraire, ou le reste d’une étape, sur la règle grise des heures de { -fair }.
day-clock-fair-in = { day-clock-fair } Elle ne vaut que pour { $terrains }.
day-clock-fair-except = { day-clock-fair } Elle ne vaut pas pour { $terrains }.
signpost-hex = { $hex } à { $time }
signpost-halfway =
    { $later ->
        [yes] À mi-chemin vers <b>{ $time }</b>, un jour suivant.
       *[no] À mi-chemin vers <b>{ $time }</b>.
    }
signpost-at-pace = { $pace } seulement.
signpost-link =
    { $way ->
        [road] { $terrain }, { $distance }, par la { -road }.
        [river] { $terrain }, { $distance }, par la rivière.
       *[off-road] { $terrain }, { $distance }.
    }
signpost-first-leg =
    { $way ->
        [road] { $terrain } par la { -road } <aside>({ $hexes })</aside>.
        [trail] { $terrain } par la { -path } <aside>({ $hexes })</aside>.
        [river] { $terrain } par la rivière <aside>({ $hexes })</aside>.
       *[off-road] { $terrain } <aside>({ $hexes })</aside>.
    }
signpost-leg = Dès <b>{ $time }</b>, { signpost-first-leg }
signpost-arrive =
    { $number ->
        [1] Arrivée à <b>{ $time }</b>
        [2] Arrivée à <b>{ $time }</b> le lendemain
       *[other] Arrivée à <b>{ $time }</b> le { $number }e jour du trajet
    }
signpost-camp = { CAPITAL(-night) } en <b>{ $hex }</b>
signpost-begun = Puis { $done } vers { $terrain } <aside>({ $hex })</aside>.
signpost-day =
    { $number ->
        [2] <i>Deuxième jour :</i>
        [3] <i>Troisième jour :</i>
       *[other] <i>Quatrième jour :</i>
    }
signpost-goes-on = Le trajet continue ensuite.
signpost-via = Pour { $places }, passez par { $via }.
signpost-passes = Le trajet vers { $to } passe par { $places }.
signpost-quicker = Pour rejoindre { $to }, passer par { $via } fait gagner { $time }.

## Une journée

day-title = Jour { $number }
day-continued = Jour { $number }, suite
day-sight =
    { $sight ->
        [within-range] On ne voit rien qui ne soit à portée.
       *[other] On ne voit rien au-delà du palier { $sight }.
    }
day-weather-in = { CAPITAL(-in) } { $terrain } : <say>« { $text } »</say>
own-roll = <b>{ $label } :</b> { $text }
day-event-at = { $place } : { $text }
day-event = { $text } <aside>C’est un événement du calendrier.</aside>
day-first-title = Si le { -party } suit son trajet
day-later-title = Si le { -party } a suivi son trajet jusqu’ici, sans autre retard
day-first-part-way =
    { $astray ->
        [yes]
            Compte tenu de son retour à la { -link }, le { -party } a fait <b>{ $done }</b> sur { $whole } vers
            { $spot }, en heures de { -fair }.
       *[no] En fin de journée, le { -party } a fait <b>{ $done }</b> sur { $whole } vers { $spot }, en heures de { -fair }.
    }
day-told-hours-done = Le { -party } a fait <b>{ $done }</b> sur { $whole } vers { $spot }.
day-see-hazard = Voir <a:card>Péril { $number }</a>.
day-first-rests = Ce qui suit son arrivée ne vaut que s’il reste sur place.
day-first-quiet = Il ne rencontre plus rien aujourd’hui, sauf s’il repart.
day-grid-title = Où qu’il aille
day-nothing = Il ne se passe rien aujourd’hui, où qu’aille le { -party }.
day-hours = Pour entrer
day-link-hours = Heures
day-link-unchanged = inchangées
day-link-time = <nobr>{ $length } :</nobr> <nobr><b>{ $time }</b></nobr>
day-link-closed = <nobr>{ $length } :</nobr> sans passage
day-no-way = sans passage
day-by-trail = Sur une { -path }, un { -hex } prend <b>{ $time }</b>, mais compte comme hors { -road }.
day-by-way =
    { $way ->
        [trail] { day-by-trail }
        [road] Sur une { -road }, un { -hex } prend <b>{ $time }</b>.
        [river] Sur une rivière, un { -hex } prend <b>{ $time }</b>.
       *[port] On peut tout de même entrer dans un lieu dont le { -terrain } est « sans passage », en <b>{ $time }</b>.
    }
    .ship =
        { $way ->
            [trail] { day-by-trail }
            [road] Sur une { -road }, un { -hex } prend <b>{ $time }</b>.
            [river] Sur une rivière, un { -hex } prend <b>{ $time }</b>.
           *[port] Entrer au port hors { -road } prend <b>{ $time }</b>, et seulement si le navire s’y rend.
        }
day-way-closed =
    { $way ->
        [road] La { -road } est impraticable aujourd’hui.
        [trail] La { -path } est impraticable aujourd’hui.
        [river] La rivière est impraticable aujourd’hui.
       *[port] Là où le passage est fermé, même un lieu nommé est inaccessible aujourd’hui.
    }
day-way-barred =
    { $way ->
        [trail] Impossible de suivre une { -path }.
       *[road] Impossible de suivre une { -road }.
    }
day-way-in = { CAPITAL(-in) } { $terrain }, comptez { $time }.
day-way-label =
    { $way ->
        [road] Par la { -road }
       *[river] Par la rivière
    }
day-at-pace = <b>{ $pace } :</b> { $text }
day-signposts-wrong =
    <alert>Par cette { -weather }, les horaires des itinéraires sont faux.</alert> Suivez le même trajet, mais avec les
    heures de la grille ci-dessous.
day-signposts-wrong-in =
    { $on_hexes ->
        [yes] <alert>Aujourd’hui, les horaires des itinéraires ne sont faux que pour entrer { -in } { $terrains }.</alert>
       *[no] <alert>Aujourd’hui, les horaires des itinéraires sont faux, mais seulement { -in } { $terrains }.</alert>
    }
    Prenez ces heures dans la grille ci-dessous.
day-signposts-right-in =
    { $on_hexes ->
        [yes] <alert>Aujourd’hui, les horaires des itinéraires sont faux, sauf pour entrer { -in } { $terrains }.</alert>
       *[no] <alert>Aujourd’hui, les horaires des itinéraires sont faux, sauf { -in } { $terrains }.</alert>
    }
    Prenez les heures dans la grille ci-dessous.
day-hour-elsewhere = Là où les horaires sont faux, une heure d’aujourd’hui vaut { $hour } de { -fair }.
day-hour-counts-as =
    { $on_hexes ->
        [yes] Pour entrer { -in } { $terrains }, une heure d’aujourd’hui vaut { $hour } de { -fair }.
       *[no] { CAPITAL(-in) } { $terrains }, une heure d’aujourd’hui vaut { $hour } de { -fair }.
    }
day-own-dawn =
    <alert>Aujourd’hui, on voyage de { $dawn_time } à { $dusk_time },</alert> et non à partir de { $other } comme
    dans les règles.
day-signposts-shifted =
    { $later ->
        [yes] Tout arrive <b>{ $time } plus tard</b> que ne le disent les itinéraires.
       *[no] Tout arrive <b>{ $time } plus tôt</b> que ne le disent les itinéraires.
    }
day-no-moving = <alert>Impossible d’avancer par cette { -weather } : le { -party } reste au repos.</alert>
day-signposts-differ =
    <alert>Par cette { -weather }, les horaires des itinéraires sont faux.</alert> À { $dusk_time }, le { -party } est
    là où un itinéraire le place à <b>{ $time }</b>. Une heure d’aujourd’hui vaut { $hour } de { -fair }.{ $has_rows ->
        [yes] { " " }Chaque ligne ci-dessous donne l’heure à lire sur l’itinéraire.
       *[no] { "" }
    }
day-signpost-time = Sur l’itinéraire : { $time }.
day-signpost-next-day = { $time } le lendemain
day-night = { CAPITAL(-night) }, { $time }
day-next-morning = le lendemain
day-before-dawn = le lendemain, juste avant l’{ -dawn }
day-nth-check =
    { $on_hexes ->
        [yes]
            { $ordinal ->
                [one] { $number }er { -hex } atteint
               *[other] { $number }e { -hex } atteint
            }
       *[no]
            { $ordinal ->
                [one] { $number }er mi-chemin du jour
               *[other] { $number }e mi-chemin du jour
            }
    }
day-hazard-at = { $time }, péril
day-disaster = { $name } (catastrophe)
day-hazard-at-dusk = <alert>Ignorez les arrêts et erreurs de cap de sa fiche.</alert>
day-hazard-moves = <alert>Déplacé à <b>{ $time }</b> si la navigation échoue.</alert>
day-on-entering = En entrant
day-zone =
    { $along ->
        [yes] En suivant <b>{ $zone }</b> ({ $letter }) : { $entry }.
       *[no] Dans <b>{ $zone }</b> ({ $letter }) : { $entry }.
    }
day-zone-instead =
    { $along ->
        [yes] En suivant <b>{ $zone }</b> ({ $letter }), remplacez par : { $entry }.
       *[no] Dans <b>{ $zone }</b> ({ $letter }), remplacez par : { $entry }.
    }
day-zone-but = Mais dans cette zone, { -in } { $terrains } : { $entry }.
day-zone-nothing = rien
day-place-entry = { $place } : { $entry }.
day-foraging = { CAPITAL(-foraging) }
day-forage =
    { $days ->
        [0] rien
       *[other] { days } de { -food }
    }
day-forage-in = { CAPITAL(-foraging) } { -in } { $terrains } : { day-forage }.
day-pencil-at = Position du soir
day-pencil-toward = Parti vers
day-pencil-hours-done = Heures faites ({ -fair })
day-pencil-thinks-at = Se croit en
day-pencil-last-place = Dernier lieu
day-pencil-lost = Perdu ?
day-pencil-food = { CAPITAL(-food) }

## La navigation

day-navigator = Navigateur
day-at-paces =
    { $usual ->
        [only] À l’allure normale
       *[other] À l’allure { $paces }
    }
day-fails =
    <b>La navigation échoue</b> si, à l’{ -dawn }, le plan du jour comprend une étape hors { -road } pour entrer
    { -in } { $terrains }.
day-fails-at =
    { day-at-paces }, <b>la navigation échoue</b> si, à l’{ -dawn }, le plan du jour comprend une étape hors
    { -road } pour entrer { -in } { $terrains }.
day-stays-lost =
    <b>Si le { -party } commence la journée perdu</b> { -in } { $terrains }, la navigation échoue et il reste perdu.
    Ailleurs, il se repère et la navigation réussit.
day-stays-lost-anywhere = <b>Si le { -party } commence la journée perdu,</b> la navigation échoue et il reste perdu.
day-stays-lost-at =
    { day-at-paces }, si le { -party } <b>commence la journée perdu</b> { -in } { $terrains }, la navigation échoue
    et il reste perdu. Ailleurs, il se repère.
day-finds-its-way = <b>Si le { -party } commence la journée perdu,</b> il se repère maintenant.
day-rolls-to-be-found =
    <b>Si le { -party } commence la journée perdu,</b> il se repère si le Navigateur réussit son test, ou s’il n’y a pas
    de seuil.
day-lost-on-a-link =
    S’il reste perdu, il compte ses heures normalement, mais s’arrête pour la journée à une heure du but, et se repère
    alors.
day-read-the-reason =
    Quand il se repère, lisez la cause donnée le jour de son erreur de cap, sauf si l’erreur venait d’un péril.
day-only-moves-hazard = Aujourd’hui, cela ne cause pas d’erreur de cap, et ne change que l’heure du péril.
day-wrong-turn =
    { $rivers ->
        [yes]
            <b>Si la navigation a échoué,</b> le { -party } fait maintenant une erreur de cap, sauf s’il s’est
            arrêté pour la journée ou suit une { -road } ou une rivière.
       *[no]
            <b>Si la navigation a échoué,</b> le { -party } fait maintenant une erreur de cap, sauf s’il s’est
            arrêté pour la journée ou suit une { -road }.
    }
day-wrong-turn-then =
    { $rivers ->
        [yes]
            Le { -party } fait ensuite une erreur de cap, sauf s’il s’est arrêté pour la journée ou suit une
            { -road } ou une rivière.
       *[no] Le { -party } fait ensuite une erreur de cap, sauf s’il s’est arrêté pour la journée ou suit une { -road }.
    }
day-step-decides = Il n’en suit une que si l’étape en cours, ou celle qu’il va entamer, l’emprunte.
day-never-lost = Il ne fait pas d’erreur de cap si son étape le mène { -in } { $terrains }.
day-hazard-comes-first =
    <b>Si la navigation a échoué,</b> jouez d’abord le péril de la ligne de { $time }, là où le { -party } se trouve
    maintenant.
turn-no-way-on =
    Il s’arrête sur place pour la journée, garde les heures faites de son étape, et n’est pas plus perdu qu’avant.
turn-goes-back = Il repart par où il est venu, puis tout droit, jusqu’{ -at-dusk } ou jusqu’à ce qu’il se repère.
turn-pick-a-drawing = Prenez le dessin de l’étape qu’il voulait faire depuis { -the-hex } en gras.
turn-heading = Cap { $heading }
turn-see-the-steps = Suivez ensuite l’encadré « { lost-title } », après la grille du jour.
turn-follows =
    Tournez le dessin pour que sa flèche en tirets soit l’étape qu’il voulait faire.
    Où que les joueurs veuillent aller, il suit les flèches pleines, et recommence, jusqu’{ -at-dusk } ou jusqu’à ce qu’il se
    repère. Chaque étape prend sa durée normale, par la
    { $trails ->
        [yes] { -road } ou la { -path }
       *[no] { -road }
    }
    s’il y en a une dans ce sens.
turn-keeps = <b>Le temps déjà passé sur l’étape prévue compte pour l’étape 1,</b> et le surplus pour l’étape 2.
turn-at-once = Si cela suffit pour toute une étape, déplacez le { -party } aussitôt, ou à la fin d’un éventuel retard.
turn-trail-no-help = Recouper { -its-trail } après cette erreur ne l’aide pas.
turn-wastes = <b>Le temps déjà passé sur l’étape prévue est perdu.</b>
turn-circle-leg = Chaque flèche vaut { turn-leg } en ligne droite.
turn-then-lost =
    { $on_hexes ->
        [yes]
            Dès qu’il entre dans un { -hex } sans { -road } ni lieu connu, il est <b>perdu</b>.
            Notez toute étape inachevée { -at-dusk } : elle ne compte que si c’est aussi la première du lendemain.
       *[no] Il est <b>perdu</b> dès qu’il dévie.
    }
turn-costs = Inutile de tracer ce trajet : le bilan est à la ligne « { turn-result-label } ».
turn-due-to-arrive = S’il compte arriver aujourd’hui, il se repère à cette heure-là, en ne trouvant pas le lieu. Le bilan en heures reste le même.
turn-result-label = Après l’erreur de cap
turn-not-here-yet = Sans objet : le { -party } ne peut pas être ici dès { $time }.
turn-result =
    { $ahead ->
        [yes] Il ne progresse plus que de { $time } aujourd’hui, et finit la journée perdu.
       *[no] Il perd { $time } du trajet déjà fait, et finit la journée perdu.
    }
turn-result-in = { CAPITAL(-in) } { $terrains } : { $text }
turn-result-at = À { $time } : { $text }
turn-result-level = Il ne progresse plus aujourd’hui, et finit la journée perdu.
turn-result-too-late = Il ne progresse plus aujourd’hui, mais n’est pas plus perdu qu’avant.
turn-result-found = Il perd { $time }, puis se repère.
turn-result-on-a-pass = En cas de réussite, il ne perd que { $time }.
turn-where-it-was =
    { $on_hexes ->
        [yes] dans tout { -hex } où il est entré aujourd’hui ou avant
       *[no] même d’un jour précédent
    }
turn-own-trail = La première fois qu’il recoupe { -its-trail }, { turn-where-it-was }, lisez : <say>« { -hint } »</say>
turn-own-trail-after-hazard =
    <b>Seulement si un péril impose au { -party } une boucle ou un demi-tour :</b> quand il recoupe { -its-trail },
    { turn-where-it-was }, lisez : <say>« { -hint } »</say>
turn-trail-finds = Il se repère alors.
turn-trail-too-far = Mais après cette erreur de cap, la journée finit avant qu’il n’en arrive là.
turn-trail-fails-anywhere = Il reste perdu malgré tout.
turn-trail-fails = Il se repère alors, sauf s’il est { -in } { $terrains }.
turn-trail-fails-at = { day-at-paces }, il se repère alors, sauf s’il est { -in } { $terrains }.
turn-trail-rolls = Le Navigateur refait alors un test pour l’endroit où il est, et se repère s’il réussit.
turn-reason-label = Cause, selon le { -terrain } visé
turn-reason-later =
    Ne lisez la cause de l’erreur de cap que lorsque le { -party } se repère, ou lorsqu’il s’arrête pour la journée sans
    être perdu. Un soupçon ne suffit pas pour se repérer.
turn-reason = Cause : <say>« { $text } »</say>
turn-reason-kept = <b>Ne lisez la cause que lorsqu’il se repère :</b> <say>« { $text } »</say>
turn-reason-now = Lisez maintenant la cause de son erreur : <say>« { $text } »</say>
turn-reason-in = Cause, s’il allait { -in } <b>{ $terrains }</b> : <say>« { $text } »</say>

## L’encadré sous une journée où le groupe peut se perdre

lost-title = Hors du chemin
lost-only-after-a-hazard = Aujourd’hui, cet encadré ne sert que si la fiche d’un péril cause une erreur de cap.
lost-moving =
    <b>Déplacez le { -party }</b> selon l’erreur de cap, et non selon les joueurs, jusqu’à ce qu’il s’arrête pour la
    journée ou se repère.
lost-drawing-again = Après la dernière flèche pleine d’un dessin, répétez le même tracé.
lost-usual-hours =
    Chaque étape prend sa durée normale, par la
    { $trails ->
        [yes] { -road } ou la { -path }
       *[no] { -road }
    }
    s’il y en a une dans ce sens.
lost-directions = <b>Déplacez le { -party }</b> selon les ordres des joueurs, mais depuis l’endroit où il est vraiment.
lost-directions-until-the-turn =
    S’il est resté perdu à l’{ -dawn }, il suit les ordres des joueurs depuis le mauvais { -hex } jusqu’à une erreur
    de cap.
lost-barred-place =
    Un lieu en { -terrain } sans passage l’arrête aussi, sauf si c’était son but. Les joueurs ne voient que le
    { -terrain }, et trouvent le lieu s’ils y vont le lendemain.
lost-barred =
    <b>Si l’étape suivante mène hors de la carte,</b> ou dans un { -hex } sans passage, le { -party } s’arrête aussitôt
    pour la journée, perdu ou non. Dites aux joueurs qu’ils ne trouvent aucun passage.
lost-barred-keeps =
    Si c’est l’étape 1 d’une dérive qui est bloquée, le { -party } garde les heures faites de l’étape prévue.
lost-once = <b>Il est perdu</b> dès qu’il entre dans un { -hex } sans { -road } ni lieu connu.
lost-already = <b>Il est perdu,</b> et ne le sait pas.
lost-mistakes =
    Il prend chaque { -hex } pour celui que les joueurs ont choisi, mais décrivez ce qu’il voit vraiment. N’annoncez un
    autre { -hex } que lorsqu’il y entre, et imputez tout retard aux difficultés du chemin. Notez les deux trajets.
lost-no-help = Les joueurs peuvent s’en douter ou s’arrêter, mais cela ne l’aide pas à se repérer.
lost-found =
    <b>Il se repère</b> dès qu’un de ces cas se présente. Si deux cas le lui permettent à la fois, prenez le premier de la liste.
    Dites alors aux joueurs où ils sont.
lost-found-on-a-road = Il entre dans un { -hex } qui a une { -road }, ou un lieu qu’il connaissait déjà.
lost-found-on-a-river = Il entre dans un { -hex } qui a une rivière, à une allure qui permet de la suivre.
lost-found-on-its-trail =
    Pendant une boucle ou un demi-tour, il recoupe { -its-trail } pour la première fois, { turn-where-it-was }.
    Lisez : <say>« { -hint } »</say>
lost-on-its-trail =
    <b>Recouper { -its-trail } ne l’aide pas aujourd’hui.</b> La première fois que cela lui arrive pendant une boucle ou
    un demi-tour, { turn-where-it-was }, lisez : <say>« { -hint } »</say>
lost-found-not-there = Il croit atteindre un lieu ou un repère qu’il visait, et ne l’y trouve pas. Il s’arrête alors pour la journée.
lost-found-by-asking = Quelqu’un qui connaît le chemin le lui indique.
lost-found-at-dawn = La journée suivante commence, sauf si sa grille dit qu’il reste perdu.
lost-reason =
    <b>Lisez la cause</b> quand il se repère, ou quand il s’arrête pour la journée sans être perdu. Une erreur due à un
    péril n’a pas d’autre cause.
lost-at-dusk =
    <b>Quand il s’arrête,</b> { -at-dusk } ou après avoir prolongé sa journée, notez toute étape inachevée. Elle ne
    compte que si c’est aussi la première du lendemain.
    Ne dites aux joueurs où elle mène que lorsque le { -party } sait où il est.

## Après la partie

after-title = Après la partie
after-lead =
    Remplissez ce cadre d’après la ligne au crayon du dernier jour, et omettez toute ligne restée vide. Pour obtenir
    les feuilles suivantes, lancez <code>travelkit play</code> et saisissez-y ces valeurs. Ou recopiez-les dans la
    section <b>campaign</b> des fichiers de votre région, et lancez <code>travelkit build</code>.
after-day = Le numéro du prochain jour à jouer.
after-season = La saison (actuellement : { $season }).
after-at =
    { $on_hexes ->
        [yes] Le lieu ou { -the-hex } où est vraiment le { -party }.
       *[no] Le lieu où est le { -party }, ou le dernier qu’il a quitté.
    }
after-toward =
    { $on_hexes ->
        [yes] S’il est en chemin, { -the-hex } suivant.
       *[no] S’il est en chemin, le lieu suivant.
    }
after-hours-done = Les heures déjà faites pour y aller, comme par { -fair }.
after-thinks-at =
    { $on_hexes ->
        [yes] Seulement s’il est perdu, { -the-hex } où il croit être.
       *[no] Seulement s’il est perdu, le lieu vers lequel il croit aller.
    }
after-heading-for = Où il compte aller ensuite, si vous le savez.
after-pace = Seulement s’il ne repart pas à son allure normale, écrivez { $paces }.
after-food = Les jours de { -food } restants.
after-tracked = Ce qu’il en reste.
after-gone = Les rencontres uniques déjà faites, qu’il y ait des survivants ou non.
after-found = Les lieux secrets que les joueurs ont vus, ou dont ils savent le chemin.
after-explored =
    { $on_hexes ->
        [yes]
            Les { -hexes } à porter sur la carte des joueurs. Omettez ceux que le { -party } a traversés perdu, tant
            qu’il ne s’est pas repéré.
       *[no] Toute { -link } secrète que les joueurs connaissent désormais, sous la forme « départ to arrivée ».
    }
after-notes = Ce que vous voulez lire sur la prochaine première page.
after-notes-if-lost = Si le { -party } est perdu, ajoutez la cause de son erreur de cap, à lire la prochaine fois.
after-such-as = Sur ces feuilles : { $ids }.
after-none-here = Il n’y en a pas sur ces feuilles.
after-on-card = « { $name } » (à écrire { $id })
after-keep = Complétez la liste existante.
after-ahead = Le nombre de jours à imprimer (actuellement : { $days }).
after-save = Enregistrer sous campaign.yaml

## L’almanach

almanac-days = Jours { $first } à { $last }
almanac-season-days = { $season } : jours { $first } à { $last }
almanac-season-is = Saison : { $season }.
almanac-season-begins = Nouvelle saison : { $season }.
almanac-page-of =
    { $list ->
        [cards] Fiches, page
        [night] Fiches de { -night }, page
       *[hazards] Périls, page
    }
almanac-mark =
    { $list ->
        [cards] Fiche
        [night] Fiche de { -night }
       *[hazards] Péril
    }
almanac-place-entry = <a:cards>{ $place }</a><paper> (page { $page })</paper>
almanac-zone-mark = { $mark }<paper> (page { $page })</paper>
almanac-zone-label = Zone { $letter }
almanac-zone-label-in = { $letter } : { $terrains }
almanac-zone-in = { $zone }, { -in } { $terrains }
almanac-places = Il y a une rencontre ici : { $places }.
almanac-card = { $list } { $number }
almanac-by-night = { $list } { -by-night }
almanac-take-card = Prenez la première fiche non cochée. Quand toutes le sont, recommencez.
almanac-nothing-left = Il n’y a plus rien à rencontrer ici.
almanac-hazards = { $terrain } : périls
almanac-take-hazard = Prenez le premier péril non coché. Quand tous le sont, recommencez.
almanac-other-weather = S’il exige une autre { -weather }, cochez-le, et il ne se passe rien.
almanac-only = Seulement { $when }. Sinon, cochez et passez à l’entrée suivante.
almanac-none-fits = Si rien ne convient à ce jour, tirez plutôt sur la table.
almanac-only-in = Seulement par { $weather }.
almanac-reminder =
    Si un camp approche sans que l’autre s’éloigne, avancez d’un palier. Si aucun n’approche, ils se quittent.
    { $players_roll ->
        [yes] Si l’un approche et que l’autre s’éloigne, les joueurs font le test.
       *[no] Si l’un approche et que l’autre s’éloigne, cochez une case : qui tient gagne un palier.
    }
guide-example = Un exemple
guide-example-label = Exemple
guide-example-card = <b>Supposons que la vue soit dégagée, et que le { -party } s’éloigne à chaque palier.</b>
guide-gets-away = Il s’échappe.
guide-caught = Il est rattrapé, et finit à portée.
guide-caught-together = Uni, il est rattrapé. S’il se séparait, la fuite réussirait pour { $names }.
