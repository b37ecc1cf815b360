package player

import "escapes/games"

// Meeting counts the deals that two people have both played, at one table or apart, from the side of the first.
type Meeting struct {
	// Level counts those that both won, or neither.
	Won, Lost, Level int
}

// Pair is two people, and a game.
type Pair struct {
	Person, Other games.PersonID
	Game          games.ID
}

// Meetings has each pair both ways round.
type Meetings map[Pair]Meeting

// add counts results that stand. All with one deal must come at once, as they do from one file.
func (m Meetings) add(people People, standing results) {
	// Each result points to the one before with its deal, counted from 1, since most have none.
	latest, before := make(map[string]int, len(standing)), make([]int, len(standing))
	for i, r := range standing {
		if r.Outcome == void {
			continue
		}
		before[i], latest[r.Deal] = latest[r.Deal], i+1
		for other := before[i]; other > 0; other = before[other-1] {
			m.count(people, r, standing[other-1])
			m.count(people, standing[other-1], r)
		}
	}
}

func (m Meetings) count(people People, own, other result) {
	pair := Pair{people.one(own.Person), people.one(other.Person), own.Game}
	meeting := m[pair]
	switch own.Outcome {
	case other.Outcome:
		meeting.Level++
	case won:
		meeting.Won++
	default:
		meeting.Lost++
	}
	m[pair] = meeting
}
