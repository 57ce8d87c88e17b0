# What a word can do to a command that no template uses it in. Each game adds its own key words.

# These may stand anywhere, like the skip words, but are not listened for.
asides: [
  after that, after which, after this, afterwards, of course, first of all, first off, first up, next up, up next, to start, to start with,
  at the same time, in the meantime, at once, all of a sudden, out of nowhere, right away, straight away, for good measure, as usual,
  once again, once more, one more time, yet again, a second time, at last, in turn, in return, one by one, one after another, one after the other, in a row,
  as hard as i can, as hard as it can, as hard as they can, as fast as i can, as fast as they can, with all my might, with everything i have, for this one, ahead of the others, as hard as he can, as hard as she can, as fast as we can, as fast as he can, as fast as she can, with all his might, with all her might,
  with everything he has, with everything she has, with everything he's got, with everything she's got, for dear life, a bit, a little,
  oh no, uh oh, oh dear, my bad, my mistake, here goes, here we go, come on, go on, never mind that, by the way, in that case, that means,
  let's say, let's have, let's do this, gm here, as the gm, as gm, for the record, bad luck, good news, bad news, this round, this turn, my turn,
  kind of, sort of, no problem, good one, nice one, well done, fair enough, why not, for real, so far, that night, that evening, that day, later that night, for all that, right there, after him, after her, after them, has had enough, have had enough, can't resist, wastes no time, doesn't hesitate, misread it, i misread it, i misread, i miscounted, i got that wrong, if i may, if she may, if he may, if we may, if that's allowed, if that's all right, if that's okay, if it isn't too much trouble, if it's not too much trouble, if possible, might i ask, may i ask, shall we, i'm sorry to say, i'm so sorry, i'm sorry, i'm afraid, i believe, oh dear me, dear, i didn't quite hear, i didn't catch that, i didn't hear, i've forgotten, i mean, he's earned it, she's earned it, they've earned it, for all he's been through, for all she's been through, as she said, as he said, this once, just this once, from that, from all that, for that one, instead of a die, instead of a trait, with his die, with her die, with hers, as a reward, quick as a flash, even so, head first, jaws first, teeth first, at full speed, at top speed, full tilt, for the next bit, for a while, from now on, from here on, joins in, join in, joining in, no luck, no good, no dice there, no joy, no matter, no worries, call it, call that, if he is still alive, if she is still alive, if it is still alive, if he is still standing, if it is still standing, if he is still up, if it is still up,
  already added, added already, gm says, the gm says, the referee says, same roll, same dice, with the same roll, funny you should ask, nice try, great idea, good idea, nice idea, let me do it, if he can, if she can, if it can, good session, that's the session, forgot a die, bad idea, same numbers as before, same numbers, hehe, gg, rule of cool, another tie, real dice this time, before we start, before we begin, before we go, before we leave, this trip, this time, has seen enough, have seen enough, seen enough, can't count, while we're at it, let's, in response, in retaliation, for once, this time round, with real dice, real dice, i rolled real dice, we used real dice, i used real dice, we rolled real dice,
  for his turn, for her turn, on his turn, on her turn, at this point, moving on, to hit, after all, just the dice, both just the dice, before anything starts, before anything else, if i may ask, if nobody minds, if no one minds, from last session, at the end of last session, from last time, from last week, as a bonus action, as a free action, as ever, oh come on, for goodness sake, well and truly,
]

word_classes:
  # Never passed over, in any form: each is a sign of some command.
  key_words: [
    bite attack hit heal wound damage shock cast spell protect undo redo cancel roll reroll die dice cube swap
    gain learn remove delete add kill dead armor shield difficulty initiative odds chance level trait note rest sleep
    sheet check test join lunch revive rename advance flee retreat surrender dodge
  ]
  # These are story only before a command, where they tell how the last one went.
  outcomes: [miss misses missed win wins won fail fails failed succeed succeeds succeeded]
  # Nor are these: each could change how a command goes.
  qualifiers: [
    plus minus point advantage disadvantage bonus bonuses penalty modifier extra more fewer less most least than only except
    twice thrice times double doubled doubly triple half halved quarter dozen couple few several many second third fourth fifth
    each both every everyone everybody others another against versus instead rather before after until last time
    highest lowest higher lower best worst exploding explodes critical crit critically automatically unopposed total including
    called named secret secretly privately private blindly
    behalf stead tie fun fatal fatally lethal immune nonlethal harmless harmlessly softly lightly gently playfully fully completely partially permanently temporarily unsuccessfully
    easy easier hard harder heroic trivial tricky difficult impossible
    hex hexes someone somebody anyone anybody nobody himself herself itself themselves myself whoever mine hers
  ]
  # Nor these, unless they are in a clause of their own before the command.
  times: [hour hours day days night nights week weeks fortnight month months year years repeatedly minute minutes moment seconds session round rounds]
  # What these do is never mere story: "and the fight ends".
  proceedings: [fight battle combat encounter effect turn]
  # These turn a command into talk about one.
  hedges: [
    if unless whether would should could might maybe perhaps possibly probably supposedly hypothetically theoretically almost
    nearly hardly barely yesterday ago earlier previously recently tomorrow later someday eventually when whenever once wish wishes
    hope hopes hoping suppose supposing assuming imagine imagines pretend pretends pretending remember remembers recall said says told
    thinks thinking thought considers considering refuses threatens forgets fails always usually normally sometimes reckon used ever
    doubt apparently allegedly otherwise legend rumor rumour possible heard brags claims failing
    supposed ought bet dare dares unable plans planning tempted dreams kidding joking joke alexa
  ]
  negations: [not no never without neither nor nothing none]

  joiners: [and then so but or while]
  determiners: [the a an his her their its my our your this that these those some]
  subjects: [he she it they i we you there]
  objects: [him her it them me us you]
  subordinators: [because since whilst as who which where though although to]
  auxiliaries: [is are am was were do does did has have can could will would should shall may]
  question_words: [what who whom whose how why when where which]
  asking: [tell remind read list show give describe explain wonder wondering know need check status]
  prepositions: [
    about above across against along amid among around at behind below beneath beside between by down during for from in inside
    into like near of off on onto out outside over past through throughout to toward towards under underneath up upon with within using
  ]
  # These open a phrase of mere color, if nothing in it is a key word, a name or a number.
  places: [
    above across along amid among around at behind below beneath beside between by down for from in inside into like near off on onto out
    outside over past round through toward towards under underneath up upon within
  ]
  # "With" opens one only before these.
  manners: [
    anger bang bellow cackle cheer confidence crash cry delight determination enthusiasm flash flourish force fury glee grin growl
    grunt gusto hiss howl laugh might passion rage relish roar scream screech shout shriek sigh smile smirk snap snarl speed splash
    strength swirl thud vengeance vigor wink yell abandon care ease jaws teeth fangs mouth eyes heart
  ]
  # One of each makes a phrase of mere color.
  brandished: [jaws teeth fangs mouth claws talons fins tail eyes fists arms sword blade axe shield spear weapons]
  poses: [wide out up high open bared drawn raised first flashing gleaming swinging snapping blazing flailing thrashing ready]
  interjections: [
    god gosh lol lmao omg duh bro erm uhh eh k oh ah ooh aha okay alright right well so yeah yes yep yup sure wow whoa ha haha hey hi hello nice great good cool fine awesome
    perfect excellent brilliant lovely sweet ouch ow oof ugh damn darn yikes phew boom bam hmm um uh er wait actually anyway now
    please thanks look listen oops whoops sorry gm
  ]
  minor: [
    lol omg duh bro btw though bludgeoning obviously totally literally basically really very quite pretty still already own again here there first next finally even simply all tonight today
    yeah yep ooh aha ha haha nice great cool fine awesome perfect excellent brilliant ouch ow oof damn yikes phew boom bam
  ]
  # These add nothing to a yes.
  assenting: [always go ahead on with for do roll what said say meant mean want right exactly correct one know hear tell out loud aloud let way fine]
  adverbs: [further farther deeper actually hard fast straight headlong forward together quick again somehow ahead onward onwards deep loud squarely inside outside nearby]
  adjectives: [
    big little small tiny huge giant enormous massive great large fat old young poor good bad evil wicked nasty mean angry furious
    hungry ugly stupid dumb silly brave bold cowardly sneaky vicious fierce savage mighty terrible horrible awful scary dreadful
    damn damned bloody blasted wretched dear sweet lovely pesky greedy grumpy slimy stinking smelly filthy hairy hulking snarling
    rusty trusty shiny sharp heavy quick swift solid deep painful brutal clean good nice fresh whole entire lone wild mad crazy
  ]
  # After these, "one" is a pronoun, unless one of the `counted` follows.
  before_one: [
    that this the which other last next same each every any no another first second third fourth fifth sixth seventh eighth ninth
    wounded hurt injured big middle nearest closest
  ]
  somebodies: [chap girl fellow dude dudes member members lot bunch ones guy guys fish critter critters creatures enemy foe opponent target victim brother brothers]
  # After "the", these are whichever opponent was last spoken of.
  epithets: [thing brute beast bully monster creature villain bastard fiend blighter bugger jerk baddie sucker codger rascal scoundrel wretch man fellow woman lady hag crone]
  women: [woman lady hag crone]
  counted: [extra more fewer less die dice wound hit hex level damage bonus d]
  # What kind of these it is, is never mere color.
  thrown: [die dice d cube cubes roll rolls spell]
  # These show that a move is like an earlier one.
  repeating: [again back same retaliates another keeps]
  # These show that a line is about the move just made.
  second_thoughts: [undo scratch sorry oops whoops wait actually meant mean correction make rather]
  regrets: [wrong hmm no sorry oops whoops wait actually hang hold meant correction should forgot forgotten redo mistake]
  fought: [jumped ambushed chewing went lunged snapped nipped chomped struck swung slashed chased attacked bit hit hurt wounded attacking biting fighting grabbed stabbed shot chasing shocked zapped punched charged cursed]
  never_in_names: [to be will is are am was has have he she it they i we his her my their here there that who not instead rather than]
key_lists: [who, kind, spell, trait, option, way]

people:
  lists: [who, whose, hero, foe, leaver, not_a_player, met, placed, somebody]
  possessive_lists: [whose]
  pronouns:
    self: [himself, herself, itself]
    he: [he, him, that guy, this guy, the guy]
    she: [she, her]
    it: [it]
    they: [they, them, those, those guys, these guys]
    same: [that one, this one, same one, same guy, same target, that thing]
    me: [i, me, myself, my character, my fish]
    party: [children, kids, all four of you, all four of us, four of you, everyone who is still up, everyone still standing, three of you, all three of us, all three of you, three of us, two of us, two of you, both of you, all of you, we, us, we all, we both, all of us, both of us, each of us, party, whole party, players, heroes, our heroes, you all, you both, you two, both players, all players, all the players, each player]
    everyone: [everyone, everybody]
    else: [everyone else, everybody else, the rest of us, the rest of you, the rest of the party]
    all: [survivors, they all, them all, all of them, each of them, the lot of them, the whole lot, the whole lot of them, the whole bunch, the whole group, every one of them]
    brothers: [brothers, both brothers, both the brothers, two brothers]
    both: [those two, these two, the pair of them, the two of them, they both, them both, both of them, both]
    foes: [everything that is left, whatever is left, what is left of them, baddies, enemies, all the enemies, all enemies, bad guys, monsters, opponents, foes]
    boss: [boss, leader, their leader, their boss, chief]
    next: [one of the others]
    other: [other, its friend, his friend, its companion, his companion, its mate, his mate, its buddy, his buddy, its pal, his pal, his partner]
    least: [his men, her men, his minions, her minions, its minions, his goons, her pets, his henchmen]
    brother: [his brother, the brother, the other brother]
    attacker: [her attacker, his attacker, my attacker, the attacker]
    new: [newcomer]
    all hurt: [everyone who is hurt, everybody who is hurt, anyone who is hurt, everyone who is wounded, everyone hurt, the wounded]
    failed: [
      whoever failed, the one who failed, the one that failed, whoever lost, whoever missed, whoever didn't make it, everyone who failed, everybody who failed, anyone who failed, anybody who failed,
      those who failed, those that failed, all who failed, the ones who failed, the ones that failed, the two who failed, the two that failed, anyone that failed, everyone that failed,
      anyone who didn't make it, everyone who didn't make it, those who didn't make it, the losers, each of the losers, the failures,
    ]
    passed: [whoever passed, whoever succeeded, whoever made it, everyone who passed, everyone who succeeded, everyone who made it, those who passed, those who succeeded, those who made it, the ones who made it]
    rest: [others, the rest, rest of them]
    nth 1: [the first]
    nth 2: [the second]
    nth 3: [the third, third]
    last: [the last, survivor]
    any: [the nearest, the closest, one of them, one of those, another, another of them]
  possessives:
    he: [his]
    she: [her]
    it: [its]
    they: [their]
    me: [my]
  describing:
    hurt: [bloodied, singed, burned, burnt, scorched, battered, limping, wounded, hurt, injured, damaged, bleeding, weakened, bitten]
    other: [other, another, different]
    unhurt: [fresh, unhurt, unwounded, uninjured, healthy, untouched]
    next: [next]
    dead: [dead, fallen, downed]
    new: [new]
    weakest: [weakest, weaker, more hurt, more wounded, most hurt, most wounded, badly hurt, dying, nearly dead, almost dead, half dead]
    any: [nearest, closest, nearer, closer, one of, any]
    same: [same]
    last: [last, final, last remaining]
    rest: [rest of]
    all: [remaining, surviving, all, all of, each, each of, every]
    both: [both, both of]
    least: [little, small, smaller, smallest, tiny]
    boss: [big, bigger, biggest, largest, strongest, toughest, lead]
    nth 1: [first]
    nth 2: [second]
    nth 3: [third]
    nth 4: [fourth]
    nth 5: [fifth]
    nth 6: [sixth]
  relative:
    hurt: [is hurt, is wounded, is injured, is bleeding, got hurt, got hit, got bitten, was hurt, was bitten, is already hurt, is already wounded, is already bleeding, is already injured, has been hurt, has been hit, has been bitten]
    any: [is closest, is nearest, is closer, is nearer]
    weakest: [is more hurt, is worse off, is more wounded, is lowest, is weaker, is hurt most, is most beaten up, is most wounded, is most injured, is hurt the most, is hurt worst, has the least health, has the most wounds, has the fewest hits, has the fewest hits left, has the fewest levels, has fewest hits, has the least left, looks worst, looks weakest, with the least health, with the most wounds, is worst off, is nearly dead, is almost dead, is nearly down, is almost down, is nearly lunch, is closest to dead, is closest to death, is closest to dying, is closest to lunch, has the fewest left, has least left, is most hurt, is badly hurt, is weakest]
    unhurt: [is not hurt, is not wounded, is unhurt, is still fresh, is untouched, has not been hit, has not been hurt, has not been touched, has not been bitten]
    all: [stayed, are still here, are left, are still standing, are still up, are still alive, remain]
    last: [is still here, is left, is still standing, is still up]
  excepting:
    players but: [everyone, everybody, all of us, all of you, party, whole party, all players, all the players]
    foes but: [everything, all the enemies, all enemies, all of them, them all]
  but_for: [except, except for, but, but not, other than, apart from, besides, save]
  # The few that the recognisers listen for, in each slot.
  heard:
    attacker: [i, he, she, they, it, everyone]
    caster: [i, he, she]
    defender: [him, her, it, them, me, that one, wounded one, boss]
    targets+: [him, her, them, me]
    who: [i, he, she]
