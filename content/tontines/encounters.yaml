tables:
  merchants:
    roll: d6
    1-3: $league-trader
    4: $coffin-ship
    5: $painted-ports
    6: $repainted
  ship:
    - Fair Dividend
    - Dutiful Niece
    - Second Thoughts
    - Good Intent
    - Residuary
    - Patient Griselda
    - Three Aunts
    - Modest Return
  leaguer:
    - Gouden Gans
    - Vrouw Berthe
    - Stadt Ommen
    - Zeepaard
    - Oude Jacob
  cargo:
    - nutmeg, worth 3,000 gp
    - indigo, worth 1,800 gp
    - sugar, worth 900 gp
    - salt fish, worth 200 gp
    - garrison pay, 4,000 gp in silver
    - forty harpsichords, worth 2,500 gp if dry
  gossip:
    - Widow’s Light was dark on the night of the last wreck
    - Mr Loveday ordered mourning cards a week before the news came
    - someone is shipping a lot of paint to an empty cay
    - the widows of Annuity buy shaving soap
    - no timber from an insured wreck ever washes ashore
    - Captain Roake was drowned six years ago, and has the certificate

  # For those who are met often, so that a second meeting has something new.
  in-the-traders-cabin:
    - Her papers have this month’s private signal for Fort Amity.
    - She is insured with Mr Loveday, who has already paid someone for her loss.
    - Her passenger is Governor Van Aske’s auditor, with a list of 31 ships that left no wreckage.
    - Her log has Widow’s Light dark on three nights, and a wreck after each.
  painter-knows:
    - Her captain painted nameboards at Paint Cay, and buys his freedom with its position.
    - Her captain can copy any hand, and has seen Mr Loveday’s initials.
    - Her captain painted out her name one night, and the crabs that were following went away.
    - One dummy is a live clerk from the Exchange, who knows which desk holds the Loss Book.
  under-the-paint:
    - Her log leads to Paint Cay.
    - Her colours are from Madam Oyelle of Codicil, billed to Mr Loveday.
    - Her bill of sale is to Loveday’s cousin, and dated the day after she sank.
    - Her old cook is chained in the galley, and his widow in Annuity would like him back.
    - Her mate has counted the notches that come each night, and will give evidence for a berth ashore.
    - She carries the Governor’s dividend to Port Prudence, with a signed receipt.
  pirates-say:
    - They will let you go if you carry a bag of letters to Annuity.
    - They have seen a copy of Loveday’s list, and your sloop is on it.
    - They dare you to dive on the *Constant Anne* and look at the holes, and give the marks.
    - Captain Roake means to raid Port Prudence and burn the Loss Book, and needs a ship that can get in.
    - A cask of sweet water, left at the Chimney, buys a pilot to Hereafter.
    - Their consort was carried off eastward into the weed, upright, and they will pay for news of her.
  bonneted: [Mr Gannet, Mr Tolliver, Captain Pardew, Mr Oakum, Bosun Leech, Mr Spragg, Captain Mewes, Mr Hallam]
  bonneted-wants:
    - He recruits anyone the Company has wronged, and signs them on at Hereafter.
    - He wants the keeper of Widow’s Light brought to him, with the letters.
    - He wants a christening mug left in Annuity, from nobody.
    - He wants Mr Quill found in the weed, and asked whether burning the Book is wise.
  boatmen-saw:
    - They followed her to the Repository, and saw ninety hulls in rows.
    - They would settle for a tow to Hereafter, and know the channel.
    - Their boy is still aboard her, and Captain Roake will owe whoever fetches him.
    - It left a receipt, cut in a plank, and the next name on it is the *Dear Departed*.
    - It put back the one man who had signed on under a false name, now their coxswain.
    - They mean to cut out a new ship from Paint Cay, and would go shares.
  husbands-offer:
    - Keep their secret and they give the marks for Hereafter.
    - One was a ship’s carpenter, and was paid by Mr Sleath to bore the holes.
    - They need a stranger to draw off Lieutenant Pym, who is counting the babies.
    - One’s widow is being courted by a Company clerk, who talks about the Loss Book.
    - They know which letters at the Letter Box are really for Captain Roake.
    - Crabs have notched their front doors, and they beg passage for six families.
  wreckers-have:
    - The Company pays by the ship, and they keep the receipts.
    - They know the next night on which Widow’s Light will be dark.
    - They are to bring sound hulls to Paint Cay, and have the chart.
    - One wears Captain Roake’s old coat, with the *Constant Anne’s* true manifest in the lining.
    - Every wreck of theirs is gone by morning, and they can show the drag marks, heading for the weed.
    - Mr Sleath has asked how to spell their names, and they would like to change sides.
  crabs-business:
    - They carry off any goods from the *$ship*, straight towards the Repository.
    - They measure your sloop twice, and leave a tag with a date next month.
    - One wears Mr Quill’s spare collar, and will carry a note to him.
    - They drop anything that is marked in red ink, and bow to it.
    - They count one of your crew and try to take him, for he was lost in the *$ship*.
    - They have a warrant cut in shell for all Hereafter, and ask the way by pointing.
  left-behind: [A parrot, A goat, A thin dog, A crate of hens]
  aboard-the-derelict:
    - An auger stamped with the gold key is still stuck in her bottom.
    - The captain’s desk has Loveday’s letter of condolence, dated before she sailed.
    - A note on the mast says “Gone to Hereafter, ask at the Chimney”.
    - The ship’s boy is hiding in the bread room, and saw Mr Sleath come aboard.
    - A heap of letters for Annuity lies by the wheel, with a guinea for whoever delivers them.
    - Her number is 19, and a slate in the cabin lists the next twelve, with your sloop pencilled below.
  about-the-serpent:
    - Crabs drove it from its den under the Repository, and it would lead an attack on them.
    - It wears a ship’s nameboard like a collar, with one name painted over another.
    - It has a Company harpoon in its neck, and goes for anything that flies the gold key.
    - The pilots at the Chimney raised it from an egg, and take no fee from anyone who spares it.
  whales-show:
    - They swim directly away from the Receiver, which gives a bearing on it.
    - One tows a line and a keg, with a castaway’s letter that accuses Mr Sleath.
    - They pass through the reef by a deep channel, which comes out behind Paint Cay.
    - One is streaked with fresh paint, from scratching on a ship that sank last year.
  castaways-saw:
    - The Company’s galley saw them and rowed on, and the mate will swear to it before Lieutenant Pym.
    - They steered for Widow’s Light, and watched it go out.
    - They broke open a chest of the insured silver, and have kept a pocketful of the sand.
    - They beg not to be landed at Port Prudence, since their wives have drawn the pension.
  turtlers-say:
    - They never name a canoe, since “what is written down gets fetched”.
    - They sell turtle to six hundred dead men behind the Chimney, who pay well.
    - They take ink to an old man on a raft in the weed, and he only ever wants red.
    - They fish over the *Constant Anne*, and will dive for a plank in return for an axe.

# With OSR rules the Lookout is often wrong, so each of these can be mistaken in only one way:
# a disguise can take the Lookout in at Closing, and anything honest can be misread at Distant.
encounters:
  # Prizes, and things that look like prizes
  league-trader:
    name: The League trader *$leaguer*
    harder: {movement: -2}
    disposition:
      roll: d6
      1-4: {text: Running for it, stance: disengage}
      5-6:
        text: Trusting to her false flag
        stance: {horizon: approach, closing: disengage}
    horizon: Three masts, under easy sail.
    distant:
      seems: A round-bowed merchantman under Crown colours.
    closing:
      truth: The flag still has its shop creases, and the mate is swearing in Leaguer.
      mistaken: Crown seamen to a man. Fire on her and you will hang for it.
    stats: Hull 90, 4 guns, 20 crew (AC 9 [10], HD 1, ML 5); strikes at the first hit
    notes: She is a lawful prize, laden with $cargo. $in-the-traders-cabin
  painted-ports:
    name: A League trader painted as a warship
    disposition:
      roll: d6
      1-4:
        text: Bluffing, up to a point
        stance: {horizon: approach, closing: disengage}
      5-6: {text: Lying to and looking fierce, stance: halt}
    horizon: A tall ship with topgallants set.
    distant:
      seems: A League man-of-war, with a long row of gunports.
    closing:
      truth: The ports are paint, and a gull is sitting on one of the marines.
      mistaken: Guns run out and marines at the rail, steady as posts.
    stats: Hull 80, 2 guns, 14 crew (AC 9 [10], HD 1, ML 6) and 30 dummies
    notes: She is a lawful prize, laden with $cargo. $painter-knows
  coffin-ship:
    name: The Company ship *$ship*
    kind: flavour
    harder: {movement: -4}
    disposition:
      roll: d6
      1-4: {text: Begging a spare pump, stance: approach}
      5-6: {text: Stopped to bail, stance: halt}
    horizon: A ship, sitting low and moving slowly.
    distant:
      seems: A deep-laden merchantman, flying the Company’s gold key.
    closing:
      truth: Fresh paint on rotten planks. Clear water is gushing from her pumps.
      mistaken: Only bullion would sink her so deep, and her crew look too tired to fight.
    stats: Hull 15, 18 crew
    notes: Insured for silver and laden with sand, she has two days to live. Her captain left by boat last night.
  repainted:
    name: The *$ship*, posted lost last year
    disposition:
      roll: d6
      1-4: {text: Avoiding old acquaintance, stance: disengage}
      5-6:
        text: Civil, at a distance
        stance: {horizon: approach, distant: halt, closing: disengage}
    horizon: Two masts and very white canvas.
    distant:
      seems: A smart new brig under a neutral flag.
    closing:
      truth: Another name shows under the paint, and there are claw marks on her stern.
      mistaken: New from the builder’s yard, and well kept by a quiet crew.
    stats: Hull 70, 6 guns, 16 crew (AC 7 [12], HD 1, ML 7)
    notes: The Receiver is 1d4 days behind her. $under-the-paint
  packet:
    name: The Company mail packet
    kind: flavour
    harder: {movement: +4}
    disposition:
      roll: d6
      1-4: {text: Keeping to her timetable, stance: disengage}
      5-6: {text: Has a letter for you, stance: approach}
    horizon: One sail, heeling hard and moving fast.
    distant:
      seems: A lean cutter with the gold key and a mail pennant.
      mistaken: A pirate’s scout, sent ahead to look you over.
    closing:
      truth: Hardly a gun aboard. A clerk at the rail is writing down your name.
    stats: Hull 40, 10 crew
    notes: She carries Loveday’s note to Widow’s Light, naming a dark night, and black-edged cards for the *$ship*, not yet sailed.

  # The Late Lamented
  pirate-schooner:
    name: A schooner of the Late Lamented
    harder: {movement: +2}
    disposition:
      roll: d6
      1-4: {text: Hunting, stance: approach}
      5:
        text: Hoping to lure a prize in close
        stance: {horizon: halt, closing: approach}
      6: {text: Full of plunder, stance: disengage}
    horizon: Two raked masts, end on.
    distant:
      seems: A fast schooner under the Company’s gold key.
    closing:
      truth: Too many hands, all in black armbands. A second flag is ready to hoist.
      mistaken: A few hands on deck, and an officer waving a bundle of letters.
    stats: Hull 60, 10 guns, 50 pirates (AC 7 [12], HD 1, cutlass 1d6, ML 8)
    notes: Late of the *$ship*, they take cargo and Company papers, and spare crews. $pirates-say
  false-merchant:
    name: Pirates posing as a lame merchant
    disposition:
      roll: d6
      1-4:
        text: Playing lame
        stance: {horizon: halt, closing: approach}
      5-6: {text: Tired of waiting, stance: approach}
    horizon: A ship with a topmast missing.
    distant:
      seems: A fat League trader, crippled and alone.
    closing:
      truth: She is towing a sail to slow herself, and the ladies on deck have beards.
      mistaken: Passengers are running about in a fright, and nobody is at the guns.
    stats: Hull 90, 16 guns, 70 pirates (AC 7 [12], HD 1, cutlass 1d6, ML 8)
    notes: The late $bonneted commands, in a bonnet. $bonneted-wants
  false-navy:
    name: Pirates under Crown colours
    disposition:
      roll: d6
      1-5: {text: Ordering you to heave to, stance: approach}
      6:
        text: Disliking your guns
        stance: {horizon: approach, closing: disengage}
    horizon: Square topsails and a long pennant.
    distant:
      seems: A Crown brig of war, signalling for your papers.
    closing:
      truth: Her ropes hang anyhow, and the officer has an earring and no shoes.
      mistaken: Navy from truck to keel. She means to inspect you and go.
    stats: Hull 80, 14 guns, 60 pirates (AC 7 [12], HD 1, cutlass 1d6, ML 7)
    notes: They want your letter of marque, and anyone aboard who can forge a clerk’s hand.
  pirate-boats:
    name: Pirate longboats
    number: 1d3+1
    harder: {perception: +3}
    disposition:
      roll: d6
      1-4:
        text: Lying on their oars
        stance: {horizon: halt, closing: approach}
      5-6: {text: Pulling hard to board, stance: approach}
    horizon: Low specks that come and go in the swell.
    distant:
      seems: Fishing boats, with their nets heaped amidships.
    closing:
      truth: The oars are muffled, and the heap in each boat has a great many feet.
      mistaken: Thin, tired men, holding up an empty water keg.
    stats: Each has hull 15, a swivel gun (2d6) and 10 pirates (AC 7 [12], HD 1, ML 8)
    notes: Something took their ship from her anchor, and they want yours. $boatmen-saw
  roake:
    name: Captain Roake in the *Dear Departed*
    unique: true
    harder: {movement: +3}
    disposition:
      roll: d6
      1-4: {text: Wants a word, stance: approach}
      5-6: {text: Keeping ahead of something, stance: disengage}
    horizon: A tall pyramid of sail, coming up fast.
    distant:
      seems: A black frigate. Her flag is white, with a black border.
      mistaken: A Crown frigate, with her flag at half mast.
    closing:
      truth: Her guns are housed. All her lookouts are facing astern.
    stats: Hull 140, 28 guns, 160 pirates (ML 10); Roake is AC 4 [15], HD 7, sabre 1d8+2
    notes: She pays 5,000 gp for the Loss Book, and never anchors twice in one place.
  husbands:
    name: Dead men going home for the night
    kind: flavour
    number: 2d4
    disposition:
      roll: d6
      1-4: {text: Anxious not to be recognised, stance: disengage}
      5-6: {text: Asking for a tow, stance: approach}
    horizon: A small boat under a dark lugsail.
    distant:
      seems: A boatload of men with their hats pulled low.
      mistaken: A cutting-out party, sitting on their weapons.
    closing:
      truth: They are freshly shaved. One has flowers and another a toy horse.
    stats: AC 9 [10], HD 1, ML 6
    hp: 1d8
    notes: They are pirates on leave, lost in the *$ship* and bound for Annuity. $husbands-offer

  # The law, and the Company
  crown-cutter:
    name: A Crown revenue cutter
    harder: {movement: +2}
    disposition:
      roll: d6
      1-4: {text: Checking papers, stance: approach}
      5-6: {text: Taking soundings, stance: halt}
    horizon: One mast and a great deal of mainsail.
    distant:
      seems: A cutter under the Crown’s red ensign.
      mistaken: A smuggler, wearing an ensign too big for her.
    closing:
      truth: White decks, coiled ropes and a very young officer with a notebook.
    stats: Hull 50, 8 guns, 30 crew (AC 7 [12], HD 1, ML 9)
    notes: Lieutenant Pym cannot be bribed. He has noticed that $gossip, and needs proof.
  league-frigate:
    name: The League frigate *Onverzaagd*
    disposition:
      roll: d6
      1-3: {text: Hunting privateers, stance: approach}
      4-6:
        text: Playing the merchant
        stance: {horizon: halt, closing: approach}
    horizon: Three masts, under easy sail.
    distant:
      seems: A big, slovenly League merchantman with patched sails.
    closing:
      truth: A strip of canvas hides her gunports. She trims her sails all at once.
      mistaken: Hen coops, washing and a watch asleep. She is yours for the asking.
    stats: Hull 160, 32 guns, 200 crew (AC 7 [12], HD 1, ML 9)
    notes: She cannot follow into shoals or reefs. Captain Terhorst trades prisoners for news of lost ships.
  adjusters:
    name: The Company’s loss adjusters
    disposition:
      roll: d6
      1-3: {text: Tidying away witnesses, stance: approach}
      4-6:
        text: Waiting to see what you saw
        stance: {horizon: halt, closing: approach}
    horizon: A low hull with sweeps out.
    distant:
      seems: A Company salvage galley, offering assistance.
    closing:
      truth: She has a bow gun under a tarpaulin, and augers racked like muskets.
      mistaken: Respectable men in black coats, with a hawser ready for you.
    stats: Hull 60, one heavy gun (4d6), 30 bravos (AC 5 [14], HD 2, ML 9)
    notes: Mr Sleath asks your ship’s name and how to spell it. His orders are signed by Loveday.
  wreckers:
    name: Wreckers posing as pilots
    number: 2d6+2
    disposition:
      roll: d6
      1-3: {text: Offering to take you in, stance: approach}
      4-6:
        text: Leading you on to the coral
        stance: {horizon: halt, closing: disengage}
    horizon: A small craft, showing a light.
    distant:
      seems: A pilot lugger, signalling you to follow.
    closing:
      truth: Her crew wear very good coats, in other men’s sizes.
      mistaken: Old hands who know the water. There is plenty under their keel.
    stats: AC 8 [11], HD 1, axe 1d6, ML 6
    hp: 1d8
    notes: Follow them and strike on 4-in-6 (3d6 hull). $wreckers-have
  false-distress:
    name: A decoy wreck
    harder: {movement: -2}
    disposition:
      - text: Waiting for your boat to come over
        stance: {horizon: halt, closing: approach}
    horizon: A hull with its masts at a slant.
    distant:
      seems: A brig aground, with her ensign upside down.
    closing:
      truth: She is afloat. Someone has hauled her guns to one side to make her lean.
      mistaken: She is hard on the bottom, and the next tide will break her up.
    stats: Hull 60, 8 guns, 35 cut-throats (AC 8 [11], HD 1, ML 6)
    notes: They were thrown out of Hereafter for cruelty, and will sell its position.

  # What the sea sends
  receiver:
    name: The Receiver
    unique: true
    harder: {movement: -2}
    disposition:
      roll: d6
      1-3: {text: Coming to read your stern, stance: approach}
      4-6: {text: Busy with another ship, stance: halt}
    horizon: A great hull with no sail set, moving.
    distant:
      seems: A dismasted three-decker, going sideways against the wind.
      mistaken: A prison hulk that has dragged its moorings.
    closing:
      truth: There are legs under it. An eye on a stalk slides out of the stern gallery.
    stats: AC 0 [19], HD 20, 2 claws 4d6 (men or hull), ML 12
    hp: 20d8
    notes: It is a hermit crab. It takes only ships and people written in the Loss Book, and honours a receipt.
  clerks:
    name: Tally crabs
    number: 2d6
    harder: {movement: -4}
    disposition:
      roll: d6
      1-4: {text: Taking an inventory, stance: approach}
      5-6: {text: Towing something home, stance: disengage}
    horizon: Small dark lumps, low in the water.
    distant:
      seems: Casks and sea chests, floating in a row.
    closing:
      truth: They are keeping station, and each has a pair of claws tucked underneath.
      mistaken: Sound cargo with the seals unbroken. A boathook would reach it.
    stats: AC 3 [16], HD 2, 2 claws 1d4, ML 9
    hp: 2d8
    notes: They board, count everything and nip a notch in it. $crabs-business
  derelict:
    name: The derelict *$ship*
    kind: flavour
    perception: never
    disposition:
      - {text: Adrift, stance: halt}
    horizon: A ship, with her sails all anyhow.
    distant:
      seems: A Company merchantman with nobody at the wheel.
      mistaken: A pirate, lying quiet with her people hidden.
    closing:
      truth: Her boats are gone. A number has been cut in her bow by enormous shears.
    stats: Hull 30
    notes: $left-behind answers any hail. She is laden with $cargo, and the Receiver, a crab as big as a ship, will miss whatever is taken. $aboard-the-derelict
  serpent:
    name: A sea serpent
    harder: {perception: +3, movement: +2}
    disposition:
      roll: d6
      1-2: {text: Hungry, stance: approach}
      3-6:
        text: Basking, until disturbed
        stance: {horizon: halt, closing: approach}
    horizon: A row of low humps.
    distant:
      seems: A line of weedy rocks that is not on the chart.
    closing:
      truth: The humps rise and sink in turn, and the end one has a nostril.
      mistaken: Nothing there but weed and barnacles. You can pass close.
    stats: AC 5 [14], HD 6, bite 2d6 or squeeze 1d10 hull, ML 8
    hp: 6d8
    notes: It leaves any ship that feeds it a pig. $about-the-serpent
  sharks:
    name: Wreck sharks
    number: 2d4
    disposition:
      - {text: Expecting you to sink, stance: approach}
    horizon: A patch of broken water.
    distant:
      seems: Tall fins, falling in behind you.
      mistaken: Porpoises, coming to play under the bow.
    closing:
      truth: Sharks, very fat, that have learned what a ship near coral means.
    stats: AC 4 [15], HD 4, bite 2d4, ML 7
    hp: 4d8
    notes: They gather a day before any wreck that the Company has arranged. The crew check morale.
  whales:
    name: Whales
    kind: flavour
    number: 1d4+1
    disposition:
      roll: d6
      1-3: {text: Curious, stance: approach}
      4-6: {text: Leaving these waters, stance: disengage}
    horizon: Puffs of white, low on the water.
    distant:
      seems: Whales, spouting as they go.
      mistaken: Gun smoke. Small craft are fighting it out.
    closing:
      truth: Placid old cows. The largest has a piece snipped out of her fluke.
    stats: AC 7 [12], HD 12, flukes 3d6 if harpooned
    hp: 12d8
    notes: $whales-show

  # Other people
  castaways:
    name: Castaways from the *$ship*
    kind: flavour
    number: 2d4
    harder: {movement: -6}
    disposition:
      roll: d6
      1-4: {text: Desperate for water, stance: approach}
      5-6: {text: Adrift and too weak to row, stance: halt}
    horizon: A speck, with a rag on a pole.
    distant:
      seems: An open boat, and someone waving a shirt.
      mistaken: A pirate’s longboat, trying an old trick.
    closing:
      truth: Cracked lips and salt sores. The boat’s own bung has been sawn half through.
    stats: Normal men, 1 hp each
    notes: They are already in the Loss Book, so the crabs will come for them. $castaways-saw
  turtlers:
    name: Turtlers’ canoes
    kind: flavour
    number: 1d4+1
    disposition:
      roll: d6
      1-3: {text: Ready to trade, stance: approach}
      4-6: {text: Wary of the press gang, stance: disengage}
    horizon: Small three-cornered sails, close together.
    distant:
      seems: Island outriggers, with whole families aboard.
      mistaken: War canoes, spreading out to surround you.
    closing:
      truth: Turtles, children and a grandmother steering. The spears are for fish.
    notes: They trade 1d4 days of stores for iron. $turtlers-say
  bumboat:
    name: Mrs Bunce’s floating shop
    kind: flavour
    disposition:
      - {text: Open for business, stance: approach}
    horizon: A squat hull under a patchwork sail.
    distant:
      seems: A barge, flying the flags of every nation at once.
      mistaken: A plague hulk, hung with warning signals.
    closing:
      truth: Limes, rum, live hens and a stout woman with a speaking trumpet.
    notes: She sells stores at 10 gp a day, any flag for 25 gp, and your course to the next ship. With each sale she mentions that $gossip.
  hermit:
    name: Mr Quill, on a raft
    unique: true
    kind: flavour
    harder: {movement: -6}
    disposition:
      - {text: Does not want rescuing, stance: halt}
    horizon: Something square and low, with a thread of smoke.
    distant:
      seems: A hut on a raft, and a man at a desk outside it.
      mistaken: A wreckers’ lookout post, signalling to someone.
    closing:
      truth: An old clerk in a clean collar. Crabs are queuing at his desk.
    notes: He kept the Loss Book before Loveday. An entry ruled through in red and initialled by the Company’s agent is void, he says; burning the Book makes all of it due.
