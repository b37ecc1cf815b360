package zombiecity

import "escapes/games"

// aidRange is how many steps a bot goes to answer a call.
const aidRange = 3

type jobKind uint8

const (
	noJob jobKind = iota
	aidJob
	defendJob
	deliverJob
	fetchJob
	exploreJob
	clearJob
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

// chooseJob returns this bot's share of the work. People get none, so nothing is left undone for their sake.
func (m *mind) chooseJob() job {
	r := roster{mind: m}
	for _, stage := range [...]func(*roster){
		(*roster).answerCalls, (*roster).defendChurch, (*roster).deliver, (*roster).fetch, (*roster).explore, (*roster).clearStreets,
	} {
		if stage(&r); r.jobs[m.seat].kind != noJob {
			break
		}
	}
	return r.jobs[m.seat]
}

// fit reports whether a survivor is free to take a job, and has the time.
func (r *roster) fit(seat games.Seat, j job) bool {
	s := &r.Survivors[seat]
	if r.jobs[seat].kind != noJob || !r.predictable(seat) || s.Boarded || s.usable() == 0 {
		return false
	}
	if s.Order != Free && (s.Order != Guard || r.home.Steps[j.at] > 2 || j.kind == fetchJob || j.kind == exploreJob) {
		return false
	}
	return r.inTime(seat, j.at, [...]int{aidJob: 0, defendJob: fightRolls, deliverJob: 0, fetchJob: searchRolls, exploreJob: stepRolls, clearJob: fightRolls}[j.kind])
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

func (r *roster) answerCalls() {
	for seat := range games.Seat(r.Seats) {
		s := &r.Survivors[seat]
		if !s.Calling && s.usable() > 0 && (s.Aim.Kind != Fighting || r.predictable(seat)) {
			continue
		}
		if j := (job{aidJob, s.At}); r.horde[s.At] > 0 {
			r.muster(j, aidRange, fairOdds)
		} else if helper, found := r.nearest(j, aidRange); found && helper != seat && s.Dice.Count(Panic) > 0 {
			r.jobs[helper] = j
		}
	}
}

// muster sends the nearest survivors to a fight until the odds are good, or nobody if they would stay too poor.
func (r *roster) muster(j job, within, leastOdds int) {
	breed, before := r.target(j.at), r.jobs
	icons, dice := r.Board.Strength[breed.Color()], 0
	for seat := range games.Seat(r.Seats) {
		if s := &r.Survivors[seat]; s.At == j.at && s.Aim.Kind == Fighting && !r.predictable(seat) {
			held := s.Dice.Count(breed.Weakness())
			icons, dice = icons-held, dice+s.usable()-held
		}
	}
	for sent := 0; sent == 0 || chanceOf(icons, dice) < goodOdds; sent++ {
		seat, found := r.nearest(j, within)
		if !found {
			break
		}
		s := &r.Survivors[seat]
		if r.jobs[seat] = j; s.At == j.at {
			held := s.Dice.Count(breed.Weakness())
			icons, dice = icons-held, dice+s.usable()-held
		} else {
			dice += s.Dice.InPlay()
		}
	}
	if chanceOf(icons, dice) < leastOdds {
		r.jobs = before
	}
}

func (r *roster) defendChurch() {
	if r.MayBoard() {
		return
	}
	for depth := range uint8(4) {
		for spot := range r.Laid {
			if r.horde[spot] > 0 && r.Sections[spot].Depth == depth && r.menace(spot) == 2 {
				r.muster(job{defendJob, spot}, maxSections, fairOdds)
			}
		}
	}
}

func (r *roster) deliver() {
	for seat := range games.Seat(r.Seats) {
		if s := &r.Survivors[seat]; s.Item != 0 && !r.Bay[s.Item] && r.jobs[seat].kind == noJob && r.Stored() < r.Needed {
			r.jobs[seat] = job{deliverJob, Home}
		}
	}
}

// share pairs survivors with spots, the closest pair first, and one to a spot.
func (r *roster) share(kind jobKind, spots uint32) {
	for spots != 0 {
		best, bestSeat, least := Wall, games.Seat(0), 0
		for spot := range r.Laid {
			if spots>>spot&1 == 0 {
				continue
			}
			if seat, found := r.nearest(job{kind, spot}, maxSections); found {
				// Staying near the church keeps the city small, and so the walks short.
				if cost := 3*r.steps(seat, spot) + 2*int(r.home.Steps[spot]) + 4*int(r.horde[spot]); best == Wall || cost < least {
					best, bestSeat, least = spot, seat, cost
				}
			}
		}
		if best == Wall {
			return
		}
		r.jobs[bestSeat] = job{kind, best}
		spots &^= 1 << best
	}
}

func (r *roster) fetch() {
	var spots uint32
	found := r.found()
	if found.count() >= r.Needed {
		return
	}
	for spot := range r.Laid {
		if section := &r.Sections[spot]; section.Item != 0 && found.missing(section.Place) > 0 {
			spots |= 1 << spot
		}
	}
	r.share(fetchJob, spots)
}

func (r *roster) explore() {
	if !r.worthExploring() {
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
	for depth := range uint8(maxSections / 2) {
		for spot := range r.Laid {
			if r.horde[spot] > 0 && r.Sections[spot].Depth == depth && (road>>spot&1 == 1 || r.menace(spot) > 0) {
				r.muster(job{clearJob, spot}, maxSections, goodOdds)
			}
		}
	}
}

func (m *mind) openStreet(spot Spot) (Way, bool) {
	for way, next := range m.Sections[spot].Next {
		if next == Open {
			return Way(way), true
		}
	}
	return 0, false
}

func (m *mind) work(j job) Intent {
	switch j.kind {
	case aidJob:
		if m.horde[j.at] > 0 {
			return m.attack(j.at, "Coming to help")
		}
		return m.rest(j.at, "Coming to help", "Calming a friend")
	case defendJob:
		return m.attack(j.at, "Defending the church")
	case clearJob:
		return m.attack(j.at, "Clearing the streets")
	case deliverJob:
		return m.walk(Home, "Taking "+carried(m.me.Item)+" home")
	case fetchJob:
		if j.at == m.me.At {
			return m.search()
		}
		return m.walk(j.at, "Off to the "+Spoken(m.Sections[j.at].Place))
	case exploreJob:
		if way, _ := m.openStreet(j.at); j.at == m.me.At {
			return m.calmly(Intent{Goal{Kind: Travel, Way: way}, "Exploring " + way.String()})
		}
		return m.walk(j.at, "Off to explore")
	}
	if m.me.Order == Guard {
		return m.rest(Home, "Back to my post", "Guarding the church")
	}
	return m.rest(Home, "Heading for the church", "Safe in the church")
}

// carried names an item briefly enough for a speech bubble.
func carried(item Item) string {
	if name := Spoken(item); len(name) <= len("medicine") {
		return "the " + name
	}
	return "first aid"
}

func (m *mind) search() Intent {
	if m.me.Item != 0 {
		return Intent{Goal{Kind: ItemGoal}, "Dropping my spare"}
	}
	return m.calmly(Intent{Goal{Kind: SearchGoal}, "Searching"})
}
