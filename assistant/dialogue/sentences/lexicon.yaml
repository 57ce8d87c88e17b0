# Everyday English, sorted by what a word can mean for a game. A verb is listed once and known in all its forms.
# A template takes any word of a class as <word_CLASS>. A clause is story only if its verb is of a harmless class.

verb_classes:
  # Harmless, unless aimed at somebody.
  moving: [
    amble approach ascend back barrel barge billow bob bolt bounce bound burst canter careen cartwheel circle clamber close coast coil
    come cower crash crawl cross crouch cruise curl dangle dart dash descend dip dive double drift drop duck ease edge enter fall flap
    flick flip flit float flop flutter fly follow gallop gather get glide go halt hang hasten head hobble hop hover huddle hunker
    hurry hurtle inch jog jump kneel land lead lean leap lie limp linger loiter loom loop lounge lumber lunge lurch lurk march meander
    move nose ooze pace paddle pass patrol pause peel perch pirouette pivot plod plunge pop pour press proceed prowl race reach rear
    recoil reel regroup remain return ride rise rocket round run rush sail saunter scamper scoot scramble scurry scuttle settle shamble
    shift shimmy shoot shuffle sidestep sidle sink sit skid skip skitter slide slink slip slither slow snake soar speed spill spin spiral spread
    spring sprint squat stagger stalk stand stay step stir stomp stop storm straighten streak stream stride stroll strut stumble surface surge swagger swarm
    sway sweep swerve swim swirl swoop tag tear thunder tiptoe topple tower trail tramp tread trip trot trudge tumble turn twirl twist uncoil
    veer venture waddle wade wait wake walk wander weave wheel whip whirl wiggle wobble wriggle writhe zip zoom
  ]
  # With "at" or "for" and an enemy, these are an attack.
  rushing: [
    barrel bound charge come dart dash dive fly go hurtle launch leap lumber lunge lurch plunge pounce race rocket run rush spring
    sprint storm streak surge swarm swoop tear thunder zoom
  ]
  # Harmless, unless done to somebody.
  handling: [
    adjust aim arch bang bare beat bend blow brace brandish bring brush build buy carry catch chew clack clap clean clear clench click close clutch
    crack cup dig drag draw drink drum dust eat empty extend fan fill find finger fix flare flash flex fling flourish fold fumble furl gnash grab grasp
    grind grip grit gulp haul heave heft hoist hold hurl keep kindle knock lay level lick lift light loot lower make munch narrow nibble nock nudge open pack
    pat peel pick place plant plant point poke polish pound prepare puff pull push put raise rattle ready rub rummage scratch send set shake sharpen show
    sheathe shoulder shut sip slam snap snatch spit square steady steel stick stretch summon swallow swish take tap thrash throw tighten tip toss touch
    tuck tug twitch unfurl unsheathe wag wave widen wield wiggle wipe work
  ]
  # Harmless, whoever they are about. What follows one may be only said or seen, so it is never obeyed unmarked.
  minding: [
    accept admire admit agree announce answer apologise apologize applaud argue ask babble bark beam beckon beg believe bellow blink blush boast
    bow brag breathe bristle cackle call care chant chat chatter cheer chuckle comfort complain concentrate congratulate cough crave cringe croak cry
    curtsy decide declare demand despair detest disagree disapprove dislike dither drool encourage enjoy exclaim expect explain eye face faint fear feel flinch focus
    fret frown fume gape gasp gawk gaze gesture giggle glance glare gloat glower gossip greet grimace grin groan growl grumble grunt gurgle hail hate hear hesitate
    hiss holler hoot howl hug hum ignore insist invite jeer laugh leer like listen look love mind moan mumble murmur mutter nod notice observe offer order
    panic pant peek peer plead ponder pout praise pray promise protest rage rant react realise realize recognise recognize regret relax reply resent
    respond roar salute scan scoff scold scowl scream screech see seem seethe sense shiver shout shriek shrug shudder sigh signal smell smile smirk snarl sneer sneeze
    snicker sniff snigger snore snort sob speak splutter spot sputter squawk squeak squeal squint stammer stare study sulk swear talk taste tease tell
    thank tremble trust understand urge volunteer wail want warn watch weep welcome wheeze whimper whine whisper whistle whoop wince wink wonder worry yawn yell yelp
    accompany anger annoy bother insult irritate offend pester provoke rally send summon surround
  ]
  # What things do.
  happening: [
    backfire begin blaze blow boil boom break bubble buckle burn cave change churn clang clatter collapse crack crackle creak crumble darken dim dissolve
    drip echo end erupt explode fade fizzle flare flicker flood flow freeze gleam glint glitter glow grow gush hum melt open part quake rain ring ripple roar rock
    rumble rustle shake shatter shimmer shine smoke smoulder snap sound spark sparkle splash splinter split start stink swell swing thicken thin tilt warm work
  ]

  # The rest are never story: each may be a move.
  harming: [
    assail assault attack backhand backstab bash batter behead belt bite blindside bludgeon bonk bop brain bruise butcher
    butt carve chomp chop claw cleave clip clobber clonk clout club crunch crush cut decapitate deck demolish devour disembowel drub engage fillet
    flatten flay gash gnaw gobble gore gouge graze gut hack hammer headbutt hew hit hurt impale injure jab kick knife lacerate lance lash
    maim mangle mash massacre maul mince mutilate nail nick nip peck pierce pinch prick prod pulverise pulverize pummel punch puncture rake ram rend
    rip savage scrape shank shove shred skewer slap slash slay slice slug smack smash smite sock spear spike splat squash squish
    stab sting strike swat swipe tackle thump thwack trample wallop whack whomp wound wreck
  ]
  blasting: [blast bombard electrocute engulf fry incinerate nuke pelt roast scald scorch sear singe toast torch zap]
  healing: [bandage bind cure heal mend nurse patch recover recuperate regain regenerate regrow rejuvenate restore revive soothe stitch tend treat]
  striving: [
    ambush balance bargain barter blackmail blend block bluff bribe camouflage charm chase climb coax conceal convince creep deceive decipher decode deflect
    assist distract help rescue support
    disarm disguise dodge entangle escape evade examine flatter fool forage force forge grapple haggle hide hunt identify impress inspect interrogate intimidate investigate
    lure mock navigate negotiate outrun outswim outwit parry persuade pickpocket pin pry pursue resist restrain scale scare scout search seduce sneak squeeze steal
    strangle struggle subdue taunt threaten tie track trap trick unlock vault wrestle
  ]
  leaving: [abandon depart desert die disappear drown expire leave perish quit scatter vanish withdraw yield]
  changing: [acquire cancel cease copy dispel forget lack learn lose master memorise memorize miss need own postpone practice practise prefer save stop teach unlearn waste]
  arriving: [appear arrive emerge materialise materialize]

  # These say little by themselves: the frames that take them go by what else is in the clause.
  getting: [absorb acquire begin catch collect cop earn eat end feel gain get have incur pick receive soak start suffer sustain take]
  sending: [
    aim answer blast bring call cast channel chuck conjure counter direct drop fire flick fling follow go hit hurl launch lay let lob loose open place
    plant point put release reply respond retaliate send set shoot sling slam spit summon throw toss try unleash use weave whip work zap
  ]

word_classes:
  particles: [about across ahead along apart around aside away back by close closer down forward forwards in inside near off on out outside over past round through together up]
  # How somebody can be without it mattering to a roll.
  moods: [
    afraid agitated alarmed alert alone amazed amused angry annoyed anxious ashamed astonished awake bitter bored brave busy calm careful cautious cheerful
    clever close cocky cold confident content cranky cross curious delighted desperate determined disappointed disgusted done dubious eager embarrassed enough
    enraged excited fed feeling fine free frightened frustrated fuming furious glad grateful greedy grouchy grumpy happy having hopeful horrified hostile hot hungry
    impatient impressed incensed indignant insulted intrigued irate irritated jealous keen livid lonely loud mad miffed miserable near nearby nervous next nosy offended
    outraged panicked peckish peeved persistent pissed pleased proud puzzled quiet ravenous ready reckless relentless relieved restless rude sad satisfied scared serious shaken sick silent
    sleepy smug sore sorry starving startled stubborn sure suspicious terrified thirsty thrilled tired unhappy unimpressed upset vengeful wary weary wet worried
  ]
  # How somebody can be that may call for a bonus. These pass only as the reason for one.
  conditions: [
    asleep blind blinded blindfolded camouflaged bound buried caught charmed confused cornered crippled dazed dazzled deaf disarmed distracted dizzy drunk entangled exhausted
    flanked flanking frozen grappled helpless hidden hypnotised hypnotized immobile invisible mesmerised mesmerized outnumbered paralysed paralyzed pinned poisoned
    prone restrained sleeping slowed snared stuck stunned surprise surprised tangled trapped unarmed unaware unconscious weakened webbed
  ]
  # What happens in one of these does not happen in the game.
  unreal: [
    book campaign case daydream dream dreams example fantasy film flashback future game head idea imagination joke jest memory mind movie
    nightmare novel past plan plans practice principle rehearsal rule rules scenario scene session spirit story theory vision
  ]
  # A question may have these without asking anything more.
  wondering: [
    pictures choose allowed hard not already worst worse long until just sheet defend roll rolls able about more take bit actually again all am any anymore are at be been being can currently did do does doing down else exactly far for from get gets getting
    got had has have he her here him his how i in is it its know left like look looking looks many me mean means much my need now of off on one our out
    over quick rather real really remaining remind right say see she show so state stand standing still supposed tell that their them there they thing things this to
    total up us was we were what when where which who whose with work works would yet you your after before all both going happen happens
  ]
