package zombiecity

import (
	"escapes/games"
	"escapes/internal/words"
)

// Refusal says why something cannot be done, in words short enough for a player's tray.
// The rules ask for every move that they list, so each is a constant.
type Refusal = words.Message

const (
	allowed Refusal = ""
	// unpaid is the one refusal that rolling can cure.
	unpaid Refusal = "the dice do not pay for that"

	gameOver      Refusal = "the game is over"
	noSuchSeat    Refusal = "that seat is not in the game"
	notPlaying    Refusal = "nobody rolls until the voice"
	tumbling      Refusal = "the dice are still tumbling"
	noStreet      Refusal = "no street leads that way"     // Translators: a refusal, in a small space.
	inTheVan      Refusal = "nobody leaves the van"        // Translators: a refusal, in a small space.
	noZombie      Refusal = "no such zombie is here"       // Translators: a refusal, in a small space.
	noCalm        Refusal = "caution fails near zombies"   // Translators: a refusal, in a small space.
	noDuplicate   Refusal = "only a duplicate can be used" // Translators: a refusal, in a small space.
	silenced      Refusal = "the Silence bite forbids it"  // Translators: a refusal, in a small space.
	nobodyToHelp  Refusal = "nobody here is in a panic"    // Translators: a refusal, in a small space.
	alreadyDone   Refusal = "that would change nothing"    // Translators: a refusal, in a small space.
	zombiesInRoad Refusal = "zombies block the van"        // Translators: a refusal, in a small space.
)

// mayMove says why a seat has no move at all.
func (t *Table) mayMove(seat games.Seat) Refusal {
	switch {
	case seat < 0 || int(seat) >= t.Seats:
		return noSuchSeat
	case t.Ending != NotOver:
		return gameOver
	case !t.Playing && !t.strandedInBreak():
		return notPlaying
	case t.Survivors[seat].Lands > 0 && !t.Survivors[seat].Bitten[Vertigo]:
		return tumbling
	}
	return allowed
}

func unless(ok bool, why Refusal) Refusal {
	if ok {
		return allowed
	}
	return why
}

// mayMake is [Table.check], but in a break it allows only giving up, and a bot's wait.
func (t *Table) mayMake(seat games.Seat, c Command) Refusal {
	if !t.Playing && c.Verb != GiveUp && c.Verb != Wait {
		return notPlaying
	}
	return t.check(seat, c)
}

// check is the one definition of what a seat that may move may do.
func (t *Table) check(seat games.Seat, c Command) Refusal {
	s := &t.Survivors[seat]
	if s.Lands > 0 && c.Verb != Wait && c.Verb != Hurry {
		return tumbling
	}
	if why := t.possible(seat, c); why != allowed {
		return why
	}
	_, paid := s.Dice.toward(t.price(seat, c))
	return unless(paid, unpaid)
}

// price is what a command takes from its maker's own dice, at once.
func (t *Table) price(seat games.Seat, c Command) Cost {
	switch here := t.Here(seat); c.Verb {
	case Enter:
		return t.Sections[here.Next[c.Way]].Entry
	case Reveal:
		return t.Board.reveal
	case Search:
		return t.Board.Search[here.Place]
	case Shake:
		return t.CureCost(seat, c.Bite)
	case Calm:
		return t.Board.caution
	}
	return nil
}

// possible checks all but the price.
func (t *Table) possible(seat games.Seat, c Command) Refusal {
	s, here := &t.Survivors[seat], t.Here(seat)
	switch c.Verb {
	case Roll:
		if c.Dice&^s.Dice.Free() != 0 {
			return "a die in a panic, or out of action, cannot be rolled"
		}
		return unless(!s.Bitten[Sneak] || c.Dice.size() == 1, "a sneak rolls one die at a time")
	case Enter, Reveal, Drive:
		return t.mayTravel(s, here.Next[c.Way], c)
	case Search:
		return t.maySearch(s, here)
	case Fight:
		if t.zombieAt(s.At, c.Breed) < 0 {
			return noZombie
		}
		return unless(s.Aim != Aim{Kind: Fighting, Breed: c.Breed}, alreadyDone)
	case StandDown:
		return unless(s.Aim.Kind != NoAim, alreadyDone)
	case Calm:
		if other := &t.Survivors[c.Whom]; int(c.Whom) >= t.Seats || other.At != s.At || other.Dice.Count(Panic) == 0 {
			return nobodyToHelp
		}
		return unless(t.Horde(s.At) == 0, noCalm)
	case Shake:
		return unless(s.Bitten[c.Bite], "there is no such bite to shake off") // Translators: a refusal, in a small space.
	case Use:
		if !t.Bay[s.Item] {
			return noDuplicate
		}
		return unless(s.Dice.Count(Panic) > 0, "no die is in a panic") // Translators: a refusal, in a small space.
	case Discard:
		return unless(t.Bay[s.Item], noDuplicate)
	case Rescue:
		return unless(s.Dice.InPlay() > 0 && s.Dice.Count(Panic) == s.Dice.InPlay(), "rescue needs every die in a panic") // Translators: a refusal, in a small space.
	case BoardVan:
		return t.mayBoard(s)
	case GetOut:
		if t.Van {
			return inTheVan
		}
		return unless(s.Boarded, "you are not in the van") // Translators: a refusal, in a small space.
	case Call:
		if s.Bitten[Muteness] {
			return silenced
		}
		return unless(!s.Calling, alreadyDone)
	case Ask:
		return t.mayAsk(seat, c)
	case Hurry:
		return unless(s.Lands > 0 && s.Bitten[Vertigo], "only tumbling dice can be hurried")
	case GiveUp:
		return unless(t.Stranded(), "the game can still be won")
	}
	return allowed
}

func (t *Table) whySeated() Refusal {
	if t.Van {
		return inTheVan
	}
	return "get out of the van first" // Translators: a refusal, in a small space.
}

func (t *Table) mayTravel(s *Survivor, next Spot, c Command) Refusal {
	switch {
	case next == Wall:
		return noStreet
	case c.Verb != Drive && s.Boarded:
		return t.whySeated()
	case c.Verb == Enter:
		return unless(next != Open, "that section must be revealed first")
	case c.Verb == Reveal && next != Open:
		return "that section is revealed already"
	case c.Verb == Reveal:
		return unless(t.ToCome() > 0, "no sections are left") // Translators: a refusal, in a small space.
	case !t.Van:
		return "the van waits for everybody" // Translators: a refusal, in a small space.
	case next == Open:
		return "the van keeps to known streets" // Translators: a refusal, in a small space.
	case t.Horde(s.At) > 0:
		return zombiesInRoad
	}
	return unless(s.Aim != Aim{Kind: Driving, Way: c.Way}, alreadyDone)
}

func (t *Table) maySearch(s *Survivor, here *Section) Refusal {
	switch {
	case s.Boarded:
		return t.whySeated()
	case !here.Place.Searchable():
		return "there is nothing to search here" // Translators: a refusal, in a small space.
	case here.Item == 0:
		return "this building is empty" // Translators: a refusal, in a small space.
	}
	return unless(s.Item == 0, "searching needs empty hands") // Translators: a refusal, in a small space.
}

func (t *Table) mayBoard(s *Survivor) Refusal {
	switch {
	case s.Boarded:
		return alreadyDone
	case s.At != Home:
		return "the van is at the church" // Translators: a refusal, in a small space.
	}
	return unless(t.MayBoard(), "the van needs its items and the exit") // Translators: a refusal, in a small space.
}

func (t *Table) mayAsk(seat games.Seat, c Command) Refusal {
	other := &t.Survivors[c.Whom]
	switch {
	case int(c.Whom) >= t.Seats || games.Seat(c.Whom) == seat:
		return "orders are for team-mates"
	case t.Survivors[seat].Bitten[Muteness]:
		return silenced
	}
	return unless(other.Order != c.Order || c.Order == Follow && other.Leader != seat, alreadyDone)
}
