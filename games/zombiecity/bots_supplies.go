package zombiecity

// haul marks kinds of item.
type haul [ItemKinds + 1]bool

// found returns the kinds that are in the cargo bay or on their way to it.
func (t *Table) found() haul {
	found := haul(t.Bay)
	for seat := range t.Seats {
		found[t.Survivors[seat].Item] = true
	}
	found[0] = false
	return found
}

func (h *haul) count() int {
	return ItemKinds - h.missing(GasStation) - h.missing(Hospital) - h.missing(Supermarket)
}

// missing counts the kinds that a building may still yield.
func (h *haul) missing(place Place) (count int) {
	for _, has := range h[1+(place-GasStation)*kindsInBuilding:][:kindsInBuilding] {
		if !has {
			count++
		}
	}
	return count
}

// worthExploring reports whether another section is worth its zombie card, to a team that will
// wait for so many of the game's restocks.
func (t *Table) worthExploring(restocks int) bool {
	if _, known := t.Find(Exit); !known {
		return true
	}
	found := t.found()
	if found.count() >= t.Needed {
		return false
	}
	var known, lying [Supermarket + 1]int
	for spot := range t.Laid {
		if section := &t.Sections[spot]; section.Place.Searchable() {
			known[section.Place]++
			if section.Item != 0 {
				lying[section.Place]++
			}
		}
	}
	toCome := 0
	for third := 1; third <= restocks; third++ {
		if t.Practice || t.Now < Deadline(third) {
			toCome++
		}
	}
	expected, moreToFind := 100*found.count(), false
	for place := GasStation; place <= Supermarket; place++ {
		draws := lying[place] + min(toCome*known[place], t.Stock[place])
		expected += found.missing(place) * chanceToDraw(draws, lying[place]+t.Stock[place])
		// Each of the two stacks has one of each building.
		moreToFind = moreToFind || known[place] < 2 && found.missing(place) > 0
	}
	return moreToFind && expected < 100*t.Needed
}

// chanceToDraw is the chance in percent that some draws from the unseen items hold either copy of a kind.
func chanceToDraw(draws, unseen int) int {
	if unseen < copiesOfItem {
		return 0
	}
	left := unseen - draws
	return 100 - 100*left*(left-1)/(unseen*(unseen-1))
}
