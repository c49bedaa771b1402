### travelkit play.

play-title = { $region } : jouer
play-today = Aujourd’hui
play-record = Suivi et annulation
play-print = Imprimer les prochains jours
play-solo = Masquer la suite
play-map = Le trajet du jour, et où envoyer le { -party }
play-map-key =
    Le trait rouge est le trajet du { -party } aujourd’hui, et sa flèche l’endroit où il s’arrête. Les tirets bleus
    montrent où il compte aller.
play-map-part = Seuls les environs du { -party } sont affichés. Pour l’envoyer plus loin, tapez sa destination.
play-status-at = À { $time } :

## Les consignes

play-orders = Que fait le { -party } ?
play-choose =
    { $placed ->
        [yes]
            { $on_hexes ->
                [yes] Cliquez sur un lieu de la carte, ou sur plusieurs { -hexes } à la suite.
               *[no] Cliquez sur un lieu de la carte, ou sur plusieurs à la suite.
            }
       *[no] Choisissez le { -terrain } où il est, et suivez-le sur votre propre carte.
    }
play-from = À partir de
play-pace = Allure
play-where =
    { $on_hexes ->
        [yes] Ou tapez des lieux ou des { -hexes }
       *[no] Ou tapez des lieux
    }
play-terrain = { CAPITAL(-terrain) }
play-by-road = Par la { -road }
play-go = Partir
play-put = Le placer là
play-put-tip = Place aussitôt le { -party } au premier lieu cliqué ou tapé.
play-rest = Se reposer
play-forage = { CAPITAL(-forage) }
play-forage-tip = Cela prend { $foraging_hours } heures.
play-for-hours = Heures
play-wait = Attendre
play-press-on = Prolonger après { -the-dusk }
play-back-a-stop = Annuler le dernier clic
play-take-back = Annuler
play-from-here = Changer à partir d’ici
play-now = Maintenant
play-go-round =
    { $going ->
        [yes] S’arrêter plutôt
       *[no] Contourner
    }
play-next = Et ensuite ?
play-told-go = Le { -party } se dirige vers { $spots }.
play-told-through =
    { $by_road ->
        [yes] Le { -party } suit une { -road } { -in } <b>{ $terrain }</b>.
       *[no] Le { -party } { -travels } { -in } <b>{ $terrain }</b>.
    }
play-told-rest = Le { -party } <b>se repose</b> { where }.
play-told-put = Vous placez le { -party } { where }. Il s’y repose.
play-told-wait = Le { -party } <b>attend</b> { hours }.
play-told-press-on = Le { -party } <b>prolonge</b> sa journée de { hours }. La fatigue dépend de votre système de jeu.
play-cannot =
    { $why ->
        [no-way] Le { -party } ne peut pas s’y rendre à cette allure.
        [already-there] Le { -party } y est déjà, ou croit y être. Choisissez un autre endroit.
        [has-foraged] Le { -party } ne peut { -forage } qu’une fois par jour.
       *[too-late] La { -foraging } prend { $foraging_hours } heures, et il en reste moins avant { -the-dusk }.
    }
play-no-such-name = Saisie inutilisable : { $problem }
play-not-understood = C’est trop pour une seule consigne. Donnez au plus 20 lieux, et au plus 24 heures.
play-navigator-rolls = Le Navigateur fait un test : <b>{ $target }</b> ({ $terrain }).
play-roll-again = Ressaisir les tests du Navigateur
play-pass = Réussite
play-fail = Échec

## Une fiche

play-something = Il y a quelque chose
play-something-met = Une <strong>rencontre</strong> a lieu.
play-nothing-new = <aside>Il n’y a rien de nouveau à lire.</aside>
play-unseen = L’autre camp n’a pas vu le { -party }, et <b>continue d’avancer</b>.
play-what-now = Que fait le { -party } ?
play-move =
    { $move ->
        [approach] Approcher
        [halt] Attendre
        [disengage] S’éloigner
        [pass] { play-pass }
        [fail] { play-fail }
        [together] Rester unis
       *[split]
            { $topic ->
                [running] Certains réussissent, et continuent seuls
               *[split] Se séparer
            }
    }
play-lookout-rolls =
    { $topic ->
        [spot] Le Guetteur fait un test (<b>{ $target }</b>) pour voir l’autre camp au palier { $at }.
        [kind] Le Guetteur fait un test (<b>{ $target }</b>) pour identifier l’autre camp.
       *[seeming] Le Guetteur fait un test (<b>{ $target }</b>) pour juger le comportement de l’autre camp.
    }
play-roll-to-run =
    { $fleeing ->
        [yes] Test pour s’échapper : <b>{ $roll }</b>.
       *[no] Test pour suivre l’autre camp : <b>{ $roll }</b>.
    }{ $on_foot ->
        [yes] { " " }{ guide-card-together }
       *[no] { "" }
    }
play-running =
    { $passed ->
        [yes] Le { -party } gagne un palier.
       *[no] Le { -party } perd un palier.
    }
play-some-lag =
    { $count ->
        [one] <b>{ $names }</b> traîne.
       *[other] <b>{ $names }</b> traînent.
    }
play-split = Uni, le groupe perd un palier. Se sépare-t-il ?
play-left-behind =
    { $fleeing ->
        [yes] Ceux qui ont échoué sont un palier plus près de l’autre camp. La suite concerne ceux qui ont réussi.
       *[no] Ceux qui ont échoué reculent d’un palier. La suite concerne ceux qui ont réussi.
    }
play-alone =
    { $end ->
        [within-range]
            { $count ->
                [one] { $names } arrive <b>à portée</b>.
               *[other] { $names } arrivent <b>à portée</b>.
            }
        [standoff] C’est le <b>statu quo</b> pour { $names }.
       *[out-of-sight]
            { $count ->
                [one] { $names } finit <b>hors de vue</b>.
               *[other] { $names } finissent <b>hors de vue</b>.
            }
    }
play-ends =
    { $end ->
        [standoff] Aucun camp ne bouge. On en reste au <b>statu quo</b>.
       *[out-of-sight] Les deux camps <b>se perdent de vue</b>.
    }
play-ends-unseen = Le { -party } <b>ne remarque jamais</b> l’autre camp.
play-in-range =
    { $party_aware ->
        [yes]
            { $other_aware ->
                [yes] L’autre camp est <b>à portée</b>.
               *[no] L’autre camp est <b>à portée</b>, et <b>surpris</b>.
            }
       *[no]
            { $other_aware ->
                [yes] L’autre camp est <b>à portée</b>, et le { -party } est <b>surpris</b>.
               *[no] L’autre camp est <b>à portée</b>, et <b>les deux camps sont surpris</b>.
            }
    }
play-undo-move = Annuler ce choix
play-whole-card = La fiche entière

## Finir la journée

play-places = Les lieux du jour
play-end-title = La fin de la journée
play-ticks =
    { $list ->
        [found] Cochez les lieux que les joueurs ont découverts
       *[gone] Cochez ce qui a disparu pour de bon, et ne peut plus être rencontré
    }
play-tracked = Ce qu’il reste au { -party }
play-note = Une note pour le journal
play-end = Finir le jour { $number }
play-rest-days = { $place } est un lieu sûr : plusieurs jours peuvent passer d’un coup.
play-days = Jours
play-let-pass = Les laisser passer
play-passed = Pendant le repos du { -party }
play-passed-nothing = Le calendrier ne prévoyait rien ces jours-là.
play-changed =
    Rien n’a été enregistré, car la partie a changé depuis l’affichage de cette page, dans un autre onglet ou dans
    un fichier. Voici où elle en est.
play-not-saved = Rien n’a été enregistré.
play-typed = Vous aviez tapé ceci :
play-problems = Corrigez ceci, enregistrez le fichier et rechargez cette page.
play-load-again = Recharger

## Le suivi

record-title = Le suivi
record-lead =
    Corrigez ici ce que vous voulez. Après une partie sur papier, recopiez son cadre « Après la partie ». Le suivi
    est gardé dans <code>{ $campaign }</code>, et les jours joués sont consignés dans <code>{ $journal }</code>.
record-day = Jour
record-season = Saison
record-season-is = Au choix : { $seasons }.
record-at = Position
record-toward = Parti vers
record-hours-done = Heures faites
record-thinks-at = Se croit en
record-heading-for = Destination
record-pace = Allure
record-food = { CAPITAL(-food) }
record-gone = Disparus
record-found = Découverts
record-explored = Explorés
record-notes = Notes
record-ahead = Jours à imprimer
record-save = Enregistrer le suivi
record-undo-title = Annuler
record-undo-lead = Revenez au début de n’importe quel jour. Ce jour et tous les suivants sont annulés, et vos notes restent.
record-undo-to = Revenir au début de
record-undo = Annuler
record-nothing-to-undo = Aucun jour n’a encore été joué.

## Le journal

journal-title = { $region } : les jours joués
journal-lead =
    Ce journal est réservé au MJ. Ajoutez ce que vous voulez, mais laissez les lignes qui commencent par
    « travelkit » : l’annulation en a besoin.
journal-day =
    { $dated ->
        [yes] Jour { $number } : { $date }
       *[no] Jour { $number }
    }
journal-on-paper = Joué sur papier.
journal-taken-back = Cela a été annulé.
