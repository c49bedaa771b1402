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
      mistaken: A Crown transport, with soldiers along the rail.
    closing:
      truth: The flag still has its shop creases, and the mate is swearing in Leaguer.
      mistaken: Crown seamen to a man. Fire on her and you will hang for it.
    notes: Hull 90, 4 guns, 20 crew (AC 9 [10], HD 1, ML 5). A lawful prize, laden with $cargo. Strikes at the first hit.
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
      mistaken: A Company escort, cleared for action.
    closing:
      truth: The ports are paint, and a gull is sitting on one of the marines.
      mistaken: Guns run out and marines at the rail, steady as posts.
    notes: Hull 80, 2 guns, 14 crew (AC 9 [10], HD 1, ML 6) and 30 dummies. A lawful prize with $cargo. Her captain was a scene painter.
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
      mistaken: A League treasure ship, straggling from her convoy.
    closing:
      truth: Fresh paint on rotten planks. Clear water is gushing from her pumps.
      mistaken: Only bullion would sink her so deep, and her crew look too tired to fight.
    notes: Hull 15, 18 crew. Insured for silver and laden with sand, she has two days to live. Her captain left by boat last night.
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
      mistaken: A League despatch brig in a hurry.
    closing:
      truth: Another name shows under the paint, and there are claw marks on her stern.
      mistaken: New from the builder’s yard, and well kept by a quiet crew.
    notes: Hull 70, 6 guns, 16 crew (AC 7 [12], HD 1, ML 7). Her log leads to Paint Cay. The Receiver is 1d4 days behind her.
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
      mistaken: Men are crouched behind her bulwarks, and a glass is on your guns.
    notes: Hull 40, 10 crew. She carries Loveday’s note to Widow’s Light, naming a dark night, and black-edged cards for the *$ship*, not yet sailed.

  # The Late Lamented
  pirate-schooner:
    name: A schooner of the Late Lamented
    harder: {movement: +2}
    disposition:
      roll: d6
      1-4: {text: Hunting, stance: approach}
      5:
        text: Waiting with sails furled
        stance: {horizon: halt, closing: approach}
      6: {text: Full of plunder, stance: disengage}
    horizon: Two raked masts, end on.
    distant:
      seems: A fast schooner under the Company’s gold key.
      mistaken: A Crown despatch boat, making a signal.
    closing:
      truth: Too many hands, all in black armbands. A second flag is ready to hoist.
      mistaken: A few hands on deck, and an officer waving a bundle of letters.
    notes: Hull 60, 10 guns, 50 pirates (AC 7 [12], HD 1, cutlass 1d6, ML 8), late of the *$ship*. They take cargo and Company papers, and spare crews.
  false-merchant:
    name: Pirates posing as a lame merchant
    disposition:
      roll: d6
      1-4:
        text: Letting you catch up
        stance: {horizon: halt, closing: approach}
      5-6: {text: Tired of waiting, stance: approach}
    horizon: A ship with a topmast missing.
    distant:
      seems: A fat League trader, crippled and alone.
      mistaken: A Crown emigrant ship, with washing in the rigging.
    closing:
      truth: She is towing a sail to slow herself, and the ladies on deck have beards.
      mistaken: Passengers are running about in a fright, and nobody is at the guns.
    notes: Hull 90, 16 guns, 70 pirates (AC 7 [12], HD 1, cutlass 1d6, ML 8). The late Mr Gannet commands, in a bonnet. He recruits anyone the Company has wronged.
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
      mistaken: A League corvette, looking for a fight.
    closing:
      truth: Her ropes hang anyhow, and the officer has an earring and no shoes.
      mistaken: Navy from truck to keel. She means to inspect you and go.
    notes: Hull 80, 14 guns, 60 pirates (AC 7 [12], HD 1, cutlass 1d6, ML 7). They want your letter of marque, and anyone aboard who can forge a clerk’s hand.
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
      mistaken: Ship’s boats, with the survivors of some wreck.
    closing:
      truth: The oars are muffled, and the heap in each boat has a great many feet.
      mistaken: Thin, tired men, holding up an empty water keg.
    notes: Each has hull 15, a swivel gun (2d6) and 10 pirates (AC 7 [12], HD 1, ML 8). Something took their ship from her anchor, and they want yours.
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
      mistaken: Matches are burning at every gun, and boarders crowd the chains.
    notes: Hull 140, 28 guns, 160 pirates (ML 10). Roake is AC 4 [15], HD 7, sabre 1d8+2. She pays 5,000 gp for the Loss Book, and never anchors twice in one place.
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
      mistaken: Each has a bundle under his coat, about the size of a grenade.
    notes: Pirates on leave (AC 9 [10], HD 1, ML 6), bound for Annuity. All were lost in the *$ship*. Keep their secret and they give the marks for Hereafter.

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
      mistaken: Those uniforms are stolen, and her guns are double-shotted.
    notes: Hull 50, 8 guns, 30 crew (AC 7 [12], HD 1, ML 9). Lieutenant Pym cannot be bribed. He has noticed that $gossip, and needs proof.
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
      mistaken: A neutral whaler, three years out.
    closing:
      truth: A strip of canvas hides her gunports. She trims her sails all at once.
      mistaken: Hen coops, washing and a watch asleep. She is yours for the asking.
    notes: Hull 160, 32 guns, 200 crew (AC 7 [12], HD 1, ML 9). She cannot follow into shoals or reefs. Captain Terhorst trades prisoners for news of lost ships.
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
      mistaken: A pilot boat, putting out to guide you.
    closing:
      truth: She has a bow gun under a tarpaulin, and augers racked like muskets.
      mistaken: Respectable men in black coats, with a hawser ready for you.
    notes: Hull 60, one heavy gun (4d6), 30 bravos (AC 5 [14], HD 2, ML 9). Mr Sleath asks your ship’s name and how to spell it. His orders are signed by Loveday.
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
      mistaken: A fishing boat, marking the deep channel with a lantern.
    closing:
      truth: Her crew wear very good coats, in other men’s sizes.
      mistaken: Old hands who know the water. There is plenty under their keel.
    notes: AC 8 [11], HD 1, axe 1d6, ML 6. Follow them and strike on 4-in-6 (3d6 hull). The Company pays by the ship, and they keep the receipts.
  false-distress:
    name: A decoy wreck
    harder: {movement: -2}
    disposition:
      - text: Waiting for your boat to come over
        stance: {horizon: halt, closing: approach}
    horizon: A hull with its masts at a slant.
    distant:
      seems: A brig aground, with her ensign upside down.
      mistaken: An abandoned League trader, with her hatches still on.
    closing:
      truth: She is afloat. Someone has hauled her guns to one side to make her lean.
      mistaken: She is hard on the bottom, and the next tide will break her up.
    notes: Hull 60, 8 guns, 35 cut-throats (AC 8 [11], HD 1, ML 6), thrown out of Hereafter for cruelty. They will sell its position.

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
      mistaken: An empty old ship in a current, with broken spars trailing.
    notes: A hermit crab. AC 0 [19], HD 20, 2 claws 4d6 (men or hull), ML 12. It takes only ships and people written in the Loss Book, and honours a receipt.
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
      mistaken: Swimmers, clinging to their baggage.
    closing:
      truth: They are keeping station, and each has a pair of claws tucked underneath.
      mistaken: Sound cargo with the seals unbroken. A boathook would reach it.
    notes: AC 3 [16], HD 2, 2 claws 1d4, ML 9. They board, count everything and nip a notch in it. They carry off any goods from the *$ship*.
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
      mistaken: Something moved at a gunport. She is not as empty as she looks.
    notes: Hull 30, and laden with $cargo. The Receiver has tagged her, and comes back in 1d6 hours.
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
      mistaken: A string of net floats, with a fine catch under them.
    closing:
      truth: The humps rise and sink in turn, and the end one has a nostril.
      mistaken: Nothing there but weed and barnacles. You can pass close.
    notes: AC 5 [14], HD 6, bite 2d6 or squeeze 1d10 hull, ML 8. Driven from its den by crabs, it leaves any ship that feeds it a pig.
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
      mistaken: They are after a shoal of fish, and take no notice of the ship.
    notes: AC 4 [15], HD 4, bite 2d4, ML 7. They gather a day before any wreck that the Company has arranged. The crew check morale.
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
      mistaken: Something big has turned towards you and is gathering speed.
    notes: AC 7 [12], HD 12, flukes 3d6 if harpooned. They always swim directly away from the Receiver, which gives a bearing on it.

  # Other people
  castaways:
    name: Castaways from the *$ship*
    kind: flavour
    number: 2d4
    harder: {movement: -6}
    disposition:
      roll: d6
      1-4: {text: Desperate for water, stance: approach}
      5-6: {text: Too weak to row, stance: halt}
    horizon: A speck, with a rag on a pole.
    distant:
      seems: An open boat, and someone waving a shirt.
      mistaken: A pirate’s longboat, trying an old trick.
    closing:
      truth: Cracked lips and salt sores. The boat’s own bung has been sawn half through.
      mistaken: They look well fed, and something glints in the bottom boards.
    notes: Normal men, 1 hp each. The Company’s galley saw them and rowed on. They are already in the Loss Book, so the crabs will come for them.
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
      mistaken: The spears are being handed forward, and the talk has stopped.
    notes: They trade 1d4 days of stores for iron. They never name a canoe or write anything down, since “what is written down gets fetched”.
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
      mistaken: There is a dreadful smell, and shapes lie in rows under the awning.
    notes: Stores at 10 gp a day and any flag for 25 gp. With each sale she mentions that $gossip. She then sells your course to the next ship.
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
      mistaken: A madman with a blunderbuss across his knees.
    notes: He kept the Loss Book before Loveday. An entry ruled through in red and initialled by the Company’s agent is void, he says; burning the Book makes all of it due.
