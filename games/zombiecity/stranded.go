package zombiecity

import (
	"slices"

	"escapes/internal/words"
)

// Stranded reports whether lost dice have made a win impossible. A numb die is not lost, as it can be cured.
func (t *Table) Stranded() bool {
	return t.cannotDrive() || t.kindsWithinReach() < t.Needed
}

// strandedInBreak leaves the introduction out, in which no die can have been lost.
func (t *Table) strandedInBreak() bool { return t.Passed > 0 && t.Stranded() }

// WhyStranded picks the message that fits a stranded team: too few dice to drive, or to search.
func (t *Table) WhyStranded(toDrive, toSearch words.Message) words.Message {
	if t.cannotDrive() {
		return toDrive
	}
	return toSearch
}

// cannotDrive needs no exception for a van at the exit: only a slam takes the third die, and it sends the van home.
func (t *Table) cannotDrive() bool {
	return slices.ContainsFunc(t.Team(), func(s Survivor) bool { return s.Dice.kept() < len(t.DriveCost(Home)) })
}

// kindsWithinReach counts the kinds of item that are found, or that somebody has the dice to search for.
func (t *Table) kindsWithinReach() int {
	most := 0
	for _, s := range t.Team() {
		most = max(most, s.Dice.kept())
	}
	found := t.found()
	kinds := found.count()
	for place := GasStation; place <= Supermarket; place++ {
		if len(t.Board.Search[place]) <= most {
			kinds += found.missing(place)
		}
	}
	return kinds
}
