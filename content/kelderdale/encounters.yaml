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

  # For those who are met often, so that a second meeting has something new.
  troopers-let-slip:
    - Unpaid since $parish, they would sell tonight’s password for the Cupola for 10 gp.
    - Their sergeant went to chain the sluices at Weir Bridge, and only his hat came back.
    - They have orders to take a deaf old woman alive, somewhere in the oakwood.
    - The youngest says that Strake’s four guards never eat, and the floor is wet where they stand.
    - They are to tell a blind fiddler all that they see, and resent it.
    - They carry a warrant for Alderman Tuke of Ormsgate, for asking about guns.
  on-the-hounds:
    - One trails a striped bell rope, and would follow its scent back to Sally Hole.
    - Their paws are white with lime from Gaping Peg, where they howled all night.
    - A tube on one collar holds an order to search Dumb Steeple tomorrow.
    - One has swallowed a ninety-year-old penny, and keeps pointing at the mere.
    - The leader was Job Askew’s sheepdog, and still comes to the name of Fly.
    - A collar tag reads “Cupola, kennel gate”, and has the key wired to it.
  ringers-want:
    - They want $contraband carried past the pickets to the third stone at Nine Sextons.
    - They will lead anyone who has fought the Levy to Hester Garth at Sally Hole, blindfold.
    - They offer 50 gp for the name of whoever is telling Strake their paths.
    - They want sixty feet of new rope left at the head of the Kelder, and will not say why.
    - One has a ball in his thigh, and must reach the sisters at Hause Hospice in two days.
    - The youngest asks what the weir was built for, and is told to hold his tongue.
  in-the-coffin:
    - The coffin holds $contraband and half the pans of $parish, for Mab Oldroyd to cast into a bell.
    - The coffin holds a live foundry hand, who knows when the Cupola’s guard changes.
    - The coffin holds the clapper of Little Agnes, on its way to Gaping Peg.
    - The coffin holds six Levy carbines for Sally Hole, and troopers are an hour behind it.
    - The coffin holds pig lead, which Mab Oldroyd wants smuggled into Strake’s melt.
    - The coffin holds a slab from the weir, cut with the bearers’ own surnames, which they mean to lose.
  robbers-have:
    - Their chief, Nan Tolley, has a real pass for the Cupola and cannot read it.
    - They took their coats from troopers found drowned on dry ground near Dumb Steeple.
    - They have Alderman Tuke’s clerk tied up nearby, with 40 gp and a list of the foundry’s orders.
    - They robbed a deaf woman in the oakwood, and will trade the way to her house for their lives.
    - Their loot is all wet pennies from Eel Staithe, and someone comes asking for them every night.
    - They sold a blind fiddler the path to Sally Hole, and noticed that he counted the money by eye.
  runaways-know:
    - The mould that they dug at the Cupola is for no gun, but a bell twelve feet across.
    - They got out by the old lead flue, which opens on the hill behind the Cupola, unguarded.
    - Strake will not pour until he has one small bell more, and he calls it Agnes.
    - Strake flogged a man for bringing lead near the furnace, and has every pocket searched for it.
    - The night shift comes up from the mere, and works for as long as Strake beats his gong.
    - The pattern is signed M. Oldroyd, and the foreman says that she is alive in the oakwood.
  among-the-drowned:
    - A woman is looking for her Tibby, who went out with a jug.
    - The baker has a penny for Dorcas Pell at Eel Staithe, and thanks her for the bread.
    - The sexton says that the register went up to the Hospice, and nobody has called his name since.
    - A mason saw nine parishes building the weir, and asks if it was for a mill.
    - One wears a new grey coat, and says that a gentleman with a gong is hiring.
    - An old man asks the way to Nether Sallow, where his brother has already gone home.
  lantern-men-show:
    - Asked the way home, they light a firm path to Old Kelder.
    - They halt over a sunken cart, which holds the nine parishes’ signed order for the weir.
    - They are calling for Doctor Tuke of Ormsgate, who was sent for and never came.
    - They swing towards Dumb Steeple, and count nine strokes that nobody else can hear.
  behind-the-wolves:
    - They have treed a Ringer nearby, who will pay with the way to Sally Hole.
    - Their last kill wore foundry shackles, and has a plan of the Cupola inked on his apron.
    - One drags a sheepskin with a Hospice badge, and its owner is alive under a rock, a mile back.
    - They have left their den at Gaping Peg, since something in it hums when the wind blows.
    - Their tracks swing wide round one stretch of wall, which is the Slate Worm asleep.
    - One has bitten a Drowned man and coughs water, which Mother Ibbot would want to see.
  about-the-boar:
    - Nether Sallow calls this one the Alderman, and pays 30 gp for its head.
    - It has rooted up $contraband, buried with a note for Hester Garth.
    - The sabre is engraved to Strake’s elder son, and Strake would see anyone who brought it.
    - Its run leads to the Founder’s House, where Mab Oldroyd feeds it peelings.
  in-the-eel:
    - In its gut is the key to the sluice chains at Weir Bridge, and part of a sergeant.
    - In its gut is a christening cup, engraved “Tibby Marr, Kelder”.
    - It has grown through the iron ring of Old Kelder’s church door, and flees towards the ruin if hurt.
    - It trails Dorcas Pell’s best hook, and Eel Staithe will lend a punt for its head.
    - It lies on a Levy strongbox, with 60 gp and Strake’s soundings of the mere.
    - In its gut is a preaching band, for which the Parson will answer one question.
  hob-complains:
    - Someone has hung a bell in its bedroom at Gaping Peg, and it will guide anyone who promises to remove it.
    - The Cupola’s casting pit has come through its ceiling, and it will show the hole.
    - It was never paid for the stone of the weir, and has the bill, with nine signatures.
    - Thirty people at Sally Hole keep borrowing its spring, and it wants them spoken to.
    - The tenth stone at Nine Sextons was buried on its turnips, and it wants help to lift it.
    - Its sack is full of lead for a deaf woman in the oakwood, and it would like a turn at not carrying it.
  on-the-courier:
    - The Margrave’s letter asks Strake where the guns are, and gives the bearer power to inspect the Cupola.
    - His note from Silas Crake says that the Ringers are in the pinewood, north of Hause Beck.
    - He carries Strake’s order for 412 grey coats, some in children’s sizes.
    - He carries Mother Ibbot’s answer to Strake, that he may not have the register.
  sisters-say:
    - They pray daily for “the four hundred and twelve”, and refer questions to Mother Ibbot.
    - Mother Ibbot has never told a lie, and they wish that someone would ask her outright.
    - They are taking dry blankets to Nether Sallow, for the third time this month.
    - They gave a bed to a blind fiddler, and found him reading in the library.
    - Strake lights two candles at the Hospice each month, and asks what it costs to raise the dead.
    - They ask you to look in on Job Askew at Dumb Steeple, who says that he is being answered.
  burners-know:
    - Strake has ordered enough charcoal for one huge melt, and none after it.
    - Their cart goes into the Cupola weekly, unsearched, with room for four under the sacks.
    - They leave a sack at the Founder’s House, where it is no use knocking.
    - For tobacco they will get a message to Hester Garth by morning.
  eel-wives-say:
    - Lately their traps come up neatly mended, with a knot that nobody has tied since Old Kelder.
    - The mere would drop in three days if someone unchained the sluices at Weir Bridge.
    - Dorcas Pell at Eel Staithe has a jar of old pennies, and is afraid to spend them.
    - Nether Sallow buys a barrel of mere water every week, and has a good well.
    - The belfry among the chimneys is sound, and its beam would still take a bell.
    - A gentleman hired them to row him out with a gong, and four more came back than went.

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
      truth: Saddlebags clank with other people’s pans. One has a door knocker on his belt.
      mistaken: They are half asleep in the saddle and hardly give you a glance.
    stats: AC 14, sabre +3 (1d8), carbine +3 (1d10)
    hp: 2d8+2
    notes: They seize all bronze and write a receipt. $troopers-let-slip
  bell-wagon:
    name: Levy carters with a load
    number: 1d4+3
    perception: +0
    harder: {movement: -10}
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
    stats: AC 12, cudgel +2 (1d6)
    hp: 2d8
    notes: They have the roof bronze from $parish. The waybill is for clay and tallow too, but no gun carriages.
  hounds:
    name: Levy bronze-hounds
    number: 1d4+1
    perception: +5
    harder: {movement: +2}
    disposition:
      roll: d6
      1-4: {text: On the scent of metal, stance: approach}
      5-6:
        text: Pointing at your metal
        stance: {horizon: halt, closing: approach}
    horizon: Low shapes, casting from side to side.
    distant:
      seems: Big dogs in collars, working a line with no handler.
      mistaken: Sheepdogs, out gathering strays.
    closing:
      truth: Their muzzles are stained green. They are staring at your packs.
      mistaken: Tails up and tongues out. Somebody’s pets, glad of company.
    stats: AC 12, bite +4 (1d6); a thrown coin draws them off
    hp: 2d6
    notes: They pin whoever has most metal, and bay for a Levy patrol, ten minutes off. $on-the-hounds
  listener:
    name: A Levy spy got up as a blind fiddler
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
    stats: AC 12, knife +4 (1d4)
    hp: 3d8+3
    notes: Silas Crake’s tuning fork sings within a mile of a bell. What he hears, Strake knows in two days.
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
    stats: AC 15, pistol +6 (1d10); four Drowned in grey coats obey his gong
    hp: 8d8+8
    notes: He offers 500 gp for Little Agnes. He lost two sons to the war and wants no more living men sent.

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
    stats: AC 13, bow +4 (1d8)
    hp: 2d8+2
    notes: The password is “Look to”. $ringers-want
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
    stats: AC 12, staff +3 (1d6)
    hp: 2d8+2
    notes: $in-the-coffin
  false-levy:
    name: Robbers in Levy coats
    number: 2d4+1
    perception: +1
    disposition:
      roll: d6
      1-3: {text: Collecting a tax of their own, stance: approach}
      4-5:
        text: Looking for someone to waylay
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
    stats: AC 12, hanger +3 (1d6); they run when two fall
    hp: 2d8
    notes: $robbers-have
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
    stats: AC 10, unarmed and half deaf
    hp: 1d8
    notes: They will talk if they are given a day’s food. $runaways-know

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
    stats: AC 9, clasp +3 (1d6 cold, DC 12 Con or cough water); any bell sends them home
    hp: 4d8
    notes: They ask $errand, and cling if not answered. $among-the-drowned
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
    notes: Tibby Marr, aged seven and harmless, was sent out to ask $errand. See her to her door in Old Kelder, and no Drowned will touch you.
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
    stats: AC 14, sermon (30 ft, DC 14 Con or 3d6 drowning)
    hp: 11d8+11
    notes: He asks each surname, and spares strangers. He wants the register read aloud.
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
    stats: AC 17, chill +4 (1d8); whoever follows sinks to the waist (DC 13 Str)
    hp: 2d6
    notes: They are the night watch of Old Kelder, still going for help. $lantern-men-show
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
    stats: AC 14, bite +6 (2d6)
    hp: 5d10+10
    notes: It attacks only those with Levy coats, coin or papers. Promise it the bell back and it guards your camp.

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
    stats: AC 13, bite +4 (2d4, DC 11 Str or fall)
    hp: 2d8+2
    notes: They go for the pack animal first, and scatter at any clang of metal. $behind-the-wolves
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
    stats: AC 12, tusks +5 (2d6), one more attack as it dies
    hp: 4d8+12
    notes: It is six days of food. $about-the-boar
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
    stats: AC 13, bite +5 (2d6 and dragged under, DC 13 Str)
    hp: 4d10+12
    notes: $in-the-eel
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
    stats: AC 18, bite +7 (2d10), coil (DC 15 Str, 2d6 a round)
    hp: 9d10+27
    notes: It cannot abide the foundry smoke, and would follow a trail of mutton there.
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
    stats: AC 15
    hp: 3d6+3
    notes: Clothes offend it. $hob-complains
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
    notes: $on-the-courier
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
    notes: The string lost its way without the leader’s bell. Catch one (DC 12) for $wares and 1d4 days of oatmeal.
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
    stats: AC 11, goad +2 (1d6)
    hp: 2d8
    notes: They sell cheese, put a lost party right, and have heard that $rumour.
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
    stats: AC 11
    hp: 2d8
    notes: Jinny Two-Coats asks 1 gp for her wares. She also has $contraband under her skirts for 20 gp, and throws in the news that $rumour.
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
    notes: Someone knocked all night, asking $errand, and Grandmother knew the voice. Her father helped build the weir, and she will tell it once.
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
    stats: AC 11
    hp: 3d8
    notes: They heal 2d8 and point the way. $sisters-say
  burners:
    name: Charcoal burners
    kind: flavour
    number: 1d4+1
    perception: +0
    disposition:
      - {text: Anxious about their fire, stance: halt}
    horizon: Smoke, and figures moving through it.
    distant:
      seems: Sooty people, tending a turf mound.
      mistaken: Soldiers, burning somebody’s hut.
    closing:
      truth: They are red-eyed from watching a charcoal stack, and want only tobacco.
      mistaken: They are burning something they do not want seen, and have axes handy.
    notes: They supply the Cupola and spy for the Ringers. $burners-know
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
    stats: AC 11, spear +3 (1d6)
    hp: 2d8
    notes: They guide for 2 gp a day, anywhere but the chimneys. $eel-wives-say
