### L’écran du MJ et les tables de référence. Une -note s’imprime en petit, à côté du titre d’une table.

## Les volets de l’écran

screen-country = { CAPITAL(-terrain) } et { -weather }
screen-to-roll = Tables aléatoires
screen-country-and-to-roll = { CAPITAL(-terrain) }, { -weather } et tables aléatoires
screen-others = Créatures et périls
screen-continued = suite
screen-rest-in-tables = Le reste est dans les tables de référence.

## Les procédures

screen-each-day = Chaque jour
screen-each-encounter = Chaque rencontre
screen-wrong-turns = Erreurs de cap
screen-wrong-turn = { CAPITAL($turn) }
screen-lost-and-found = Se perdre, se repérer
screen-four-brackets = Les quatre paliers
screen-stances-note = ce que devient l’écart
screen-party-rolls = Les tests des joueurs
screen-rolls = Test
screen-bonus =
    { $system ->
        [osr] Valeur
       *[d20] Bonus
    }
screen-navigator = Navigateur
screen-navigator-roll = Le seuil du { -terrain }
screen-lookout = Guetteur
screen-lookout-roll = Perception, DD { $perception_dc }
screen-helm = { CAPITAL(-helm) }

## Les chapitres des tables de référence

tables-standfirst =
    Ces tables servent à lancer vos propres dés. Les probabilités sont exactes, puis arrondies au pour cent. Un nom
    écrit [comme ceci] renvoie à une autre table.
tables-odds-count-gone = Les probabilités comptent encore ce qui a disparu : le reste peut être plus probable qu’indiqué.
tables-travel = Voyage
tables-weather = { CAPITAL(-weather) }
tables-own-rolls = Vos propres tirages
tables-other = Lieux et autres tables
tables-bestiary = Bestiaire
tables-hazards = Périls

## Les temps de trajet. $unit est l’unité du MJ, et $pace le nom d’une allure.

tables-hours-a-hex = Heures pour entrer dans un { -hex }
tables-hours-a-hex-at-pace = Heures pour entrer dans un { -hex } ({ $pace })
tables-distance-a-day = { $unit } par jour
tables-distance-a-day-at-pace = { $unit } par jour ({ $pace })
tables-hours-a-link = Heures par { -link }
tables-hours-a-link-at-pace = Heures par { -link } ({ $pace })
tables-target-note = et seuil du Navigateur
tables-target-and-bonus-note = et seuil du Navigateur, bonus compris
tables-pace-note = là où elle diffère de l’allure normale
tables-fails = échec { $chance }
tables-no-travel = sans passage
tables-no-roll = sans test
tables-other-weather = Autres
tables-any-weather = Par toute { -weather }
tables-way =
    { $way ->
        [trail] { CAPITAL(-path) }
        [river] Rivière
        [port] Port
       *[road] { CAPITAL(-road) }
    }
tables-way-in =
    { $way ->
        [road] { CAPITAL(-road) } ({ $terrain })
        [trail] { CAPITAL(-path) } ({ $terrain })
        [river] Rivière ({ $terrain })
        [port] Port ({ $terrain })
       *[off-road] { $terrain }
    }
tables-link = { $start } – { $end }
tables-link-by-road = { $terrain }, par la { -road }
tables-halfway = mi-chemin { $duration }
tables-paces = Allures

## Le terrain et la météo

tables-terrain = { CAPITAL(-terrain) }
tables-zones = Zones
tables-zones-note = le reste dépend du { -terrain }
tables-zone-chance =
    { $check ->
        [day] Rencontre { -by-day } : { $chance }.
        [night] Rencontre { -by-night } : { $chance }.
       *[hazard] Péril : { $chance }.
    }
tables-zone-chance-in =
    { $check ->
        [day] Rencontre { -by-day } { -in } { $terrains } : { $chance }.
        [night] Rencontre { -by-night } { -in } { $terrains } : { $chance }.
       *[hazard] Péril { -in } { $terrains } : { $chance }.
    }
tables-zone-encounters =
    { $by_day ->
        [yes] Les rencontres viennent de sa propre table.
       *[no] Les rencontres { -by-night } viennent de sa propre table.
    }
tables-zone-share =
    { $by_day ->
        [yes] Une rencontre vient de sa propre table (probabilité : { $share }), ou sinon de celle du { -terrain }.
       *[no]
            Une rencontre { -by-night } vient de sa propre table (probabilité : { $share }), ou sinon de celle du
            { -terrain }.
    }
tables-zone-hazards = Les périls viennent de sa propre table.
tables-zone-table =
    { $list ->
        [encounters] { $zone } : rencontres
        [night] { $zone } : rencontres { -by-night }
       *[hazards] { $zone } : périls
    }
tables-column-day = Rencontre { -by-day }
tables-column-night = Rencontre { -by-night }
tables-column-hazard = Péril
tables-column-foraging = { CAPITAL(-foraging) }
tables-forage-by-chance = { days } de { -food } ({ $chance })
tables-column-sight = Limite de vue
tables-column-looking = { CAPITAL(looking-skill) }
tables-column-movement = { CAPITAL(movement-skill) }
tables-harder = difficulté +{ $points }
tables-easier = difficulté −{ $points }
tables-new-weather = Tirer une nouvelle { -weather }
tables-lingers = Persiste
tables-weather-does = Effets
tables-weather-text = <say>{ $text }</say>
tables-weather-text-in = { CAPITAL(-in) } { $terrain } : <say>{ $text }</say>

## Les effets d’une allure. $speed multiplie la vitesse normale, et $terrain est une liste de noms.

pace-speed =
    { $change ->
        [faster] Le { -party } va à { $speed } fois la vitesse normale.
       *[slower] Le { -party } va à { $speed } de la vitesse normale.
    }
pace-river =
    { $change ->
        [faster] Le { -party } peut suivre une rivière à { $speed } fois la vitesse normale, sans test de navigation.
        [none] Le { -party } peut suivre une rivière à pleine vitesse, sans test de navigation.
       *[slower] Le { -party } peut suivre une rivière à { $speed } de la vitesse normale, sans test de navigation.
    }
pace-road =
    { $change ->
        [stopped] Le { -party } ne peut pas suivre une { -road }.
        [faster] Le { -party } suit une { -road } à { $speed } fois la vitesse normale.
        [none] Le { -party } suit une { -road } à la vitesse normale d’un { -terrain } facile.
       *[slower] Le { -party } suit une { -road } à { $speed } de la vitesse normale.
    }
pace-crosses =
    { $change ->
        [faster] { CAPITAL(-in) } { $terrain }, le { -party } va à { $speed } fois la vitesse normale.
        [none] { CAPITAL(-in) } { $terrain }, le { -party } va à pleine vitesse.
       *[slower] { CAPITAL(-in) } { $terrain }, le { -party } va à { $speed } de la vitesse normale.
    }
pace-cannot-cross = Le { -party } ne peut pas passer { -in } { $terrain }.

## Les effets de la météo, d’une allure ou d’une créature. La forme en -in vaut pour un terrain où ils diffèrent.

effect-speed =
    { $change ->
        [stopped] Personne ne peut voyager.
        [faster] On va à { $speed } fois la vitesse normale.
       *[slower] On va à { $speed } de la vitesse normale.
    }
effect-speed-in =
    { $change ->
        [stopped] { CAPITAL(-in) } { $terrain }, personne ne peut voyager.
        [faster] { CAPITAL(-in) } { $terrain }, on va à { $speed } fois la vitesse normale.
        [none] { CAPITAL(-in) } { $terrain }, on va à pleine vitesse.
       *[slower] { CAPITAL(-in) } { $terrain }, on va à { $speed } de la vitesse normale.
    }
effect-sight =
    { $sight ->
        [within-range] On ne voit rien qui ne soit à portée.
       *[other] Limite de vue : { $sight }.
    }
effect-sight-in =
    { $sight ->
        [horizon] { CAPITAL(-in) } { $terrain }, la vue est dégagée.
        [within-range] { CAPITAL(-in) } { $terrain }, on ne voit rien qui ne soit à portée.
       *[other] { CAPITAL(-in) } { $terrain }, la vue s’arrête au palier { $sight }.
    }
effect-navigation =
    { $change ->
        [easier] Navigation : difficulté −{ $points }.
       *[harder] Navigation : difficulté +{ $points }.
    }
effect-navigation-in =
    { $change ->
        [easier] Navigation { -in } { $terrain } : difficulté −{ $points }.
        [none] Navigation { -in } { $terrain } : difficulté inchangée.
       *[harder] Navigation { -in } { $terrain } : difficulté +{ $points }.
    }
effect-looking =
    { $change ->
        [easier] { CAPITAL(looking-skill) } : difficulté −{ $points }.
       *[harder] { CAPITAL(looking-skill) } : difficulté +{ $points }.
    }
effect-looking-in =
    { $change ->
        [easier] { CAPITAL(looking-skill) } { -in } { $terrain } : difficulté −{ $points }.
        [none] { CAPITAL(looking-skill) } { -in } { $terrain } : difficulté inchangée.
       *[harder] { CAPITAL(looking-skill) } { -in } { $terrain } : difficulté +{ $points }.
    }
effect-movement =
    { $change ->
        [easier] { CAPITAL(movement-skill) } : difficulté −{ $points }.
       *[harder] { CAPITAL(movement-skill) } : difficulté +{ $points }.
    }
effect-movement-in =
    { $change ->
        [easier] { CAPITAL(movement-skill) } { -in } { $terrain } : difficulté −{ $points }.
        [none] { CAPITAL(movement-skill) } { -in } { $terrain } : difficulté inchangée.
       *[harder] { CAPITAL(movement-skill) } { -in } { $terrain } : difficulté +{ $points }.
    }

## Les titres des tables. $terrain dit où une table sert ou, pour all-but, où elle ne sert pas.

tables-encounters-in =
    { $where ->
        [everywhere] Rencontres : partout
        [all-but] Rencontres : partout sauf { $terrain }
       *[named] Rencontres : { $terrain }
    }
tables-night-in =
    { $where ->
        [everywhere] { CAPITAL(-by-night) } : partout
        [all-but] { CAPITAL(-by-night) } : partout sauf { $terrain }
       *[named] { CAPITAL(-by-night) } : { $terrain }
    }
tables-hazards-in =
    { $where ->
        [everywhere] Périls : partout
        [all-but] Périls : partout sauf { $terrain }
       *[named] Périls : { $terrain }
    }
tables-after-weather = { $weather } : le lendemain
tables-reasons-in-terrain = Causes d’une erreur de cap { -in } { $terrain }
tables-reasons-in-weather = Causes d’une erreur de cap par { $weather }
tables-reasons-in-both = Causes d’une erreur de cap { -in } { $terrain }, par { $weather }
tables-inner = { $table }, ligne { $row }
tables-each-day = { $name }, chaque jour
tables-each-encounter = { $name }, à chaque rencontre
tables-each-encounter-in = { $name }, à chaque rencontre { -in } { $terrain }
tables-plain-rows-want = Ce que fait une créature absente du bestiaire
tables-chance-note =
    { $always ->
        [yes] toujours
       *[no] probabilité { $chance }
    }
tables-chance-and-die-note = { tables-chance-note }, { $die }

## Leurs lignes

tables-result = Résultat
tables-chance = Chances
tables-roll-die = Jet : { $die }.
tables-roll-again = Relancez.
tables-roll-on = Tirez sur { $table }.
tables-roll-on-page = Tirez sur { $table }<paper>, page { $page }</paper>.
tables-no-encounter = Pas de rencontre.
tables-no-hazard = Il ne se passe rien.
tables-row-gone = (disparu : relancez)
tables-row-unique = (une seule fois)
tables-row-only = (seulement { $when })
tables-if-unfit =
    { $odds ->
        [yes]
            Si une ligne ne convient pas à ce jour, refaites tout le tirage. Chaque probabilité vaut pour les jours
            où sa ligne convient, et monte quand moins d’autres conviennent.
       *[no] Si une ligne ne convient pas à ce jour, refaites tout le tirage.
    }
tables-chance-range = { $least }–{ $most }
# Chacun vient après « seulement ».
limit-season = en saison { $seasons }
limit-weather = par { $weather }
limit-time =
    { $time ->
        [night] { -by-night }
       *[day] { -by-day }
    }
limit-moon =
    { $phase ->
        [new] à la nouvelle lune ({ $moons })
       *[full] à la pleine lune ({ $moons })
    }
limit-any-moon =
    { $phase ->
        [new] à la nouvelle lune
       *[full] à la pleine lune
    }
tables-only-in = (seulement par { $weather })
tables-only-for = (seulement pour : { $turns })
tables-only-in-and-for = (seulement par { $weather }, pour : { $turns })

## Les créatures

# Non imprimé : les mots que l’ordre alphabétique saute au début d’un nom. Pour l’, écrivez l.
tables-articles = le la les l un une des
screen-wants-note = une fois le { -party } en vue
screen-usual-wants =
    { $others ->
        [yes] Toute autre créature du bestiaire
       *[no] Toute créature du bestiaire
    }
tables-usual-wants = Toute créature sans intentions propres ci-dessous
screen-anything = Toute créature
screen-anything-else = Autres créatures
tables-gone = <alert>A disparu, et ne peut plus revenir.</alert>
tables-unique = <b>Ne se rencontre qu’une fois.</b>
tables-harmless = Sans danger.
tables-number = Nombre : { $number }.
tables-hit-points = Points de vie : { $hp }.
tables-perception = Perception { $bonus }.
tables-never-notices = Ne remarque jamais rien.
tables-they-want = Intention
# $first, $second et $third sont des attitudes, à l’infinitif.
tables-one-stance = Attitude : <b>{ $first }</b>.
tables-two-stances = Attitude : <b>{ $first }</b>, puis <b>{ $second }</b> dès le palier { $bracket }.
tables-three-stances =
    Attitude : <b>{ $first }</b>, puis <b>{ $second }</b> dès le palier Lointain, puis <b>{ $third }</b> dès le palier
    Proche.
tables-if-mistaken = <aside>Si le Guetteur se trompe :</aside> { read-aloud }

## Les périls. $hours peut être un jet de dés.

screen-hazards-do = Effets des périls
screen-gm-decides = À vous d’en décider l’effet.
tables-hazard-kind = { CAPITAL($kind) }
tables-costs-hours = Il en coûte { hours }.
tables-costs-hours-or-turn = Il en coûte { hours }, ou une erreur de cap.

## Les probabilités

tables-chases = Fuite et poursuite
tables-chases-note = par { -fair }, face à qui ne renonce jamais
tables-chases-roll = Le test
tables-chases-gains = Le { -party } gagne un palier
tables-chases-escapes = Il s’échappe depuis le palier { $chase_start }
tables-chases-split = Un membre au moins, s’il se sépare
tables-chases-each = Chacun tient le rythme
tables-endings = Issue des rencontres { -in } { $terrain }
tables-endings-note = par { -fair }, si le { -party } garde la même attitude
tables-stance-held =
    { $stance ->
        [approach] Si le { -party } approche
        [halt] S’il attend
       *[disengage] S’il s’éloigne
    }
tables-split-ending =
    { $stance ->
        [approach] séparés, l’un les rattrape
       *[disengage] séparés, l’un s’échappe
    }
