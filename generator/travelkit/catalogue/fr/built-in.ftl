### Ce qu’une région reçoit d’office. Ces messages sont lus comme le texte d’un MJ : du Markdown, où les dés sont lancés.
### Une « cause » se lit à voix haute pour expliquer une erreur de cap.

built-in-season = Toute l’année
built-in-pace = Normale
# Un personnage, si le MJ n’en a nommé aucun. Ils doivent tous différer.
built-in-member = PJ{ $number }
# Au pluriel. Le message « distance » donne le singulier.
built-in-unit = milles
built-in-journey-across = À travers { $region }
built-in-journey-between = { $first } – { $last }

## Les terrains. Leurs causes doivent valoir par tous les temps.

built-in-plain = Plaine
built-in-plain-cause-level = Rien ne dépasse de ce sol plat qui puisse servir de repère.
built-in-plain-cause-tall-grass = L’herbe monte plus haut que la tête et cache presque tout le ciel.
built-in-plain-cause-skyline = L’horizon n’est qu’une ligne floue, la même de tous côtés.
built-in-plain-cause-twin-tree = L’arbre isolé qui marque le chemin a un jumeau, à une demi-lieue de là.
built-in-plain-cause-herd-trail = La piste d’un troupeau va presque dans le bon sens, et tourne sans qu’on le sente.
built-in-plain-cause-fire = Un feu de prairie est passé par là, effaçant le chemin et ses jalons.
built-in-plain-cause-flattened-grass = Un ancien orage a couché l’herbe, et l’on marche mieux dans son sens.

built-in-hills = Collines
built-in-hills-cause-rounded-tops = Les sommets ronds se suivent, sans rien qui les distingue.
built-in-hills-cause-scrub = Les ronces étouffent les creux, et nul ne les traverse en ligne droite.
built-in-hills-cause-ridge = Une crête plus proche cache le seul sommet qui serve de repère.
built-in-hills-cause-bog = Le fond du vallon n’est que tourbe, et le sol ferme part en biais.
built-in-hills-cause-stream = Un ruisseau est trop profond, et sa rive n’offre aucun gué.
built-in-hills-cause-gully = Une crue a creusé la ravine et emporté le sentier.
built-in-hills-cause-burnt-slope = Un versant brûlé est un fouillis de souches noires, et le détour est long.
built-in-hills-cause-fallen-bank =
    Un ancien orage a fait glisser un talus, et les pentes ne sont plus celles qu’on a décrites.

built-in-mountains = Montagnes
built-in-mountains-cause-walls = Parois et bois suspendus cachent presque tout le ciel pendant des heures.
built-in-mountains-cause-peaks = Les pics changent de forme à mesure qu’on avance, et l’on n’en reconnaît plus aucun.
built-in-mountains-cause-three-valleys = Trois vallées se rejoignent ici, et chacune semble être la bonne.
built-in-mountains-cause-shoulder = Un épaulement barre le chemin, et le seul détour mène à l’écart.
built-in-mountains-cause-cliff = La vallée bute sur une falaise.
built-in-mountains-cause-torrent = Un torrent emplit la gorge, sans aucun passage.
built-in-mountains-cause-rockfall = Un éboulement a enseveli le sentier sous des blocs instables.
built-in-mountains-cause-avalanche =
    Les débris d’une vieille avalanche bouchent le col, et le suivant donne sur une autre vallée.
built-in-mountains-cause-ledge = Une crue a arraché la corniche qui longeait le torrent.

built-in-water = Eau libre
built-in-water-cause-no-land = Aucune terre n’est en vue, et l’eau est partout la même.
built-in-water-cause-far-shore = Les amers de la côte sont trop loin pour qu’on les distingue.
built-in-water-cause-current = Un courant absent des cartes file sous une surface calme.
built-in-water-cause-cross-tide = La marée porte fort par le travers, et aucun cap ne tient.
built-in-water-cause-foul-tide = La marée est contraire, et l’on parvient tout juste à ne pas reculer.
built-in-water-cause-swell = La houle d’une tempête lointaine doit se prendre de face, où que cela mène.
built-in-water-cause-tide-race = Un violent courant de marée ne laisse d’autre choix que de le suivre.

built-in-forest = Forêt
built-in-forest-cause-canopy = Les frondaisons se referment, sans un coin de ciel pour se guider.
built-in-forest-cause-trunks = Des troncs se dressent partout, et la vue s’arrête à un jet de pierre.
built-in-forest-cause-deer-paths = Les sentes des cerfs se croisent tant que le vrai chemin s’y perd.
built-in-forest-cause-thickets = Chaque fourré se contourne mieux du même côté, et les écarts s’ajoutent.
built-in-forest-cause-fallen-trees = Des arbres tombés s’entassent en travers du chemin sur une demi-lieue.
built-in-forest-cause-stream = Un ruisseau encaissé serpente tant que son cours n’indique rien.

built-in-jungle = Jungle
built-in-jungle-cause-leaves = Les feuilles couvrent les feuilles, et la lumière ne vient de nulle part.
built-in-jungle-cause-new-growth = Les jeunes pousses ont avalé la piste et toutes ses marques.
built-in-jungle-cause-creepers = Des rideaux de lianes cachent tout, sauf les troncs les plus proches.
built-in-jungle-cause-cutting = Le seul passage qu’on puisse tailler s’écarte du cap.
built-in-jungle-cause-river = Une rivière brune recoupe le chemin, encore et encore.
built-in-jungle-cause-cane = Un massif de cannes épineuses résiste à toutes les lames.

built-in-swamp = Marais
built-in-swamp-cause-reeds = De tous côtés, les roseaux montent plus haut que la tête.
built-in-swamp-cause-channels = Les chenaux ont bougé depuis qu’on a balisé le passage.
built-in-swamp-cause-pools = Chaque mare ressemble à la dernière, et les joncs cachent l’autre rive.
built-in-swamp-cause-firm-ground = Le sol ferme s’incurve, et l’on ne peut poser le pied ailleurs.
built-in-swamp-cause-causeway = La chaussée s’enfonce dans l’eau noire et n’en ressort pas.
built-in-swamp-cause-light = Une lueur pâle ressemble à une fenêtre, et ne se rapproche jamais.

built-in-desert = Désert
built-in-desert-cause-sand = Le sable a recouvert la piste et les pierres qui la marquaient.
built-in-desert-cause-far-rocks = Les rochers qui marquent le chemin sont bien plus loin qu’il n’y paraît.
built-in-desert-cause-moved-dunes = Les dunes ont bougé depuis qu’on a décrit le chemin.
built-in-desert-cause-slanting-dunes = Les dunes courent en biais, et chaque creux écarte un peu du cap.
built-in-desert-cause-watercourse = Un oued à sec finit sous des parois trop raides à gravir.
built-in-desert-cause-salt = Plus loin, la croûte de sel est trop mince pour porter quiconque.

built-in-tundra = Toundra
built-in-tundra-cause-sameness = Le sol est le même de tous côtés, et rien n’en dépasse.
built-in-tundra-cause-pole = Si près du pôle, le ciel renseigne mal sur la direction.
built-in-tundra-cause-cairns = Le gel a renversé les cairns, et tous les tas de pierres se ressemblent.
built-in-tundra-cause-hummocks = Ce ne sont que bosses et creux, et chacun impose un pas de côté.
built-in-tundra-cause-river = Une large rivière barre le chemin, sans aucun gué sûr.
built-in-tundra-cause-ridges = De longues crêtes de gravier s’incurvent peu à peu, et la marche avec elles.

built-in-space = Espace libre
built-in-space-cause-guide-stars = Deux étoiles guides se ressemblent, et le viseur accroche la mauvaise.
built-in-space-cause-beacon = Une vieille balise a beaucoup dérivé, mais annonce toujours sa position d’origine.
built-in-space-cause-particle = Une particule frappe l’ordinateur et brouille le dernier point fiable.
built-in-space-cause-mass = Une masse absente des cartes courbe la trajectoire d’heure en heure.
built-in-space-cause-debris = Un flot de débris coupe la trajectoire, sans trouée sûre à portée.
built-in-space-cause-echo = Un écho du signal de la destination arrive plus fort que le signal lui-même.

## La météo à pied : son nom, le texte lu à l’aube et sa cause

built-in-foot-clear = Ciel clair
built-in-foot-overcast = Ciel couvert
built-in-foot-wind = Vent fort
built-in-foot-wind-text = Les rafales emportent un mot sur deux.
built-in-foot-rain = Pluie
built-in-foot-rain-text = Le sol mollit et les lointains virent au gris.
built-in-foot-rain-cause = La pluie tire un rideau devant les repères.
built-in-foot-fog = Brouillard
built-in-foot-fog-text = Le monde s’arrête à une portée de flèche.
built-in-foot-fog-cause = Le brouillard avale le soleil, et tous les repères avec lui.
built-in-foot-storm = Orage
built-in-foot-storm-text = Le tonnerre roule, et la pluie tombe à l’horizontale.
built-in-foot-storm-cause = Nul ne peut fixer la pluie battante assez longtemps pour tenir un cap.

## Ce que veulent ceux que l’on rencontre à pied

built-in-foot-motive-hostile = D’humeur bagarreuse
built-in-foot-motive-curious = D’une curiosité prudente
built-in-foot-motive-lurking = À l’affût du bon moment
built-in-foot-motive-holding = Sans intention de céder le terrain
built-in-foot-motive-leaving = Sans envie d’ennuis
built-in-foot-motive-friendly = En quête de compagnie
built-in-foot-motive-busy = En pleine besogne
built-in-foot-motive-shy = Sur la défensive face aux étrangers

## Les causes d’un terrain qui ne ressemble à aucun autre, à pied

built-in-anywhere-cause-no-landmark = Le pays n’offre aucun repère qui se distingue du suivant.
built-in-anywhere-cause-fork = Le chemin bifurque là où personne ne l’avait annoncé.
built-in-anywhere-cause-twin-landmark = Le repère visé disparaît, et un autre tout pareil prend sa place.
built-in-anywhere-cause-easy-ground = Le sol le plus facile écarte un peu du cap, lieue après lieue.
built-in-anywhere-cause-blocked = Le chemin est barré, et aucun détour ne se présente.

## La météo en mer

built-in-ship-clear = Jolie brise
built-in-ship-wind = Vent frais
built-in-ship-wind-text = Toutes les voiles portent, et le sillage blanchit.
built-in-ship-calm = Petit temps
built-in-ship-calm-text = La toile pend, molle, sur une houle d’huile.
built-in-ship-rain = Grains
built-in-ship-rain-text = De sombres averses courent sur la mer.
built-in-ship-rain-cause = Chaque grain cache l’horizon et fait tourner le vent.
built-in-ship-fog = Brume de mer
built-in-ship-fog-text = Du pont, on ne voit plus la tête du mât.
built-in-ship-fog-cause = La brume ne laisse que le loch et la sonde pour se guider.
built-in-ship-storm = Coup de vent
built-in-ship-storm-text = Des paquets de mer passent par-dessus l’étrave.
built-in-ship-storm-cause = Le vent s’empare du navire et le pousse où il veut.

## Ce que veulent ceux que l’on rencontre en mer

built-in-ship-motive-hostile = Donne la chasse
built-in-ship-motive-curious = Vient voir de plus près
built-in-ship-motive-lurking = Attend, huniers à contre
built-in-ship-motive-holding = Tient son poste
built-in-ship-motive-leaving = Prend le large
built-in-ship-motive-friendly = Apprécie la compagnie
built-in-ship-motive-busy = Vaque à ses affaires
built-in-ship-motive-shy = Craint toute voile inconnue

## La météo dans l’espace

built-in-starship-clear = Espace calme
built-in-starship-static = Parasites
built-in-starship-static-text = Tous les canaux grésillent.
built-in-starship-static-cause = Les parasites noient les balises l’une après l’autre.
built-in-starship-dust = Poussière
built-in-starship-dust-text = De fins grains crépitent sur la coque.
built-in-starship-dust-cause = La poussière disperse le faisceau du télémètre et fausse le point.
built-in-starship-flare = Éruption stellaire
built-in-starship-flare-text = Les volets se ferment et les capteurs saturent.
built-in-starship-flare-cause = L’éruption aveugle les viseurs d’étoiles pendant des heures.
built-in-starship-storm = Tempête ionique
built-in-starship-storm-text = Un feu bleu rampe le long des antennes.
built-in-starship-storm-cause = Les gyroscopes se chargent au point de tous se contredire.

## Ce que veulent ceux que l’on rencontre dans l’espace

built-in-starship-motive-hostile = En trajectoire d’interception
built-in-starship-motive-curious = Vient scanner de plus près
built-in-starship-motive-lurking = Tous feux éteints jusqu’au dernier moment
built-in-starship-motive-holding = Tient sa position
built-in-starship-motive-leaving = Rompt le contact
built-in-starship-motive-friendly = Se réjouit d’un contact
built-in-starship-motive-busy = Vaque à ses affaires
built-in-starship-motive-shy = Se méfie des signaux inconnus
