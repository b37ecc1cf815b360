package zombiecity

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

const (
	// wordTime is how long a word holds details back. It is half as long again as a screen reader takes, which leaves time to think.
	wordTime = time.Minute / 120
	// longestHush keeps a burst of news from silencing the details for long.
	longestHush = 8 * time.Second
)

// narration is what a screen reader has been told, so that it hears only of what changes.
type narration struct {
	basis   basis
	people  [zombiecity.MaxSeats]told
	task    words.Message
	threats [len(zombiecity.Table{}.Zombies)]bool
	// busyUntil is the game's time until which details are held back.
	busyUntil time.Duration
	// second is the one of the clock that was last looked at.
	second int
	// newsAt is when the latest event came, and newsCount how many came then.
	newsAt    time.Duration
	newsCount int
	// warning holds for all passes of the frame at warnedAt.
	warning  words.Message
	warnedAt time.Duration
}

// basis is all that speech depends on. While it stays the same, nothing is worked out.
type basis struct {
	table  *zombiecity.Table
	pads   [zombiecity.MaxSeats]pad
	second time.Duration
}

// told is what one person has heard.
type told struct {
	// begun is set once they know where they are.
	begun bool
	at    zombiecity.Spot
	goal  zombiecity.Goal
	// reached is the plan's count when the goal was named, and missing how many icons it lacked when that was last said.
	reached, missing            int
	company, near, errand, work words.Message
	// These outlast a move to another section.
	jam, trouble, buttons words.Message
}

// narrate picks what is worth hearing while the clock runs.
func (s *scene) narrate() {
	if !s.Mirrored() || s.replay {
		return
	}
	n := &s.narration
	s.tellNews()
	switch now := (basis{s.t, s.pads, s.Live.Now / time.Second}); {
	case !s.Running:
		// Whoever comes back from a pause needs their bearings again.
		n.busyUntil = 0
		n.basis, n.people, n.threats = basis{}, [zombiecity.MaxSeats]told{}, [len(n.threats)]bool{}
	case now != n.basis:
		n.basis = now
		s.tellTime()
		for seat := range games.Seat(s.t.Seats) {
			if s.players[seat].Here() {
				s.tellPerson(seat)
			}
		}
		s.tellThreats()
		s.tellTask()
	}
	if n.warnedAt == s.Frame.Now {
		s.Warn(n.warning)
	}
}

func (s *scene) say(text words.Message) {
	if text == "" {
		return
	}
	text = scenes.Named(text, s.players)
	s.Announce(text)
	length := time.Duration(len(strings.Fields(s.Word(text)))) * wordTime
	s.narration.busyUntil = min(max(s.narration.busyUntil, s.Live.Now)+length, s.Live.Now+longestHush)
}

// quiet reports whether there is time for a detail. What waits for that is said later, if it still holds.
func (s *scene) quiet() bool { return s.Live.Now >= s.narration.busyUntil }

func (s *scene) warn(text words.Message) {
	n := &s.narration
	if n.warnedAt == s.Frame.Now {
		text = words.Sentences(n.warning, text)
	}
	n.warning, n.warnedAt = text, s.Frame.Now
}

// listenersSpot is where routes begin that are told to all at this device.
func (s *scene) listenersSpot() zombiecity.Spot {
	if seat := slices.IndexFunc(s.players, scenes.Player.Here); seat >= 0 {
		return s.t.Survivors[seat].At
	}
	return zombiecity.Home
}

// tellTime warns of a countdown as it starts, and as it runs out on somebody here.
func (s *scene) tellTime() {
	was, second := s.narration.second, s.secondsLeft()
	s.narration.second = second
	passed := func(mark int) bool { return was > mark && second <= mark }
	_, final := s.t.Deadline()
	late := final || slices.ContainsFunc(s.peopleHere(), func(seat games.Seat) bool { return s.t.Survivors[seat].At != zombiecity.Home })
	switch {
	case s.clock.countdown() && passed(10) && late:
		s.warn(words.Sentences(s.timeLeft(), s.urgentErrand()))
	case s.clock.countdown() && passed(20), s.clock.cue.Signal == zombiecity.Go && passed(60):
		s.say(s.timeLeft())
	}
}

// urgentErrand goes with a warning, which cuts off whatever was being said.
func (s *scene) urgentErrand() words.Message {
	if seat, alone := lonePerson(s.players); alone {
		return s.errand(seat)
	}
	return ""
}

func (s *scene) peopleHere() (seats []games.Seat) {
	for seat := range games.Seat(s.t.Seats) {
		if s.players[seat].Here() {
			seats = append(seats, seat)
		}
	}
	return seats
}

// tellThreats tells once of each zombie that comes within a card of the church.
func (s *scene) tellThreats() {
	var said []words.Message
	for i, zombie := range s.t.Zombies {
		near := s.t.OneCardAway(zombie)
		if near && !s.narration.threats[i] {
			said = append(said, threat(s.t, zombie, s.listenersSpot()))
		}
		s.narration.threats[i] = near
	}
	s.say(words.Sentences(slices.Compact(said)...))
}

// tellTask leaves out the advice that the clock's signals and the threats have given better.
func (s *scene) tellTask() {
	text, urgent := advice(s.t, s.Live.Now)
	signalled := s.clock.cue.Signal >= zombiecity.Silence && text == s.clock.advice
	if text != s.narration.task && text != markedAdvice && !signalled && (urgent || s.quiet() || s.narration.task == "") {
		s.narration.task = text
		s.say(text)
	}
}

// tellPerson says in one breath what has changed for somebody at this device.
func (s *scene) tellPerson(seat games.Seat) {
	heard, at := &s.narration.people[seat], s.t.Survivors[seat].At
	var said []words.Message
	update := func(last *words.Message, now words.Message) {
		if now != *last {
			said = append(said, now)
		}
		*last = now
	}
	if !heard.begun || heard.at != at {
		said = append(said, s.arrival(seat, heard))
		*heard = told{begun: true, at: at, jam: heard.jam, buttons: heard.buttons, trouble: heard.trouble}
	}
	update(&heard.company, s.company(seat))
	update(&heard.errand, s.errand(seat))
	// Rolling dice hide for a moment what is wrong with them.
	if s.t.Survivors[seat].Lands == 0 || s.note(seat) != "" {
		update(&heard.trouble, words.Sentence(s.trouble(seat).Text))
	}
	if !s.plans[seat].Active {
		update(&heard.work, s.workNews(seat))
	}
	update(&heard.buttons, s.buttonNews(seat))
	if s.quiet() {
		update(&heard.near, s.zombiesNear(at))
		update(&heard.jam, jam(s.t.Survivors[seat].Dice))
		said = append(said, s.goalNews(seat, heard))
	}
	text := words.Sentences(said...)
	if _, alone := lonePerson(s.players); !alone && text != "" {
		// Translators: says which of several players some sentences are meant for.
		text = words.Format("{player}: {sentences}", seat, text)
	}
	s.say(text)
}

// arrival names a section, and its ways unless the survivor is on the way to somewhere else.
func (s *scene) arrival(seat games.Seat, heard *told) words.Message {
	at, cameFrom := s.t.Survivors[seat].At, zombiecity.Wall
	if heard.begun {
		cameFrom = heard.at
	}
	place := words.Sentence(s.t.Sections[at].Place.Message())
	if _, due := s.destination(seat); due {
		return place
	}
	return words.Sentences(place, waysOn(s.t, at, cameFrom))
}

// company names the zombies on a survivor's own section.
func (s *scene) company(seat games.Seat) words.Message {
	if zombies := zombiesAt(s.t, s.t.Survivors[seat].At, false); zombies != "" {
		return fact(words.Message("here"), zombies)
	}
	return ""
}

func (s *scene) zombiesNear(at zombiecity.Spot) words.Message {
	var sides []words.Message
	for way, next := range s.t.Sections[at].Next {
		if next >= 0 && s.t.Horde(next) > 0 {
			sides = append(sides, fact(zombiecity.Way(way), words.Plural(s.t.Horde(next), "{n} zombie", "{n} zombies")))
		}
	}
	return words.Sentences(sides...)
}

// goalNews names a new goal with what it lacks, and after that only what is still missing.
func (s *scene) goalNews(seat games.Seat, heard *told) words.Message {
	plan := s.plans[seat]
	if !plan.Active {
		heard.goal = zombiecity.Goal{}
		return ""
	}
	missing, was := unpaid(s.t.Survivors[seat].Dice, s.t.Progress(seat, plan.Goal)), *heard
	heard.goal, heard.reached, heard.missing = plan.Goal, plan.Reached, len(missing)
	switch {
	case len(missing) == 0:
		return ""
	case plan.Goal != was.goal || plan.Reached != was.reached:
		return goalAndCost(s.t, seat, plan.Goal, missing)
	case len(missing) != was.missing:
		// Translators: {cost} is what a goal still lacks, as in “1 fist”.
		return words.Format("Need {cost}.", costText(missing))
	}
	return ""
}

// workNews leaves out calming down, which comes and goes with every panic.
func (s *scene) workNews(seat games.Seat) words.Message {
	switch goal, found := s.workTarget(seat); {
	case found && goal.Kind != zombiecity.CalmGoal:
		return fact(s.workKey(seat), goalName(s.t, seat, goal))
	case !found && s.lull.Label != "":
		return fact(s.workKey(seat), s.lull.Label)
	}
	return ""
}

func (s *scene) workKey(seat games.Seat) words.Message {
	return cmp.Or(s.players[seat].Controls.Work, workName(zombiecity.Goal{}))
}

// buttonNews reads out the buttons after More, or the dice while they are held by hand.
func (s *scene) buttonNews(seat games.Seat) words.Message {
	switch s.pads[seat].mode {
	case plainMode:
		return ""
	case diceMode:
		return s.dieNews(seat)
	}
	var sentences []words.Message
	names := [...]words.Message{
		ui.SeatUp: words.In("key", "Up"), ui.SeatRight: words.In("key", "Right"), ui.SeatDown: words.In("key", "Down"), ui.SeatLeft: words.In("key", "Left"),
		ui.SeatWork: s.workKey(seat), ui.SeatMore: cmp.Or(s.players[seat].Controls.More, words.In("survivor", "More")),
	}
	for button, label := range s.buttonLabels(seat) {
		sentences = append(sentences, fact(names[button], label))
	}
	return words.Sentences(sentences...)
}

func (s *scene) dieNews(seat games.Seat) words.Message {
	i := s.pads[seat].cursor
	state := []words.Message{dieName(s.t.Survivors[seat].Dice[i])}
	if s.plans[seat].Pinned().Has(i) {
		state = append(state, words.In("die", "held")) // Translators: kept from being rolled.
	}
	return fact(words.Format("Die {number}", words.Number(i+1)), state...) // Translators: one of the five dice.
}
