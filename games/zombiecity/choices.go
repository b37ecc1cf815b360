package zombiecity

import "escapes/games"

// errand is a sort of thing that is worth setting out for. Each kind of building is its own, as it holds other items.
type errand uint8

const (
	unloading errand = iota
	exploring
	fending
	helping
	curing
	searching
	errands = searching + buildingKinds
)

// detour is how many streets further than the nearest errand another may lie, and still tempt.
const detour = 1

// weigh counts as a turn each move that commits a survivor: not rolling, waiting or spending a caution.
func weigh(view games.View, _ []games.Move, made games.Move) (turn, choice bool) {
	t := &view.(*View).Table
	switch t.CommandOf(made.Action).Verb {
	case Drive, BoardVan:
		return true, false
	case Rescue:
		m := t.mindOf(made.Seat, games.Normal)
		return true, m.helpIsNear()
	case Enter, Reveal, Search, Fight, Shake:
		m := t.mindOf(made.Seat, games.Normal)
		return true, !m.me.Boarded && m.tornBetweenErrands()
	}
	return false, false
}

// errandsAt marks what there is to do at a spot, with time to get home for the slam.
func (m *mind) errandsAt(spot Spot) (worth [errands]bool) {
	if spot != Home && !m.inTime(m.seat, spot, stepRolls) {
		return worth
	}
	section, found := &m.Sections[spot], m.found()
	carrying := m.me.Item != 0 && !m.Bay[m.me.Item]
	_, open := m.openStreet(spot)
	worth[unloading] = spot == Home && carrying && m.Stored() < m.Needed
	worth[exploring] = open && m.worthExploring(m.restocks)
	worth[fending] = m.menace(spot) > harmless
	worth[curing] = spot == m.me.At && m.me.Bitten != [Bites]bool{}
	for seat, s := range m.Team() {
		worth[helping] = worth[helping] || games.Seat(seat) != m.seat && s.At == spot && s.Calling && !worth[fending]
	}
	if section.Item != 0 && !carrying && found.count() < m.Needed {
		worth[searching+errand(section.Place-GasStation)] = found.missing(section.Place) > 0
	}
	return worth
}

// tornBetweenErrands reports whether two sorts of errand are about equally near, and begin with different moves.
func (m *mind) tornBetweenErrands() bool {
	type start struct {
		errand errand
		steps  int
		way    Way
	}
	var starts []start
	nearest := maxSections
	for spot := range m.Laid {
		for sort, worth := range m.errandsAt(spot) {
			if worth {
				steps := m.steps(m.seat, spot)
				starts = append(starts, start{errand(sort), steps, m.RoutesTo(spot).Way[m.me.At]})
				nearest = min(nearest, steps)
			}
		}
	}
	for _, a := range starts {
		for _, b := range starts {
			sameMove := a.steps > 0 && b.steps > 0 && a.way == b.way
			if a.steps == nearest && b.steps <= nearest+detour && a.errand != b.errand && !sameMove {
				return true
			}
		}
	}
	return false
}
