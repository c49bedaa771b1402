tables:
  hulks:
    roll: d6
    1-2: $liner
    3: $sleeper-ship
    4: $freighter
    5: $gunboat
    6: $yacht
  traffic:
    - $tout
    - $noodle-boat
    - $claim-jumper
    - $pilgrims
  hull:
    - Back by Spring
    - Anjali’s Turn
    - City of Tarsk
    - Everything We Own
    - Second Sitting
    - Plain Dealing
    - Uncle Wen
    - Not Far Now
  salvage:
    - a seed vault (6,000 cr)
    - a sound reactor core (9,000 cr)
    - a school’s worth of paper books (2,000 cr)
    - ticket No. 340, unclaimed (12,000 cr)
    - a working surgical unit (4,000 cr)
    - ten tonnes of wedding crockery (300 cr)
  flaw:
    - its windows are painted on
    - its name is spelled in mirror writing
    - everyone aboard has the same heartbeat
    - its drive is lit but gives no heat
    - its decks all lead to the same room
  talk:
    - Brandt’s ice barge never goes near the ice
    - Control’s tenders take fuel to a ship that is not on the list
    - someone has seen green on Sorrel
    - No. 9 was seen last month, going the wrong way
    - Control will answer anything that can be answered yes or no
    - no message has ever come from the far side

  # For those who are met often, so that a second meeting has something new.
  marshals-hint:
    - They ask you, twice, not to follow the tender that leaves Tanker Row.
    - They regret that they cannot say whether the far gate is working, and wait for you to rephrase it.
    - They ask whether anyone aboard happens to be a controller, or to have found a key.
    - They mention that Brandt has certified 3,100 more berths empty than Control has.
  on-the-tender:
    - It drops a delivery slip for Berth 88, and waits until you pick it up.
    - It carries a cake for Teo Vance’s 24th birthday, the sixty-first that it has taken.
    - It is searching for Senior Controller Adeyo’s launch, and broadcasts the last bearing by accident.
    - Its return load is one form, “Cancellation of Departure”, unsigned.
  in-the-mine:
    - Its memory has Number One leaving the Gate, and the course that it took.
    - Jumpers have towed it here, and its track runs back to Lost Property.
    - A Brandt sticker shows that it was moved to guard the way to Cold Store.
    - It knows a gap in the perimeter, through which one tug could reach Issel Gate.
  cutters-know:
    - Foreman Dace cannot sleep, and would testify if his family were got out of Brandt Yard.
    - The long boxes go on the weekly barge, and they know the hour that it leaves.
    - Corvo signs certificates by the pad, and a welder has stolen three blank ones.
    - One of them loaded a pod marked Marsh, and has avoided Last Orders ever since.
    - Their last hull was solid right through, and flashed its lights when they cut it.
    - Corvo has had them measure Concourse, for when it is empty.
  gunship-secret:
    - Captain Rusk keeps a copy of every log, as a pension, and would sell for 10,000 cr.
    - Their own autopilot has Cold Store saved as “Home 2”.
    - Foreman Dace’s daughter is aboard as Corvo’s guest, and taps for help on the hull.
    - They have orders to find who recharges the pods, and offer 2,000 cr for the name.
  noor-says:
    - The pilot, Noor, has been recharging their batteries out of her wages.
    - The pilot, Noor, would lose the whole load to pirates, if they would take it to Sorrel.
    - The pilot, Noor, knows where Odile Marsh’s mother lies in the net.
    - The pilot, Noor, has a woken boy hidden in her cab, with a ticket good at Concourse.
  false-marshals-have:
    - Their charts show Lost Property.
    - Their code came from a captured tender, which was bound for the *Gentle Hour*.
    - They have just robbed a lander from Sorrel, and do not know what the barley is.
    - One wants out, and knows that Little Sunday’s earring is a controller’s key.
  raiders-know:
    - The child’s voice is Little Sunday’s, thirty years ago, and Control came too late.
    - Their last victim is adrift nearby with six hours left, and is First Holder Amadi’s nephew.
    - Corvo pays them by the hull to make ships vacant, and they have kept the messages.
    - A Return answered their last mayday, and now there are two of the cook.
    - They have orders to kill a man named Vance, if anyone ever finds him.
    - Beaten, they will trade the docking knock for Lost Property.
  hiding-jumpers-offer:
    - They have $salvage, and will swap it for any ticket under 1,000.
    - They found forty sleepers aboard, and will pay to have them moved before Brandt comes.
    - They are hiding from Little Sunday, and sell the blind side of Control for 500 cr.
    - They have watched tenders pass for a month, and have plotted where the fuel goes.
  ushers-want:
    - They will pay 1,000 cr to learn where Brandt has taken the *$hull*.
    - They are buying cutting gear for First Holder Amadi, enough for ninety welds.
    - They want a wreath dropped on Sorrel, for forty dead who keep sending letters.
    - The eldest heard Amadi’s father call, and wants to know why he did not cough.
  pascos-offer:
    - They owe Odile Marsh too, and will go halves on finding her mother.
    - They sell a bearing on “an untouched liner” for 800 cr, and it is Number One.
    - They followed Brandt’s barge halfway, and want a second tug before they try again.
    - They have seen a launch with a Gate Authority code, and will swap its orbit for $salvage.
  skimmers-netted:
    - One netted a perfect copy of her own boat, the size of a shoe, drifting from the Gate.
    - One netted a pod lid with a Brandt tag, and can point back along its path to Cold Store.
    - One netted barley chaff off Sorrel, and has been told to forget it.
    - One netted a bale of misprinted tickets, near an ice block that is too warm.
    - They find fresh fuel frost on a line from Tanker Row to nowhere on the chart.
    - One netted a hospital laundry bag from the *Gentle Hour*, washed last week.
  bram-wants:
    - He wants a loaf taken to First Holder Amadi, who is his sister.
    - He needs a surgical unit for a birth, and has heard of a hospital ship past Tanker Row.
    - He says that Sorrel could feed every sleeper in the queue, and asks where they have gone.
    - He wants Control asked, yes or no, whether it would lend its tenders for a landing.
  return-asks:
    - First Holder Amadi’s father is aboard, three times, and asks which she would like.
    - Its passengers ask how many pieces people usually arrive in.
    - It asks the way to Concourse, where it has been invited to dinner.
    - It has a message for Senior Controller Adeyo, that nobody is cross.
    - It asks if Number One was right, since nobody ever answered.
    - It offers to mend anything sent through Issel Gate, and has noticed the pods at Cold Store.
  copies-ask:
    - They ask, “We broke the ones you sent, so are these ones right?”
    - They have been to Last Orders already, and borrowed more in your name.
    - They offer to go to Brandt Yard and be you, while you are somewhere else.
    - They ask what “stop” means, and whether someone could come to the Gate and show them.
  in-the-drafts:
    - One has a real piece of ship No. 1 in it, with a log that ends “There is no gate here”.
    - One is made of controllers’ keys, hundreds of them, and one might turn.
    - They flash IS THIS RIGHT, and lead anyone who answers to Number One.
    - One has a live Brandt cutter stuck in its seats, who will tell everything.
  mites-are-mending:
    - They are keeping the sleepers of the *$hull* alive, with parts from whoever passes.
    - They take only batteries, and carry them off towards Cold Store.
    - They wear the livery of the *Gentle Hour*, and go home if told that visiting hours are over.
    - They have built a fine shrine round a launch’s hatch, with Adeyo’s name on it.
    - They have eaten a Brandt gunship down to its safe, which holds Corvo’s list of dumped sleepers.
    - They obey any work order in Control’s format, and the Outer Marker prints blank ones.

encounters:
  # Derelicts
  liner:
    name: The dead liner *$hull*
    unique: true
    kind: flavour
    perception: never
    disposition: halt
    horizon: One large contact, cold and not under power.
    distant:
      seems: A liner’s transponder, repeating ‘Holding as instructed.’
      mistaken: A liner’s transponder, with a live voice under the static.
    closing:
      truth: No air and no heat. The suitcases are lined up at the locks.
      mistaken: One deck reads warm, and something is moving along it.
    notes: Four hours’ search finds $salvage. On the bridge are 22,000 daily messages from Control, each a differently worded apology.
  sleeper-ship:
    name: The sleeper ship *$hull*
    kind: flavour
    perception: never
    disposition: halt
    horizon: One long contact, barely warmer than space.
    distant:
      seems: A Brandt tag, reading ‘Certified vacant. Free to tow.’
      mistaken: A quarantine beacon, warning all ships away.
    closing:
      truth: A trickle of power runs to the holds. There are hundreds of very slow pulses.
      mistaken: Stripped and empty. The warmth is only an old battery.
    notes: It is worth 20,000 cr at the Yard, with 300 sleepers aboard. Corvo signed the certificate without a visit, and her cutters come in 1d4 days.
  freighter:
    name: A tumbling freighter
    kind: flavour
    perception: never
    disposition: halt
    horizon: A contact that swells and fades every few seconds.
    distant:
      seems: A cargo beacon, cutting in and out.
      mistaken: A ship flashing a slow, deliberate call for help.
    closing:
      truth: A dead hull, going end over end. Its containers are still sealed.
      mistaken: Thrusters are firing. Someone aboard is fighting the spin.
    notes: DC 15 Piloting to dock, or 2d6 hull damage. It holds $salvage and 1d4 days of supplies.
  gunboat:
    name: A derelict escort, still armed
    perception: never
    disposition: halt
    horizon: One small, dense contact, not under power.
    distant:
      seems: A navy transponder, long out of date.
      mistaken: A pilot cutter’s beacon, offering charts.
    closing:
      truth: The crew are long dead, but one turret is warm and set to fire on touch.
      mistaken: Its magazines are empty and every circuit is cold.
    stats: AC 16, hull 30, turret +6 (3d8) at anything that docks
    notes: The captain’s log has a probe report from the far side, giving no gate and no stars.
  yacht:
    name: A controller’s launch adrift
    kind: flavour
    unique: true
    perception: never
    disposition: halt
    horizon: One very small contact, drifting.
    distant:
      seems: A Gate Authority code, with top priority.
      mistaken: A mine’s arming tone, very faint.
    closing:
      truth: The hatch is open. One figure sits inside, in a uniform and no suit.
      mistaken: The hull is packed with something dense, and wired to the hatch.
    notes: This is Senior Controller Adeyo, who sent the first 212 ships through the Gate. Her key is round her neck, with the note “Vance can sign, on the *Gentle Hour*.”
  pods:
    name: Loose sleeper pods
    kind: flavour
    number: 2d4
    perception: never
    disposition: halt
    horizon: A string of tiny contacts, all on one path.
    distant:
      seems: Brandt cargo tags, reading ‘Waste ice.’
      mistaken: The seeker pings of a spread of torpedoes.
    closing:
      truth: Each is two metres long, with a green light and a heartbeat.
      mistaken: Inert canisters, not worth the fuel to stop for.
    notes: They are passengers from the *$hull*, with 2d6 days of battery, on a path that runs back to Cold Store. Awake, they ask if it is their turn.

  # Control
  marshals:
    name: Marshal drones
    number: 1d4+1
    perception: +4
    harder: {movement: +2}
    disposition:
      roll: d6
      1-4: {text: Checking your number, stance: approach}
      5-6: {text: Coning off a lane, stance: halt}
    horizon: Small contacts in exact formation.
    distant:
      seems: Control’s own code, and a request to have your ticket ready.
      mistaken: Brandt work drones, claiming right of way.
    closing:
      truth: Orange drones, much mended. Their clamps are open and their guns are capped.
      mistaken: Their weapons are charged, and they have stopped saying please.
    stats: AC 14, hull 12, clamp +5 (towed to the last beacon)
    notes: They let you by for any excuse that fits on a form. $marshals-hint
  sheepdog:
    name: Control’s interceptor
    perception: +7
    harder: {movement: +4}
    disposition:
      roll: d6
      1-3: {text: Heading you off from the Gate, stance: approach}
      4-6:
        text: Checking that you are real
        stance: {horizon: approach, closing: halt}
    horizon: One contact, accelerating harder than a crew could bear.
    distant:
      seems: Control’s voice, asking you to turn back for your own comfort.
      mistaken: A courier’s code, asking you to stand by for a parcel.
    closing:
      truth: A gun with an engine. It is aiming, with great care, at your drive alone.
      mistaken: It has locked on to your crew cabin and is about to fire.
    stats: AC 18, hull 60, lance +9 (4d8, never the last hull point)
    notes: It has stopped 140 ships from reaching the Gate and killed nobody.
  tender:
    name: An unlisted tender
    kind: flavour
    perception: +3
    harder: {perception: +2}
    disposition:
      roll: d6
      1-3: {text: Keeping its errand secret, stance: disengage}
      4-6:
        text: Hoping that you will plot its course
        stance: {horizon: halt, closing: disengage}
    horizon: A faint contact, moving in short hops.
    distant:
      seems: A refuse drone, by its code.
      mistaken: A Jumper’s scout, with its code scrambled.
    closing:
      truth: One of Control’s, carrying fuel, coolant and a clean uniform.
      mistaken: It is full of rubbish, and leaking something corrosive.
    stats: AC 12, hull 10
    notes: Control may not speak of the *Gentle Hour*, but a tender’s course shows that the route to it starts at Concourse. $on-the-tender
  mine:
    name: A strayed perimeter mine
    perception: +6
    harder: {perception: +4}
    disposition:
      - text: Dormant, until you are close
        stance: {horizon: halt, closing: approach}
    horizon: A speck, at the very edge of detection.
    distant:
      seems: A lane buoy, asking you to come closer and identify.
      mistaken: A lifeboat’s beacon, almost out of power.
    closing:
      truth: It is nine tenths warhead, and its motor is warming up.
      mistaken: A harmless old can with a good battery in it.
    stats: AC 15, hull 5, rams +6 (6d6, once); DC 16 to disarm, and worth 3,000 cr
    notes: It stands down if read any ticket number below 213. $in-the-mine

  # Brandt Recovery
  cutters:
    name: Brandt cutting rigs
    number: 1d3+1
    perception: +0
    harder: {movement: -2}
    disposition:
      roll: d6
      1-4: {text: Working to quota, stance: halt}
      5-6: {text: Seeing off a rival, stance: approach}
    horizon: Hot points of light round one cold mass.
    distant:
      seems: A Brandt work notice, and a foreman counting down a cut.
      mistaken: A rescue team’s call, asking for spare hands.
    closing:
      truth: They are unloading long boxes from the hull before they cut, and hurrying.
      mistaken: An ordinary job on an empty hull. Nobody has looked up.
    stats: AC 12, hull 25, torch +3 (3d6, touching)
    notes: They are opening the *$hull*. $cutters-know
  security:
    name: A Brandt gunship, posing as a survey boat
    perception: +4
    disposition:
      roll: d6
      1-4: {text: Finding out what you saw, stance: approach}
      5-6:
        text: Running silent on picket
        stance: {horizon: halt, closing: approach}
    horizon: One mid-sized contact with a clean, new drive.
    distant:
      seems: A survey boat, asking to compare sensor logs.
      mistaken: An insurer’s launch, offering a free hull check.
    closing:
      truth: The survey booms are gun barrels, and a boarding team is suited up.
      mistaken: Instruments, antennas and a small crew at lunch.
    stats: AC 15, hull 45, twin guns +5 (2d8), six boarders
    notes: They wipe any log that shows pods, and pay 1,000 cr for the trouble. $gunship-secret
  ice-barge:
    name: Brandt’s “ice” barge
    perception: +0
    harder: {movement: -3}
    disposition:
      roll: d6
      1-5: {text: Avoiding company, stance: disengage}
      6: {text: The pilot has had enough, stance: approach}
    horizon: One slow, heavy contact.
    distant:
      seems: A water barge, reading out a routine manifest.
      mistaken: A Concourse ferry, behind schedule.
    closing:
      truth: The cargo is racked in rows and drawing power. Ice does not need power.
      mistaken: A bulk load, frozen solid, and one bored pilot.
    stats: AC 10, hull 40, unarmed
    notes: It carries 200 sleepers to Cold Store. $noor-says

  # Jumpers
  false-marshal:
    name: Jumpers posing as marshals
    number: 1d3+1
    perception: +2
    disposition:
      roll: d6
      1-4: {text: Levying a fine, stance: approach}
      5-6:
        text: Put off by your cutting gear
        stance: {horizon: approach, closing: disengage}
    horizon: Small contacts in a loose formation.
    distant:
      seems: Control’s own code, ordering you to stop for inspection.
      mistaken: Concourse ushers, offering an escort.
    closing:
      truth: The orange paint is new, and there is a warm body inside each drone.
      mistaken: Official craft, with their guns capped and their papers in order.
    stats: AC 13, hull 15, rivet gun +4 (2d6)
    notes: They order you to give up tickets and fuel, where the real Control would ask. $false-marshals-have
  false-mayday:
    name: A Jumper raider, crying mayday
    perception: +3
    disposition:
      roll: d6
      1-5:
        text: Waiting for a rescuer
        stance: {horizon: halt, closing: approach}
      6: {text: Tired of waiting, stance: approach}
    horizon: One contact, trailing gas.
    distant:
      seems: A child’s voice, saying that the air is going.
      mistaken: An automatic beacon, offering a rich cargo for a tow.
    closing:
      truth: The leak comes from a hose. Suited adults are waiting behind the lock.
      mistaken: The hull is holed and the cabin is cooling fast. There is not much time.
    stats: AC 14, hull 35, harpoon +5 (2d6 and tethered), eight boarders
    notes: They take all but one day of a victim’s supplies. $raiders-know
  false-hulk:
    name: Jumpers hiding in the *$hull*
    perception: +6
    harder: {perception: +3}
    disposition:
      roll: d6
      1-4:
        text: Hoping to pass for a wreck
        stance: {horizon: halt, closing: approach}
      5-6: {text: Asleep after a job, stance: halt}
    horizon: One large contact, cold and not under power.
    distant:
      seems: A liner’s transponder, repeating ‘Holding as instructed.’
      mistaken: An expired salvage claim, free to the first comer.
    closing:
      truth: The frost has been scraped off one hangar door, and there is a drive behind it.
      mistaken: Dead for decades, and never opened.
    stats: AC 14, hull 35, guns +5 (2d8), for the raider in the hangar
    notes: $hiding-jumpers-offer
  tout:
    name: A ticket tout
    kind: flavour
    perception: +3
    harder: {movement: +2}
    disposition:
      roll: d6
      1-5: {text: Has just the number for you, stance: approach}
      6: {text: Sold you one before, stance: disengage}
    horizon: One small, quick contact.
    distant:
      seems: A tight beam and a low voice, asking if you want to move up.
      mistaken: A Concourse official, asking you to confirm your number.
    closing:
      truth: One man, one printer and an engine much too good for the hull.
      mistaken: It is recording everything and relaying it to someone bigger.
    stats: AC 15, hull 12
    notes: Fenn Lucky’s forged three-figure tickets cost 500 cr, and fool marshals on 4-in-6. For 50 more he has heard that $talk.

  # The Ticketed, and other people
  ushers:
    name: Concourse ushers
    number: 1d4+1
    perception: +2
    disposition:
      roll: d6
      1-4: {text: Suspect you of pushing in, stance: approach}
      5-6: {text: Guarding an ancestor’s place, stance: halt}
    horizon: Small contacts in single file.
    distant:
      seems: A formal hail, giving a number and asking for yours.
      mistaken: A Jumper gang, shouting over one another.
    closing:
      truth: Old lifeboats with harpoons, polished thin. They are waiting their turn to speak.
      mistaken: They are spreading out for an attack run.
    stats: AC 12, hull 15, harpoon +3 (2d6); they attack one at a time, in ticket order
    notes: $ushers-want
  pilgrims:
    name: A family making for the Gate
    kind: flavour
    perception: +0
    harder: {movement: -3}
    disposition:
      roll: d6
      1-3: {text: Will not be stopped, stance: disengage}
      4-6: {text: Need a spare part, stance: approach}
    horizon: One contact, with a stuttering drive.
    distant:
      seems: An old ferry, announcing that its number has been called.
      mistaken: A dead hull under remote tow, warning you clear.
    closing:
      truth: Four generations in their best clothes, and a reactor close to failing.
      mistaken: The life signs are too even to be real. It may be a decoy.
    notes: The Okonjo-Baileys’ great-grandfather went through on No. 57, and called last week to say come. He got their names slightly wrong.
  wedding:
    name: Shuttles in a wedding procession
    kind: flavour
    number: 2d4
    perception: -1
    disposition:
      - {text: Need an outside witness, stance: approach}
    horizon: A chain of contacts, very close together.
    distant:
      seems: Drums and singing on every channel.
      mistaken: A war chant, and a demand that you stand and be counted.
    closing:
      truth: They are tied together with ribbon, and the flashes are fireworks.
      mistaken: They are firing ranging shots, and the crews are drunk.
    notes: No. 801 is marrying No. 3,350, to general scandal. Witnesses get 2 days of supplies, and an aunt tells them that $talk.
  school:
    name: Children in a borrowed shuttle
    kind: flavour
    perception: +1
    disposition:
      roll: d6
      1-3: {text: Afraid of being told on, stance: disengage}
      4-6: {text: Lost and low on air, stance: approach}
    horizon: One small contact, on a wandering course.
    distant:
      seems: A very deep voice, claiming to be a battleship.
      mistaken: A Jumper captain, demanding your surrender.
    closing:
      truth: No weapons, a voice changer and several small life signs.
      mistaken: Its hull is masking something, and a launcher is tracking you.
    notes: They play in a dark ship where the beds are made and one man is asleep. They will show the way to anyone who does not tell their parents.
  noodle-boat:
    name: Auntie Ro’s noodle boat
    kind: flavour
    perception: +2
    disposition:
      - {text: Taking orders, stance: approach}
    horizon: One small contact, oddly warm.
    distant:
      seems: A jingle, followed by a list of soups.
      mistaken: A string of numbers, read out like targeting data.
    closing:
      truth: A kitchen with a drive on it. The heat is a stockpot.
      mistaken: Something aboard is boiling under pressure, and could burst at any time.
    notes: She sells supplies at 40 cr a day, and not even Brandt fires near her. She gives a lost ship its position, and mentions that $talk.
  claim-jumper:
    name: The rival tug *Finders Keepers*
    perception: +3
    disposition:
      roll: d6
      1-3:
        text: Tailing you to a find
        stance: {horizon: approach, distant: halt}
      4: {text: Towing a prize, stance: disengage}
      5-6: {text: Proposing a partnership, stance: approach}
    horizon: One contact, about your own size.
    distant:
      seems: A licensed tug, just passing and wishing you luck.
      mistaken: Your own signal, bounced off something.
    closing:
      truth: Every dish it has is pointed at you, and its grapples are out.
      mistaken: Its tanks are low and its gear is stowed. It is going home.
    stats: AC 13, hull 40, grapple +5
    notes: The Pasco twins cheat at everything, but will not tow a hull with sleepers in it. $pascos-offer
  bailiff:
    name: A repossession drone
    perception: +5
    harder: {movement: +2}
    disposition:
      - {text: Calling about your loan, stance: approach}
    horizon: One small contact, on a course that meets yours.
    distant:
      seems: A cheerful voice, saying that you have won a prize.
      mistaken: A mail drone, with a letter from home.
    closing:
      truth: It is mostly drive clamp, and your hull number is stencilled on it.
      mistaken: It carries one small parcel and wants a signature.
    stats: AC 15, hull 18, clamp +6 (half speed until cut off)
    notes: It leaves for 500 cr, or for any news of Odile Marsh’s mother.
  skimmers:
    name: Skimmer boats
    kind: flavour
    number: 1d4+1
    perception: +2
    disposition:
      roll: d6
      1-4: {text: Nets out and cannot turn, stance: halt}
      5-6: {text: Warning you to cut your drive, stance: approach}
    horizon: Very wide contacts with almost no mass.
    distant:
      seems: Working chatter about nets and yields.
      mistaken: The jamming screen of something large.
    closing:
      truth: One-seat boats, each behind a kilometre of frosted gauze.
      mistaken: A net is being spread across your course to foul you.
    notes: They comb frost for Concourse, and sell 1d4 days of supplies. $skimmers-netted
  settlers:
    name: A lander from Sorrel
    kind: flavour
    perception: +2
    disposition:
      roll: d6
      1-3: {text: Afraid of the ushers, stance: disengage}
      4-6: {text: Looking for a doctor, stance: approach}
    horizon: One blunt contact, climbing.
    distant:
      seems: A code that the register lists as deceased.
      mistaken: A Brandt prospector, warning you off its claim.
    closing:
      truth: It is scorched from re-entry, and there is mud on its feet.
      mistaken: It is burnt all over, and the scan shows unknown organisms aboard.
    notes: Bram Teller has a sunburn and a sack of real barley. $bram-wants

  # From the Gate, and from the dark
  return:
    name: A Return, calling itself the *$hull*
    perception: +3
    disposition:
      roll: d6
      1-4: {text: Wants to be checked, stance: approach}
      5-6: {text: Trying to rejoin the queue, stance: halt}
    horizon: One large contact, under power.
    distant:
      seems: A liner, reporting a pleasant trip and plenty of room on the other side.
      mistaken: A Concourse ferry, asking after your family.
    closing:
      truth: It is brand new, and $flaw.
      mistaken: A sound ship with a happy crowd aboard, all waving.
    stats: AC 12, hull 80, docks by growing into your hull (2d8 a round)
    notes: Tell it one thing that it has got wrong, and it thanks you and goes home. $return-asks
  mirror:
    name: A copy of your own ship
    perception: +4
    disposition:
      roll: d6
      1-3: {text: Coming to compare, stance: approach}
      4-5: {text: Studying you, stance: halt}
      6: {text: Not finished yet, stance: disengage}
    horizon: One contact, about your own size.
    distant:
      seems: Your own transponder, and your own voice saying hello.
      mistaken: The *Finders Keepers*, using your code again.
    closing:
      truth: It has every dent that you have, but $flaw.
      mistaken: A common tug with a cloned code and an ordinary crew.
    stats: The same as your own ship
    notes: Its crew know only what you have said on the radio. $copies-ask
  first-drafts:
    name: Unfinished Returns
    number: 1d4+1
    perception: -1
    harder: {movement: -2}
    disposition:
      roll: d6
      1-4: {text: Looking for parts to copy, stance: approach}
      5-6: {text: Drifting in a heap, stance: halt}
    horizon: Several contacts, whose sizes keep changing.
    distant:
      seems: Lifeboats, all saying ‘Thank you for waiting’ together.
      mistaken: Marshal drones, with a fault on their speakers.
    closing:
      truth: They are lumps of corridor, with seats on the outside.
      mistaken: Battered small craft, with survivors at the windows.
    stats: AC 9, hull 20, graze +3 (2d6 and takes a fitting)
    notes: The fitting comes back next day, with eleven copies that nearly work. $in-the-drafts
  mites:
    name: Feral repair mites
    number: 3d6
    perception: +5
    harder: {perception: +3}
    disposition:
      roll: d6
      1-4:
        text: Waiting for fresh material
        stance: {horizon: halt, closing: approach}
      5-6: {text: Carrying plate home, stance: disengage}
    horizon: A faint smear, like dust.
    distant:
      seems: A dockyard code, offering a free service.
      mistaken: A cloud of cargo tags, from a burst container.
    closing:
      truth: Dog-sized machines, with their cutters already lit.
      mistaken: Loose fittings, cold and worth a little as scrap.
    stats: AC 13, hull 2, 1 damage a round each once aboard
    notes: $mites-are-mending
