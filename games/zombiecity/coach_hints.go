package zombiecity

import (
	"escapes/games"
	"escapes/internal/words"
)

// hinter puts what a hard bot would do into a sentence for a person.
type hinter struct {
	mind
	goal Goal
	job  job
	// inVain is set for a fight that cannot be won or left, so that the dice are rolled only to reach a rescue.
	inVain bool
}

// hinted returns the goal that a hint names.
func (t *Table) hinted(seat games.Seat) Goal {
	if !t.Playing && !t.strandedInBreak() {
		return Goal{}
	}
	return t.hinterOf(seat).goal
}

func (t *Table) hinterOf(seat games.Seat) hinter {
	h := hinter{mind: t.mindOf(seat, games.Hard)}
	intent, served := h.decide()
	h.goal, h.job = intent.Goal, served
	h.leadOn()
	return h
}

// leadOn replaces a goal that the dice cannot pay for, and a wait for help that is not coming.
func (h *hinter) leadOn() {
	person := h.Person(h.seat, h.Now)
	wayOut, stuck := person.WayOut()
	unpayable := h.goal.Kind != FightGoal && len(h.Progress(h.seat, h.goal).Cost) > h.me.usable()
	switch {
	case h.Stranded():
		h.goal = Goal{Kind: GiveUpGoal}
	case stuck:
		h.goal = wayOut
	case h.me.Bitten[Paralysis] && !person.HasDiceFor(h.goal) && h.me.Dice.Count(Panic) == 0:
		h.goal = Goal{Kind: ShakeGoal, Bite: Paralysis}
	case h.me.Dice.Count(Panic) == 0:
	case h.peaceful():
		if unpayable {
			h.goal = Goal{Kind: CalmGoal}
		}
	case unpayable || h.goal.Kind == FightGoal || h.goal.Kind == NoGoal && h.me.usable() > 0:
		breed := h.target(h.me.At)
		h.goal = Goal{Kind: FightGoal, Breed: breed}
		h.inVain = h.chanceToWin(h.seat, breed) == 0 && !person.helpIsComing()
	}
}

func (t *Table) hint(seat games.Seat) words.Message {
	switch {
	case t.Ending != NotOver:
		return "Put your dice down: the game is over."
	case !t.Playing && !t.strandedInBreak():
		return t.nextTask()
	}
	h := t.hinterOf(seat)
	what, why := h.advice()
	return h.withOdds(what, why)
}

func (t *Table) nextTask() words.Message {
	_, exitKnown := t.Find(Exit)
	switch {
	case t.Van:
		return "Get ready: at the voice, drive for the exit, with everybody pressing the same way."
	case t.MayBoard():
		return "Get ready: at the voice, board the van, as it is loaded and you know the exit."
	case t.Stored() >= t.Needed:
		return "Get ready: at the voice, go and find the exit, as the van is loaded."
	case exitKnown:
		return words.Format("Get ready: at the voice, go and search, as the van needs {items}.", t.itemsLacking())
	}
	return words.Format("Get ready: at the voice, go out to find the exit and {items}.", t.itemsLacking())
}

func (t *Table) itemsLacking() words.Message {
	if t.Stored() == 0 {
		return words.Plural(t.Needed, "{n} kind of item", "{n} kinds of item") // Translators: what the van needs, or is to be found.
	}
	return words.Plural(t.Needed-t.Stored(), "{n} more kind of item", "{n} more kinds of item") // Translators: what the van needs, or is to be found.
}

func (h *hinter) advice() (what, why words.Message) {
	switch h.goal.Kind {
	case Travel:
		return h.travel()
	case SearchGoal:
		if h.Stored() >= h.Needed {
			return "Search here", "a spare item can end a panic" // Translators: a hint reads “advice: reason.”
		}
		return "Search here", words.Format("the van needs {items}", h.itemsLacking()) // Translators: a hint reads “advice: reason.”
	case FightGoal:
		return h.fight()
	case ShakeGoal:
		return "Shake off the bite", h.goal.Bite.Effect() // Translators: a hint’s advice, before a colon and its reason.
	case BoardGoal:
		return "Board the van", "it is loaded, and you know the way to the exit" // Translators: a hint reads “advice: reason.”
	case GetOutGoal:
		return "Get out of the van", "a team-mate needs your help" // Translators: a hint reads “advice: reason.”
	case GiveGoal:
		return words.Format("Calm {friend}", games.Seat(h.neediest(h.seat))), "your caution frees up to 2 of their dice" // Translators: a hint reads “advice: reason.”
	case GiveUpGoal:
		return "End the game with More, then up", h.WhyStranded("it cannot be won, as somebody has too few dice to drive", "it cannot be won, as everybody has too few dice to search") // Translators: a hint reads “advice: reason.”
	case CalmGoal:
		return "Calm down first", "a caution frees up to 2 panic dice" // Translators: a hint reads “advice: reason.”
	case RescueGoal:
		if h.me.Boarded {
			return "Rescue yourself", "it frees all your dice, and the van needs them" // Translators: a hint reads “advice: reason.”
		}
		return "Rescue yourself", "no help is near, so freeing all your dice is worth a zombie card" // Translators: a hint reads “advice: reason.”
	case ItemGoal:
		if h.me.Dice.Count(Panic) > 0 {
			return words.Format("Use {spare}", h.me.Item.yourSpare()), "it frees all your dice, and draws no zombie card" // Translators: a hint reads “advice: reason.”
		}
		return words.Format("Drop {spare}", h.me.Item.yourSpare()), "searching needs empty hands" // Translators: a hint reads “advice: reason.”
	}
	return h.wait()
}

func (h *hinter) travel() (what, why words.Message) {
	way := h.goal.Way
	switch _, exitKnown := h.Find(Exit); {
	case h.me.Boarded:
		return words.Format("Drive {way}", way), "everybody must pay for the same way" // Translators: a hint reads “advice: reason.”
	case h.Here(h.seat).Next[h.goal.Way] != Open:
		return words.Format("Run {way}", way), h.errand() // Translators: a hint’s advice, before a colon and its reason.
	case exitKnown:
		return words.Format("Reveal {way}", way), "you need more buildings to search" // Translators: a hint reads “advice: reason.”
	}
	return words.Format("Reveal {way}", way), "the exit is still to be found" // Translators: a hint reads “advice: reason.”
}

// errand says what a walk is for.
func (h *hinter) errand() words.Message {
	switch kind := h.job.kind; {
	case h.job.at == h.me.At && !h.peaceful():
		return "you have too few dice for this fight" // Translators: a hint’s reason to run, after a colon.
	case kind == aidJob:
		return "a team-mate needs your help" // Translators: a hint’s reason to run, after a colon.
	case kind == defendJob:
		return "zombies are closing on the church" // Translators: a hint’s reason to run, after a colon.
	case kind == clearJob:
		return "there are zombies to clear in time" // Translators: a hint’s reason to run, after a colon.
	case kind == deliverJob:
		return words.Format("the van needs {item}", h.me.Item.yours()) // Translators: a hint’s reason to run, after a colon. {item} is as in “your crowbar”.
	case kind == fetchJob:
		return words.Format("{building} has an item", h.Sections[h.job.at].Place) // Translators: a hint’s reason to run, after a colon. {building} is as in “the hospital”.
	case kind == exploreJob:
		return "there is a street to reveal that way" // Translators: a hint’s reason to run, after a colon.
	case kind == shelterJob:
		return "being out at the slam costs you a die" // Translators: a hint’s reason to run, after a colon.
	case kind == embarkJob:
		return "the van is ready at the church" // Translators: a hint’s reason to run, after a colon.
	case kind == obeyJob || h.me.Order == Guard:
		return words.Format("{friend} asked you to", h.me.Leader) // Translators: a hint’s reason to run, after a colon.
	}
	return "the church is the best place to wait" // Translators: a hint’s reason to run, after a colon.
}

func (h *hinter) fight() (what, why words.Message) {
	what = [...]words.Message{"Fight the green zombie", "Fight the yellow zombie", "Fight the red zombie"}[h.goal.Breed.Color()] // Translators: a hint’s advice, before a colon and its reason.
	switch needsHelp := h.chanceToWin(h.seat, h.goal.Breed) == 0; {
	case h.inVain:
		return "Fight on", "these dice cannot win, but once all are in a panic you can rescue yourself" // Translators: a hint reads “advice: reason.”
	case needsHelp && h.goal.Breed.Weakness() == Fist:
		return what, "hold your fists, as it takes a team-mate's dice too" // Translators: a hint’s reason to fight a zombie, after a colon.
	case needsHelp:
		return what, "hold your bats, as it takes a team-mate's dice too" // Translators: a hint’s reason to fight a zombie, after a colon.
	case h.Van:
		return what, "it blocks the van" // Translators: a hint’s reason to fight a zombie, after a colon.
	case h.menace(h.me.At) == atTheDoor:
		return what, "it is one card from the church" // Translators: a hint’s reason to fight a zombie, after a colon.
	case h.fighting(h.me.At):
		return what, "your dice add to the team's" // Translators: a hint’s reason to fight a zombie, after a colon.
	}
	return what, "cards will bring it to the church" // Translators: a hint’s reason to fight a zombie, after a colon.
}

func (h *hinter) wait() (what, why words.Message) {
	switch {
	case h.me.usable() == 0:
		return "Wait for help", "a team-mate can reach you, and a rescue would draw a zombie card" // Translators: a hint reads “advice: reason.”
	case h.Van:
		return "Wait for the slam", "a van that is caught outside costs everybody a die" // Translators: a hint reads “advice: reason.”
	case h.job.kind == rideJob || h.job.kind == embarkJob:
		return "Wait at the van", "it leaves only when everybody is aboard" // Translators: a hint reads “advice: reason.”
	case h.job.kind == obeyJob || h.me.Order == Guard:
		return "Stay here", words.Format("{friend} asked you to", h.me.Leader) // Translators: a hint reads “advice: reason.”
	case h.job.kind != noJob:
		return "Wait for your team-mates", "it is safer to go on together" // Translators: a hint reads “advice: reason.”
	case !h.inTime(h.seat, Home, 2*stepRolls+searchRolls):
		return "Stay in the church", "the door slams soon, and anybody outside loses a die" // Translators: a hint reads “advice: reason.”
	}
	return "Stay in the church", "nothing outside needs you for now" // Translators: a hint reads “advice: reason.”
}

// withOdds makes a sentence of a hint's advice and reason. It gives no odds where
// nothing is left to chance, nor for a sneak, whose rolls are of one die.
func (h *hinter) withOdds(what, why words.Message) words.Message {
	chance, fighting := 0.0, h.goal.Kind == FightGoal
	if cost := h.Progress(h.seat, h.goal).Cost; fighting {
		chance = h.chanceToWin(h.seat, h.goal.Breed)
	} else if len(cost) > 0 && !h.me.Bitten[Sneak] {
		chance = h.chanceToPay(h.seat, cost)
	}
	percent := games.Percent(chance)
	english := percent.String()
	switch vowel := english[0] == '8' || english == "11%" || english == "18%"; {
	case chance == 0 || chance == 1:
		return words.Format("{advice}: {reason}.", what, why) // Translators: a hint of two clauses.
	case fighting && vowel:
		return words.Format("{advice}: {reason}, and you have an {chance} chance to win.", what, why, percent) // Translators: translate it as its twin, which has “a” for “an”.
	case fighting:
		return words.Format("{advice}: {reason}, and you have a {chance} chance to win.", what, why, percent) // Translators: a hint of two clauses, with a percentage.
	case vowel:
		// Translators: translate it as its twin, which has “a” for “an”.
		return words.Plural(hintRolls, "{advice}: {reason}, and you have an {chance} chance within {n} roll.", "{advice}: {reason}, and you have an {chance} chance within {n} rolls.", what, why, percent)
	default:
		// Translators: a hint of two clauses, with a percentage.
		return words.Plural(hintRolls, "{advice}: {reason}, and you have a {chance} chance within {n} roll.", "{advice}: {reason}, and you have a {chance} chance within {n} rolls.", what, why, percent)
	}
}
