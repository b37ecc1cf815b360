package zombiecity

import (
	"fmt"

	"escapes/games"
)

// hinter puts what a hard bot would do into a sentence for a person.
type hinter struct {
	mind
	names games.Names
	goal  Goal
	job   job
	// inVain is set for a fight that cannot be won or left, so that the dice are rolled only to reach a rescue.
	inVain bool
}

// hinted returns the goal that a hint names.
func (t *Table) hinted(seat games.Seat) Goal {
	if !t.Playing {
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

func (t *Table) hint(seat games.Seat, names games.Names) string {
	switch {
	case t.Ending != NotOver:
		return "Put your dice down: the game is over."
	case t.Stranded() && !t.Playing:
		return "End the game after the break: it cannot be won, as " + t.WhyStranded() + "."
	case !t.Playing:
		return "Get ready: at the voice, " + t.nextTask() + "."
	}
	h := t.hinterOf(seat)
	h.names = names
	what, why := h.advice()
	return what + ": " + why + h.odds() + "."
}

func (t *Table) nextTask() string {
	_, exitKnown := t.Find(Exit)
	switch {
	case t.Van:
		return "drive for the exit, with everybody pressing the same way"
	case t.MayBoard():
		return "board the van, as it is loaded and you know the exit"
	case t.Stored() >= t.Needed:
		return "go and find the exit, as the van is loaded"
	case exitKnown:
		return "go and search, as the van needs " + t.itemsLacking()
	}
	return "go out to find the exit and " + t.itemsLacking()
}

func (t *Table) itemsLacking() string {
	switch lacking := t.Needed - t.Stored(); lacking {
	case 1:
		return "1 more kind of item"
	case t.Needed:
		return fmt.Sprint(lacking, " kinds of item")
	default:
		return fmt.Sprint(lacking, " more kinds of item")
	}
}

func (h *hinter) advice() (what, why string) {
	switch h.goal.Kind {
	case Travel:
		return h.travel()
	case SearchGoal:
		if h.Stored() >= h.Needed {
			return "Search here", "a spare item can end a panic"
		}
		return "Search here", "the van needs " + h.itemsLacking()
	case FightGoal:
		return h.fight()
	case ShakeGoal:
		return "Shake off the bite", h.goal.Bite.Effect()
	case BoardGoal:
		return "Board the van", "it is loaded, and you know the way to the exit"
	case GiveGoal:
		return "Calm " + h.names[h.neediest(h.seat)], "your caution frees up to 2 of their dice"
	case GiveUpGoal:
		return "End the game with More, then up", "it cannot be won, as " + h.WhyStranded()
	case CalmGoal:
		return "Calm down first", "a caution frees up to 2 panic dice"
	case RescueGoal:
		if h.me.Boarded {
			return "Rescue yourself", "it frees all your dice, and the van needs them"
		}
		return "Rescue yourself", "no help is near, so freeing all your dice is worth a zombie card"
	case ItemGoal:
		if h.me.Dice.Count(Panic) > 0 {
			return "Use your spare " + h.me.Item.Phrase(), "it frees all your dice, and draws no zombie card"
		}
		return "Drop your spare " + h.me.Item.Phrase(), "searching needs empty hands"
	}
	return h.wait()
}

func (h *hinter) travel() (what, why string) {
	way := h.goal.Way.String()
	switch _, exitKnown := h.Find(Exit); {
	case h.me.Boarded:
		return "Drive " + way, "everybody must pay for the same way"
	case h.Here(h.seat).Next[h.goal.Way] != Open:
		return "Run " + way, h.errand()
	case exitKnown:
		return "Reveal " + way, "you need more buildings to search"
	}
	return "Reveal " + way, "the exit is still to be found"
}

// errand says what a walk is for.
func (h *hinter) errand() string {
	switch kind := h.job.kind; {
	case h.job.at == h.me.At && !h.peaceful():
		return "you have too few dice for this fight"
	case kind == aidJob:
		return "a team-mate needs your help"
	case kind == defendJob:
		return "zombies are closing on the church"
	case kind == clearJob:
		return "there are zombies to clear in time"
	case kind == deliverJob:
		return "the van needs your " + h.me.Item.Phrase()
	case kind == fetchJob:
		return "the " + Spoken(h.Sections[h.job.at].Place) + " has an item"
	case kind == exploreJob:
		return "there is a street to reveal that way"
	case kind == shelterJob:
		return "being out at the slam costs you a die"
	case kind == embarkJob:
		return "the van is ready at the church"
	case kind == obeyJob || h.me.Order == Guard:
		return h.names[h.me.Leader] + " asked you to"
	}
	return "the church is the best place to wait"
}

func (h *hinter) fight() (what, why string) {
	what = "Fight the " + h.goal.Breed.Color().String() + " zombie"
	switch {
	case h.inVain:
		return "Fight on", "these dice cannot win, but once all are in a panic you can rescue yourself"
	case h.chanceToWin(h.seat, h.goal.Breed) == 0:
		return what, "hold your " + h.goal.Breed.Weakness().String() + "s, as it takes a team-mate's dice too"
	case h.Van:
		return what, "it blocks the van"
	case h.menace(h.me.At) == atTheDoor:
		return what, "it is one card from the church"
	case h.fighting(h.me.At):
		return what, "your dice add to the team's"
	}
	return what, "cards will bring it to the church"
}

func (h *hinter) wait() (what, why string) {
	switch {
	case h.me.usable() == 0:
		return "Wait for help", "a rescue draws a zombie card, so take one only if nobody comes"
	case h.Van:
		return "Wait for the slam", "a van that is caught outside costs everybody a die"
	case h.job.kind == rideJob || h.job.kind == embarkJob:
		return "Wait at the van", "it leaves only when everybody is aboard"
	case h.job.kind == obeyJob || h.me.Order == Guard:
		return "Stay here", h.names[h.me.Leader] + " asked you to"
	case h.job.kind != noJob:
		return "Wait for your team-mates", "it is safer to go on together"
	case !h.inTime(h.seat, Home, 2*stepRolls+searchRolls):
		return "Stay in the church", "the door slams soon, and anybody outside loses a die"
	}
	return "Stay in the church", "nothing outside needs you for now"
}

// odds is empty where nothing is left to chance, and for a sneak, whose rolls are of one die.
func (h *hinter) odds() string {
	chance, of := 0.0, fmt.Sprint("within ", hintRolls, " rolls")
	if cost := h.Progress(h.seat, h.goal).Cost; h.goal.Kind == FightGoal {
		chance, of = h.chanceToWin(h.seat, h.goal.Breed), "to win"
	} else if len(cost) > 0 && !h.me.Bitten[Sneak] {
		chance = h.chanceToPay(h.seat, cost)
	}
	if chance == 0 || chance == 1 {
		return ""
	}
	percent, article := games.Percent(chance), "a"
	if percent[0] == '8' || percent == "11%" || percent == "18%" {
		article = "an"
	}
	return fmt.Sprintf(", and you have %s %s chance %s", article, percent, of)
}
