### Every sentence that travelkit prints for this region. Change any of them, and delete those that you leave
### as they are. The players see many of these, so write no secret here.
###
### A message is a name, an = and its words. Keep the name, and indent any further lines.
### { $days } is a blank that travelkit fills in, and { -party } is a word that is defined in this file.
### { $count -> … } chooses a line by its [label]; the one with a * is for anything else.
### A line that starts .ship or .starship takes the message's place in that mode.
### <b>, <i> and the other tags that you see here mark words. Any others are printed as they are typed.
### `travelkit check` finds mistakes. The format is Fluent: https://projectfluent.org/fluent/guide/

