### Was eine Region von selbst bekommt. Diese Sätze werden wie eigener Text gelesen: als Markdown, in dem Würfel
### geworfen werden. Ein „cause“ wird als Grund für einen Irrweg vorgelesen.

built-in-season = Ganzjährig
built-in-pace = Üblich
# Ein Spielercharakter ohne Namen. Keine zwei dürfen gleich heißen.
built-in-member = SC { $number }
# In der Mehrzahl. Die Einzahl steht bei `distance`.
built-in-unit = Meilen
built-in-journey-across = Durchquerung: { $region }
built-in-journey-between = { $first } – { $last }

## Gelände. Seine Gründe müssen bei jedem Wetter passen.

built-in-plain = Ebene
built-in-plain-cause-level = Nichts ragt aus dem flachen Land, das sich anpeilen ließe.
built-in-plain-cause-tall-grass = Das Gras wächst hier über Kopfhöhe und verdeckt fast den ganzen Himmel.
built-in-plain-cause-skyline = Der Horizont ist ein einziger verschwommener Strich, in jeder Richtung gleich.
built-in-plain-cause-twin-tree = Der einsame Baum, der den Weg weist, hat eine Meile weiter einen Zwilling.
built-in-plain-cause-herd-trail = Die Fährte einer Herde führt fast in die richtige Richtung und biegt unmerklich ab.
built-in-plain-cause-fire = Ein Grasbrand ist hier durchgezogen und hat den Weg samt Wegzeichen getilgt.
built-in-plain-cause-flattened-grass =
    Ein früherer Sturm hat das Gras niedergedrückt, und mit dem Strich geht es sich leichter.

built-in-hills = Hügel
built-in-hills-cause-rounded-tops = Eine runde Kuppe folgt der anderen, und nichts unterscheidet sie.
built-in-hills-cause-scrub = Dornen und Gestrüpp füllen die Senken, und kein Weg hindurch bleibt gerade.
built-in-hills-cause-ridge = Ein naher Kamm verdeckt den einzigen Gipfel, nach dem man sich richten könnte.
built-in-hills-cause-bog = Der Talgrund ist ein einziger Morast, und der feste Boden führt schräg davon.
built-in-hills-cause-stream = Ein Bach ist zu tief zum Durchwaten, und am Ufer findet sich kein Übergang.
built-in-hills-cause-gully = Hochwasser hat die Rinne ausgewaschen und den Pfad mitgerissen.
built-in-hills-cause-burnt-slope = Ein verbrannter Hang ist ein Gewirr schwarzer Stümpfe, und der Umweg ist lang.
built-in-hills-cause-fallen-bank =
    Ein früheres Unwetter hat eine Böschung abrutschen lassen, und die Hänge passen nicht mehr zur Wegbeschreibung.

built-in-mountains = Gebirge
built-in-mountains-cause-walls = Hohe Wände und Bergwälder verdecken stundenlang fast den ganzen Himmel.
built-in-mountains-cause-peaks = Die Gipfel ändern mit jeder Meile ihre Gestalt, bis keiner mehr zur Beschreibung passt.
built-in-mountains-cause-three-valleys = Drei Täler treffen sich hier, und jedes sieht wie das richtige aus.
built-in-mountains-cause-shoulder = Eine Bergschulter steht quer zum Weg, und die einzige Umgehung führt abseits.
built-in-mountains-cause-cliff = Das Tal endet an einer Felswand.
built-in-mountains-cause-torrent = Ein Wildbach füllt die Schlucht, und nirgends kommt man hinüber.
built-in-mountains-cause-rockfall = Ein Felssturz hat den Pfad unter losen Blöcken begraben.
built-in-mountains-cause-avalanche =
    Der Schutt einer alten Lawine versperrt den Pass, und die nächste Scharte führt in ein anderes Tal.
built-in-mountains-cause-ledge = Eine Flut hat das Felsband neben dem Bach fortgerissen.

built-in-water = Offenes Wasser
built-in-water-cause-no-land = Kein Land ist in Sicht, und das Wasser sieht überall gleich aus.
built-in-water-cause-far-shore = Die Landmarken am Ufer sind zu fern, um sie zu unterscheiden.
built-in-water-cause-current = Unter der ruhigen Oberfläche zieht eine Strömung, die keine Seekarte zeigt.
built-in-water-cause-cross-tide = Der Gezeitenstrom setzt hart quer, und kein Kurs lässt sich halten.
built-in-water-cause-foul-tide = Die Tide läuft gegenan, und alle Mühe reicht gerade, um nicht zurückzutreiben.
built-in-water-cause-swell = Die Dünung eines fernen Sturms muss mit dem Bug voran genommen werden, wohin das auch führt.
built-in-water-cause-tide-race = Ein reißender Gezeitenstrom lässt keine Wahl, als mit ihm zu laufen.

built-in-forest = Wald
built-in-forest-cause-canopy = Die Kronen schließen sich und lassen keinen Himmel, nach dem man sich richten könnte.
built-in-forest-cause-trunks = Überall stehen Stämme, und kein Blick reicht weiter als einen Steinwurf.
built-in-forest-cause-deer-paths = Wildwechsel kreuzen und gabeln sich, bis der rechte Pfad darin verloren geht.
built-in-forest-cause-thickets =
    Jedes Dickicht umgeht sich leichter auf derselben Seite, und die kleinen Bögen summieren sich.
built-in-forest-cause-fallen-trees = Auf eine Meile oder mehr türmen sich umgestürzte Bäume über dem Weg.
built-in-forest-cause-stream = Ein Bach windet sich so oft in seinem tiefen Bett, dass sein Lauf nichts verrät.

built-in-jungle = Dschungel
built-in-jungle-cause-leaves = Ein Blätterdach liegt über dem anderen, und das Licht kommt von nirgendwo.
built-in-jungle-cause-new-growth = Frisches Grün hat den Pfad verschluckt und jede Kerbe am Wegrand dazu.
built-in-jungle-cause-creepers = Lianen hängen wie Vorhänge herab und verbergen alles bis auf die nächsten Stämme.
built-in-jungle-cause-cutting = Nur abseits der Richtung lässt sich eine Schneise schlagen.
built-in-jungle-cause-river = Ein brauner Fluss legt sich in immer neuen Schleifen über den Weg.
built-in-jungle-cause-cane = An einem Dickicht aus dornigem Rohr prallt jede Klinge ab.

built-in-swamp = Sumpf
built-in-swamp-cause-reeds = Ringsum steht das Schilf über Kopfhöhe.
built-in-swamp-cause-channels = Die Wasserläufe haben sich verlagert, seit hier zuletzt ein Weg markiert wurde.
built-in-swamp-cause-pools = Ein Tümpel gleicht dem anderen, und Binsen verbergen das Ufer gegenüber.
built-in-swamp-cause-firm-ground = Der feste Boden biegt ab, und nirgends sonst findet der Fuß Halt.
built-in-swamp-cause-causeway = Der Damm versinkt in schwarzem Wasser und taucht nicht wieder auf.
built-in-swamp-cause-light = Ein fahles Licht voraus sieht aus wie ein Fenster und kommt nie näher.

built-in-desert = Wüste
built-in-desert-cause-sand = Flugsand hat die Piste und ihre Wegsteine zugedeckt.
built-in-desert-cause-far-rocks = Die Felsen, die den Weg weisen, sind viel weiter weg, als es scheint.
built-in-desert-cause-moved-dunes = Die Dünen sind gewandert, seit zuletzt jemand den Weg beschrieben hat.
built-in-desert-cause-slanting-dunes = Die Dünen laufen schräg zur Richtung, und jede Mulde führt ein wenig abseits.
built-in-desert-cause-watercourse = Ein trockenes Flussbett endet unter Wänden, die zum Klettern zu steil sind.
built-in-desert-cause-salt = Die Salzkruste voraus ist zu dünn, um irgendetwas zu tragen.

built-in-tundra = Tundra
built-in-tundra-cause-sameness = Das Land ist nach allen Seiten gleich, und nichts ragt daraus hervor.
built-in-tundra-cause-pole = So nah am Pol verrät der Himmel wenig über die Richtung.
built-in-tundra-cause-cairns = Der Frost hat die Steinmale umgeworfen, und ein Steinhaufen gleicht dem anderen.
built-in-tundra-cause-hummocks = Überall liegen Buckel und Mulden, und jedes Mal geht es einen Schritt zur Seite.
built-in-tundra-cause-river = Ein breiter Fluss liegt quer zum Weg, und nirgends gibt es eine sichere Furt.
built-in-tundra-cause-ridges = Lange Kiesrücken krümmen sich allmählich und ziehen die Marschrichtung mit.

built-in-space = Leerraum
built-in-space-cause-guide-stars = Zwei Leitsterne sind fast gleich, und der Sensor erfasst den falschen.
built-in-space-cause-beacon = Eine alte Funkbake ist weit abgetrieben und sendet noch immer ihre erste Position.
built-in-space-cause-particle = Ein verirrtes Teilchen trifft den Rechner und zerstört die letzte gute Peilung.
built-in-space-cause-mass = Eine nicht verzeichnete Masse krümmt die Flugbahn mit jeder Stunde etwas mehr.
built-in-space-cause-debris = Ein Trümmerstrom kreuzt den Kurs, und weit und breit gibt es keine sichere Lücke.
built-in-space-cause-echo = Ein Echo des Zielsignals kommt stärker herein als das Signal selbst.

## Wetter zu Fuß: der Name, was bei Tagesanbruch vorgelesen wird, und der Grund.

built-in-foot-clear = Klar
built-in-foot-overcast = Bedeckt
built-in-foot-wind = Starker Wind
built-in-foot-wind-text = Böen reißen jedes zweite Wort fort.
built-in-foot-rain = Regen
built-in-foot-rain-text = Der Boden weicht auf, und die Ferne wird grau.
built-in-foot-rain-cause = Der Regen zieht einen Vorhang vor die Landmarken.
built-in-foot-fog = Nebel
built-in-foot-fog-text = Die Welt endet einen Bogenschuss entfernt.
built-in-foot-fog-cause = Der Nebel schluckt die Sonne und mit ihr jede Landmarke.
built-in-foot-storm = Unwetter
built-in-foot-storm-text = Donner rollt, und der Regen kommt waagerecht.
built-in-foot-storm-cause = Niemand kann lange genug in den peitschenden Regen sehen, um die Richtung zu halten.

## Was die anderen zu Fuß wollen.

built-in-foot-motive-hostile = Auf Streit aus
built-in-foot-motive-curious = Neugierig, aber vorsichtig
built-in-foot-motive-lurking = Auf der Lauer
built-in-foot-motive-holding = Nicht bereit zu weichen
built-in-foot-motive-leaving = Nicht auf Ärger aus
built-in-foot-motive-friendly = Froh über Gesellschaft
built-in-foot-motive-busy = Mit sich selbst beschäftigt
built-in-foot-motive-shy = Scheu vor Fremden

## Gründe für Gelände, das keinem anderen gleicht, zu Fuß.

built-in-anywhere-cause-no-landmark = Die Gegend bietet keine Landmarke, die sich von der nächsten unterscheidet.
built-in-anywhere-cause-fork = Der Weg gabelt sich, wo er es nach keiner Beschreibung sollte.
built-in-anywhere-cause-twin-landmark = Die Landmarke voraus gerät außer Sicht, und eine ganz ähnliche tritt an ihre Stelle.
built-in-anywhere-cause-easy-ground = Der bequemste Weg führt ein wenig abseits, Meile um Meile.
built-in-anywhere-cause-blocked = Der Weg voraus ist versperrt, und keine Umgehung zeigt sich.

## Wetter auf See.

built-in-ship-clear = Gute Brise
built-in-ship-wind = Frischer Wind
built-in-ship-wind-text = Jedes Segel zieht, und das Kielwasser schäumt weiß.
built-in-ship-calm = Flaute
built-in-ship-calm-text = Das Tuch hängt schlaff über öliger Dünung.
built-in-ship-rain = Regenböen
built-in-ship-rain-text = Dunkle Schauer ziehen über die See.
built-in-ship-rain-cause = Jede Bö verhüllt den Horizont, und danach weht es aus einer anderen Ecke.
built-in-ship-fog = Seenebel
built-in-ship-fog-text = Vom Deck aus ist die Mastspitze nicht mehr zu sehen.
built-in-ship-fog-cause = Im Nebel bleiben zum Steuern nur Log und Lot.
built-in-ship-storm = Sturm
built-in-ship-storm-text = Grüne See kommt über den Bug.
built-in-ship-storm-cause = Der Sturm packt das Schiff und treibt es, wohin er will.

## Was die anderen auf See wollen.

built-in-ship-motive-hostile = Auf der Jagd
built-in-ship-motive-curious = Auf einen näheren Blick aus
built-in-ship-motive-lurking = Mit backgestellten Segeln auf der Lauer
built-in-ship-motive-holding = Fest auf Position
built-in-ship-motive-leaving = Auf und davon
built-in-ship-motive-friendly = Froh über Gesellschaft
built-in-ship-motive-busy = Mit sich selbst beschäftigt
built-in-ship-motive-shy = Scheu vor fremden Segeln

## Wetter im All.

built-in-starship-clear = Ruhig
built-in-starship-static = Funkstörung
built-in-starship-static-text = Auf allen Kanälen rauscht es.
built-in-starship-static-cause = Eine Funkbake nach der anderen geht im Rauschen unter.
built-in-starship-dust = Staub
built-in-starship-dust-text = Feine Körner ticken gegen den Rumpf.
built-in-starship-dust-cause = Staub streut den Messstrahl und liefert eine falsche Peilung.
built-in-starship-flare = Sterneruption
built-in-starship-flare-text = Die Blenden schließen sich, und die Sensoren zeigen nur noch Weiß.
built-in-starship-flare-cause = Die Eruption blendet die Sternsensoren für Stunden.
built-in-starship-storm = Ionensturm
built-in-starship-storm-text = Blaues Feuer kriecht über die Antennen.
built-in-starship-storm-cause = Die Kreisel laden sich auf, bis keine zwei mehr übereinstimmen.

## Was die anderen im All wollen.

built-in-starship-motive-hostile = Auf Abfangkurs
built-in-starship-motive-curious = Im Anflug für einen Scan
built-in-starship-motive-lurking = Bis zuletzt auf Schleichfahrt
built-in-starship-motive-holding = Fest auf Position
built-in-starship-motive-leaving = Auf Ausweichkurs
built-in-starship-motive-friendly = Froh über einen Kontakt
built-in-starship-motive-busy = Mit sich selbst beschäftigt
built-in-starship-motive-shy = Misstrauisch bei fremden Signalen
