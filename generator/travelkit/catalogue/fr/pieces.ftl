### Ce que partagent les documents imprimés : leurs noms, le début du livre, et leurs commandes à l’écran.

## Chaque document a un titre, un usage et un conseil d’impression

piece-kit = Kit de voyage
piece-next = Les prochains jours
piece-next-purpose = Tout pour la prochaine partie, où qu’aille le groupe.
piece-next-printing = Imprimez en recto verso, sur un papier qui accepte le crayon.
piece-screen = Écran du MJ
piece-screen-purpose = Les règles et les tables pour jouer avec vos propres dés.
piece-screen-printing = Imprimez en recto seul, sur du carton.
piece-flowcharts = Organigrammes
piece-flowcharts-purpose =
    { $brackets ->
        [no] Une journée de voyage, pas à pas.
       *[yes] Une journée de voyage et une rencontre, pas à pas.
    }
piece-flowcharts-printing = Imprimez en recto verso.
piece-map = Carte
piece-map-purpose =
    { $has_map ->
        [no] Des hexagones vierges à remplir, car la région n’a pas de carte.
       *[yes] Toute la région, avec ses lieux secrets.
    }
piece-map-printing = Imprimez en recto seul.
piece-notes = Notes
piece-notes-purpose = Vos propres pages sur la région.
piece-notes-printing = Imprimez en recto verso.
piece-almanac = Almanach
piece-almanac-purpose = Des jours et leurs rencontres, déjà tirés pour tout trajet.
piece-almanac-printing = Imprimez en recto verso, sur un papier qui accepte le crayon.
piece-journeys = Carnets de route
piece-journeys-purpose = Des voyages entiers, déjà tirés, avec leurs prévisions.
piece-journeys-printing = N’imprimez que le voyage voulu, en recto verso.
piece-tables = Tables de référence
piece-tables-purpose = Toutes les tables et créatures, avec les probabilités exactes.
piece-tables-printing = Imprimez en recto verso.
piece-handouts = Aides de jeu
piece-handouts-purpose =
    { $has_map ->
        [no] Des règles, des cartes à découper et des feuilles à remplir.
       *[yes] Des règles, des cartes à découper, la carte de la région et des feuilles à remplir.
    }
piece-handouts-printing = Imprimez en recto seul, et les cartes à découper sur du carton.

## Sur chaque document

piece-window-title = { $region } : { $title }
piece-seed = graine { $seed }
piece-page = page { $number }
piece-contents = Sommaire
piece-for-gm = réservé au MJ
piece-room-to-write = Notes

## Le début du livre

front-kicker = Un kit de voyage en terres sauvages
    .ship = Un kit de voyage en mer
    .starship = Un kit de voyage dans l’espace
front-for-gm = Réservé au maître de jeu
front-system =
    { $system ->
        [osr] règles à l’ancienne
       *[d20] règles d20
    }
front-title = Comment utiliser ce kit
front-lede =
    Les dés de cette région sont déjà lancés. Ces pages vous disent le temps qu’il fait, quand le { -party } se
    trompe de cap, et ce qu’il rencontre. Aux joueurs de décider quoi faire.
front-next-title = Pour votre prochaine partie
front-next =
    Imprimez d’abord <b>{ piece-next }</b>. Ce document n’est pas dans ce livre, mais dans le fichier voisin,
    next.pdf. Ses quelques feuilles suffisent à une partie, où qu’aille le { -party }. Après la partie, remplissez
    leur cadre, recopiez-le dans votre région et régénérez le kit.
front-ways-title = Trois façons de jouer avec ce livre
# Les lettres des numéros de page sont les mêmes dans toutes les langues.
front-way-almanac =
    <b>Pour laisser les joueurs choisir leur trajet,</b> ouvrez l’almanach au premier jour non coché, et gardez la
    carte à côté.
    { $players_roll ->
        [yes] Les joueurs font leurs propres tests, et le reste est déjà tiré.
       *[no] Le voyage ne demande ni dés ni ordinateur.
    }
    La page <a:piece><b>A1</b></a> explique comment lire une journée et une rencontre.
front-way-journeys =
    <b>Pour raconter un voyage au trajet fixé,</b> lisez son carnet de route, jour après jour. Les carnets
    commencent page <a:piece><b>J1</b></a>. Si les joueurs s’en écartent, le carnet dit où reprendre dans
    l’almanach.
front-way-screen =
    <b>Pour lancer vos propres dés,</b> suivez la procédure de l’écran, qui commence page <a:piece><b>S1</b></a>.
front-reading-title = Lire les pages
front-reading =
    <say>Un texte comme celui-ci se lit à voix haute.</say> Tout le reste est pour vous seul. Cochez une case
    { $box }quand vous avez utilisé ce qu’elle accompagne, pour savoir où reprendre.
front-page-numbers =
    Après le sommaire, chaque page porte une lettre et un numéro dans son coin inférieur. La page A3 est la
    troisième de l’almanach. Sur une tablette, touchez un numéro de page pour vous y rendre.
front-pieces-title = Les documents
front-printing-title = Impression
front-printing =
    Imprimez ce livre en taille réelle sur papier { $paper }, en recto verso, reliure sur le bord long. Chaque
    document commence sur une nouvelle feuille. La couleur n’est jamais nécessaire.
front-printing-pieces =
    Chaque document a aussi son propre fichier, avec les mêmes numéros de page. Servez-vous-en pour imprimer l’écran
    en recto seul sur du carton, ou pour remplacer une page.
front-owed-brackets =
    Nous devons les paliers de distance à <a:url><i>{ credit-brackets-title }</i></a>, par
    { credit-brackets-author } ({ $host }).
front-owed-day =
    Nous devons la journée de voyage à <a:url><i>{ credit-day-title }</i></a>, par { credit-day-author }
    ({ $host }).
front-colophon =
    Les règles et les nombres sont les leurs ; le texte et les autres arbitrages sont ceux de travelkit. Ce kit a
    été tiré par travelkit { $version } avec la graine « { $seed } ». Il est composé en { credit-serif-title } et
    { credit-sans-title }, sous { credit-font-licence }.

## Un document à l’écran

bar-day = Jour { $number }
bar-back = Retour
bar-back-to-day = Retour au jour { $number }
bar-rules = Règles
bar-column = Colonne à afficher
bar-all-columns = Toutes les colonnes
bar-keeping =
    Seul ce navigateur garde vos coches et vos notes. Safari peut les effacer après une semaine d’absence :
    enregistrez une copie.
bar-save = Enregistrer une copie
bar-load = Charger une copie
bar-load-refused = Ce fichier n’est pas une copie de ce document : rien n’a été modifié.
bar-clear = Effacer coches et notes
bar-clear-question = Effacer toutes les coches et tout ce que vous avez écrit dans ce document ?
bar-not-remembered = Ce navigateur ne gardera ni vos coches ni vos notes.
bar-used-up = La liste ci-dessus est épuisée ?
bar-start-again = La recommencer
bar-earlier-title = Anciennes notes
bar-earlier = Vous avez écrit ceci dans des champs que cette page n’a plus. Videz-en un pour le supprimer.
bar-earlier-unnamed = Une note
bar-zoom-out = Réduire
bar-zoom-in = Agrandir
bar-whole-map = Carte entière
bar-fill-window = Remplir la fenêtre
bar-close-map = Fermer
