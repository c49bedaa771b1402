### Die beiden Websites, die Übersicht des Ausgabeordners und die Vorschau. Die Regeln selbst stehen in rules.ftl.

## Der Rahmen jeder Seite

site-name =
    { $for_gm ->
        [yes] Reisehandbuch der Spielleitung
       *[no] Reisehandbuch
    }
site-skip = Zum Text springen
site-dark = Dunkles Design
site-dark-tip = Hell oder dunkel
site-menu = Menü
site-menu-name = Website
site-menu-close = Menü schließen
site-this-region = Diese Region
site-regions =
    { $count ->
        [1] Die Region
       *[other] Regionen
    }
site-all-regions = Alle Regionen
site-its-rules = Ihre Regeln
site-standard-rules = Die Standardregeln
site-the-rules = Die Regeln
site-gm-only = Nur SL
site-standard-notice =
    Diese Seite nennt die Standardregeln, die von euren abweichen können. Eure Regeln stehen hier: { $regions }.
site-next = Weiter: { $title }
site-footer-gm = Nur für die Spielleitung.
site-footer = Erstellt mit travelkit. <a:credits>Quellen und Dank</a>
site-at-a-glance = Auf einen Blick
site-step-by-step = Schritt für Schritt

site-title-index = Überblick
site-title-travel-day = { procedure-day }
site-title-distance-brackets = { procedure-brackets }
site-title-chases = Verfolgungsjagden
site-title-modes = Land, See und All
site-title-osr = OSR-Spiel
site-title-example = Ein Spielbeispiel
site-title-rulings = Auslegungen
site-title-credits = Quellen und Dank

## Überblick

overview-title = Der Weg ans Ziel, und wer unterwegs wartet
overview-lede =
    { $brackets ->
        [no]
            Ein Verfahren für Reisen im Tischrollenspiel. Es sagt, wohin ein Reisetag wirklich führt und was
            unterwegs auftaucht. Wie jedes Treffen verläuft, sagen die Regeln eures Spiels.
       *[yes]
            Zwei Verfahren für Reisen im Tischrollenspiel. Das eine sagt, wohin ein Reisetag wirklich führt. Das
            andere macht aus einem Treffen eine Folge von Entscheidungen, solange noch Zeit zur Flucht bleibt.
    }
overview-choose = Jede Region hat eigene Regeln und Zahlen, also wählt zuerst eure.
overview-travel-day = Wann, wohin und warum erfahrene Reisende vom Weg abkommen, und was es sie kostet.
overview-distance-brackets =
    Vom fernen Punkt bis in Waffenreichweite: sehen, beurteilen, dann annähern, abwarten oder zurückziehen.
overview-playing-title = Wenn ihr mitspielt
overview-roles =
    { $brackets ->
        [no] Wählt einen <strong>Navigator</strong>. Er legt jeden Tag eine Probe ab, damit alle auf dem Weg bleiben.
       *[yes]
            Wählt zwei von euch. Der <strong>Navigator</strong> legt jeden Tag eine Probe ab, damit alle auf dem Weg
            bleiben. Der <strong>{ -lookout }</strong> sagt den Übrigen, was da draußen ist, und irrt sich manchmal,
            ohne es zu wissen.
    }
overview-choice =
    Danach habt ihr immer wieder dieselbe Wahl, während Fremde näher kommen: <strong>Annähern</strong>,
    <strong>Abwarten</strong> oder <strong>Zurückziehen</strong>. Wer wartet, sieht mehr, verliert aber den Abstand,
    den er zum Entkommen bräuchte.
overview-dice-title = Wer würfelt
overview-players-roll =
    { $brackets ->
        [no] Die Spieler würfeln für den Navigator.
       *[yes]
            { $system ->
                [osr] Die Spieler würfeln für den Navigator und bei Flucht oder Verfolgung.
               *[d20] Die Spieler würfeln für den Navigator, für den { -lookout } und bei Flucht oder Verfolgung.
            }
    }
    Die Seiten der Spielleitung nennen jeden Zielwert und die Folgen eines Fehlschlags. Alles andere wurde vor dem
    Spiel ausgewürfelt.
overview-all-rolled =
    { $system ->
        [osr]
            Alles wurde vor dem Spiel mit den Werten { -der-gruppe-genitiv } ausgewürfelt, also hat die Spielleitung
            jedes Ergebnis zur Hand.
       *[d20]
            Alles wurde vor dem Spiel mit den Boni { -der-gruppe-genitiv } ausgewürfelt, also hat die Spielleitung
            jedes Ergebnis zur Hand.
    }
    Die Entscheidungen treffen die Spieler. Diese Seiten nennen auch die Würfel, falls ihr eine Probe lieber am Tisch
    ablegt.
overview-example =
    { $brackets ->
        [no] Das <a:example>Spielbeispiel</a> zeigt eine Reise von Anfang bis Ende.
       *[yes] Das <a:example>Spielbeispiel</a> zeigt beide Verfahren von Anfang bis Ende.
    }

## Der Reisetag. Jedes site-step-NAME folgt auf die Regel dieses Namens.

site-day-lede =
    Ein Tag hat ab { -dawn } { $travel_hours } Stunden Reise und { $night_hours } Stunden Ruhe. Eine Handvoll Würfel
    sagt, ob { -die-gruppe } auf dem Weg bleibt, und wenn nicht, wann, wohin und warum { -sie } abkommt.
site-step-weather =
    Was der Tag bringt, kann { -die-gruppe } bremsen, die Sicht verkürzen und Proben erschweren. Es muss nicht
    überall gleich wirken. Schlimmstenfalls sitzt { -die-gruppe } bis morgen fest.
site-step-route =
    Wie weit { -sie } kommt, hängt vom <a:pace>Tempo</a> ab. { CAPITAL(-sie) } kann auch den Tag über
    <a:resting>rasten</a> oder nach { -dusk } <a:pressing_on>weiterreisen</a>.
site-step-navigation =
    { $system ->
        [osr] Der Zielwert ist die Chance auf einen Fehlschlag mit dem W6. { rule-navigator }
       *[d20] { rule-navigator }
    }
site-step-navigation-failure =
    { rule-navigation-long } Ein Fehlschlag ist niemandes Patzer: Die folgenden Würfe geben dem { -terrain } und dem
    { -weather } die Schuld.
site-step-when =
    Bis zu dieser Stunde { -travels } { -die-gruppe } wie geplant. Ein niedriger Wurf kann den ganzen Tag kosten, ein
    hoher fast nichts.
site-step-where = Die sechs Ergebnisse stehen unter <a:turns>{ rulings-wrong-turns }</a>.
site-step-why =
    Der Grund ist zum Beschreiben da: ein versperrter Weg, eine verdeckte Landmarke, eine unmerkliche Drift. Die
    Spielleitung kann ihn als Kulisse erzählen und die Spieler später herausfinden lassen, was er bedeutete.
site-step-encounters =
    Nicht alles auf einer Tabelle ist gefährlich. Was auch auftaucht, man begegnet ihm über die
    <a:brackets>Distanzstufen</a>. { rule-no-time }
site-step-own-rules =
    Nicht alles auf einer Tabelle ist gefährlich. Die Regeln eures Spiels sagen, wie weit es entfernt ist, wer
    überrascht ist und wie es reagiert. { rule-no-time }
site-step-hazards =
    Eine <strong>Katastrophe</strong> kommt so schnell, dass man sie nur aussitzen oder ihr ausweichen kann. Ein
    <strong>Hindernis</strong> versperrt jedem den Weg, der nichts wagen will. Ein <strong>Missgeschick</strong> ist
    bloß lästig. Jede Gefahr bedroht mindestens eines von diesen Dingen.
site-step-dusk = { rule-restocking }
site-threat = Bedroht
site-threat-does = Wirkung
site-threat-life = Leben
site-threat-life-does = Sie richtet den beschriebenen Schaden an.
site-threat-provisions = Vorräte
site-threat-provisions-does = Sie kostet Ausrüstung oder einige Tage { -food }.
site-threat-speed = Zeit
site-threat-speed-does = Sie hält { -die-gruppe } einige Stunden auf, höchstens bis { -dusk }.
site-threat-course = Kurs
site-threat-course-does = Sie <a:forced>erzwingt einen Irrweg</a>.
site-threat-mission = Auftrag
site-threat-mission-does = Sie gefährdet den Zweck der Reise.
site-turns = Scheitert der Navigator, sagt ein W6, was davon geschieht.
site-turns-pictures = In jedem Bild ist { -die-gruppe } auf dem Punkt und will nach Norden, entlang der gestrichelten Linie.
site-lost = { rule-lost } Die Spielleitung verfolgt also zwei Standorte: den wahren und den vermeintlichen.
site-pace-title = Tempo
site-pace = Im üblichen Tempo schafft { -die-gruppe } { $distance } am Tag.
site-hex-size = Ein { -hex } misst { $distance }.
site-usual-paces = Eine Region kann ihr eigenes Tempo festlegen. Dies sind die üblichen Werte, in Meilen am Tag.
site-usual-paces-map = { -map }
site-usual-paces-small = Hexfelder unter { $large_hex } Meilen
site-usual-paces-large = Größere Hexfelder und Pointcrawls
site-any-paces-title = Anderes Tempo und Boote
site-any-paces =
    Eine Region kann ein anderes Tempo anbieten, etwa ein vorsichtiges. { rule-paces } Auch ein Boot ist ein Tempo.
    Es kann Wasser öffnen, das sonst unpassierbar ist. { rule-rivers }
site-paces-title = Anderes Tempo
site-paces =
    { $on_foot ->
        [yes] Die Spieler wählen jeden Tag ein Tempo. Auch ein Boot zählt als Tempo.
       *[no] Die Spieler wählen jeden Tag ein Tempo.
    }
    Ein Tempo kann in manchem { -terrain } eine eigene Geschwindigkeit haben oder öffnen, was sonst unpassierbar ist;
    die Stunden kennt die Spielleitung.
site-pace-covers = Wo das { -terrain } nichts ändert, schafft { -die-gruppe } { $distance } am Tag.
site-point-crawl =
    In einem Pointcrawl besteht die { -map } aus Orten, zwischen denen je eine { -link } liegt. Die Richtung ist die
    Linie der { -link }. { rule-point-crawls }
site-hex-crawl-title = Hexcrawls und Pointcrawls
site-hex-crawl =
    Dies ist ein Hexcrawl, kein Pointcrawl, also ist { -die-gruppe } nicht an feste Strecken gebunden.
    { CAPITAL(-sie) } darf { -jedes-hexfeld-akkusativ } nebenan ansteuern, sofern passierbar.

## Distanzstufen

site-brackets-lede =
    Fremde sieht man, lange bevor man sie trifft. Vier Stufen stehen für den Abstand zwischen beiden Seiten. Auf
    jeder erfährt der { -lookout } etwas mehr, und { -die-gruppe } entscheidet, was zu tun ist.
site-ladder-title = Die vier Stufen
site-ladder =
    Das Verfahren ist dasselbe, ob { -die-gruppe } jagt oder gejagt wird. Ein schräger Kurs zählt als Annähern oder
    Zurückziehen, je nachdem, was eher zutrifft.
site-step-start = { rule-wants } { rule-wants-long } Ihre Würfel bleiben hinter dem Schirm.
site-step-start-asking = Lass den { -lookout } auch dann würfeln, wenn nichts da ist, damit die Aufforderung nichts verrät.
site-step-spot =
    { rule-again-long } Jede Seite kann sehen, ohne gesehen zu werden. Dann hat sie die Wahl, während die andere
    blind näher kommt.
site-step-kind =
    Liegt der { -lookout } richtig, sieht er, was sie der Welt zeigen, und das kann eine Tarnung sein. Irrt er sich,
    erzählt ihm die Spielleitung etwas anderes, im selben Tonfall.
site-step-seeming = Dieser Blick kann eine falsche Flagge durchschauen, und er ist der letzte, bevor die Waffen reichen.
site-step-stances =
    Wartet ihr etwa ab und die anderen nähern sich, schrumpft der Abstand um eine Stufe. Beide Seiten wählen auf
    jeder Stufe neu.
site-step-movement = Die Chance zu entkommen steht unter <a:chases>{ site-title-chases }</a>.
site-step-end =
    Sind die anderen in Reichweite, legt die Stufen beiseite und nehmt die Entfernungen, Runden und
    Überraschungsregeln eures Spiels.

## Verfolgungsjagden

chases-lede =
    Wenn jemand sich löst und flieht, wirken die <a:brackets>Distanzstufen</a> nach außen so gut wie zuvor nach
    innen.
chases-steps-title = Wie eine Verfolgung abläuft
chases-running = Jede Seite wählt eine Haltung. { rule-movement }
chases-end =
    Wer flieht, ist eingeholt, wenn der Abstand auf Reichweite schrumpft, und entkommt, wenn er über die Sicht hinaus
    wächst.
chases-split-title = Die Gruppe aufteilen
chases-split =
    Ein Treffen kann also auf zwei Arten zugleich enden. Die Schnellen können entkommen, während die Nachzügler
    eingeholt werden, oder ihre Beute stellen und auf den Rest warten. Je größer die Gruppe, desto öfter muss sie
    wählen.
chases-aboard = Ein Wurf gilt für alle an Bord, also bleibt niemand zurück.
chases-odds-title = Die Chance zu entkommen
chases-odds =
    Gegen einen Verfolger, der nie aufgibt, hängt sie davon ab, wie oft eine einzelne Probe gelingt und wie weit er
    sieht. Schlechte Sicht ist der beste Freund der Fliehenden.
chases-sight = Sicht bis { $bracket }
chases-one-check = Eine Probe
chases-own-odds = Dies sind die Chancen { -der-gruppe-genitiv } zu entkommen, wenn nichts die Probe erschwert.
chases-who = Wer flieht
chases-together = Alle zusammen
chases-alone = { $name } allein
chases-party = { CAPITAL(-die-gruppe) }

## Land, See und All

modes-lede =
    Die Würfel sind dieselben, wie ihr auch reist. Anders ist, worauf Späher oder Ausguck achten, wer zum Entkommen
    würfelt und wie die Dinge heißen.
modes-signs-title = Worauf Späher oder Ausguck achten
modes-movement-title = Wer bei Flucht oder Verfolgung würfelt
modes-words-title = Wie die Dinge heißen
# Jedes steht vor einer Zeile, die den Begriff dieses Namens in jedem Modus nennt.
modes-word-travel = Sie
modes-word-road = Schnellster Weg
modes-word-dawn = Von
modes-word-dusk = Bis
modes-word-camp = Halt am
modes-word-food = Sie leben vom
modes-word-forage = Notfalls müssen sie
modes-word-trail = Zurück bleibt ihre
modes-crossing =
    Zu Fuß kommt man nicht über offenes Wasser und zu Schiff nicht über Land, außer die Region sagt es anders. Die
    Häfen seiner Route kann ein Schiff immer anlaufen. Jede Reiseart hat ihr übliches <a:pace>Tempo</a>.

## OSR-Spiel

osr-not-played = Nach diesen Regeln wird hier nicht gespielt. <a:overview>Der Überblick</a> führt zu den geltenden.
osr-lede =
    Old-School-Spiele kennen keine Fertigkeit Wahrnehmung. Beide Verfahren kommen ohne sie aus, mit einem W6 und dem
    Stärkewert.
osr-looking-title = Ausschau halten
osr-looking = Niemand legt eine Probe ab. Wirf nur den Würfel, mit diesen Chancen auf einen Fehlschlag. { rule-second-look }
osr-bracket = Stufe
osr-chance = Chance
osr-wrong-title = Was schiefgeht
osr-wrong =
    { $bracket ->
        [distant] Eine Seite übersieht die andere, oder der { -lookout } verkennt, wer sie sind.
        [closing] Eine Seite übersieht die andere, oder der { -lookout } verkennt ihr Verhalten.
       *[horizon] Eine Seite übersieht die andere.
    }
osr-movement = Stärke entscheidet jede Flucht und Verfolgung. { rule-movement-check }
osr-navigation-title = Der W6 des Navigators
osr-navigation =
    Der Navigator würfelt W6 und scheitert mit der Chance, die das { -terrain } nennt. Nennt eine Region stattdessen
    einen Zielwert für den W20, addiere alle Erschwernisse, ziehe den Bonus des Navigators ab und lies die Chance
    hier ab.
osr-target =
    { $system ->
        [osr] Zielwert
       *[d20] SG
    }
osr-chance-lost = Chance auf einen Fehlschlag
osr-or-less = bis { $target }
osr-or-more = ab { $target }

## Das erfundene Land des Spielbeispiels und seine Fremden

example-origin = Eschenfurt
    .ship = Möwenhafen
    .starship = Dock Neun
example-goal = Hochkreuz
    .ship = Fernfeuer
    .starship = Außenrelais
example-terrain = Heide
    .ship = Hochsee
    .starship = Leerraum
example-cause = Ein kahler Höhenzug sieht aus wie der nächste.
    .ship = Eine nicht verzeichnete Strömung setzt quer zum Bug.
    .starship = Der Sensor erfasst den falschen Stern.
example-hazard = Ein angeschwollener Bach
    .ship = Ein gerissenes Marssegel
    .starship = Ein Kühlmittelleck
example-raiders = Wegelagerer
    .ship = Korsaren
    .starship = Erzräuber
example-horizon = Gestalten am Horizont.
    .ship = Ein Segel, der Rumpf noch unter der Kimm.
    .starship = Ein schwacher Kontakt.
example-disguise = Hausierer mit beladenen Maultieren.
    .ship = Ein Kauffahrer unter befreundeter Flagge.
    .starship = Der Transponder eines Erzfrachters.
example-mistake = Schäfer.
    .ship = Ein Fischerboot.
    .starship = Eine Vermessungsdrohne.
example-truth = Die Packen sind mit Stroh gestopft, und jede Hand liegt nah am Schwertgriff.
    .ship = Zu viele Leute an Deck, und über den Kanonen liegt Segeltuch.
    .starship = Die Laderäume sind leer, und die Waffen sind warm.
example-all-well = Nichts wirkt verdächtig.

## Das Spielbeispiel. Ein $target ist etwa „SG 12“ oder „3+ auf W6“.

example-lede =
    { $brackets ->
        [no] Eine kurze Reise nach den Regeln dieser Seiten, mit allen Würfen offen.
       *[yes] Eine kurze Reise und ein Treffen nach den Regeln dieser Seiten, mit allen Würfen offen.
    }
    Das Land ist erfunden und verrät nichts.
example-journey-title = Die Reise
example-journey =
    { CAPITAL(-die-gruppe) } will von { example-origin } nach { example-goal } { -travel }. Der Plan sieht { days }
    vor, davon { hours } unterwegs.
    { $system ->
        [osr] Der Zielwert des Navigators ist { $target }.
       *[d20] Der Zielwert des Navigators ist { $target }, sein Bonus { $bonus }.
    }
    Jeden Tag herrscht Schönwetter.
example-day = Tag { $number }
example-d20 = Der W20 zeigt { $face }, das ergibt { $total } gegen { $target }.
example-die = Der W{ $sides } zeigt { $face }, nötig ist mindestens { $least }.
example-turn = Der W{ $travel_hours } zeigt { $hour }, also kommt der Irrweg jetzt. Der W6 zeigt { $face }.
example-meeting-title = Das Treffen
example-meeting =
    Angenommen, ein Begegnungswurf ergibt getarnte { example-raiders }, die sich nähern wollen. Die Sicht reicht bis
    zum Horizont.
example-bonuses = Der { -lookout } hat { $ours }, die anderen haben { $theirs }.
example-players =
    Die Spieler nähern sich, bis sie etwas sehen, das ihnen missfällt. Die Spielleitung sagt ihnen nur, was in
    Anführungszeichen steht.
example-passes = Wahrnehmung ergibt { $total }, ein Erfolg gegen { $target }.
example-fails = Wahrnehmung ergibt { $total }, ein Fehlschlag gegen { $target }.
example-fails-again = Wahrnehmung ergibt { $total }, ein Fehlschlag gegen { $target }, der nichts ändert.
example-chance = Die Chance, dass es schiefgeht, ist { $odds }, und der Würfel zeigt { $face }.
example-question =
    { $question ->
        [they-spot] Sehen die anderen { -die-gruppe }?
        [spot] Sieht der { -lookout } die anderen?
        [kind] { rule-kind-title }
       *[seeming] { rule-seeming-title }
    }
example-second-look = Der { -lookout } prüft mit einem zweiten Blick, wer sie sind.
example-right =
    { $question ->
        [they-spot] Ja, sie sehen { -die-gruppe }.
        [spot] Ja, er sieht sie.
       *[other] Der { -lookout } liegt richtig.
    }
example-wrong =
    { $question ->
        [they-spot] Nein, sie sehen { -die-gruppe } nicht.
        [spot] Nein, er sieht sie nicht.
       *[other] Der { -lookout } irrt sich.
    }
example-approach = Beide Seiten nähern sich, und der Abstand schrumpft.
example-disengage = { CAPITAL(-die-gruppe) } zieht sich zurück. { rule-movement-check }
example-keeps-up =
    { $on_foot ->
        [no] Der Wurf am Steuer ergibt { $total } und gelingt.
       *[yes] { $name } würfelt { $total } und hält mit.
    }
example-lags =
    { $on_foot ->
        [no] Der Wurf am Steuer ergibt { $total } und misslingt.
       *[yes] { $name } würfelt { $total } und fällt zurück.
    }
example-split = Die Spieler teilen sich auf, und für die, die mithalten, wächst der Abstand.
example-gap-opens = Der Abstand wächst.
example-gap-closes = Der Abstand schrumpft.
example-caught = Die anderen sind in Reichweite.
example-all-escape = { CAPITAL(-die-gruppe) } kommt außer Sicht.
example-one-escapes = { $name } kommt außer Sicht.
example-others = Für die Übrigen geht die Verfolgung dort weiter, wo sie zurückgefallen sind.

## Auslegungen und Dank

site-rulings-lede =
    Eine Spielleitung kann Zweifel am Tisch klären; eine vorab ausgewürfelte Mappe muss sie alle im Voraus klären.
    { $brackets ->
        [no] So wurde entschieden, wo die <a:credits>Quelle</a> schweigt oder sich widerspricht.
       *[yes] So wurde entschieden, wo die <a:credits>beiden Quellen</a> schweigen oder sich widersprechen.
    }
    Ändere davon, was du willst.
credits-lede =
    { $brackets ->
        [no] Den Reisetag hat jemand anderes erfunden, und der Artikel ist sehr lesenswert.
       *[yes] Beide Verfahren haben andere erfunden, und beide Artikel sind sehr lesenswert.
    }
credits-sources-title =
    { $brackets ->
        [no] Das Verfahren
       *[yes] Die Verfahren
    }
credits-sources =
    Ihre Regeln und Zahlen werden hier verwendet. Wortlaut, Zeichnungen und <a:rulings>Auslegungen</a> stammen von
    travelkit, ebenso alle Fehler.
credits-type-title = Die Schriften
credits-type = Beide Schriften werden unter der <a:licence>{ credit-font-licence }</a> verwendet.
credits-search-title = Die Suche
credits-licence = { $title } wird unter <a:licence>seiner eigenen Lizenz</a> verwendet.
credit-brackets = { procedure-brackets }
credit-brackets-author = Dice Goblin
credit-brackets-title = Oh? You’re Approaching Me?
credit-day = { procedure-day }
credit-day-author = Hilltown
credit-day-title = Filling In the Procedures
credit-serif = Text
credit-serif-author = The Alegreya Project Authors
credit-serif-title = Alegreya
credit-sans = Tabellen und Diagramme
credit-sans-author = The Alegreya Sans Project Authors
credit-sans-title = Alegreya Sans
credit-font-licence = SIL Open Font License 1.1
credit-minisearch = Finden
credit-minisearch-author = Luca Ongaro
credit-minisearch-title = MiniSearch
credit-snowball = Wortformen
credit-snowball-author = Martin Porter und andere
credit-snowball-title = Snowball

## Die Seiten einer Region

region-system =
    { $system ->
        [osr] OSR-Regeln
       *[d20] W20-Regeln
    }
region-notes = Notizen der Spielleitung
region-rules =
    So wird hier gespielt: <a:day>der Reisetag</a>, <a:brackets>Begegnungen mit Fremden</a> und
    <a:chases>Verfolgungsjagden</a>. Oder direkt zu <a:numbers>den Zahlen</a>.
region-rules-of-the-day = So wird hier gespielt: <a:day>der Reisetag</a>. Oder direkt zu <a:numbers>den Zahlen</a>.
region-print-title = Zum Drucken
region-kit = Ein Buch mit allen Teilen unten, außer den nächsten Tagen.
region-other-files =
    Die Ablaufpläne für <a:day>den Tag</a> und <a:brackets>die Stufen</a> gibt es auch als eigene Zeichnungen, und
    <a:data>kit.json</a> enthält jeden Wurf als Daten.
region-day-files =
    Den Ablaufplan gibt es auch als <a:day>eigene Zeichnung</a>, und <a:data>kit.json</a> enthält jeden Wurf als
    Daten.
region-handouts = Die Handouts liegen im Ordner „players“.
region-read-title = Zum Lesen
region-page-public = für Spieler lesbar
region-page-kicker =
    { $secret ->
        [yes] Nur für die Spielleitung
       *[no] Für Spieler lesbar
    }
region-places =
    { $for_gm ->
        [yes] Orte
       *[no] Bekannte Orte
    }
region-place-supplies = { -food }
region-place-secret = geheim
region-terrain = { CAPITAL(-terrain) }
region-tabletop =
    Für einen virtuellen Spieltisch gibt es <a:picture>ein Bild der { -map }</a> mit { $width } × { $height } Pixeln.
    Stelle die Rastergröße auf { $size } Pixel.
    { $pointy ->
        [yes]
            { $second_is_shifted ->
                [yes] Die Hexfelder liegen in Reihen, die zweite weiter rechts als die erste.
               *[no] Die Hexfelder liegen in Reihen, die erste weiter rechts als die zweite.
            }
       *[no]
            { $second_is_shifted ->
                [yes] Die Hexfelder liegen in Spalten, die zweite tiefer als die erste.
               *[no] Die Hexfelder liegen in Spalten, die erste tiefer als die zweite.
            }
    }
region-numbers-title = Die Zahlen dieser Region
region-hours-title = Reisezeit
region-hours = { CAPITAL(-die-gruppe) } { -travels } von { $dawn_time } bis { $dusk_time }.
region-hours-by-month = { CAPITAL(-die-gruppe) } { -travels } { $travel_hours } Stunden am Tag.
region-month-dawn = Im Monat { $months } bricht { -sie } um { $time } auf.
region-checks-title = Begegnungswürfe
region-perception-title = Wahrnehmung
region-perception =
    { $system ->
        [osr] Niemand legt eine Probe ab. { rule-spot }
       *[d20] { rule-spot }
    }
    Die Chance, dass der { -lookout } sich irrt, ist dieselbe.
region-running-title = Entkommen
region-bonuses-title = Boni
region-bonuses =
    Der Navigator hat { $navigator }.
    { $system ->
        [osr] Das steckt schon in den Zielwerten der Spielleitung, also kommt nichts zum W6 hinzu.
       *[d20]
            { $brackets ->
                [no] Das zählt zu jeder Probe gegen einen SG dazu.
               *[yes] Der { -lookout } hat { $lookout }.
            }
    }
region-skill =
    { $on_foot ->
        [no] Wer am Steuer ist, hat { $score }.
       *[yes] { $name } hat { $score }.
    }

## Die Übersicht des Ausgabeordners und die Listen der Teile

output-title = Deine Reisemappe
output-first-title = Drucke für die erste Sitzung nur „{ piece-next }“
output-first = Diese Blätter enthalten Reise und Begegnungen jedes Tages, wohin die Gruppe auch reist.
output-first-map =
    { $has_map ->
        [yes] Eine { -map } ist dabei.
       *[no] Eine { -map } ist nicht dabei.
    }
output-first-dice =
    { $players_roll ->
        [yes] Die Spieler würfeln ihre Proben selbst, also bring Würfel mit.
       *[no] Für die Reise brauchst du keine Würfel.
    }
output-printing =
    Drucke in Originalgröße (100 %), nicht mit „An Seite anpassen“. Alles ist auch in Schwarz-Weiß gut lesbar. Für
    ein anderes Papierformat erstelle die Mappe mit <code>--paper a4</code> oder <code>--paper letter</code>.
output-players-title = Der Ordner „players“
output-players =
    <strong>Du kannst ihn teilen oder veröffentlichen.</strong> Er enthält die Regeln, die Handouts und nur das, was
    du freigegeben hast.
output-gm-title = Der Ordner „gm“
output-gm =
    <strong>Behalte ihn für dich,</strong> und diese Seite auch. Er enthält deine Notizen, geheime Orte und jeden
    Wurf.
output-paper = { $paper }-Papier
output-column-piece = Teil
output-column-paper = Papier
output-column-open = Öffnen
output-extent =
    { $landscape ->
        [0] { output-pages } auf { output-sheets }, Hochformat
       *[other]
            { $portrait ->
                [0] { output-pages } auf { output-sheets }, Querformat
               *[other] { output-pages } auf { output-sheets }, Hoch- und Querformat
            }
    }
output-pages =
    { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    }
output-sheets =
    { $sheets ->
        [one] { $sheets } Blatt
       *[other] { $sheets } Blättern
    }
output-kit = Ganze Mappe
output-kit-purpose = Ein Buch mit allem außer den nächsten Tagen und den Handouts.
output-kit-printing = Beidseitig drucken oder auf dem Tablet lesen.
output-pdf = PDF
output-pdf-of = { $title }, PDF
output-web = Web
output-web-of = { $title }, Webseite
output-no-pdfs =
    Diese Region wurde ohne PDFs erstellt. Dein Browser kann ihre Webseiten drucken. Für Seiten, die für Papier
    gesetzt sind, führe <code>travelkit build</code> ohne <code>--no-pdf</code> aus.

## Die Vorschau

preview-failed = Der zuletzt gespeicherte Stand ließ sich nicht erstellen. Behebe das und speichere erneut.
preview-warned = Die Mappe wurde erstellt, aber prüfe dies.
preview-stopped =
    Die Vorschau ist beendet, also folgt diese Seite deinen Änderungen nicht mehr. Starte travelkit serve erneut.
preview-missing-title = Seite nicht gefunden
preview-missing =
    Vielleicht wurde sie umbenannt, gelöscht oder noch nicht erstellt. Sie erscheint hier, wenn ein späteres
    Speichern sie bringt.
preview-nearest = Zur nächsten Seitenliste

## Die Suche

search = Suche
search-results =
    { $count ->
        [0] Nichts gefunden
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
search-best = Die besten { $shown } von { $number } Ergebnissen
search-corrected = Keine Seite enthält „{ $typed }“, darum stehen hier Ergebnisse für „{ $instead }“.
search-begun = Keine Seite enthält „{ $typed }“, darum stehen hier Ergebnisse für Wörter, die so beginnen.
search-some-words = Nichts enthält alle diese Wörter, darum hat jedes Ergebnis nur einige davon.

## Was die Suche über die Sprache weiß. Nichts davon wird angezeigt.

# Stammenden, die nach dem Kürzen nicht zur Einzahl passen, jeweils als mehrzahl:einzahl und ohne Umlaute.
search-plural-endings = boni:bonus tempi:tempo tempos:tempo
# Beide Arten fallen aus einer Anfrage weg, die noch andere Wörter hat: erst die der Grammatik, dann die jeder Regel.
search-grammar-words =
    aber am an auf aus bei beim bin bis brauche brauchen braucht da darf das dass dem den der des die du durch dürfen
    ein eine einem einen einer eines er es euch euer eure funktioniert für geht geschieht gibt habe haben hat ich ihr
    ihre im in ins ist jemand kann können machen macht man mein meine mich mir mit muss müssen nach ob oder passiert
    pro sein sich sie sind soll um und uns unser unsere viel viele vom von wann warum was welche welcher welches wenn
    wer werden wie wir wird wo zu zum zur
search-rule-words =
    fertigkeit probe proben regel regeln rettungswurf schwierigkeitsgrad sg test wurf würfe würfeln würfelt würfle
    zielwert

## Wie Spieler eine Regel sonst noch nennen, mit Kommas dazwischen, nach Seite und Anker.

known-as-index-playing = Rollen, Aufgaben
known-as-index-who-rolls = wer würfelt, Würfel
known-as-travel-day-weather = Wetter, Raumwetter, Witterung
known-as-travel-day-route = Route, Reisezeit, Reisestunden, Marschzeit
known-as-travel-day-navigation =
    Navigator, navigieren, Navigationsprobe, Navigationsbonus, Orientierung, Überlebenskunst, Überleben, Wildnisleben
known-as-travel-day-encounters =
    Zufallsbegegnung, wandernde Monster, Nachtbegegnung, Begegnungschance, Begegnungswurf{ $brackets ->
        [no] , Überraschung, Reaktion, fliehen, Flucht
       *[yes] { "" }
    }
known-as-travel-day-hazards = Katastrophe, Hindernis, Missgeschick, Unglück
known-as-travel-day-dusk = Lager, Nachtlager, Lager aufschlagen, Tagesende, Abend, Dämmerung
known-as-travel-day-wrong-turns =
    Drift, abdriften, im Kreis, Umkehr, Sackgasse, vom Weg abkommen, vom Kurs abkommen, falsch abbiegen, Navigation
    misslingt
known-as-travel-day-lost = verirren, verlaufen, verfahren, zurechtfinden, Weg finden, Weg wiederfinden, zurückfinden
known-as-travel-day-pace =
    Geschwindigkeit, Reisegeschwindigkeit, Reisetempo, Bewegungsrate, Tagesleistung, wie weit, wie schnell, Straße,
    Meilen am Tag
known-as-travel-day-hungry =
    Proviant, Essen, Nahrung, Rationen, Vorrat, Verpflegung, Nahrungssuche, sammeln, fischen, angeln, Bergung, jagen,
    Hunger, hungern, verhungern, Quartiermeister
known-as-travel-day-resting = Rast, Ruhetag, lange Rast, ausruhen, schlafen
known-as-travel-day-pressing-on = Nachtmarsch, nachts reisen, Gewaltmarsch, Eilmarsch, Erschöpfung, Müdigkeit
known-as-distance-brackets-ladder =
    { bracket-horizon }, { bracket-distant }, { bracket-closing }, { bracket-within-range }, Stufen, Distanz,
    Entfernung, Abstand, wie weit weg
known-as-distance-brackets-start = Begegnungsdistanz, Startentfernung, Sicht, Sichtweite, Dunkelheit
known-as-distance-brackets-spot =
    Wahrnehmung, passive Wahrnehmung, Sinnesschärfe, entdecken, bemerken, sehen, Späher, Ausguck, Wache halten,
    Heimlichkeit, schleichen, verstecken
known-as-distance-brackets-kind = erkennen, identifizieren, Irrtum, verwechseln
known-as-distance-brackets-seeming = Motiv erkennen, Menschenkenntnis, Tarnung, Verkleidung, Absicht
known-as-distance-brackets-stances = annähern, abwarten, zurückziehen, Reaktion
known-as-distance-brackets-movement =
    Bewegung, Athletik, Stärke, Segeln, Steuern, Pilot, Steuermann, Gruppenprobe, rennen, weglaufen, fliehen, Flucht,
    entkommen, Rückzug, verfolgen, mithalten
known-as-distance-brackets-end = Patt, Überraschung, überrascht, Hinterhalt, Kampf, Initiative
known-as-distance-brackets-second-look = zweiter Versuch, wiederholen, neu würfeln
known-as-distance-brackets-harder = Modifikator, Erschwernis, Malus, Abzug, Schwierigkeit, Vorteil, Nachteil
known-as-chases-laggards = aufteilen, trennen, zurücklassen, zurückfallen, Nachzügler
known-as-chases-odds = Fluchtchance, Chance zu entkommen
