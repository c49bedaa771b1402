### Les deux sites, l’index du dossier de sortie et l’aperçu. Les règles elles-mêmes sont dans rules.ftl.

## Le cadre de chaque page

site-name =
    { $for_gm ->
        [yes] Guide de voyage du MJ
       *[no] Guide de voyage
    }
site-skip = Aller au texte
site-dark = Thème sombre
site-dark-tip = Clair ou sombre
site-menu = Menu
site-menu-name = Site
site-menu-close = Fermer le menu
site-this-region = Cette région
site-regions =
    { $count ->
        [1] La région
       *[other] Régions
    }
site-all-regions = Toutes les régions
site-its-rules = Ses règles
site-standard-rules = Les règles standard
site-the-rules = Les règles
site-gm-only = Réservé au MJ
site-standard-notice =
    Cette page donne les règles standard, qui ne sont peut-être pas les vôtres. Lisez celles de votre région :
    { $regions }.
site-next = Suite : { $title }
site-footer-gm = Réservé au MJ.
site-footer = Réalisé avec travelkit. <a:credits>Sources et crédits</a>
site-at-a-glance = En un coup d’œil
site-step-by-step = Pas à pas

site-title-index = Présentation
site-title-travel-day = { procedure-day }
site-title-distance-brackets = { procedure-brackets }
site-title-chases = Poursuites
site-title-modes = Terre, mer et espace
site-title-osr = Jouer en OSR
site-title-example = Un exemple de jeu
site-title-rulings = Arbitrages
site-title-credits = Crédits

## Présentation

overview-title = Arriver à bon port, et qui l’on croise en chemin
overview-lede =
    { $brackets ->
        [no]
            Une procédure de voyage pour le jeu de rôle. Elle dit où mène vraiment une journée de voyage, et ce qui
            survient en chemin. Chaque rencontre suit les règles de votre jeu.
       *[yes]
            Deux procédures de voyage pour le jeu de rôle. L’une dit où mène vraiment une journée de voyage. L’autre
            fait d’une rencontre une suite de choix, tant qu’il est encore temps de fuir.
    }
overview-choose = Chaque région a ses propres règles et ses propres nombres : commencez par choisir la vôtre.
overview-travel-day = Quand, où et pourquoi des voyageurs aguerris s’égarent, et ce qu’il leur en coûte.
overview-distance-brackets =
    D’un point à l’horizon jusqu’à portée de tir : observer, juger, puis approcher, attendre ou s’éloigner.
overview-playing-title = Si vous jouez
overview-roles =
    { $brackets ->
        [no]
            Choisissez un <strong>Navigateur</strong>, qui fait un test par jour pour garder tout le monde sur le
            bon chemin.
       *[yes]
            Choisissez deux personnes. Le <strong>Navigateur</strong> fait un test par jour pour garder tout le
            monde sur le bon chemin. Le <strong>Guetteur</strong> dit aux autres ce qu’il y a au loin, et se trompe
            parfois sans le savoir.
    }
overview-choice =
    Ensuite, un même choix revient à mesure que des inconnus se rapprochent : <strong>approcher</strong>,
    <strong>attendre</strong> ou <strong>s’éloigner</strong>. Attendre permet de mieux voir, mais coûte la distance
    qu’il vous faudrait pour fuir.
overview-dice-title = Qui lance les dés
overview-players-roll =
    { $brackets ->
        [no] Les joueurs font les tests du Navigateur.
       *[yes]
            { $system ->
                [osr] Les joueurs font les tests du Navigateur, et ceux de fuite ou de poursuite.
               *[d20] Les joueurs font les tests du Navigateur, ceux du Guetteur, et ceux de fuite ou de poursuite.
            }
    }
    Les pages du MJ donnent chaque seuil, et les suites d’un échec. Tout le reste a été tiré avant la partie.
overview-all-rolled =
    { $system ->
        [osr] Tout a été tiré avant la partie, avec les valeurs du { -party } : le MJ a donc chaque résultat sous la main.
       *[d20] Tout a été tiré avant la partie, avec les bonus du { -party } : le MJ a donc chaque résultat sous la main.
    }
    Les choix reviennent aux joueurs. Ces pages donnent aussi les dés, pour tout test que vous préférez faire à la
    table.
overview-example =
    { $brackets ->
        [no] L’<a:example>exemple de jeu</a> montre un voyage du début à la fin.
       *[yes] L’<a:example>exemple de jeu</a> montre les deux procédures du début à la fin.
    }

## La journée de voyage. Chaque site-step-NOM suit la règle du même nom.

site-day-lede =
    Une journée compte { $travel_hours } heures de voyage, à partir de l’{ -dawn }, et { $night_hours } de repos.
    Quelques dés disent si le { -party } suit son trajet et, sinon, quand il s’en écarte, vers où et pourquoi.
site-step-weather =
    Le temps du jour peut ralentir le { -party }, réduire sa vue et compliquer ses tests. Ses effets ne sont pas
    forcément les mêmes partout. Au pire, il bloque le { -party } sur place jusqu’au lendemain.
site-step-route =
    La distance parcourue dépend de son <a:pace>allure</a>. Il peut aussi <a:resting>se reposer</a> toute la
    journée, ou la <a:pressing_on>prolonger</a> après { -the-dusk }.
site-step-navigation =
    { $system ->
        [osr] Le seuil est un risque de X sur 6 de se tromper. { rule-navigator }
       *[d20] { rule-navigator }
    }
site-step-navigation-failure =
    { rule-navigation-long } Un échec n’est la faute de personne : les dés qui suivent l’imputent au { -terrain } et
    à la { -weather }.
site-step-when =
    Jusqu’à cette heure, le { -party } { -travels } comme prévu. Un petit résultat peut gâcher toute la journée, et
    un grand ne presque rien coûter.
site-step-where = Les six résultats sont sous <a:turns>{ rulings-wrong-turns }</a>.
site-step-why =
    La cause est faite pour être décrite : un passage barré, un repère caché, une dérive trop lente pour se sentir.
    Le MJ peut la glisser dans le décor, et laisser les joueurs comprendre plus tard.
site-step-encounters =
    Tout n’est pas dangereux sur une table. Ce qui survient se joue avec les <a:brackets>paliers de distance</a>.
    { rule-no-time }
site-step-own-rules =
    Tout n’est pas dangereux sur une table. Les règles de votre jeu donnent la distance, la surprise et la réaction.
    { rule-no-time }
site-step-hazards =
    Une <strong>catastrophe</strong> arrive si vite qu’on ne peut qu’attendre qu’elle passe ou s’en détourner. Un
    <strong>obstacle</strong> barre le chemin à qui ne veut pas prendre de risque. Un <strong>incident</strong>
    n’est qu’une gêne. Chacun fait peser une ou plusieurs de ces menaces.
site-step-dusk = { rule-restocking }
site-threat = Menace
site-threat-does = Effet
site-threat-life = Vie
site-threat-life-does = Le péril inflige les dégâts décrits.
site-threat-provisions = Ressources
site-threat-provisions-does = Il coûte du matériel, ou des jours de { -food }.
site-threat-speed = Vitesse
site-threat-speed-does = Il arrête le { -party } quelques heures, jusqu’{ -at-dusk } au plus.
site-threat-course = Cap
site-threat-course-does = Il <a:forced>impose une erreur de cap</a>.
site-threat-mission = Mission
site-threat-mission-does = Il compromet le but du voyage.
site-turns = Quand le Navigateur échoue, un d6 dit lequel de ces cas se produit.
site-turns-pictures = Sur chaque dessin, le { -party } est au point noir et veut aller au nord, le long des tirets.
site-lost = { rule-lost } Le MJ suit donc deux positions : celle où il est, et celle où il croit être.
site-pace-title = Allure
site-pace = À l’allure normale, le { -party } parcourt { $distance } par jour.
site-hex-size = Un { -hex } mesure { $distance }.
site-usual-paces = Une région peut fixer sa propre allure. Voici les allures habituelles, en milles par jour.
site-usual-paces-map = Carte
site-usual-paces-small = Hexagones de moins de { $large_hex } milles
site-usual-paces-large = Hexagones plus grands, et pointcrawls
site-any-paces-title = Autres allures, et bateaux
site-any-paces =
    Une région peut proposer d’autres allures, par exemple une allure prudente. { rule-paces } Un bateau est aussi
    une allure. Il peut ouvrir des eaux autrement fermées. { rule-rivers }
site-paces-title = Autres allures
site-paces =
    { $on_foot ->
        [yes] Les joueurs choisissent une allure chaque jour. Un bateau compte aussi comme une allure.
       *[no] Les joueurs choisissent une allure chaque jour.
    }
    Une allure peut avoir sa propre vitesse dans tel { -terrain }, ou ouvrir ce qui est autrement fermé ; le MJ a
    les durées.
site-pace-covers = Là où le { -terrain } ne change rien, le { -party } parcourt { $distance } par jour.
site-point-crawl =
    Dans un pointcrawl, la carte est faite de lieux, avec une { -link } de l’un à l’autre. Le cap est le tracé de la
    { -link }. { rule-point-crawls }
site-hex-crawl-title = Hexcrawls et pointcrawls
site-hex-crawl =
    Ceci est un hexcrawl, et non un pointcrawl : le { -party } n’est pas tenu à des trajets fixés. Il peut viser
    tout { -hex } voisin où il peut entrer.

## Les paliers de distance

site-brackets-lede =
    On voit les inconnus bien avant de les rejoindre. Quatre paliers représentent la distance entre les deux camps.
    À chacun, le Guetteur en apprend un peu plus, et le { -party } choisit quoi faire.
site-ladder-title = Les quatre paliers
site-ladder =
    La procédure est la même, que le { -party } soit chasseur ou gibier. Un cap oblique revient à approcher ou à
    s’éloigner, selon ce qui est le plus vrai.
site-step-start = { rule-wants } { rule-wants-long } Ces dés-là restent derrière l’écran.
site-step-start-asking = Demandez un test au Guetteur même quand il n’y a rien, pour que la demande ne trahisse rien.
site-step-spot =
    { rule-again-long } Chaque camp peut voir sans être vu : il choisit alors, tandis que l’autre avance à
    l’aveugle.
site-step-kind =
    Un Guetteur qui voit juste voit ce qu’ils montrent au monde, et c’est peut-être un déguisement. À un Guetteur
    qui se trompe, le MJ dit autre chose, exactement sur le même ton.
site-step-seeming = C’est le regard qui peut percer un déguisement, et le dernier avant d’être à portée des armes.
site-step-stances =
    Si vous attendez et qu’ils approchent, par exemple, l’écart diminue d’un palier. Les deux camps choisissent de
    nouveau à chaque palier.
site-step-movement = La page <a:chases>{ site-title-chases }</a> donne les chances de s’échapper.
site-step-end =
    Une fois à portée, laissez les paliers, et prenez les distances, les tours et les règles de surprise de votre
    jeu.

## Les poursuites

chases-lede =
    Quand quelqu’un rompt et s’enfuit, les <a:brackets>paliers de distance</a> servent aussi bien à s’éloigner qu’à
    approcher.
chases-steps-title = Le déroulement d’une poursuite
chases-running = Chaque camp choisit une attitude. { rule-movement }
chases-end = Le fuyard est rattrapé s’il se retrouve à portée. Il s’échappe si l’écart dépasse la limite de vue.
chases-split-title = Séparer le groupe
chases-split =
    Une rencontre peut donc finir de deux façons à la fois. Les plus rapides peuvent s’échapper tandis que les
    traînards se font rattraper, ou rattraper leur proie et attendre les autres. Plus le groupe est grand, plus il
    doit souvent choisir.
chases-aboard = Un seul test vaut pour tout l’équipage : personne ne reste en arrière.
chases-odds-title = Les chances de s’échapper
chases-odds =
    Face à un poursuivant qui ne renonce jamais, tout dépend des chances de réussir un test, et de la limite de sa
    vue. Une mauvaise visibilité est la meilleure alliée du fuyard.
chases-sight = Limite de vue : { $bracket }
chases-one-check = Un test
chases-own-odds = Voici les chances qu’a ce { -party } de s’échapper, quand rien ne complique le test.
chases-who = Qui fuit
chases-together = Tous ensemble
chases-alone = { $name }, sans les autres
chases-party = Le { -party }

## Terre, mer et espace

modes-lede =
    Les dés sont les mêmes, quel que soit le moyen de transport. Seuls changent les indices du Guetteur, qui fait le
    test de fuite, et le nom des choses.
modes-signs-title = Les indices du Guetteur
modes-movement-title = Qui fait le test de fuite ou de poursuite
modes-words-title = Le nom des choses
modes-word-travel = Avancer
modes-word-road = Au plus vite
modes-word-dawn = Début du jour
modes-word-dusk = Fin du jour
modes-word-camp = Halte
modes-word-food = Subsistance
modes-word-forage = En cas de manque
modes-word-trail = Derrière soi
modes-crossing =
    Les marcheurs ne traversent pas l’eau, ni les navires la terre, sauf si la région le permet. Un navire peut
    toujours entrer dans les ports de son trajet. Chacun a son <a:pace>allure</a> normale.

## Jouer en OSR

osr-not-played = Ce ne sont pas les règles jouées ici. <a:overview>La présentation</a> mène aux bonnes.
osr-lede =
    Les jeux à l’ancienne n’ont pas de compétence Perception. Les deux procédures s’en passent, avec un d6 et la
    valeur de Force.
osr-looking-title = Observer
osr-looking = Personne ne fait de test. Lancez seulement le dé, avec ces risques d’échec. { rule-second-look }
osr-bracket = Palier
osr-chance = Risque
osr-wrong-title = Ce qui tourne mal
osr-wrong =
    { $bracket ->
        [distant] Un camp ne voit pas l’autre, ou le Guetteur se trompe sur l’identité de l’autre camp.
        [closing] Un camp ne voit pas l’autre, ou le Guetteur juge mal le comportement de l’autre camp.
       *[horizon] Un camp ne voit pas l’autre.
    }
osr-movement = La Force décide de toute fuite et de toute poursuite. { rule-movement-check }
osr-navigation-title = Le d6 du Navigateur
osr-navigation =
    Le Navigateur lance un d6, et se trompe selon le risque donné pour le { -terrain }. Si une région donne plutôt
    un seuil au d20, ajoutez les points de difficulté, retirez le bonus du Navigateur, et lisez le risque ici.
osr-target =
    { $system ->
        [osr] Seuil
       *[d20] DD
    }
osr-chance-lost = Risque de se tromper
osr-or-less = { $target } ou moins
osr-or-more = { $target } ou plus

## Le pays et les inconnus de l’exemple. Ses deux lieux n’ont pas d’article, et commencent par une consonne.

example-origin = Frênegué
    .ship = Port-Goéland
    .starship = Quai Neuf
example-goal = Hautecroix
    .ship = Feu-Lointain
    .starship = Relais Extrême
example-terrain = Landes
    .ship = Haute mer
    .starship = Espace libre
example-cause = Chaque crête nue ressemble à la suivante.
    .ship = Un courant absent des cartes porte par le travers.
    .starship = Le viseur accroche la mauvaise étoile.
example-hazard = Un ruisseau en crue
    .ship = Un hunier déchiré
    .starship = Une fuite de réfrigérant
example-raiders = rançonneurs
    .ship = corsaires
    .starship = pillards de concessions
example-horizon = Des silhouettes sur la crête.
    .ship = Une voile, coque sous l’horizon.
    .starship = Un faible écho.
example-disguise = Des colporteurs, aux mules chargées.
    .ship = Un marchand, sous pavillon ami.
    .starship = Le transpondeur d’un minéralier.
example-mistake = Des bergers.
    .ship = Un bateau de pêche.
    .starship = Un drone de prospection.
example-truth = Les ballots sont bourrés de paille, et chaque main frôle une arme.
    .ship = Trop d’hommes sur le pont, et des bâches jetées sur les canons.
    .starship = Les soutes sont vides, et les armes sont chaudes.
example-all-well = Rien ne semble anormal.

## L’exemple de jeu. Un $target est par exemple « DD 12 » ou « 3+ au d6 ».

example-lede =
    { $brackets ->
        [no] Un court voyage, selon les règles de ces pages et tous dés visibles. Le pays est inventé, et ne dévoile rien.
       *[yes]
            Un court voyage et une rencontre, selon les règles de ces pages et tous dés visibles. Le pays est
            inventé, et ne dévoile rien.
    }
example-journey-title = Le voyage
example-journey =
    Le { -party } compte { -travel } de { example-origin } à { example-goal }. Le plan prévoit { days }, dont
    { hours } de trajet.
    { $system ->
        [osr] Le seuil du Navigateur est { $target }.
       *[d20] Le seuil du Navigateur est { $target }, avec un bonus de { $bonus }.
    }
    Tout se passe par { -fair }.
example-day = Jour { $number }
example-d20 = Le d20 donne { $face }, soit un total de { $total } contre { $target }.
example-die = Le d{ $sides } donne { $face }, et il faut { $least } ou plus.
example-turn = Le d{ $travel_hours } donne { $hour } : l’erreur de cap survient donc maintenant. Le d6 donne { $face }.
example-meeting-title = La rencontre
example-meeting =
    Supposons qu’un jet de rencontre donne des { example-raiders } déguisés, qui comptent approcher. La vue porte
    jusqu’à l’Horizon.
example-bonuses = Le Guetteur a { $ours }, et eux { $theirs }.
example-players =
    Les joueurs approcheront jusqu’à voir quelque chose qui leur déplaît. Le MJ ne leur dit que ce qui est entre
    guillemets.
example-passes = La Perception donne { $total } contre { $target } : c’est réussi.
example-fails = La Perception donne { $total } contre { $target } : c’est raté.
example-fails-again = La Perception donne { $total } contre { $target } : c’est raté, ce qui ne change rien.
example-chance = Le risque d’échec est de { $odds }, et le dé donne { $face }.
example-question =
    { $question ->
        [they-spot] Voient-ils le { -party } ?
        [spot] Le Guetteur les voit-il ?
        [kind] { rule-kind-title }
       *[seeming] { rule-seeming-title }
    }
example-second-look = Le Guetteur essaie de nouveau de savoir qui ils sont.
example-right =
    { $question ->
        [they-spot] Ils le voient.
        [spot] Il les voit.
       *[other] Le Guetteur voit juste.
    }
example-wrong =
    { $question ->
        [they-spot] Ils ne le voient pas.
        [spot] Il ne les voit pas.
       *[other] Le Guetteur se trompe.
    }
example-approach = Les deux camps approchent, et l’écart diminue.
example-disengage = Le { -party } s’éloigne. { rule-movement-check }
example-keeps-up =
    { $on_foot ->
        [no] Le { -helm } obtient { $total } et réussit.
       *[yes] { $name } obtient { $total } et tient le rythme.
    }
example-lags =
    { $on_foot ->
        [no] Le { -helm } obtient { $total } et échoue.
       *[yes] { $name } obtient { $total } et traîne.
    }
example-split = Les joueurs choisissent de se séparer, et l’écart grandit pour ceux qui tiennent.
example-gap-opens = L’écart grandit.
example-gap-closes = L’écart diminue.
example-caught = Ils sont à portée.
example-all-escape = Le { -party } passe hors de vue.
example-one-escapes = { $name } passe hors de vue.
example-others = Pour chacun des autres, la poursuite reprend là où il a traîné.

## Arbitrages et crédits

site-rulings-lede =
    { $brackets ->
        [no]
            Un MJ peut trancher un doute à la table ; un kit tiré d’avance doit les trancher tous au préalable.
            Voici les choix faits là où la <a:credits>source</a> se tait ou se contredit. Changez ceux que vous
            voulez.
       *[yes]
            Un MJ peut trancher un doute à la table ; un kit tiré d’avance doit les trancher tous au préalable.
            Voici les choix faits là où les <a:credits>deux sources</a> se taisent ou se contredisent. Changez ceux
            que vous voulez.
    }
credits-lede =
    { $brackets ->
        [no] La journée de voyage est l’invention de quelqu’un d’autre, dont l’article mérite d’être lu.
       *[yes] Les deux procédures sont l’invention d’autres auteurs, dont les articles méritent d’être lus.
    }
credits-sources-title =
    { $brackets ->
        [no] La procédure
       *[yes] Les procédures
    }
credits-sources =
    Leurs règles et leurs nombres sont repris ici. Le texte, les dessins et les <a:rulings>arbitrages</a> sont ceux
    de travelkit, tout comme les erreurs.
credits-type-title = Les caractères
credits-type = Les deux polices sont utilisées sous <a:licence>{ credit-font-licence }</a>.
credits-search-title = La recherche
credits-licence = { $title } est utilisé sous <a:licence>sa propre licence</a>.
# Chaque crédit donne ce que nous lui devons, son auteur et son titre. Un titre ne se traduit pas.
credit-brackets = { procedure-brackets }
credit-brackets-author = Dice Goblin
credit-brackets-title = Oh? You’re Approaching Me?
credit-day = { procedure-day }
credit-day-author = Hilltown
credit-day-title = Filling In the Procedures
credit-serif = Texte
credit-serif-author = The Alegreya Project Authors
credit-serif-title = Alegreya
credit-sans = Tables et schémas
credit-sans-author = The Alegreya Sans Project Authors
credit-sans-title = Alegreya Sans
credit-font-licence = SIL Open Font License 1.1
credit-minisearch = Moteur
credit-minisearch-author = Luca Ongaro
credit-minisearch-title = MiniSearch
credit-snowball = Formes des mots
credit-snowball-author = Martin Porter et d’autres
credit-snowball-title = Snowball

## Les pages d’une région

region-system =
    { $system ->
        [osr] règles OSR
       *[d20] règles d20
    }
region-notes = Notes du MJ
region-rules =
    Lisez les règles telles qu’on les joue ici, pour <a:day>la journée de voyage</a>, <a:brackets>les rencontres</a>
    et <a:chases>les poursuites</a>, ou allez droit <a:numbers>aux nombres</a>.
region-rules-of-the-day =
    Lisez les règles de <a:day>la journée de voyage</a> telles qu’on les joue ici, ou allez droit <a:numbers>aux
    nombres</a>.
region-print-title = À imprimer
region-kit = Un seul livre avec tous les documents ci-dessous, sauf les prochains jours.
region-other-files =
    Les organigrammes existent aussi à part, pour <a:day>la journée</a> et <a:brackets>les paliers</a>, et
    <a:data>kit.json</a> contient tous les tirages sous forme de données.
region-day-files =
    L’organigramme existe aussi <a:day>à part</a>, et <a:data>kit.json</a> contient tous les tirages sous forme de
    données.
region-handouts = Les aides de jeu sont dans le dossier players.
region-read-title = À lire
region-page-public = lisible par les joueurs
region-page-kicker =
    { $secret ->
        [yes] Réservé au MJ
       *[no] Lisible par les joueurs
    }
region-places =
    { $for_gm ->
        [yes] Lieux
       *[no] Lieux connus
    }
region-place-supplies = ravitaillement
region-place-secret = secret
region-terrain = { CAPITAL(-terrain) }
region-tabletop =
    Pour une table virtuelle, voici <a:picture>une image de la carte</a>, de { $width } sur { $height } pixels.
    Réglez la taille de la grille sur { $size } pixels.
    { $pointy ->
        [yes]
            { $second_is_shifted ->
                [yes] Ses hexagones sont en lignes, et la deuxième est plus à droite que la première.
               *[no] Ses hexagones sont en lignes, et la première est plus à droite que la deuxième.
            }
       *[no]
            { $second_is_shifted ->
                [yes] Ses hexagones sont en colonnes, et la deuxième est plus basse que la première.
               *[no] Ses hexagones sont en colonnes, et la première est plus basse que la deuxième.
            }
    }
region-numbers-title = Les nombres de la région
region-hours-title = Heures de voyage
region-hours = Le { -party } { -travels } de { $dawn_time } à { $dusk_time }.
region-hours-by-month = Le { -party } { -travels } { $travel_hours } heures par jour.
region-month-dawn = En { $months }, il part à { $time }.
region-checks-title = Jets de rencontre
region-perception-title = Perception
region-perception =
    { $system ->
        [osr] Personne ne fait de test. { rule-spot }
       *[d20] { rule-spot }
    }
    Le risque que le Guetteur se trompe est le même.
region-running-title = S’échapper
region-bonuses-title = Bonus
region-bonuses =
    Le Navigateur a { $navigator }.
    { $system ->
        [osr] Les seuils du MJ en tiennent déjà compte : n’ajoutez rien au d6.
       *[d20]
            { $brackets ->
                [no] Ce bonus s’ajoute à chaque test contre un DD.
               *[yes] Le Guetteur a { $lookout }.
            }
    }
region-skill =
    { $on_foot ->
        [no] Le { -helm } a { $score }.
       *[yes] { $name } a { $score }.
    }

## L’index du dossier de sortie, et les listes de documents

output-title = Votre kit de voyage
output-first-title = Pour une première partie, n’imprimez que « { piece-next } »
output-first = Ces feuilles donnent le voyage et les rencontres de chaque jour, où qu’aille le groupe.
output-first-map =
    { $has_map ->
        [yes] Elles comprennent une carte.
       *[no] Elles n’ont pas de carte.
    }
output-first-dice =
    { $players_roll ->
        [yes] Les joueurs font leurs propres tests : prévoyez des dés.
       *[no] Le voyage ne demande aucun dé.
    }
output-printing =
    Imprimez en taille réelle (100 %), sans « ajuster à la page ». Tout se lit bien en noir et blanc. Pour un autre
    format de papier, générez le kit avec <code>--paper a4</code> ou <code>--paper letter</code>.
output-players-title = Le dossier players
output-players =
    <strong>À partager ou à publier sans crainte.</strong> Il contient les règles, les aides de jeu, et seulement ce
    que vous avez rendu public.
output-gm-title = Le dossier gm
output-gm =
    <strong>Gardez-le pour vous,</strong> tout comme cette page. Il contient vos notes, les lieux secrets et tous
    les tirages.
output-paper = papier { $paper }
output-column-piece = Document
output-column-paper = Papier
output-column-open = Ouvrir
output-extent =
    { $landscape ->
        [0] { output-pages } sur { output-sheets }, portrait
       *[other]
            { $portrait ->
                [0] { output-pages } sur { output-sheets }, paysage
               *[other] { output-pages } sur { output-sheets }, portrait et paysage
            }
    }
output-pages =
    { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }
output-sheets =
    { $sheets ->
        [one] { $sheets } feuille
       *[other] { $sheets } feuilles
    }
output-kit = Kit complet
output-kit-purpose = Un seul livre, sans les prochains jours ni les aides de jeu.
output-kit-printing = Imprimez en recto verso, ou lisez-le sur une tablette.
output-pdf = PDF
output-pdf-of = { $title }, PDF
output-web = Web
output-web-of = { $title }, page web
output-no-pdfs =
    Cette région a été générée sans PDF. Votre navigateur peut imprimer ses pages web. Pour une mise en page faite
    pour le papier, lancez <code>travelkit build</code> sans <code>--no-pdf</code>.

## L’aperçu

preview-failed = Le dernier enregistrement n’a pas pu être généré. Corrigez ceci et enregistrez de nouveau.
preview-warned = Le kit a été généré, mais vérifiez ceci.
preview-stopped = L’aperçu s’est arrêté : cette page ne suit plus vos enregistrements. Relancez travelkit serve.
preview-missing-title = Page introuvable
preview-missing =
    Elle a peut-être été renommée ou supprimée, ou n’est pas encore générée. Elle s’affichera ici si un
    enregistrement la crée.
preview-nearest = Aller à la liste de pages la plus proche

## La recherche

search = Rechercher
search-results =
    { $count ->
        [0] Aucun résultat
        [one] { $count } résultat
       *[other] { $count } résultats
    }
search-best = Les { $shown } meilleurs résultats sur { $number }
search-corrected = Aucune page ne contient « { $typed } » : voici les résultats pour « { $instead } ».
search-begun = Aucune page ne contient « { $typed } » : voici les résultats pour les mots qui commencent ainsi.
search-some-words = Rien ne contient tous ces mots : chaque résultat n’en contient que certains.

## Ce que la recherche sait de la langue. Rien de ceci n’est affiché.

# Les fins de radicaux qui diffèrent du singulier, sous la forme pluriel:singulier.
search-plural-endings = yeux:oeil
# Chaque sorte est retirée d’une requête qui a d’autres mots : d’abord la grammaire, puis les mots de toute règle.
search-grammar-words =
    à ai arrive au aux avec avoir c ça ce ces cette combien comment d dans de des doit du elle elles en est et être
    faire fait faut fonctionne fonctionnent il ils j je l la le les leur leurs lorsque m ma me mes mon n ne nos
    notre nous on ont ou par passe peut peuvent peux pour pourquoi qu quand que quel quelle quelles quels qui quoi s
    sa se ses si sommes son sont suis sur t un une vos votre vous y
search-rule-words = compétence dd jet jets lancer règle règles sauvegarde seuil test tester tests tirage tirer

## Les autres noms que les joueurs donnent à chaque règle, séparés par des virgules

known-as-index-playing = rôles, postes, tâches
known-as-index-who-rolls = qui lance, dés
known-as-travel-day-weather = météo, temps, climat, intempéries
known-as-travel-day-route = itinéraire, temps de trajet, durée du voyage, heures de voyage
known-as-travel-day-navigation = navigateur, bonus de navigation, survie, orientation, s’orienter, guide
known-as-travel-day-encounters =
    { $brackets ->
        [no] rencontre aléatoire, monstre errant, rencontre nocturne, chances de rencontre, surprise, réaction, fuir, fuite
       *[yes] rencontre aléatoire, monstre errant, rencontre nocturne, chances de rencontre
    }
known-as-travel-day-hazards = catastrophe, obstacle, incident, danger, aléa, accident
known-as-travel-day-dusk = camp, camper, campement, bivouac, fin de journée, soir, tombée de la nuit
known-as-travel-day-wrong-turns =
    dérive, dévier, boucle, tourner en rond, demi-tour, fausse route, se tromper de chemin, navigation ratée, échec
    de navigation
known-as-travel-day-lost = se perdre, s’égarer, égaré, se repérer, retrouver son chemin, retrouver sa route
known-as-travel-day-pace =
    vitesse, vitesse de déplacement, rythme de voyage, route, milles par jour, miles par jour, kilomètres par jour,
    distance par jour
known-as-travel-day-hungry =
    vivres, nourriture, rations, provisions, réserves, cueillette, fourrager, pêche, récupération, chasse, manger,
    faim, famine, plus de vivres, intendant
known-as-travel-day-resting = jour de repos, repos long, se reposer, dormir, sommeil
known-as-travel-day-pressing-on = voyager de nuit, voyage nocturne, marche forcée, fatigue, épuisement
known-as-distance-brackets-ladder =
    { bracket-horizon }, { bracket-distant }, { bracket-closing }, { bracket-within-range }, paliers, portée, à
    quelle distance
known-as-distance-brackets-start = distance de rencontre, distance de départ, vue, limite de vue, visibilité, obscurité
known-as-distance-brackets-spot =
    perception, perception passive, détecter, remarquer, voir, guetteur, vigie, monter la garde, discrétion,
    furtivité, se cacher
known-as-distance-brackets-kind = identifier, reconnaître, méprise
known-as-distance-brackets-seeming = intuition, perspicacité, psychologie, déguisement, intention
known-as-distance-brackets-stances = approcher, attendre, s’éloigner, se désengager, réaction
known-as-distance-brackets-movement =
    mouvement, athlétisme, force, manœuvre, pilotage, barre, barreur, pilote, groupe, athlétisme de groupe, courir,
    fuir, fuite, s’enfuir, s’échapper, retraite, semer, poursuivre, tenir le rythme
known-as-distance-brackets-end = statu quo, surprise, embuscade, combat, initiative
known-as-distance-brackets-second-look = réessayer, second essai, relancer
known-as-distance-brackets-harder = modificateur, malus, difficulté, avantage, désavantage
known-as-chases-laggards = se séparer, se disperser, traînard, laissé en arrière
known-as-chases-odds = chances de fuite, chances de s’échapper, probabilité de fuite
