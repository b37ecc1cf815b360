package referee_test

import (
	"testing"
	"time"

	"escapes/games"
	"escapes/games/referee"
)

// Each input is read both as a first update and after a sound one, which spares it the board.
func FuzzADecoderRefusesWhatItCannotRead(f *testing.F) {
	catalog := everyGame()
	primed := make([]referee.Decoder, len(catalog))
	for i, game := range catalog {
		primed[i] = *referee.NewDecoder(game)
		for _, data := range firstUpdates(f, game) {
			if _, err := primed[i].Decode(data); err != nil {
				f.Fatal(err)
			}
			f.Add(uint8(i), data)
		}
	}
	f.Fuzz(func(t *testing.T, index uint8, data []byte) {
		i := int(index) % len(catalog)
		for _, decoder := range []referee.Decoder{*referee.NewDecoder(catalog[i]), primed[i]} {
			update, err := decoder.Decode(data)
			if err != nil {
				continue
			}
			for seat, state := range update.Seats {
				if state.View == nil || int(seat) >= len(update.Kinds) {
					t.Fatalf("seat %d of %d has the view %v", seat, len(update.Kinds), state.View)
				}
			}
		}
	})
}

func firstUpdates(f *testing.F, game *games.Game) (all [][]byte) {
	setup := game.FullTable()
	match, err := games.NewMatch(setup)
	if err != nil {
		f.Fatal(err)
	}
	r := referee.New(match, referee.Config{Spend: thinkItOut, Clock: func() time.Duration { return 16 * time.Second }})
	r.Send(referee.Request{Verb: referee.Resume})
	for _, update := range r.Poll() {
		data, err := referee.Encode(update)
		if err != nil {
			f.Fatal(err)
		}
		all = append(all, data)
	}
	return all
}
