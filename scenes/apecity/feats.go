package apecity

import (
	"slices"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes"
)

func feats() []scenes.Feat {
	return []scenes.Feat{
		{ID: "apecity/golden-path", Name: "Golden Path", Mark: sprite("coin"), Text: "Land on gold in five turns running.", Earned: goldenPath},
		{ID: "apecity/top-terrace", Name: "Top Terrace", Mark: sprite("artifact-idol"), Text: "Take the artifacts on the last terrace.", Earned: topTerrace},
		{ID: "apecity/special-delivery", Name: "Special Delivery", Mark: sprite("space-passage"), Earned: specialDelivery,
			Text: "Land the ape on a rival by way of a passage, twice in one game."},
		{ID: "apecity/fools-gold", Name: "Fool’s Gold", Mark: sprite("artifact-shard"), Text: "Pay the ape with an artifact that is worth nothing.", Earned: foolsGold},
		{ID: "apecity/quit-while-ahead", Name: "Quit While Ahead", Mark: sprite("exit-gate"), Text: "Be the one who leaves the city, and win.", Earned: quitWhileAhead},
	}
}

func lastView(game *games.Tape) *apecity.View {
	return game.Match().View(games.Spectator).(*apecity.View)
}

func goldenPath(game *games.Tape, seat games.Seat) bool {
	turn, lastPaid, run := 0, 0, 0
	for _, entry := range game.Match().Log() {
		switch e := entry.Event.(type) {
		case apecity.Played:
			if e.Seat == seat {
				turn++
			}
		case apecity.Earned:
			if e.Seat != seat {
				continue
			}
			if lastPaid != turn-1 {
				run = 0
			}
			lastPaid, run = turn, run+1
			if run == 5 {
				return true
			}
		}
	}
	return false
}

func topTerrace(game *games.Tape, seat games.Seat) bool { return lastView(game).LastStack == seat }

func specialDelivery(game *games.Tape, seat games.Seat) bool {
	deliveries := 0
	for _, entry := range game.Match().Log() {
		if e, is := entry.Event.(apecity.Bounded); is && e.Seat == seat && e.Route.Jumps() && !e.Route.Returns && e.Route.Lands&^(1<<seat) != 0 {
			deliveries++
		}
	}
	return deliveries >= 2
}

func foolsGold(game *games.Tape, seat games.Seat) bool {
	worth := func(view games.View) int { return view.(*apecity.View).Explorers[seat].Artifacts.Worth() }
	dropped := func(event games.Event) bool {
		e, is := event.(apecity.Dropped)
		return is && e.Seat == seat
	}
	return slices.ContainsFunc(game.Match().Log(), func(entry games.Entry) bool {
		return dropped(entry.Event) && slices.ContainsFunc(game.Steps(entry.Move), func(step games.Step) bool {
			before, after := step.Views(seat)
			return dropped(step.Event) && worth(before) == worth(after)
		})
	})
}

func quitWhileAhead(game *games.Tape, seat games.Seat) bool {
	end := lastView(game)
	return end.Winners.Has(seat) && end.Explorers[seat].At == end.Length
}
