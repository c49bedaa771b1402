### Les carnets de route, et ce que coûte un péril. <strong> marque ce que le MJ ne doit pas manquer.

## Où est le groupe. Un message qui reçoit une position peut écrire { where } ou { spot }.

spot =
    { $spot ->
        [place-in-hex] <b>{ $place }</b> ({ $hex })
        [hex] <b>{ $hex }</b> ({ $terrain })
       *[place] <b>{ $place }</b>
    }
where =
    { $off ->
        [right] { on-the-way }, mais { $aside } trop à droite
        [left] { on-the-way }, mais { $aside } trop à gauche
        [astray] { on-the-way }, mais hors de la { -link }
       *[no] { on-the-way }
    }
on-the-way =
    { $spot ->
        [hex] en { spot }
        [before-start] <b>{ $distance }</b> en deçà du départ
        [before] <b>{ $distance }</b> avant { $origin }
        [past-goal] <b>{ $distance }</b> au-delà du but
        [past] <b>{ $distance }</b> après { $goal }
        [in-terrain] { -in } { $terrain }
        [on-link] entre { $origin } et { $goal }
        [level] à la même hauteur que { $goal }
        [between] <b>{ $distance }</b> après { $origin }, en allant vers { $goal }
        [into] après <b>{ $distance }</b> { -in } { $terrain }
        [edge] à l’entrée du { -terrain } { $terrain }
       *[place] { -at } { spot }
    }

## Les événements d’une journée

log-starts =
    { $lost ->
        [yes] Toujours <strong>perdu</strong>, le { -party } commence la journée { where }.
       *[no] Le { -party } commence la journée { where }.
    }
log-reaches = Le { -party } atteint { spot }.
log-is-now = Le { -party } est maintenant { where }.
log-enters =
    { $way ->
        [road] Le { -party } atteint { spot } par la { -road }.
        [trail] Le { -party } atteint { spot } par la { -path }.
        [river] Le { -party } atteint { spot } par la rivière.
       *[off-road] Le { -party } atteint { spot }.
    }
log-has-come =
    { $way ->
        [road] Le { -party } a suivi la { -road } { -in } { $terrain }, et se trouve { where }.
        [river] Le { -party } a suivi la rivière { -in } { $terrain }, et se trouve { where }.
       *[off-road] Le { -party } a avancé { -in } { $terrain }, et se trouve { where }.
    }
log-by-way-of = Il passe par { $hexes }.
log-believes = Il se croit { where }.
log-arrives = Le { -party } <strong>arrive</strong> à destination : { spot }.
log-arrives-at-the-end = Le { -party } <strong>arrive</strong> au terme de son voyage.
log-barred =
    { $barrier ->
        [weather] Le { -party } <strong>s’arrête pour la journée</strong>, bloqué par la { -weather }.
        [edge] Le { -party } <strong>s’arrête pour la journée</strong> au bord de la carte.
       *[impassable] Le { -party } <strong>s’arrête pour la journée</strong>, car le passage est fermé ({ $ahead }).
    }
log-camps = Le { -party } { -makes-camp } { where }.
log-lost = Il est <strong>perdu</strong>.
log-lost-in-luck = Il est <strong>perdu</strong>, mais se trouve par chance là où il croit être.
log-safe = { $place } est un <b>lieu sûr</b> : le { -party } n’y rencontre rien tant qu’il y est arrêté.
log-food-left =
    { $days ->
        [0] Il n’a <b>plus de { -food }</b>.
       *[other] Il lui reste <b>{ days } de { -food }</b>.
    }
log-restocks = Le { -party } se ravitaille ({ $place }), et a maintenant { days } de { -food }.
log-goes-without = Le { -party } n’a <strong>plus de { -food }</strong>. Il n’y a rien à trouver ici, et il s’en passe.
log-foraging =
    { $days ->
        [0] Le { -party } passe { $foraging_hours } heures à la { -foraging }, sans rien trouver.
       *[other] Le { -party } passe { $foraging_hours } heures à la { -foraging }, et gagne { days } de { -food }.
    }
log-forages =
    Le { -party } n’a <strong>plus de { -food }</strong>.
    { $days ->
        [0] Il passe { $foraging_hours } heures à la { -foraging }, sans rien trouver.
       *[other] Il passe { $foraging_hours } heures à la { -foraging }, et gagne { days } de { -food }.
    }
# $name a déjà son point final.
log-hazard = Un <strong>péril</strong> survient : <b>{ $name }</b>
log-event =
    { $when ->
        [place] Un <strong>événement</strong> a lieu ({ $place }) : <b>{ $name }</b>
        [night] Un <strong>événement</strong> a lieu { -by-night } : <b>{ $name }</b>
       *[day] Un <strong>événement</strong> a lieu : <b>{ $name }</b>
    }
log-encounter =
    { $when ->
        [place] Une <strong>rencontre</strong> a lieu ({ $place }) : <b>{ $name }</b>
        [night] Une <strong>rencontre</strong> a lieu { -by-night } : <b>{ $name }</b>
        [camp] Une <strong>rencontre</strong> a lieu pendant la halte : <b>{ $name }</b>
       *[day] Une <strong>rencontre</strong> a lieu : <b>{ $name }</b>
    }
log-in-zone =
    { $along ->
        [yes] Cela se passe sur { $zone }.
       *[no] Cela se passe dans { $zone }.
    }
log-see-card = Voir <a:card>Fiche { $number }</a>.

## La navigation

log-navigation =
    { $passed ->
        [yes] Le Navigateur <b>réussit</b> son test ({ $terrain }).
       *[no] Le Navigateur <b>rate</b> son test ({ $terrain }).
    }
log-nobody-stays-lost = Personne ne reste perdu { -in } { $terrain }.
log-own-trail = Le { -party } recoupe { -its-trail }. <say>« { -hint } »</say>
log-second-check =
    { $passed ->
        [yes] Le Navigateur <b>réussit</b> un second test.
       *[no] Le Navigateur <b>rate</b> un second test.
    }
log-found =
    { $how ->
        [road] Le { -party } rejoint la { -road }, et <strong>se repère</strong>.
        [river] Le { -party } rejoint la rivière, et <strong>se repère</strong>.
        [place] Le { -party } reconnaît ce lieu, et <strong>se repère</strong>.
        [trail] Le { -party } comprend son erreur, et <strong>se repère</strong>.
        [not-there]
            Le { -party } devrait être arrivé, et ne l’est pas. Il s’arrête pour la journée, et <strong>se
            repère</strong>.
       *[dawn] Le { -party } fait le point, et <strong>se repère</strong>.
    }
log-wrong-turn = <strong>Erreur de cap. { turn-happens }</strong>
log-meant-to-go = Cap voulu : { $heading }.
log-no-wrong-turn =
    { $why ->
        [arrived] Le test raté ne cause pas d’erreur de cap, car le { -party } est déjà arrivé.
        [stopped] Le test raté ne cause pas d’erreur de cap, car le { -party } s’est arrêté pour la journée.
        [road] Le test raté ne cause pas d’erreur de cap, car le { -party } suit la { -road }.
        [river] Le test raté ne cause pas d’erreur de cap, car le { -party } suit la rivière.
        [nobody-gets-lost]
            Le test raté ne cause pas d’erreur de cap, car le { -party } va { -in } { $terrain }, où personne ne se
            perd.
       *[dusk] Le test raté ne cause pas d’erreur de cap, car la journée de voyage est finie.
    }
log-no-wrong-turn-at-a-stop =
    Le test raté ne cause pas d’erreur de cap, car le { -party } fait sa dernière étape vers { spot }, qu’il ne peut
    pas manquer.

## Ce que coûte un péril

hazard-kind = ({ $kind })
hazard-harm = <b>Dégâts :</b> { $text }
hazard-gear = <b>Matériel :</b> { $text }
hazard-setback = <b>Revers :</b> { $text }
hazard-costs-food = Il en coûte { days } de { -food }.
hazard-costs-all-food = Il en coûte { days } de { -food }, soit tout ce qui restait.
hazard-no-food-to-spoil = Le { -party } n’a plus de { -food } à perdre.
hazard-forces-turn = Ce péril impose une erreur de cap.
hazard-stops = Le { -party } doit s’arrêter { hours }.
hazard-stops-till-dusk = Le { -party } doit s’arrêter pour le reste de la journée.
hazard-after-travel = Aucun temps n’est perdu, car la journée de voyage est finie.
hazard-no-time = Aucun temps n’est perdu.
hazard-goes-round =
    Le contourner impose une erreur de cap. Les joueurs peuvent préférer s’arrêter et { -shelter } pendant
    { hours }.
hazard-could-go-round = Les joueurs peuvent préférer le contourner, ce qui impose cette erreur de cap : { turn-happens }
hazard-may-be-the-reason =
    <alert>Si la grille impose aussi une erreur de cap au { -party } à cette heure,</alert> ce péril en est la cause.
    N’appliquez que l’erreur de la grille, et ne lisez pas la suite.
hazard-may-be-the-reason-at =
    <alert>S’il est { $time } et que la grille impose une erreur de cap au { -party },</alert> ce péril en est la cause.
    N’appliquez que l’erreur de la grille, et ne lisez pas la suite.
hazard-otherwise = <alert>Sinon,</alert> lisez la suite.
hazard-delays = Le { -party } <b>s’arrête { hours }</b>.
hazard-stops-or-turns =
    Soit le { -party } <b>s’arrête { hours }</b>, soit les joueurs choisissent de contourner le péril. Ses autres effets
    s’appliquent dans les deux cas.
hazard-if-going-round = Le contourner impose l’erreur de cap suivante.
hazard-turns-anywhere = Ce péril impose une erreur de cap, même sur une { -road }.

## Le titre d’une journée et sa dernière ligne

log-day = Jour { $number }
log-event-at = <b>{ $time } :</b>
log-watch = Quart { $number }
log-card = Fiche { $number }
log-card-time =
    { $night ->
        [yes] Jour { $number }, { -by-night }, à { $time }
       *[no] Jour { $number } à { $time }
    }
weather-in-terrain = <b>{ CAPITAL(-in) } { $terrain } :</b> <say>{ $text }</say>
moon-is =
    { $phase ->
        [new] { $moon } : nouvelle lune.
       *[full] { $moon } : pleine lune.
    }
almanac-day =
    { $named ->
        [date] { $date } (jour { $number })
        [season] { $season }, jour { $number }
       *[number] jour { $number }
    }
log-food-at-dusk = { CAPITAL(-at-dusk) }, il reste au { -party } { days } de { -food }.
log-not-in-almanac =
    Cette journée, <b>{ almanac-day }</b>, n’est pas dans l’almanach.
    { $named ->
        [season] Pour aller ailleurs, imprimez « Les prochains jours » à partir de ce jour et de cette saison.
       *[other] Pour aller ailleurs, imprimez « Les prochains jours » à partir de ce jour.
    }
log-almanac-today =
    { $arrived ->
        [yes] Pour continuer, reprenez cette journée dans l’almanach : <a:day><b>{ almanac-day }</b></a>.
       *[no] Si les joueurs quittent le trajet, reprenez cette journée dans l’almanach : <a:day><b>{ almanac-day }</b></a>.
    }
log-almanac-tomorrow =
    { $arrived ->
        [yes] Pour continuer, jouez le lendemain dans l’almanach : <a:day><b>{ almanac-day }</b></a>.
       *[no] Si les joueurs quittent le trajet, jouez le lendemain dans l’almanach : <a:day><b>{ almanac-day }</b></a>.
    }

## Le plan, les prévisions et le bilan

log-run = { $journey }, tirage { $run }
log-travels = Le { -party } quitte { $origin } pour { $goal }.
log-travels-via = Le { -party } quitte { $origin } pour { $goal }, en passant par { $via }.
log-crosses-each = Le { -party } traverse tour à tour chaque { -terrain }.
log-sets-out = Départ : { $date }.
log-season = Saison : { $season }.
log-pace = Allure : <b>{ $pace }</b>.
log-plans =
    { $food ->
        [one] Il prévoit <b>{ days }</b>, et emporte { $food } jour de { -food }.
       *[other] Il prévoit <b>{ days }</b>, et emporte { $food } jours de { -food }.
    }
log-this-time =
    { $arrived ->
        [yes] Cette fois, il arrive au <b><nobr>jour { $number }</nobr></b>.
       *[no] Cette fois, il n’est toujours pas arrivé au <b><nobr>jour { $number }</nobr></b>.
    }
forecast-title = Prévisions <aside>d’après { $runs } tirages de ce voyage</aside>
forecast-days = Durée en jours
forecast-over = Plus d’une fois sur deux, le voyage dure <b>plus de { days }</b>.
forecast-median = Une fois sur deux, le voyage dure au plus <b>{ days }</b>.
forecast-usual = Neuf fois sur dix, il dure au plus <b>{ days }</b>.
forecast-gives-up = Le { -party } renonce dans <b>{ $share }</b> des cas.
forecast-lost = Le { -party } se perd en chemin dans <b>{ $share }</b> des cas.
forecast-food = Neuf fois sur dix, il suffit d’emporter <b>{ days } de { -food }</b>.
costs-title = Bilan <aside>par rapport au plan</aside>
costs-gives-up = Le { -party } <b>renonce</b> avant le but, { days } après la date prévue.
costs-days =
    { $days ->
        [0] Le { -party } arrive <b>à la date prévue</b>.
       *[other]
            { $more ->
                [yes] Le { -party } arrive avec <b>{ days } de retard</b>.
               *[no] Le { -party } arrive avec <b>{ days } d’avance</b>.
            }
    }
costs-food =
    { $days ->
        [0] Il ne lui faut pas plus de { -food }.
       *[other]
            { $more ->
                [yes] Il lui faut <b>{ days } de { -food } en plus</b>.
               *[no] Il économise <b>{ days } de { -food }</b>.
            }
    }
costs-checks =
    { $checks ->
        [0] Il ne subit aucun jet de rencontre en plus.
       *[other]
            { $more ->
                [yes] Il subit <b>{ encounter-checks } de plus</b> que prévu.
               *[no] Il subit <b>{ encounter-checks } de moins</b> que prévu.
            }
    }
encounter-checks =
    { $checks ->
        [one] { $checks } jet de rencontre
       *[other] { $checks } jets de rencontre
    }
costs-astray-often = Il sort de son trajet sur <b>{ days }</b>. Chacun dit où il s’achève.
costs-astray = Il sort de son trajet au <a:day>jour { $number }</a>, et finit cette journée { where }.
