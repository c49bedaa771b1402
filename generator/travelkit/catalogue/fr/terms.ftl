### Les mots communs à de nombreux messages, et l’écriture des nombres.
### Un attribut .ship ou .starship remplace son message ou son terme dans ce mode.
###
### Glossaire : card, fiche ; map, carte ; bracket, palier ; stance, attitude ; hazard, péril ; wrong turn, erreur de
### cap ; find its way, se repérer ; step, étape ; stop, escale ; pace, allure ; signpost, itinéraire ; strip, frise ;
### check, test ; target, seuil ; Navigator, Navigateur ; Lookout, Guetteur ; Quartermaster, Intendant.
### Les noms choisis par le MJ ont un genre inconnu et parfois un article : ne les faites précéder ni de « à » ni de « de ».

# La langue dont viennent les règles des pluriels, des listes et des nombres.
locale = fr

## Le nom des choses dans chaque mode. Si vous changez un mot, gardez son genre et son nombre.

# Masculin, et commence par une consonne.
-party = groupe
    .ship = navire
    .starship = vaisseau
-travel = marcher
    .ship = naviguer
    .starship = voler
-travels = marche
    .ship = fait route
    .starship = vole
-hex = hexagone
    .starship = secteur
-the-hex = l’hexagone
    .starship = le secteur
-hexes = hexagones
    .starship = secteurs
# Masculin, et commence par une consonne.
-terrain = terrain
    .ship = type d’eaux
    .starship = type d’espace
# Devant le nom d’un terrain.
-in = en
# Devant le nom d’un lieu.
-at = ici :
    .ship = devant
    .starship = devant
# Ces quatre termes sont féminins. -path est un tracé de la carte ; -trail est ce que le groupe laisse derrière lui.
-road = route
    .ship = voie maritime
    .starship = voie balisée
-path = piste
    .ship = route cartographiée
    .starship = trajectoire cartographiée
-link = liaison
    .ship = traversée
-weather = météo
    .starship = météo spatiale
-fair = beau temps
    .starship = temps calme
# Commence par une voyelle.
-dawn = aube
    .starship = allumage des moteurs
-dusk = crépuscule
    .starship = coupure des moteurs
-the-dusk = le crépuscule
    .starship = la coupure des moteurs
-at-dusk = au crépuscule
    .starship = à la coupure des moteurs
# Féminin. À bord d’un vaisseau, le jour et la nuit sont ceux de l’horloge.
-night = nuit
    .starship = nuit
-by-day = de jour
    .starship = de jour
-by-night = de nuit
    .starship = de nuit
-camp = bivouac
    .ship = mouillage
    .starship = point d’attente
-makes-camp = bivouaque
    .ship = met à la cape
    .starship = coupe ses moteurs
-in-camp = au bivouac
    .ship = à la cape
    .starship = à l’arrêt
# Pluriel.
-food = vivres
    .ship = provisions
    .starship = réserves
-forage = faire la cueillette
    .ship = pêcher
    .starship = faire de la récupération
# Féminin.
-foraging = cueillette
    .ship = pêche
    .starship = récupération
-shelter = s’abriter
    .ship = laisser passer
    .starship = tout couper
-trail = traces
    .ship = sillage
    .starship = sillage ionique
-its-trail = ses propres traces
    .ship = son propre sillage
    .starship = son propre sillage
-your-trail = vos propres traces
    .ship = votre propre sillage
    .starship = votre propre sillage
-helm = barreur
    .starship = pilote
-skill = Athlétisme
    .ship = Manœuvre
    .starship = Pilotage
# Lu à voix haute quand le groupe recoupe ses propres traces.
-hint = Il y a ici des traces de bottes, celles de tout un groupe. Un talon porte une entaille, tout comme le vôtre.
    .ship = Un tonneau flotte devant l’étrave, marqué par votre propre tonnelier. Vous êtes déjà passés par ici.
    .starship = Les capteurs montrent un sillage ionique récent en travers de votre cap. Sa signature est la vôtre.
# Lu à voix haute quand aucune cause d’erreur de cap ne convient.
-no-cause = Le relief infléchit le chemin petit à petit.
    .ship = Un courant écarte le navire de son estime.
    .starship = Une légère dérive des gyroscopes grandit d’heure en heure.
movement-skill =
    { $system ->
        [osr] Force
       *[d20] { -skill }
    }
looking-skill =
    { $system ->
        [osr] guet
       *[d20] Perception
    }

## Les termes fixes du jeu, tels qu’ils se lisent dans une phrase

mode-foot = À pied
mode-ship = En mer
mode-starship = Dans l’espace
paper-a4 = A4
paper-letter = Letter
bracket-horizon = Horizon
bracket-distant = Lointain
bracket-closing = Proche
bracket-within-range = À portée
stance-approach = approcher
stance-halt = attendre
stance-disengage = s’éloigner
gap-change-closer = plus près
gap-change-further = plus loin
gap-change-time-passes = statu quo
gap-change-check-closer = poursuite
gap-change-check-further = fuite
ending-within-range = à portée
ending-out-of-sight = hors de vue
ending-standoff = statu quo
hazard-kind-mishap = incident
hazard-kind-obstacle = obstacle
hazard-kind-disaster = catastrophe
phase-full = pleine
phase-new = nouvelle
wrong-turn-forward = impasse
wrong-turn-veer-right = dérive à droite
wrong-turn-circle-right = boucle à droite
wrong-turn-backward = demi-tour
wrong-turn-circle-left = boucle à gauche
wrong-turn-veer-left = dérive à gauche
compass-n = nord
compass-ne = nord-est
compass-e = est
compass-se = sud-est
compass-s = sud
compass-sw = sud-ouest
compass-w = ouest
compass-nw = nord-ouest

## Les nombres. Un message qui a $days ou $hours peut écrire { days } ou { hours }.

days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
hours =
    { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }
# Une heure s’écrit 06:30, car « 6 h 30 » se confondrait avec les durées imprimées à côté.
clock = { $hours }:{ $minutes }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $padded }
            }
    }
rough-hours = { $hours } h
# $unit est l’unité telle que le MJ l’a tapée, au pluriel, et $kind est la même sans accents.
distance =
    { $count ->
        [one]
            { $kind ->
                [miles] { $count } mile
                [milles] { $count } mille
                [kilometres] { $count } kilomètre
                [lieues] { $count } lieue
                [quarts] { $count } quart
                [heures] { $count } heure
                [jours] { $count } jour
                [parsecs] { $count } parsec
                [secondes-lumiere] { $count } seconde-lumière
                [annees-lumiere] { $count } année-lumière
               *[other] { $count } { $unit }
            }
       *[other] { $count } { $unit }
    }
date =
    { $day ->
        [1] { $day }er { $month }
       *[other] { $day } { $month }
    }
# Un calendrier sans année propre compte les années de jeu.
date-and-year =
    { $of_play ->
        [yes] { $date }, an { $year }
       *[no] { $date } { $year }
    }
weekday-and-date = { $weekday } { $date }
die-letter = d
chance = { $hits } sur { $sides }
chance-always = toujours
chance-never = jamais
target-dc = DD { $target }
target-under = d20 ≤ { $target }
target-on-die = { $target }+ au d{ $sides }
target-cannot-fail = réussite assurée
target-always-fails = échec assuré
read-aloud = <say>« { $text } »</say>
