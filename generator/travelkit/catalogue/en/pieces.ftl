### What the printed pieces share: their names, the front of the bound kit, and their controls on a screen.

## Each piece has a title, a purpose and a way to print it

piece-kit = Travel kit
piece-next = The next days
piece-next-purpose = All that the next game needs, wherever the party goes.
piece-next-printing = Print on both sides of paper that takes pencil.
piece-screen = GM screen
piece-screen-purpose = The rules and tables for playing with your own dice.
piece-screen-printing = Print on one side of card.
piece-flowcharts = Flowcharts
piece-flowcharts-purpose =
    { $brackets ->
        [no] A day of travel, step by step.
       *[yes] A day of travel and an encounter, step by step.
    }
piece-flowcharts-printing = Print on both sides.
piece-map = Map
piece-map-purpose =
    { $has_map ->
        [no] Blank hexes to draw on, since the region has no map.
       *[yes] The whole region, with its secret places.
    }
piece-map-printing = Print on one side.
piece-notes = Notes
piece-notes-purpose = Your own pages about the region.
piece-notes-printing = Print on both sides.
piece-almanac = Almanac
piece-almanac-purpose = Many days and their encounters, already rolled for any route.
piece-almanac-printing = Print on both sides of paper that takes pencil.
piece-journeys = Journey logs
piece-journeys-purpose = Whole journeys, already rolled, with a forecast for each.
piece-journeys-printing = Print only the journey you need, on both sides.
piece-tables = Reference tables
piece-tables-purpose = Every table and creature, with exact odds.
piece-tables-printing = Print on both sides.
piece-handouts = Player handouts
piece-handouts-purpose =
    { $has_map ->
        [no] Rules, cards to cut out and sheets to fill in.
       *[yes] Rules, cards to cut out, a map and sheets to fill in.
    }
piece-handouts-printing = Print on one side, and the cards on card.

## On every piece

piece-window-title = { $region }: { $title }
piece-seed = seed { $seed }
# $number is such as 3 or A3.
piece-page = page { $number }
piece-contents = Contents
piece-for-gm = for the GM alone
# Over some ruled lines.
piece-room-to-write = Notes

## The front of the bound kit

front-kicker = A travel kit for the wilds
    .ship = A travel kit for the sea
    .starship = A travel kit for deep space
front-for-gm = For the game master’s eyes
front-system =
    { $system ->
        [osr] old-school rules
       *[d20] d20 rules
    }
front-title = How to use this kit
front-lede =
    The dice for this region have already been rolled. These pages tell you the weather, when the { -party } takes a
    wrong turn, and what it meets. The players decide what to do about it.
front-next-title = For your next game
front-next =
    Print <b>{ piece-next }</b> first. It is not in this book, but in the file next.pdf beside it. Its few sheets have
    all that one game needs, wherever the { -party } goes. After the game, fill in the box on those sheets, copy it into
    your region and build again.
front-ways-title = Three ways to play from this book
# The letters of page numbers are the same in every language.
front-way-almanac =
    <b>To let the players choose their way,</b> open the almanac at the first day that you have not ticked, and keep the
    map beside it.
    { $players_roll ->
        [yes] The players roll their own checks, and the rest is already rolled.
       *[no] The travel needs no dice and no computer.
    }
    Page <a:piece><b>A1</b></a> shows how to read a day and an encounter.
front-way-journeys =
    <b>To tell a journey whose route is settled,</b> read its log, one day at a time. The logs start on page
    <a:piece><b>J1</b></a>. If the players turn aside, the log says where to go on in the almanac.
front-way-screen =
    <b>To roll your own dice,</b> follow the steps on the screen, which starts on page <a:piece><b>S1</b></a>.
front-reading-title = Reading the pages
front-reading =
    <say>Text like this is for reading aloud.</say> Everything else is for you alone. Tick a box { $box }when you have
    used what it stands beside, so that you know what comes next.
front-page-numbers =
    After the contents, each page has a letter and a number in its bottom corner. Page A3 is the third page of the
    almanac. On a tablet, tap a page number to go to that page.
front-pieces-title = The pieces
front-printing-title = Printing
front-printing =
    Print this book at actual size, on both sides of { $paper } paper, flipped on the long edge. Each piece starts on a
    new sheet. Nothing depends on colour.
front-printing-pieces =
    Each piece is also a file of its own, with the same page numbers. Use those files to print the screen on one side of
    card, or to replace a page.
front-owed-brackets =
    We owe distance brackets to <a:url><i>{ credit-brackets-title }</i></a> by { credit-brackets-author } ({ $host }).
front-owed-day = We owe the travel day to <a:url><i>{ credit-day-title }</i></a> by { credit-day-author } ({ $host }).
front-colophon =
    The rules and numbers are theirs, and the words and further rulings are travelkit’s. This kit was rolled by
    travelkit { $version } from the seed “{ $seed }”. It is set in { credit-serif-title } and { credit-sans-title },
    under the { credit-font-licence }.

## A piece on a screen

bar-day = Day { $number }
bar-back = Back
bar-back-to-day = Back to day { $number }
bar-rules = Rules
bar-column = Column to show
bar-all-columns = All columns
bar-keeping = Only this browser has your ticks and writing. Safari may erase them after a week away, so save a copy.
bar-save = Save a copy
bar-load = Load a copy
bar-load-refused = That file is not a copy saved from this piece, so nothing was changed.
bar-clear = Clear ticks and writing
bar-clear-question = Clear every tick and all that you have written in this piece?
bar-not-remembered = This browser will not remember what you tick or write.
bar-used-up = Is the list above used up?
bar-start-again = Start it again
bar-earlier-title = Earlier writing
bar-earlier = You wrote these in blanks that this page no longer has. Empty one to remove it.
bar-earlier-unnamed = A note
bar-zoom-out = Zoom out
bar-zoom-in = Zoom in
bar-whole-map = Whole map
bar-fill-window = Fill the window
bar-close-map = Close
