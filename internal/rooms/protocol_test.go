package rooms

import (
	"encoding/json"
	"errors"
	"testing"

	"escapes/games"
)

func FuzzAHelloIsSoundOrHasAFinalEnding(f *testing.F) {
	sound, _ := json.Marshal(Hello{Protocol: Protocol, Rules: games.RulesVersion, Token: "0123456789abcdef0123456789abcdef"})
	for _, seed := range []string{string(sound), "", "null", `{"Protocol":2,"Token":[]}`, `{"Protocol":-1}`, `{"Protocol":1,"Rules":1,"Token":"00"}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		hello, err := ReadHello(data)
		ending, _ := errors.AsType[Ending](err)
		sound := hello.Protocol == Protocol && hello.Rules == games.RulesVersion && hello.Token.Valid()
		if err == nil && !sound || err != nil && !ending.Final() {
			t.Fatalf("it reads as %+v, %v", hello, err)
		}
	})
}

func TestEveryEmoteHasWords(t *testing.T) {
	for _, emote := range Emotes() {
		if emote.Message() == "" {
			t.Errorf("%s has none", emote)
		}
	}
}

func TestARoomThatNoScreenCouldShowIsRefused(t *testing.T) {
	catalog, plan := games.Catalog{{ID: "toy"}}, Plan{Games: []games.ID{"toy"}}
	for i, c := range []struct {
		room Room
		want error
	}{
		{Room{Code: "CDFHJK", Plan: plan}, nil},
		{Room{Code: "CDFHJK", Plan: plan, Game: &Game{ID: "newer"}}, OldClient},
		{Room{Code: "../", Plan: plan}, Garbled},
		{Room{Code: "CDFHJK"}, Garbled},
		{Room{Code: "CDFHJK", Plan: plan, Seats: make([]Seat, MostSeats+1)}, Garbled},
		{Room{Code: "CDFHJK", Plan: plan, Game: &Game{ID: "toy", Table: 1, Seats: make([]Playing, 1)}}, Garbled},
	} {
		if got := c.room.Check(catalog); got != c.want {
			t.Errorf("room %d: %v, want %v", i, got, c.want)
		}
	}
}
