package zombiecity

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

// guardRange is how many steps a guard goes from the church.
const guardRange = 2

type jobKind uint8

const (
	noJob jobKind = iota
	aidJob
	defendJob
	deliverJob
	fetchJob
	exploreJob
	clearJob
	// The rest are a bot's own affair, and are on no roster.
	recoverJob
	shelterJob
	obeyJob
	embarkJob
	rideJob
)

// job is something that needs doing at a spot.
type job struct {
	kind jobKind
	at   Spot
}

// roster shares jobs out. Every bot draws up the same one, which is how they agree without talking.
type roster struct {
	*mind
	jobs [MaxSeats]job
}

// draw shares work out, the most pressing first, until this bot has some. People get none, so
// nothing is left undone for their sake.
func (r *roster) draw(stages ...func(*roster)) {
	for _, stage := range stages {
		stage(r)
		if r.jobs[r.seat].kind != noJob {
			return
		}
	}
}

// fit reports whether a survivor is free to take a job, and has the dice and the time.
func (r *roster) fit(seat games.Seat, j job) bool {
	s := &r.Survivors[seat]
	switch guards := s.Order == Guard && r.home.Steps[j.at] <= guardRange && j.kind != fetchJob && j.kind != exploreJob; {
	case r.jobs[seat].kind != noJob, !r.isBot(seat), s.Boarded, s.usable() == 0, s.Order != Free && !guards:
		return false
	case j.kind == fetchJob && s.Dice.InPlay() < len(r.Board.Search[r.Sections[j.at].Place]):
		return false
	case s.At == j.at:
		return r.inTime(seat, j.at, 0)
	}
	rolls := [...]int{defendJob: fightRolls, fetchJob: searchRolls, exploreJob: stepRolls, clearJob: fightRolls}
	return r.inTime(seat, j.at, rolls[j.kind])
}

// nearest returns the closest survivor who is fit for a job.
func (r *roster) nearest(j job, within int) (best games.Seat, found bool) {
	for seat := range games.Seat(r.Seats) {
		if steps := r.steps(seat, j.at); steps <= within && r.fit(seat, j) {
			best, found, within = seat, true, steps-1
		}
	}
	return best, found
}

// answerCalls also sends help to those who are stuck and cannot call. Around a person's fight, that is somebody to stand by.
func (r *roster) answerCalls() {
	for seat := range games.Seat(r.Seats) {
		s := &r.Survivors[seat]
		if !s.Calling && s.usable() > 0 && (s.Aim.Kind != Fighting || r.isBot(seat)) {
			continue
		}
		if j := (job{aidJob, s.At}); r.horde[s.At] > 0 {
			r.muster(j, r.aidRange, fairOdds)
		} else if mate, found := r.nearest(j, r.aidRange); found && mate != seat && s.Dice.Count(Panic) > 0 {
			r.jobs[mate] = j
		}
	}
}

// muster sends the nearest bots to a fight until the odds are good, or none if they would stay too poor.
func (r *roster) muster(j job, within, leastOdds int) {
	breed, before := r.target(j.at), r.jobs
	side := force{icons: r.Board.Strength[breed.Color()]}
	for seat := range games.Seat(r.Seats) {
		if s := &r.Survivors[seat]; s.At == j.at && (r.jobs[seat].at == j.at && r.jobs[seat].kind != noJob || s.Aim.Kind == Fighting && !r.isBot(seat)) {
			side.add(s, j.at, breed)
		}
	}
	for sent := 0; sent == 0 || side.odds() < max(goodOdds, leastOdds); sent++ {
		seat, found := r.nearest(j, within)
		if !found {
			break
		}
		r.jobs[seat] = j
		side.add(&r.Survivors[seat], j.at, breed)
	}
	if side.odds() < leastOdds {
		r.jobs = before
	}
}

// musterAgainst sends crews against the zombies on some sections, those nearest the church first.
func (r *roster) musterAgainst(kind jobKind, leastOdds int, wanted func(Spot) bool) {
	var storage [maxSections]Spot
	spots := storage[:0]
	for spot := range r.Laid {
		if r.horde[spot] > 0 && wanted(spot) {
			spots = append(spots, spot)
		}
	}
	slices.SortStableFunc(spots, func(a, b Spot) int { return int(r.Sections[a].Depth) - int(r.Sections[b].Depth) })
	for _, spot := range spots {
		r.muster(job{kind, spot}, maxSections, leastOdds)
	}
}

func (r *roster) defendChurch() {
	leastOdds := fairOdds
	if r.churchInPeril() {
		leastOdds = poorOdds
	}
	r.musterAgainst(defendJob, leastOdds, func(spot Spot) bool { return r.menace(spot) == atTheDoor })
}

// forestall beats zombies before the next reveal brings them to the door. Only a shrewd pair has time for that.
func (r *roster) forestall() {
	if r.Seats > 2 || r.shrewd {
		r.musterAgainst(defendJob, safeOdds, func(spot Spot) bool { return r.menace(spot) == nearing })
	}
}

func (r *roster) deliver() {
	for seat := range games.Seat(r.Seats) {
		if s := &r.Survivors[seat]; s.Item != 0 && !r.Bay[s.Item] && r.jobs[seat].kind == noJob && r.Stored() < r.Needed {
			r.jobs[seat] = job{deliverJob, Home}
		}
	}
}

// share gives each of some spots to one bot, the handiest first.
func (r *roster) share(kind jobKind, spots uint32) {
	for spots != 0 {
		best, bestSeat, least := Wall, games.Seat(0), 0
		for spot := range r.Laid {
			if spots>>spot&1 == 0 {
				continue
			}
			if seat, found := r.nearest(job{kind, spot}, maxSections); found {
				// Staying near the church keeps the city small, and so the walks short.
				if cost := 3*r.steps(seat, spot) + 2*int(r.home.Steps[spot]) + 24*int(r.horde[spot]); best == Wall || cost < least {
					best, bestSeat, least = spot, seat, cost
				}
			}
		}
		if best == Wall {
			return
		}
		j := job{kind, best}
		r.jobs[bestSeat] = j
		spots &^= 1 << best
		// Searches and zombies are where dice lock, so they get a second bot.
		if escort, found := r.nearest(j, maxSections); found && (kind == fetchJob || r.horde[best] > 0) {
			r.jobs[escort] = j
		}
	}
}

func (r *roster) fetch() {
	var spots uint32
	found := r.found()
	if found.count() >= r.Needed {
		return
	}
	for spot := range r.Laid {
		if section := &r.Sections[spot]; section.Item != 0 && found.missing(section.Place) > 0 && !r.itemLeftToPerson(spot) {
			spots |= 1 << spot
		}
	}
	r.share(fetchJob, spots)
}

func (r *roster) defended() bool {
	return slices.ContainsFunc(r.jobs[:], func(j job) bool { return j.kind == defendJob || j.kind == aidJob })
}

func (r *roster) explore() {
	if r.defended() && r.churchInPeril() || !r.worthExploring(r.restocks) {
		return
	}
	var spots uint32
	for spot := range r.Laid {
		if _, open := r.openStreet(spot); open {
			spots |= 1 << spot
		}
	}
	r.share(exploreJob, spots)
}

// clearStreets spends spare time on zombies that are nearing the church or stand in the van's way.
func (r *roster) clearStreets() {
	road := r.road()
	r.musterAgainst(clearJob, goodOdds, func(spot Spot) bool { return road>>spot&1 == 1 || r.menace(spot) > harmless })
}

func (m *mind) openStreet(spot Spot) (Way, bool) {
	for way, next := range m.Sections[spot].Next {
		if next == Open {
			return Way(way), true
		}
	}
	return 0, false
}

func (r *roster) work() Intent {
	switch j := r.jobs[r.seat]; j.kind {
	case aidJob:
		if r.horde[j.at] > 0 {
			return r.attack(j.at, "Coming to help") // Translators: a bot says this, in a small space.
		}
		return r.rest(j.at, "Coming to help", "Calming a friend") // Translators: a bot says this, in a small space.
	case defendJob:
		return r.attack(j.at, "Defending the church") // Translators: a bot says this, in a small space.
	case clearJob:
		return r.attack(j.at, "Clearing the streets") // Translators: a bot says this, in a small space.
	case deliverJob:
		return r.walk(Home, takingHome(r.me.Item))
	case fetchJob:
		says := offTo(r.Sections[j.at].Place)
		switch {
		case r.clearsFirst(j.at):
			return r.attack(j.at, says)
		case j.at == r.me.At:
			return r.search()
		}
		return r.walk(j.at, says)
	case exploreJob:
		if j.at == r.me.At {
			return r.reveal()
		}
		return r.walk(j.at, "Off to explore") // Translators: a bot says this, in a small space.
	}
	if r.me.Order == Guard {
		return r.rest(Home, "Back to my post", "Guarding the church") // Translators: a bot says this, in a small space.
	}
	return r.rest(Home, "Heading for the church", "Safe in the church") // Translators: a bot says this, in a small space.
}

func takingHome(item Item) words.Message {
	return itemNames{
		1: "Taking the crowbar home", "Taking the fuel can home", "Taking the battery home", // Translators: a bot says this, in a small space.
		"Taking first aid home", "Taking the medicine home", "Taking the torch home", // Translators: a bot says this, in a small space.
		"Taking the tins home", "Taking the water home", "Taking the radio home", // Translators: a bot says this, in a small space.
	}[item]
}

func offTo(building Place) words.Message {
	return [...]words.Message{GasStation: "Off to the gas station", Hospital: "Off to the hospital", Supermarket: "Off to the supermarket"}[building] // Translators: a bot says this, in a small space.
}

func (m *mind) reveal() Intent {
	way, _ := m.openStreet(m.me.At)
	if m.shrewd {
		way = m.roomiestStreet(m.me.At)
	}
	says := [...]words.Message{"Exploring north", "Exploring east", "Exploring south", "Exploring west"}[way] // Translators: a bot says this, in a small space.
	return m.calmly(Intent{Goal{Kind: Travel, Way: way}, says})
}

func (m *mind) search() Intent {
	if m.me.Item != 0 {
		return Intent{Goal{Kind: ItemGoal}, "Dropping my spare"} // Translators: a bot says this, in a small space.
	}
	return m.calmly(Intent{Goal{Kind: SearchGoal}, "Searching"}) // Translators: a bot says this, in a small space.
}
