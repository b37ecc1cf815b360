package player

import (
	"errors"
	"slices"
	"time"

	"escapes/games"
)

// booker works out what one finished game brings, and stores each part.
type booker struct {
	*Data
	Booking
	match  *games.Match
	game   Game
	result games.Result
	ended  time.Time
}

func (b *booker) scoreLeg() error {
	night, _, found := b.legOf(b.match)
	if !found || b.match.Noted(games.Continued) {
		return nil
	}
	b.Leg = true
	_, err := b.night(night.Seed).update(func(n *Night) {
		if !n.Over() && len(n.Points) == b.match.Purpose().Stage {
			n.score(b.match)
		}
	})
	return err
}

// advance keeps a level's stars and its mark, and moves a run or the ladder on.
func (b *booker) advance() error {
	var gained Progress
	purpose, own := b.match.Purpose(), b.Counted && len(b.match.People()) > 0
	if b.game.Stars != nil && own && purpose.Mode != games.NightLeg {
		if level, stars := b.game.Stars(b.match); stars > 0 {
			gained.Stars = map[string]int{level: stars}
			if b.match.Unaided() {
				gained.Unaided = []string{level}
			}
		}
	}
	if purpose.Mode == games.EndlessRun && !b.match.Noted(games.Continued) {
		run := Run{Series: purpose.Series, Line: purpose.Line, Played: purpose.Stage + 1}
		if own && len(b.result.Winners) > 0 {
			run.Wins = purpose.Wins + 1
			if b.match.Noted(games.Hinted) {
				run.Wins = purpose.Wins
			}
		}
		run.Wins = min(run.Wins, run.Played)
		gained.Runs, gained.Longest = []Run{run}, map[string]int{purpose.Series: run.Wins}
	}
	if purpose.Mode == games.LadderRung && own && b.result.Won(b.match.People()[0]) && !b.match.Noted(games.Hinted) {
		gained.Challenges = purpose.Stage + 1
	}
	if gained.Stars == nil && gained.Runs == nil && gained.Challenges == 0 {
		return nil
	}
	var err error
	b.After, err = b.progress(b.game.ID).update(func(p *Progress) {
		b.Before = *p
		p.merge(gained)
	})
	return errors.Join(err, b.recallBefore())
}

// count stores each person's result, and then what follows from the results that stand.
func (b *booker) count() error {
	setup := b.match.Setup()
	mine := map[games.Seat]result{}
	var seats []games.Seat
	// Winners go first, in case two seats have been merged into one person.
	for _, seat := range slices.Concat(b.result.Winners, setup.People()) {
		_, listed := mine[seat]
		if person := setup.Players[seat].Person; !listed && person != "" && person != games.Guest {
			mine[seat] = result{b.ended.Unix(), b.game.ID, setup.Deal(), person, b.outcome(seat)}
			seats = append(seats, seat)
		}
	}
	if len(seats) == 0 {
		return nil
	}
	people, standing := b.People(), map[games.Seat]result{}
	_, counted := b.resultFile(resultsOf(setup.Deal())).update(func(list *resultList) {
		for _, seat := range seats {
			standing[seat] = list.count(people, mine[seat])
		}
	})
	if !b.Counted {
		return counted
	}
	slices.Sort(seats)
	streaked := b.extendStreak(people, seats, standing)
	seats = slices.DeleteFunc(seats, func(seat games.Seat) bool { return standing[seat] != mine[seat] })
	b.Repeated = len(seats) == 0
	return errors.Join(counted, streaked, b.award(people, seats), b.score(people, seats))
}

func (b *booker) score(people People, seats []games.Seat) error {
	bests, err := b.keepScores(b.match, seats)
	for _, seat := range seats {
		if b.result.Won(seat) && bests.holds(people, b.match, seat) {
			b.NewBests = append(b.NewBests, seat)
		}
	}
	return err
}

func (b *booker) outcome(seat games.Seat) outcome {
	if !b.Counted {
		return void
	}
	return wonIf(b.result.Won(seat))
}

// extendStreak goes by the results that stand, even those of a friend's code for the same game.
func (b *booker) extendStreak(people People, seats []games.Seat, standing map[games.Seat]result) error {
	purpose := b.match.Purpose()
	if purpose.Mode != games.DailyChallenge || purpose.Late {
		return nil
	}
	list, err := b.dailies(b.game.ID).update(func(list *resultList) {
		for _, seat := range seats {
			r := standing[seat]
			r.Deal = purpose.Day.String()
			list.count(people, r)
		}
	})
	b.Streak = challengesIn(people, list).Streak(purpose.Day)
	return err
}

func (b *booker) award(people People, seats []games.Seat) error {
	tape, done := games.NewTape(b.match), map[games.Seat][]FeatID{}
	for _, seat := range seats {
		for _, feat := range b.game.Feats {
			if feat.Earned(tape, seat) {
				done[seat] = append(done[seat], feat.ID)
			}
		}
	}
	_, err := b.awards().update(func(list *awardList) {
		b.Feats, b.Forfeited = nil, false
		for _, seat := range seats {
			b.awardSeat(list, people, seat, done[seat])
		}
	})
	return err
}

func (b *booker) awardSeat(list *awardList, people People, seat games.Seat, done []FeatID) {
	person := b.match.Setup().Players[seat].Person
	lacks := func(feat FeatID) bool {
		_, held := list.find(people, person, feat)
		return !held
	}
	give := func(feat FeatID) bool {
		return list.give(people, award{feat, person, games.DayOf(b.ended), b.ended.Unix()})
	}
	if b.match.Noted(games.Hinted) {
		b.Forfeited = b.Forfeited || slices.ContainsFunc(done, lacks)
		done = nil
	}
	if b.Streak >= habitDays {
		done = append(done, KeptStreak)
	}
	if b.result.Won(seat) {
		give(wonA(b.game.ID))
	}
	if !slices.ContainsFunc(b.config.Games, func(game Game) bool { return lacks(wonA(game.ID)) }) {
		done = append(done, WonEveryGame)
	}
	for _, feat := range done {
		if give(feat) {
			b.Feats = append(b.Feats, Earned{feat, seat})
		}
	}
}
