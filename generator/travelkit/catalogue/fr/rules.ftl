### Chaque règle, rédigée une seule fois : rule-NOM, avec son titre rule-NOM-title. Sur le site, rule-NOM-long la complète.
### Tout message peut utiliser les nombres de la région, comme $perception_dc et $travel_hours.

procedure-day = La journée de voyage
procedure-brackets = Les paliers de distance
procedure-rare = Au besoin

## La journée de voyage

rule-weather-title = { CAPITAL(-weather) }
rule-weather = Tirez pour savoir si la { -weather } de la veille persiste. Sinon, tirez-en une nouvelle.
rule-route-title = Le trajet
rule-route =
    { $paces ->
        [yes] Les joueurs choisissent leur trajet et leur allure.
       *[no] Les joueurs choisissent leur trajet.
    }
    Le { -party } { -travels } { $travel_hours } heures.
rule-navigation-title = Navigation
rule-navigation =
    Le Navigateur fait un seul test, contre le seuil du { -terrain } le plus dur du trajet du jour.
    { $system ->
        [osr] { rule-no-roll }
       *[d20] Contre un DD, ajoutez son bonus. { rule-no-roll }
    }
rule-navigation-long = Un { -party } perdu prend le seuil du { -terrain } où il est vraiment.
rule-settled-title = Tout se joue à l’{ -dawn }
rule-settled =
    La navigation se règle à l’{ -dawn }, d’après le plan des joueurs ou, à défaut, leur première étape.
    Changer d’avis ensuite n’y fait rien.
rule-no-roll =
    { $rivers ->
        [yes] Pas de test sur une { -road }, ni sur une rivière que le { -party } peut suivre.
       *[no] Pas de test sur une { -road }.
    }{ $trails ->
        [yes] { " " }Sur une { -path }, le test se fait normalement.
       *[no] { "" }
    }
rule-when-title = Quand
rule-when = Si le Navigateur échoue, le { -party } fait une erreur de cap. { rule-when-hour }
rule-when-hour = Elle survient 1d{ $travel_hours } heures après l’{ -dawn }.
rule-where-title = Vers où
rule-where = Lancez un d6 pour savoir où tourne le { -party }. Il continue ainsi jusqu’{ -at-dusk }, sauf s’il se repère.
rule-why-title = Pourquoi
rule-why = La cause est la { -weather } si le test aurait réussi par { -fair }. Sinon, c’est le { -terrain } visé.
rule-why-long = Un péril qui détourne le { -party } passe avant l’un et l’autre. Le d6 du jour donne alors la direction.
rule-encounters-title = Rencontres
rule-encounters = { rule-encounter-checks } Prenez les chances et la table du { -terrain } où est vraiment le { -party }.
rule-encounter-checks =
    { $cadence ->
        [watch]
            Faites un jet de rencontre par quart de { $watch_hours } heures, et tirez son heure.{ $dusk_splits_watch ->
                [yes] { " " }Si elle tombe après { -the-dusk }, c’est un jet { -by-night }.
               *[no] { "" }
            }
        [hex]
            { $on_hexes ->
                [no] Faites un jet de rencontre au milieu de chaque { -link }, et un { -by-night }.
               *[yes] Faites un jet de rencontre à l’entrée de chaque { -hex }, et un { -by-night }.
            }
       *[counted]
            { $day_checks ->
                [0]
                    { $night_checks ->
                        [0] Il n’y a pas de jet de rencontre en chemin.
                       *[other] Faites un jet de rencontre { times-by-night }, et tirez son heure au d{ $night_hours }.
                    }
               *[other]
                    { $night_checks ->
                        [0] Faites un jet de rencontre { times-by-day }, et tirez son heure au d{ $travel_hours }.
                       *[other] Faites un jet de rencontre { times-by-day } et { times-by-night }, et { roll-either-hour }.
                    }
            }
    }
roll-either-hour =
    { $even_day ->
        [yes] tirez son heure au d{ $travel_hours }
       *[no] tirez son heure : 1d{ $travel_hours } h après l’{ -dawn }, ou 1d{ $night_hours } h après { -the-dusk }
    }
times-by-day =
    { $day_checks ->
        [1] une fois { -by-day }
        [2] deux fois { -by-day }
       *[other] { $day_checks } fois { -by-day }
    }
times-by-night =
    { $night_checks ->
        [1] une fois { -by-night }
        [2] deux fois { -by-night }
       *[other] { $night_checks } fois { -by-night }
    }
rule-hazards-title = Périls
rule-hazards =
    { rule-hazard-check }
    { $navigation ->
        [no] Tirez son heure au d{ $travel_hours }.
       *[yes] Tirez son heure au d{ $travel_hours }, ou prenez celle de l’erreur de cap s’il y en a une.
    }
rule-hazard-check = Faites un seul jet de péril.
rule-dusk-title = { CAPITAL(-dusk) }
    .starship = Fin du vol
rule-dusk = Le { -party } { -makes-camp } et consomme un jour de { -food }.

## Se déplacer

rule-usual-pace-title = L’allure normale
rule-usual-pace =
    La source donne une allure plus lente pour les grands { -hexes } que pour les petits. Nous gardons les deux, et
    un { -hex } est grand à partir d’une taille de { $large_hex }.
rule-part-way-title = En chemin
rule-part-way =
    Le { -party } est dans le dernier { -hex } où il a fini d’entrer. Il reprend le lendemain une étape inachevée,
    s’il compte toujours aller par là.
rule-point-crawls-title = Pointcrawls
rule-point-crawls =
    La journée se joue comme sur une carte. Le { -party } a avancé de tant sur une { -link } et s’en est écarté de
    tant ; de part et d’autre, le { -terrain } est celui de la { -link }.
rule-speed-title = Vitesse
rule-speed =
    Multipliez la distance du jour par la vitesse du { -terrain } où l’on entre, ou par { $road_speed } sur une
    { -road }, puis par la vitesse de la { -weather }.
rule-paces-title = Allures
rule-paces =
    Une allure multiplie toutes les vitesses, même sur une { -road }, et peut compliquer ou faciliter la navigation.
rule-trails-title = Sur une { -path }
rule-trails =
    Une { -path } remplace la vitesse du { -terrain } par { $trail_speed }. Ce n’est pas une { -road } : le
    Navigateur fait son test, une erreur de cap reste possible, et un { -party } perdu ne se repère pas en la
    rejoignant.
rule-rivers-title = Rivières
rule-rivers =
    Pour une allure qui peut la suivre, une rivière compte comme une { -road } dans toutes les règles. S’il y a les
    deux, le { -party } prend la plus rapide.
rule-no-way-title = Passage fermé
rule-no-way =
    Là où la vitesse est de 0, le { -party } n’entre que par la { -road }, ou à la vitesse 1 pour atteindre l’une de
    ses escales, sans test de navigation. Là où la { -weather } réduirait sa vitesse à 0, il s’arrête pour la
    journée.
rule-same-hour-title = À la même heure
rule-same-hour =
    Le temps n’est jamais arrondi. À la même heure, l’étape vient d’abord, puis le péril, puis l’erreur de cap, puis
    la rencontre.
rule-plan-title = Le plan
rule-plan =
    Le { -party } prévoit de relier ses escales par le trajet le plus rapide par { -fair }, et tout jour entamé
    compte dans le plan.{ $on_hexes ->
        [no] { "" }
       *[yes]
            { " " }À égalité, il choisit l’étape la plus proche du but, puis la première dans le sens horaire depuis
            le nord.
    }
rule-arrival-title = Arrivée
rule-arrival = Quand il ne reste aucune escale, atteindre la destination met fin au voyage, même par hasard.
rule-arrival-long = Son carnet de route s’arrête là aussi.
rule-giving-up-title = Renoncer
rule-giving-up = On renonce à un voyage après { $give_up_factor } fois les jours prévus, plus { $give_up_extra }.
rule-stopped-title = S’arrêter
rule-stopped = Arrivé ou arrêté pour la journée, le { -party } est au repos tant qu’il reste là.
rule-stopped-long = À la même heure, l’étape vient d’abord : il est donc arrivé avant le péril de cette heure.
rule-safe-title = Lieux sûrs
rule-safe = Au repos dans un lieu sûr, le { -party } ne subit ni rencontre ni péril.
rule-safe-long =
    Traverser n’est pas s’arrêter. On fait tout de même le jet de la table du lieu en y entrant, et la rencontre a
    lieu dehors.
rule-secret-place-title = Lieux secrets
rule-secret-place =
    { $on_hexes ->
        [yes] Le { -party } trouve un lieu secret s’il entre dans { -the-hex } en le cherchant, ou si le MJ le décide.
       *[no] Le { -party } trouve un lieu secret s’il y vient en le cherchant, ou si le MJ le décide.
    }
rule-secret-place-long = Un lieu secret qui a des { -food }, ou qui est sûr, est découvert même sans être cherché.
rule-resting-title = Repos
rule-resting =
    Au repos, le { -party } ne fait pas d’erreur de cap, joue ses rencontres { -in-camp }, ignore les périls sauf
    les catastrophes, et peut { -forage }.
rule-resting-long = Le Navigateur ne fait pas de test ce jour-là.
rule-pressing-on-title = Prolonger
rule-pressing-on =
    Si le { -party } continue après { -the-dusk }, sa vitesse et son éventuelle erreur de cap persistent, et les
    rencontres ont lieu en chemin ; la fatigue dépend de votre système de jeu.
rule-odd-dice-title = S’il vous manque un dé
rule-odd-dice = Pour tirer une heure, lancez le dé supérieur le plus proche, et relancez s’il fait trop.

## Les erreurs de cap

rule-no-wrong-turn-title = Erreur de cap évitée
rule-no-wrong-turn =
    Une erreur de cap n’a pas lieu si le d{ $travel_hours } de son heure fait { $travel_hours }, ou si le { -party }
    est alors arrêté, suit une
    { -road }, ou va vers un { -terrain } où personne ne se perd.
rule-no-wrong-turn-long =
    C’est l’étape en cours qui compte, et non son point de départ. Il y a au plus une erreur de cap par jour.
rule-right-and-left-title = Droite et gauche
rule-right-and-left = Elles s’entendent par rapport à l’étape que le { -party } fait à cette heure-là.
rule-veering-title = Dérive
rule-veering =
    La source dérive de 45°, mais un { -hex } tourne de 60°. Trois étapes sur quatre dévient donc de 60°, et
    la deuxième va tout droit.
rule-circling-title = Boucle
rule-circling =
    Une boucle tourne d’abord de 120°, puis de 60° après les { -hexes } parcourus en une heure à l’allure normale,
    ou après chaque { -hex } s’ils sont grands.
rule-half-steps-title = Étapes entamées
rule-half-steps =
    Après une dérive ou une impasse, le { -party } garde la part d’étape déjà faite. Après une boucle ou un
    demi-tour, il la perd.
rule-barred-title = Bloqué
rule-barred =
    Dès que l’étape suivante mène hors de la carte ou dans un { -hex } sans passage, le { -party } s’arrête pour la
    journée.
    Cela vaut qu’il soit perdu ou non, et ne l’aide pas à se repérer.
turn-happens =
    { $turn ->
        [veer-right] Le { -party } dérive à droite.
        [circle-right] Le { -party } fait une boucle à droite.
        [backward] Le { -party } fait demi-tour.
        [circle-left] Le { -party } fait une boucle à gauche.
        [veer-left] Le { -party } dérive à gauche.
       *[forward] Le { -party } est dans une impasse.
    }
turn-leads-on-hexes =
    { $turn ->
        [veer-right]
            Par rapport à son ancien cap, il fait : avant droite, tout droit, avant droite, avant droite, puis
            recommence.
        [circle-right]
            Par rapport à son ancien cap, il fait : arrière droite, arrière, arrière gauche, avant gauche, etc.,
            { turn-leg } à la fois.
        [backward] Il repart par où il est venu, puis tout droit.
        [circle-left]
            Par rapport à son ancien cap, il fait : arrière gauche, arrière, arrière droite, avant droite, etc.,
            { turn-leg } à la fois.
        [veer-left]
            Par rapport à son ancien cap, il fait : avant gauche, tout droit, avant gauche, avant gauche, puis
            recommence.
       *[forward] { turn-no-further }
    }
turn-leg =
    { $leg ->
        [one] { $leg } { -hex }
       *[other] { $leg } { -hexes }
    }
turn-leads-on-links =
    { $turn ->
        [veer-right] Il s’écarte vers la droite jusqu’{ -at-dusk }, et chaque heure ne le rapproche du but que de { $gain }.
        [circle-right] { turn-circle-on-links }
        [backward] Il repart par où il est venu, et chaque heure annule une heure de la { -link }.
        [circle-left] { turn-circle-on-links }
        [veer-left] Il s’écarte vers la gauche jusqu’{ -at-dusk }, et chaque heure ne le rapproche du but que de { $gain }.
       *[forward] { turn-no-further }
    }
turn-circle-on-links = Il ne progresse pas tant qu’il tourne, et recoupe { -its-trail } au bout de 3 heures environ.
turn-no-further = Il ne va pas plus loin aujourd’hui.

## Être perdu

rule-lost-title = Perdu
rule-lost = Le { -party } est perdu dès qu’une erreur de cap l’a sorti de son trajet. { rule-lost-belief }
rule-lost-belief = Il se croit toujours sur son trajet, et en suit les indications depuis le mauvais endroit.
rule-believed-title = Où il croit être
rule-believed = Un { -party } perdu prend chaque { -hex } où il entre pour le suivant de son plan.
rule-found-title = Se repérer
rule-found = { rule-found-lead } { rule-found-dawn } { rule-found-landmark } { rule-found-trail } { rule-found-not-there }
rule-found-lead = Un { -party } perdu se repère dans chacun de ces cas.
rule-found-dawn = Le Navigateur réussit son test à l’{ -dawn }.
rule-found-landmark = Le { -party } rejoint une { -road } ou un lieu qu’il connaît.
rule-found-trail = Le { -party } recoupe { -its-trail }, et le Navigateur réussit un second test.
rule-found-not-there = Le { -party } devrait être arrivé, et ne l’est pas. Il s’arrête alors pour la journée.
rule-hint-title = { CAPITAL(-its-trail) }
rule-hint = { rule-own-trail } Lisez : « { -hint } »
rule-own-trail =
    Si une boucle ou un demi-tour ramène le { -party } sur { -its-trail }, le Navigateur fait un second test
    (une fois par jour).
rule-new-plan-title = Un nouveau plan
rule-new-plan =
    Un { -party } qui se repère refait son plan depuis sa vraie position, sans les escales qu’il croit avoir
    passées.
rule-still-lost-title = Toujours perdu
rule-still-lost =
    Un { -party } perdu qui échoue à l’{ -dawn } reste perdu, et suit son ancien plan depuis le mauvais endroit
    jusqu’à la nouvelle erreur de cap.

## Rencontres, périls et vivres

rule-link-checks-title = Un jet par { -link }
rule-link-checks = Quand les rencontres dépendent de la distance, chaque { -link } a un seul jet, à mi-chemin.
rule-place-title = Lieux
rule-place = Quand le { -party } entre dans un lieu qui a sa propre table, faites aussi un jet pour celle-ci.
rule-place-long = Cela vaut aussi à l’arrivée, et une fois par jour au plus.
rule-zone-title = Zones
rule-zone = Dans une zone, prenez ses propres chances et tables. À défaut, prenez celles du { -terrain }.
rule-zone-long =
    { $on_hexes ->
        [yes] Le { -party } est dans une zone dès que son { -hex } y est, même si la zone suit une { -road } et lui non.
       *[no] Le { -party } est dans une zone dès que sa { -link } y est.
    }
    Si des zones se chevauchent, une seule compte : celle qui suit une
    { $trails ->
        [yes] { -road }, une { -path }
       *[no] { -road }
    }
    ou une rivière, ou sinon la plus petite.
rule-no-time-title = Une rencontre ne prend pas de temps
rule-no-time =
    { $on_hexes ->
        [yes]
            Une rencontre ne prend pas de temps, et le { -party } reste dans son { -hex } même s’il { $mode ->
                [foot] fuit, poursuit ou se disperse.
               *[other] fuit ou poursuit.
            }
       *[no] Une rencontre ne prend pas de temps, et le { -party } n’avance ni ne recule, même s’il fuit ou poursuit.
    }
rule-no-time-long = Quoi que fassent les joueurs, le reste de la journée tient toujours.
rule-wrong-weather-title = Un péril par la mauvaise { -weather }
rule-wrong-weather =
    Un péril qui exige une autre { -weather } n’a pas lieu, et aucun autre ne le remplace. Dans l’almanach, on le
    coche quand même.
rule-every-cost-title = Tous les coûts comptent
rule-every-cost =
    Un péril a tous les effets indiqués, mais un retard prend fin { -at-dusk }. S’il n’en indique aucun, le MJ
    décide.
rule-forced-title = Détourné par un péril
rule-forced =
    Un péril peut imposer une erreur de cap, même sur une { -road }, mais il n’y en a qu’une par jour. Une
    catastrophe qui peut retarder ou détourner le { -party } le détourne si une erreur de cap est prévue à cette
    heure, et sinon le retarde.
rule-forced-long = Si aucune erreur de cap n’est prévue, le péril a son propre d6.
rule-foraging-title = { CAPITAL(-foraging) }
rule-foraging =
    Le { -party } peut { -forage } une fois par jour, s’il a { $foraging_hours } heures à y passer avant
    { -the-dusk }.
rule-hungry-title = Sans { -food }
rule-hungry =
    S’il commence la journée sans { -food }, le { -party } passe { $foraging_hours } heures à la { -foraging }, ou
    continue sans { -food } s’il n’y a rien à trouver.
rule-restocking-title = Ravitaillement
rule-restocking =
    Entrer dans un lieu qui a des { -food }, ou y commencer la journée, rend au { -party } son stock de départ.

## Les tests

rule-passing-title = Réussir
rule-passing = Un test réussit si le d20 plus le bonus atteint le DD. Un 1 ou un 20 naturel n’a rien de spécial.
rule-chances-title = Chances
rule-chances = Avec 2 chances sur 6, par exemple, la chose arrive si un d6 fait 2 ou moins.
rule-any-die-title = Un tirage, tous les dés
rule-any-die = Un test tiré d’avance peut se lire sur n’importe quel dé : un seul tirage sert donc pour chaque { -terrain }.
rule-harder-title = Difficulté
rule-harder =
    { $brackets ->
        [no]
            Additionnez les points de difficulté que le { -terrain } et la { -weather } donnent à la navigation.
            { $system ->
                [osr] Chaque tranche de { $points_per_pip } points ajoute 1 au risque d’échec.
               *[d20] Augmentez son DD d’autant.
            }
       *[yes]
            Additionnez les points de difficulté du { -terrain }, de la { -weather } et de la rencontre.
            { $system ->
                [osr]
                    Ajoutez-les au dé d’un test de Force. Au d6, chaque tranche de { $points_per_pip } points ajoute
                    1 au risque d’échec.
               *[d20] Augmentez le DD d’autant, quel que soit le camp qui fait le test.
            }
    }
rule-harder-long =
    Pour un risque de X sur 6, les points sont arrondis au multiple de { $points_per_pip } le plus proche, et le
    portent au plus à { $most_pips } sur 6. Ils sont sans effet là où personne ne se perd.
rule-navigator-title = Le bonus du Navigateur
rule-navigator =
    { $system ->
        [osr] Le bonus se retranche des points de difficulté de la navigation.
       *[d20]
            Le bonus compte partout. Là où l’on se perd avec un risque de X sur 6, un Navigateur qui a un bonus fait
            son test contre le DD qui donne, à +0, la probabilité la plus proche.
    }
    Il ne change rien là où se perdre est certain ou impossible.
rule-dc-on-d6-title = La navigation au d6
rule-dc-on-d6 =
    Un seuil au d20 devient un risque de X sur 6 de se perdre. Retirez 1, multipliez par 6, divisez par 20 et
    arrondissez au plus proche (les demis vers le haut), sans dépasser { $most_pips }.

## Se voir

rule-start-title = Le palier de départ
rule-start =
    Partez du palier le plus éloigné que le { -terrain } et la { -weather } laissent voir. { rule-night-sight }
    Tirez l’intention de l’autre camp.
rule-night-sight = { CAPITAL(-by-night) }, c’est au mieux le palier { $night_sight }.
rule-spot-title = Qui voit qui ?
rule-spot =
    { $system ->
        [osr]
            Lancez le dé pour chaque camp qui n’a pas encore vu l’autre. Son risque de ne rien voir est de
            { odds-by-bracket }.
       *[d20] { rule-spot-dc } En cas d’échec, son risque de ne rien voir est de { odds-by-bracket }.
    }
rule-spot-long = Ces risques valent pour les deux camps.
rule-spot-dc =
    Un camp qui n’a pas encore vu l’autre teste sa Perception : DD { $perception_dc } au premier palier,
    DD { $retry_dc } à chaque palier plus proche.
odds-by-bracket = { $horizon_odds } (Horizon), { $distant_odds } (Lointain) ou { $closing_odds } (Proche)
rule-kind-title = Amis ou ennemis ?
rule-kind =
    Dès que le { -party } les voit au palier Lointain ou plus près, le Guetteur dit qui ils sont.
    { rule-kind-check }
rule-kind-check =
    { $system ->
        [osr] Le risque que le Guetteur se trompe est de { $distant_odds }.
       *[d20] { rule-lookout-dc } En cas d’échec, le risque de méprise est de { $distant_odds }.
    }
rule-lookout-dc = Test de Perception, DD { $perception_dc }.
rule-seeming-title = Se fier aux apparences ?
rule-seeming = Au palier Proche, le Guetteur juge aussi leur comportement. { rule-seeming-check }
rule-seeming-check =
    { $system ->
        [osr] Le risque que le Guetteur se trompe est de { $closing_odds }.
       *[d20] { rule-lookout-dc } En cas d’échec, le risque de méprise est de { $closing_odds }.
    }
rule-second-look-title = Un second regard
rule-second-look =
    { $system ->
        [osr] Le Guetteur ne juge qu’une fois s’ils sont amis ou ennemis, et ne réessaie pas au palier Proche.
       *[d20]
            Un Guetteur qui a raté son test pour les identifier au palier Lointain le refait au palier Proche,
            DD { $retry_dc }. S’il réussit, il voit juste ; un échec ne change rien.
    }
rule-again-title = Retour au même palier
rule-again = Revenir à un palier ne donne de nouveau test à personne.
rule-again-long = Un camp qui a vu l’autre ne le perd plus des yeux.
rule-at-once-title = Commencer à portée
rule-at-once = Personne ne fait de test, et personne n’est surpris.
rule-surprise-title = Surprise
rule-surprise = Un camp qui arrive à portée sans avoir vu l’autre est surpris.
rule-never-notices-title = Ce qui ne remarque rien
rule-never-notices = Ce qui ne remarque jamais le { -party } garde sa propre attitude et n’est jamais surpris.
# Ce à quoi le Guetteur se fie à chaque palier, et la distance.
bracket-signs =
    { $bracket ->
        [horizon] On distingue des formes : gens ou bêtes.
        [distant] On distingue couleurs et armes.
        [closing] On distingue maintien et gestes.
       *[within-range] Ils sont à portée d’arc.
    }
    .ship =
        { $bracket ->
            [horizon] On distingue des voiles.
            [distant] On distingue leur pavillon.
            [closing] On distingue l’équipage et les armes parées.
           *[within-range] Ils sont à portée de canon.
        }
    .starship =
        { $bracket ->
            [horizon] On capte un écho.
            [distant] On capte leur signal.
            [closing] On les scanne de près.
           *[within-range] Ils sont à portée de tir.
        }
bracket-length =
    { $bracket ->
        [horizon] environ 4 km (2½ milles)
        [distant] 1 km ou plus
        [closing] juste hors de portée
       *[within-range] assez près pour tirer
    }
    .starship =
        { $bracket ->
            [horizon] limite des capteurs
            [distant] portée de signal
            [closing] portée de scanner
           *[within-range] portée de tir
        }
bracket-question =
    { $bracket ->
        [horizon] { rule-spot-title }
        [distant] { rule-kind-title }
        [closing] { rule-seeming-title }
       *[within-range] La vérité éclate.
    }

## Approcher et s’échapper

rule-stances-title = Attitudes
rule-stances =
    À chaque palier, chaque camp choisit d’approcher, d’attendre ou de s’éloigner, et l’écart diminue ou grandit
    d’un palier. { rule-not-seeing }
rule-stances-long = Les attitudes jouent à l’Horizon comme à tout autre palier.
rule-not-seeing = Tant qu’il ne voit pas l’autre, un camp approche. { CAPITAL(-in-camp) }, le { -party } attend.
stance-of-party =
    { $stance ->
        [approach] Le { -party } approche
        [halt] Le { -party } attend
       *[disengage] Le { -party } s’éloigne
    }
stance-of-others =
    { $stance ->
        [approach] Ils approchent
        [halt] Ils attendent
       *[disengage] Ils s’éloignent
    }
rule-wants-title = Leur intention
rule-wants =
    L’intention de l’autre camp se tire une seule fois. Elle peut changer son attitude la première fois qu’il
    atteint un palier plus proche.
rule-wants-long = L’autre camp la suit dès qu’il voit le { -party }.
rule-movement-title = Fuite ou poursuite
rule-movement =
    Si un camp approche et que l’autre s’éloigne, seul le { -party } lance les dés. { rule-movement-check }
    { rule-movement-result }
rule-movement-long =
    { $system ->
        [osr]
            { $on_foot ->
                [no] Le premier membre fait le test pour le { -party }. Les points de difficulté s’ajoutent au dé.
               *[yes] Les points de difficulté s’ajoutent au dé.
            }
       *[d20] L’écart change d’un palier, dans un sens ou dans l’autre.
    }
rule-movement-check = Chaque membre fait un test ({ usual-movement-roll }), et tient le rythme s’il réussit.
    .ship = Le { -helm } fait un test ({ usual-movement-roll }).
    .starship = Le { -helm } fait un test ({ usual-movement-roll }).
usual-movement-roll =
    { $system ->
        [osr] Force ou moins au d20
       *[d20] { -skill }, DD { $movement_dc }
    }
# De même, difficulté comprise : $dc en d20, et $added à ajouter au dé en OSR.
movement-roll =
    { $system ->
        [osr] Force ou moins au d20{ $added }
       *[d20] { -skill }, DD { $dc }
    }
rule-movement-result =
    { $on_foot ->
        [no] S’il réussit, le { -party } gagne un palier ; s’il échoue, il en perd un.
       *[yes]
            { $half_is_enough ->
                [yes] Si la moitié au moins tient, le groupe gagne un palier. Si personne ne tient, il en perd un.
               *[no] Si tous tiennent le rythme, le groupe gagne un palier. Si personne ne tient, il en perd un.
            }
    }
rule-gain-a-distance = Qui réussit gagne un palier, qui échoue en perd un.
rule-split-title = Si certains traînent
rule-split =
    { $half_is_enough ->
        [yes] Si certains tiennent, mais moins de la moitié, les joueurs choisissent.
       *[no] Si certains seulement tiennent, les joueurs choisissent.
    }
    Le groupe peut rester uni, et perdre un palier. Ou il se sépare, et ceux qui tiennent continuent seuls, chacun
    avec ses propres tests.
rule-split-long =
    Ceux qui traînent perdent un palier : la rencontre peut donc finir autrement pour chacun. Un test fait avant que
    le groupe voie l’autre camp se fait ensemble.
rule-boxes-title = À court de cases
rule-boxes = Si les cases de fuite ou de poursuite d’une fiche sont épuisées, reprenez à la première.
rule-chase-title = Rompre le combat
rule-chase = Quand quelqu’un fuit un combat, partez du palier { $chase_start }. Chaque camp voit l’autre.
rule-chase-long = Personne ne fait donc de test pour voir ou pour juger.
rule-end-title = La fin
rule-end =
    La rencontre finit à portée, où la vérité éclate et où un camp qui n’a pas vu l’autre est surpris. Elle finit
    aussi passé la limite de vue, ou par un statu quo si les deux camps attendent.
rule-end-long =
    Si la vue s’arrête au palier Proche, un palier de plus suffit. Le statu quo exige que les deux camps persistent
    à attendre.

## Les titres des arbitrages du site

rulings-checks = Les tests
rulings-seeing = Se voir
rulings-closing = Approcher et s’échapper
rulings-moving = Se déplacer
rulings-wrong-turns = Erreurs de cap
rulings-lost = Être perdu
rulings-trouble = Rencontres, périls et { -food }
