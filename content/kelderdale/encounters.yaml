tables:
  dalesfolk:
    - {text: $drovers, weight: 2}
    - $pedlar
    - $flitting
    - $sisters
  parish:
    - Ormsgate
    - Nether Sallow
    - Crook End
    - High Winnow
    - Thackray
    - Cold Aske
  wares:
    - beeswax earplugs
    - door bolts
    - wooden cowbells
    - forged Levy passes
    - hot mutton pies
  contraband:
    - a handbell
    - a brass kettle
    - a bell clapper
    - a sack of sheep bells
  errand:
    - when the doctor is coming
    - when the fever will pass
    - why the water is rising
    - whether the road is open yet
    - who shut the sluice
  rumour:
    - the foundry has ordered no gunpowder
    - the Levy has chained the sluices at Weir Bridge
    - nine bells were listed and only eight came in
    - there were ten parishes once
    - a deaf woman in the oakwood buys candles for two
    - the sisters have a book that they never dust

encounters:
  # The Levy
  troopers:
    name: Levy troopers
    number: 2d4
    perception: +2
    disposition:
      roll: d6
      1-4: {text: Searching everyone for bronze, stance: approach}
      5: {text: Holding a picket, stance: halt}
      6: {text: Running from something wet, stance: disengage}
    horizon: Riders in file, going at a walk.
    distant:
      seems: Grey coats and carbines, under the Margrave’s pennon.
      mistaken: Wool buyers in riding cloaks, with a sample on a pole.
    closing:
      truth: Saddlebags clank with other people’s pans. They are eyeing your buckles.
      mistaken: They are half asleep in the saddle and hardly give you a glance.
    notes: AC 14, HP 11, sabre +3 (1d8), carbine +3 (1d10). They seize all bronze and write a receipt. Unpaid since $parish.
  bell-wagon:
    name: Levy carters with a load
    number: 1d4+3
    perception: +0
    harder: {movement: -4}
    disposition:
      roll: d6
      1-3: {text: Pressing hands to push, stance: approach}
      4-6: {text: Stuck to the axles, stance: halt}
    horizon: Something big and slow, with figures round it.
    distant:
      seems: An ox wagon under a sheet, with a grey-coated escort.
      mistaken: A hay wain going home, with the mowers walking beside it.
    closing:
      truth: The load is roped like a prisoner, and it hums. The men have plugged their ears.
      mistaken: The load rides light, and the men are chatting. Fodder, most likely.
    notes: AC 12, HP 9, cudgel +2 (1d6). They have the roof bronze from $parish. The waybill is for clay and tallow too, but no gun carriages.
  hounds:
    name: Levy bronze-hounds
    number: 1d4+1
    perception: +5
    harder: {movement: +2}
    disposition:
      roll: d6
      1-4: {text: On the scent of metal, stance: approach}
      5-6:
        text: Pointing, until you come near
        stance: {horizon: halt, closing: approach}
    horizon: Low shapes, casting from side to side.
    distant:
      seems: Big dogs in collars, working a line with no handler.
      mistaken: Sheepdogs, out gathering strays.
    closing:
      truth: Their muzzles are stained green. They are staring at your packs.
      mistaken: Tails up and tongues out. Somebody’s pets, glad of company.
    notes: AC 12, HP 7, bite +4 (1d6). They pin whoever has most metal and bay; 2d4 troopers come in ten minutes. A thrown coin draws them off.
  listener:
    name: A Levy spy, got up as a blind fiddler
    unique: true
    perception: +6
    disposition:
      roll: d6
      1-4: {text: Fishing for gossip, stance: approach}
      5-6:
        text: Has heard enough
        stance: {horizon: halt, closing: disengage}
    horizon: One figure, moving slowly, with a stick.
    distant:
      seems: A blind fiddler, feeling for the path.
      mistaken: An old shepherd with a lamb slung on his back.
    closing:
      truth: He steps round a puddle before his stick has found it.
      mistaken: A frail old man, footsore and a long way from a fire.
    notes: Silas Crake. AC 12, HP 16, knife +4 (1d4). His tuning fork sings within a mile of a bell. What he hears, Strake knows in two days.
  strake:
    name: Commissioner Strake and his escort
    unique: true
    perception: +4
    disposition:
      roll: d6
      1-3: {text: Hiring, stance: approach}
      4-6: {text: Taking measurements, stance: halt}
    horizon: A knot of riders, and one figure apart from them.
    distant:
      seems: A gentleman surveyor with a tripod and a Levy guard.
      mistaken: A shooting party, with servants and a hamper.
    closing:
      truth: He strikes a small gong and times the echo. His guards are dripping wet.
      mistaken: A mild, inky man with a cold, attended by bored servants.
    notes: AC 15, HP 44, pistol +6 (1d10); four Drowned in grey coats obey his gong. Offers 500 gp for Little Agnes. He lost two sons to the war and wants no more living men sent.

  # Outlaws
  ringers:
    name: Ringers in ambush
    number: 2d4
    perception: +6
    harder: {perception: +3}
    disposition:
      roll: d6
      1-3:
        text: Lying in wait for the Levy
        stance: {horizon: halt, closing: approach}
      4-5: {text: Seeing who you are, stance: halt}
      6: {text: Leading you off the trail, stance: disengage}
    horizon: Some humps that might be people, keeping very still.
    distant:
      seems: Country people in sacking, bent over some job.
      mistaken: Levy scouts, with sacks over their grey coats.
    closing:
      truth: Bows lie ready at their feet. Each wears a twist of striped bell rope.
      mistaken: They are only setting snares, and wish you had not seen.
    notes: AC 13, HP 11, bow +4 (1d8). The password is “Look to”. They want $contraband carried past the pickets, and go quiet if asked about the weir.
  false-mourners:
    name: Ringers posing as mourners
    number: 1d4+4
    perception: +2
    harder: {movement: -2}
    disposition:
      roll: d6
      1-3: {text: Brazening it out, stance: approach}
      4: {text: Resting the coffin, stance: halt}
      5-6: {text: Taking you for the Levy, stance: disengage}
    horizon: A slow file of people, with something long among them.
    distant:
      seems: A funeral in black, with the coffin shoulder high.
      mistaken: Levy men carrying a powder chest.
    closing:
      truth: The bearers are staggering, nobody has wept, and the box just clanked.
      mistaken: Drawn faces and a smell of camphor. There is a body in that box.
    notes: AC 12, HP 11, staff +3 (1d6). The coffin holds $contraband and half the pans of $parish. They hope to cast a bell of their own.
  false-levy:
    name: Robbers in Levy coats
    number: 2d4+1
    perception: +1
    disposition:
      roll: d6
      1-3: {text: Collecting a tax of their own, stance: approach}
      4-5:
        text: Waiting to spring
        stance: {horizon: halt, closing: approach}
      6:
        text: Losing their nerve
        stance: {horizon: approach, closing: disengage}
    horizon: People on foot, spread out in a line.
    distant:
      seems: A Levy foot patrol, with a sergeant in front.
      mistaken: Beaters with sticks, putting up game.
    closing:
      truth: The coats do not fit, and more than one has a darned hole over the heart.
      mistaken: Steady men under orders, who will want a word and no more.
    notes: AC 12, HP 9, hanger +3 (1d6); they run when two fall. Their chief, Nan Tolley, has a real pass for the Cupola and cannot read it.
  runaways:
    name: Runaway foundry hands
    kind: flavour
    number: 1d3+1
    perception: +1
    disposition:
      roll: d6
      1-4: {text: Terrified of being taken back, stance: disengage}
      5-6: {text: Too hungry to care, stance: approach}
    horizon: Stooping figures, hurrying from cover to cover.
    distant:
      seems: Ragged people in leather aprons.
      mistaken: Footpads with blackened faces, working round your flank.
    closing:
      truth: Burn scars, shackle sores and not a weapon among them.
      mistaken: Wild eyes, and each has one hand hidden behind the back.
    notes: AC 10, HP 4, and half deaf. For a meal they draw the mould they were digging. It is no gun; it is a bell twelve feet across.

  # Out of the mere
  drowned:
    name: Drowned parishioners
    number: 2d6
    perception: -1
    harder: {movement: -2}
    disposition:
      roll: d6
      1-4: {text: Looking for help, stance: approach}
      5-6: {text: Listening for the curfew, stance: halt}
    horizon: People walking close together, at an even pace.
    distant:
      seems: Villagers in their chapel clothes, some arm in arm.
      mistaken: A flooded-out family, carrying what they saved.
    closing:
      truth: The clothes are ninety years out of fashion, and water runs from the cuffs.
      mistaken: Poor folk, soaked through and grey with cold. They need a fire.
    notes: AC 9, HP 18, clasp +3 (1d6 cold, DC 12 Con or cough water). They ask $errand, and cling if not answered. Any bell sends them home.
  wet-child:
    name: A Drowned child
    unique: true
    kind: flavour
    perception: +2
    disposition:
      roll: d6
      1-4: {text: Wants a hand to hold, stance: approach}
      5-6:
        text: Wants to be followed
        stance: {horizon: halt, closing: disengage}
    horizon: One small shape, by itself.
    distant:
      seems: A little girl in a pinafore, carrying a jug.
      mistaken: A goose boy in a smock, looking for his geese.
    closing:
      truth: The child is not breathing, and leaves a line of puddles.
      mistaken: A lost child, shivering, who has fallen in a ditch.
    notes: Tibby Marr, aged seven, was sent out to ask $errand. Harmless. Walk her home to Old Kelder and no Drowned will touch you.
  parson:
    name: The Parson of Old Kelder
    unique: true
    perception: +4
    disposition:
      roll: d6
      1-3: {text: Calling the roll of the guilty, stance: approach}
      4-6: {text: Preaching to the reeds, stance: halt}
    horizon: A tall, thin figure with its arms out.
    distant:
      seems: A clergyman in a black gown, wading.
      mistaken: A scarecrow, left standing when the field went under.
    closing:
      truth: Eels move in his sleeves, and the water stands up a little around him.
      mistaken: Only rags and old bones, stirring with the current.
    notes: AC 14, HP 60, sermon (30 ft, DC 14 Con or 3d6 drowning). He asks each surname, and spares strangers. He wants the register read aloud.
  lantern-men:
    name: Lantern men
    number: 1d4+1
    perception: +3
    disposition:
      roll: d6
      1-4:
        text: Luring you on to soft ground
        stance: {horizon: halt, closing: disengage}
      5-6: {text: Drawn to your warmth, stance: approach}
    horizon: Specks of light, bobbing.
    distant:
      seems: A search party with lanterns, calling someone’s name.
      mistaken: The windows of a farm, with people passing behind them.
    closing:
      truth: Nothing is holding the lights, and they shine on open water.
      mistaken: There is firm ground under the lights, and a smell of frying bacon.
    notes: AC 17, HP 7, chill +4 (1d8). They are the night watch of Old Kelder, still going for help. Whoever follows sinks to the waist (DC 13 Str).
  grim:
    name: The church grim of $parish
    perception: +6
    harder: {perception: +2, movement: +3}
    disposition:
      roll: d6
      1-3: {text: Hunting whoever took its bell, stance: approach}
      4-6: {text: Barring the way to the mere, stance: halt}
    horizon: One dark beast, the size of a calf.
    distant:
      seems: A great black dog, trailing a length of rope.
      mistaken: A black bullock that has slipped its halter.
    closing:
      truth: It bends no heather. It sniffs towards you like a bailiff reading a list.
      mistaken: A farm beast, lame and lost, that would follow anyone home.
    notes: AC 14, HP 37, bite +6 (2d6). It attacks only those with Levy coats, coin or papers. Promise it the bell back and it guards your camp.

  # Beasts and older things
  wolves:
    name: Wolves
    number: 2d4
    perception: +4
    harder: {movement: +3}
    disposition:
      roll: d6
      1-2: {text: Bold since the bells stopped, stance: approach}
      3-4:
        text: Testing for a straggler
        stance: {horizon: approach, closing: halt}
      5-6: {text: Wary of steel, stance: disengage}
    horizon: Four-legged shapes, strung out in a line.
    distant:
      seems: Wolves at a trot, heads low.
      mistaken: Hinds, moving to fresh grazing.
    closing:
      truth: They are all ribs, and the hindmost have slipped off to either side.
      mistaken: They mean to pass you by. Not one has turned its head.
    notes: AC 13, HP 11, bite +4 (2d4, DC 11 Str or fall). They go for the pack animal first, and scatter at any clang of metal.
  boar:
    name: An old boar
    perception: +1
    disposition:
      roll: d6
      1-2: {text: Spoiling for it, stance: approach}
      3-6:
        text: Rooting, until crowded
        stance: {horizon: halt, closing: approach}
    horizon: One low, heavy shape.
    distant:
      seems: A wild boar, grey about the shoulders.
      mistaken: Somebody’s fat sow, turned out to feed.
    closing:
      truth: A broken sabre stands in its back, and it is whetting its tusks.
      mistaken: It is stuffed with roots and nearly asleep.
    notes: AC 12, HP 30, tusks +5 (2d6), one more attack as it dies. Nether Sallow calls it the Alderman and pays 30 gp. Six days of food.
  mere-eel:
    name: A mere eel, long as a punt
    perception: +6
    harder: {perception: +4}
    disposition:
      roll: d6
      1-5:
        text: Lying across the path
        stance: {horizon: halt, closing: approach}
      6: {text: Gorged, stance: disengage}
    horizon: Something long and low at the water’s edge.
    distant:
      seems: A bog oak, lying handily across a channel.
      mistaken: An upturned punt that might still float.
    closing:
      truth: It has gills, and they have just opened.
      mistaken: Sound black timber, with a little weed on it.
    notes: AC 13, HP 34, bite +5 (2d6 and dragged under, DC 13 Str). In its gut is the key to the sluice chains, and part of a sergeant.
  worm:
    name: The Slate Worm
    unique: true
    perception: +5
    harder: {perception: +3, movement: -2}
    disposition:
      roll: d6
      1-4:
        text: Waiting to be leaned on
        stance: {horizon: halt, closing: approach}
      5-6: {text: Woken by the foundry, stance: approach}
    horizon: A long grey line across the slope.
    distant:
      seems: A drystone wall, with good shelter behind it.
      mistaken: A miners’ spoil bank, slipping a little.
    closing:
      truth: The stones overlap like scales, and there are fleeces trodden in all round.
      mistaken: Plain stone, well covered with lichen and out of the wind.
    notes: AC 18, HP 76, bite +7 (2d10), coil (DC 15 Str, 2d6 a round). It cannot abide the foundry smoke, and would follow a trail of mutton there.
  hob:
    name: A mine hob
    kind: flavour
    perception: +4
    disposition:
      roll: d6
      1-3: {text: Has a complaint to make, stance: approach}
      4-6: {text: Does not wish to be thanked, stance: disengage}
    horizon: A squat figure under a load.
    distant:
      seems: A very short miner with a very large sack.
      mistaken: A bear cub on its hind legs. The mother will be near.
    closing:
      truth: It is old, hairy and stark naked, and has wool stuffed in its ears.
      mistaken: It is showing all its teeth and getting ready to spring.
    notes: AC 15, HP 13. Someone has hung a bell in its bedroom at Gaping Peg, and it will guide anyone who promises to remove it. Clothes offend it.
  ravens:
    name: Ravens at a body
    kind: flavour
    number: 2d6
    perception: +4
    disposition:
      - {text: Busy, stance: halt}
    horizon: Dark specks, crowding round something.
    distant:
      seems: Ravens, at work on a bundle in a grey coat.
      mistaken: Someone in a black cloak, kneeling and waving feebly.
    closing:
      truth: Birds, and a dead courier. His coat is dry, but water runs from his mouth.
      mistaken: Birds, and a dead sheep tangled in a blanket.
    notes: The Margrave’s courier. His letter asks Strake, for the third time, where the guns are. It gives the bearer power to inspect the Cupola.
  ponies:
    name: Strayed pack ponies
    kind: flavour
    number: 1d4+1
    perception: +2
    disposition:
      roll: d6
      1-4: {text: Shy, stance: disengage}
      5-6: {text: Hoping for oats, stance: approach}
    horizon: Large animals, standing about.
    distant:
      seems: Pack ponies, loaded, with nobody leading them.
      mistaken: Cavalry horses. The riders must be lying up close by.
    closing:
      truth: Their girths have not been loosed for days. The harness bells are cut off.
      mistaken: They are tethered, and someone has set them out as bait.
    notes: DC 12 to catch one. The packs hold $wares and 1d4 days of oatmeal. The string lost its way without the leader’s bell.
  heron:
    name: A heron that talks
    kind: flavour
    perception: +5
    disposition:
      - {text: Fishing, stance: halt}
    horizon: One thin, upright shape.
    distant:
      seems: A heron, standing on a gatepost.
      mistaken: A sentry in a grey coat, with his gun at the slope.
    closing:
      truth: A bird, muttering in an old woman’s voice.
      mistaken: It has marked you, and is about to raise the alarm.
    notes: It repeats what it hears from under the water, mostly “They’ve shut the sluice, Tom.” For a fish it adds that $rumour.

  # Dalesfolk
  drovers:
    name: Drovers from $parish
    kind: flavour
    number: 1d4+1
    perception: +2
    disposition:
      roll: d6
      1-4: {text: Glad of company, stance: approach}
      5-6: {text: Counting the herd again, stance: halt}
    horizon: A mass of animals, with figures behind.
    distant:
      seems: Drovers and black cattle, going very quietly.
      mistaken: Raiders, driving off somebody’s herd.
    closing:
      truth: Honest and worn out. Every beast has a bare strap where its bell was.
      mistaken: Hard faces, and they are shifting their grip on their sticks.
    notes: AC 11, HP 9, goad +2 (1d6). They sell cheese, put a lost party right, and have heard that $rumour.
  pedlar:
    name: A pedlar selling $wares
    kind: flavour
    perception: +1
    disposition:
      roll: d6
      1-5: {text: Scenting a sale, stance: approach}
      6: {text: Has no licence, stance: disengage}
    horizon: One figure, oddly top-heavy.
    distant:
      seems: A woman under a pack as tall as herself.
      mistaken: A man carrying a body across his shoulders.
    closing:
      truth: A pedlar, with rag wrapped round everything that might jingle.
      mistaken: That load is the wrong shape, and its bearer keeps looking behind.
    notes: Jinny Two-Coats. AC 11, HP 9. She has $contraband under her skirts for 20 gp, and throws in the news that $rumour.
  flitting:
    name: Cottagers leaving the dale
    kind: flavour
    number: 2d4
    perception: +0
    disposition:
      roll: d6
      1-3: {text: Asking the way, stance: approach}
      4-6: {text: Mending a wheel, stance: halt}
    horizon: People walking close together, at an even pace.
    distant:
      seems: A family with a handcart, and a clock on top.
      mistaken: Villagers in old-fashioned black, walking up from the mere.
    closing:
      truth: Living, dry and frightened. The oldest will not look towards the water.
      mistaken: They are very pale, and their hems are dripping.
    notes: Someone knocked all night, asking $errand. Grandmother knew the voice. Her father helped build the weir, and she will tell it once.
  sisters:
    name: Hospice sisters
    kind: flavour
    number: 1d2+1
    perception: +3
    disposition:
      - {text: Looking for the lost, stance: approach}
    horizon: Upright figures with poles, coming on steadily.
    distant:
      seems: Nuns in sheepskins, beating a frying pan.
      mistaken: Pikemen, marching to a tin drum.
    closing:
      truth: Broad, weathered women with blankets, a flask and a spade in case.
      mistaken: Those are soldiers’ boots, and the poles are shod with iron.
    notes: AC 11, HP 13. They heal 2d8 and point the way. They pray daily for “the four hundred and twelve”, and refer questions to Mother Ibbot.
  burners:
    name: Charcoal burners
    kind: flavour
    number: 1d4+1
    perception: +0
    disposition:
      - {text: Cannot leave the stack, stance: halt}
    horizon: Smoke, and figures moving through it.
    distant:
      seems: Sooty people, tending a turf mound.
      mistaken: Soldiers, burning somebody’s hut.
    closing:
      truth: They are red-eyed from watching a charcoal stack, and want only tobacco.
      mistaken: They are burning something they do not want seen, and have axes handy.
    notes: They supply the Cupola and spy for the Ringers. Strake has ordered enough for one huge melt. A cart goes in weekly, unsearched.
  eel-wives:
    name: Eel-wives on stilts
    kind: flavour
    number: 1d3+1
    perception: +3
    harder: {movement: +3}
    disposition:
      roll: d6
      1-4: {text: Lifting their traps, stance: halt}
      5-6: {text: Coming to warn you off, stance: approach}
    horizon: Shapes twice the height of a man, on thin legs.
    distant:
      seems: Women on stilts, with baskets on their backs.
      mistaken: Gaunt, hump-backed things, stabbing at the water.
    closing:
      truth: Fishwives with eel spears, arguing about somebody’s wedding.
      mistaken: They have gone silent, and the spears are coming round to point at you.
    notes: AC 11, HP 9, spear +3 (1d6). They guide for 2 gp a day, anywhere but the chimneys. Lately their traps come up neatly mended.
