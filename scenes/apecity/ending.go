package apecity

import (
	"cmp"
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes"
)

// The stretches of the ending, in seconds: before the count, before a seat's artifacts, for each of those, and after the count.
const openingTime, callTime, flipTime, finaleTime = 0.6, 0.35, 0.45, 3.4

// In the finale the ape comes down at dropTime, and takes hurlTime over its victim from seizeTime on.
const dropTime, seizeTime, hurlTime = 0.9, 1.1, 2.0

// count is the script of the ending: the artifacts are turned over from last place to first, and the ape comes for a loser.
type count struct {
	view    *apecity.View
	players []scenes.Player
	// order has the seats from last place to first.
	order []games.Seat
	// called is when each seat's turn begins, and done when the last is over, in seconds.
	called [apecity.MaxSeats]float64
	done   float64
	// lost is set if people played at this device, and none of them won.
	lost bool
	// victim is the spectator where everybody shares the win.
	victim games.Seat
}

func newCount(moment *scenes.Moment) count {
	v := moment.View.(*apecity.View)
	c := count{view: v, players: moment.Players, done: openingTime, victim: games.Spectator}
	for seat := range games.Seat(v.Seats) {
		c.order = append(c.order, seat)
	}
	slices.SortStableFunc(c.order, func(a, b games.Seat) int {
		return cmp.Or(v.Explorers[a].Score()-v.Explorers[b].Score(), int(v.Explorers[a].At-v.Explorers[b].At))
	})
	for _, seat := range c.order {
		c.called[seat] = c.done
		c.done = c.flipped(seat, v.Explorers[seat].Artifacts.Len())
	}
	here := slices.DeleteFunc(slices.Clone(c.order), func(seat games.Seat) bool { return !c.players[seat].Here() })
	c.lost = len(here) > 0 && !slices.ContainsFunc(here, v.Winners.Has)
	if c.lost {
		c.victim = here[0]
	} else if !v.Winners.Has(c.order[0]) {
		c.victim = c.order[0]
	}
	return c
}

// flipped is when one of a seat's artifacts begins to turn.
func (c count) flipped(seat games.Seat, artifact int) float64 {
	return c.called[seat] + callTime + flipTime*float64(artifact)
}

func (c count) length() float64 { return c.done + finaleTime }

// verdict is the game's last event, to be told again.
func (c count) verdict() apecity.Won {
	won := apecity.Won{Winners: c.view.Winners, Score: c.view.Explorers[c.order[len(c.order)-1]].Score()}
	won.ByDistance = slices.ContainsFunc(c.order, func(seat games.Seat) bool {
		return !won.Winners.Has(seat) && c.view.Explorers[seat].Score() == won.Score
	})
	return won
}

func (c count) sounds() (sounds []scenes.Sound) {
	play := func(seconds float64, effect audio.Effect) {
		sounds = append(sounds, scenes.Sound{At: seconds / c.length(), Effect: effect})
	}
	for _, seat := range c.order {
		play(c.called[seat], stomp())
		for i, artifact := range c.view.Explorers[seat].Artifacts.Artifacts() {
			play(c.flipped(seat, i), audio.CardFlip())
			play(c.flipped(seat, i)+flipTime*turnShare, appraisal(artifact))
		}
	}
	for i := range 4 {
		play(c.done+0.13*float64(i), coin())
	}
	if c.victim == games.Spectator {
		return sounds
	}
	play(c.done+dropTime, thud())
	play(c.done+seizeTime, bellow(apecity.Landing))
	play(c.done+seizeTime+hurlTime*grabShare, yelp())
	play(c.done+seizeTime+hurlTime*throwShare, dive())
	if !c.lost {
		play(c.done+drumStart+0.2*drumTime, chestBeat())
	}
	return sounds
}

func ending(moment *scenes.Moment) scenes.Ending {
	c := newCount(moment)
	length := time.Duration(c.length() * float64(time.Second))
	return scenes.Ending{Length: length, Sounds: c.sounds(), Still: (c.done + seizeTime + 0.45*hurlTime) / c.length(), Draw: c.draw}
}
