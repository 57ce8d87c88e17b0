# Time passing, for a game whose move takes `weeks` and says in `so_many_days` what it counts days in.
rare_verbs:
  rests_up: ["rest|sleep|recover|recuperate|camp|wait|hide|stay|stop [up|here|put]", "lie low", "hole|shack up", "bed|hunker|settle down", "make|pitch camp", set up camp, turn in]

expansion_rules:
  us: "(we|you|<i_want>|everyone|everybody|the party|they|the heroes|{player:_} and {player:_}) [all|both]"
  a_while: "(({count:weeks}|{one:weeks}|{another:weeks}) [more|full] (week|weeks)|<so_many_days> [more|full] (day|days|night|nights)|{long_while:weeks})"
  the_night: "([for|through|out] the night|overnight|(until|till) [the] (morning|dawn|sunrise|sun comes up|next day))"
  a_night_passes: "([<us>] <rests_up> <the_night>|<us> (sleep|sleeps|go to (sleep|bed)|spend the night|sleep it off|make camp|set up camp|camp|(get|gets|have|has|take|takes) (a [good|full] night (sleep|rest)|some (sleep|rest))|wake up [[the] (next|following) (morning|day)])|[it's] [the] (next|following) (morning|day)|skip [ahead] to tomorrow|morning (comes|arrives)|a [good] night (rest|sleep)|overnight rest)"
  time_passes: "([<us>] (<rests_up>|spend|spends|take|takes) [for] <a_while> [resting|off|recovering|to (rest|recover|heal [up])|of (rest|downtime)]|<a_while> (passes|pass|goes by|go by|later|of (rest|downtime))|[<i_want>] (skip|fast forward|jump) [ahead|forward] <a_while>|let <a_while> (pass|go by)|(it|the (journey|trip)) takes <a_while> [to get there])"

lists:
  another: {values: [{in: another, out: 1}]}
  long_while: {values: [{in: a fortnight, out: 2}, {in: "(a|one) month", out: 4}, {in: two months, out: 9}, {in: three months, out: 13}]}
