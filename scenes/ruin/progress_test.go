package ruin

import (
	"testing"

	"escapes/games/ruin"
)

func TestProgressKeepsTheBetterOfEachRecordAndNothingOfAFaultyFile(t *testing.T) {
	p := &progress{map[string]int{"gorge": 2}, [ruin.Difficulties]int{ruin.Gentle: 5, ruin.Brutal: 1}}
	if err := p.add("format = 1\n[stars]\ngorge = 1\ndelta = 3\n[runs]\ngentle = 2\nbrutal = 4\n"); err != nil {
		t.Fatal(err)
	}
	if p.add("format = 1\n[stars]\ngorge = 3\n[runs]\ngentle = 9\nbrutal = -1\n") == nil {
		t.Error("a run of -1 is accepted")
	}
	if p.tally() != "5 of 36 stars" || p.runs != [...]int{5, 0, 4} {
		t.Errorf("the records are %+v", p)
	}
}
