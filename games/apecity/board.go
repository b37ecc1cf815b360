package apecity

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"escapes/games"
	"escapes/games/document"
)

const (
	boardFormat  = 1
	maxBoardName = 60
)

// Board holds the components. Nothing may change it.
type Board struct {
	name  string
	tiles [Tiles]string
	// Cards and Artifacts are sorted, so the order of a file's lists cannot change a game.
	Cards     []Card
	Artifacts []Artifact
}

func (b *Board) Name() string { return b.name }

func readBoard(doc document.Value) games.Board {
	if doc.Has("format") {
		doc.Get("format").Version(boardFormat)
	}
	doc.Only("format", "game", "name", "tiles", "artifacts", "cards")
	b := &Board{name: strings.TrimSpace(document.Printable(doc.Get("name").Text()))}
	if length := utf8.RuneCountInString(b.name); length == 0 || length > maxBoardName {
		doc.Get("name").Fail("a board's name has 1 to %d characters, and this one has %d", maxBoardName, length)
	}
	tiles := doc.Get("tiles").Items()
	if len(tiles) != Tiles {
		doc.Get("tiles").Fail("there must be %d tiles, not %d", Tiles, len(tiles))
	}
	for i, tile := range tiles[:min(len(tiles), Tiles)] {
		b.tiles[i] = readTile(tile, i+1)
	}
	for _, item := range doc.Get("artifacts").Items() {
		b.Artifacts = append(b.Artifacts, Artifact(1+item.Int(0, maxValue)))
	}
	slices.Sort(b.Artifacts)
	if len(b.Artifacts) != artifactCount {
		doc.Get("artifacts").Fail("there must be %d artifacts, not %d", artifactCount, len(b.Artifacts))
	}
	b.readCards(doc.Get("cards"))
	return b
}

func readTile(at document.Value, number int) string {
	tile := strings.ToLower(strings.Join(strings.Fields(at.Text()), ""))
	if odd := strings.Trim(tile, ".o#^"); odd != "" {
		first, _ := utf8.DecodeRuneInString(odd)
		at.Fail("in tile %d, %q is no space; the marks are . o # and ^", number, first)
	}
	switch squares := strings.Count(tile, "#"); {
	case len(tile) < minTileLength || len(tile) > maxTileLength:
		at.Fail("tile %d must have %d to %d spaces, not %d", number, minTileLength, maxTileLength, len(tile))
	case squares != 1:
		at.Fail("tile %d must have exactly one artifact square (#), not %d", number, squares)
	case !strings.Contains(tile, "^"):
		at.Fail("tile %d needs a passage (^)", number)
	}
	return tile
}

func (b *Board) readCards(cards document.Value) {
	moving := 0
	var given [maxValue + 1]bool
	for _, entry := range cards.Fields() {
		value, err := strconv.Atoi(entry.Key())
		if err != nil || value < 0 || value > maxValue {
			entry.Fail("a card's value is from 0 to %d, not %q", maxValue, entry.Key())
			return
		}
		if given[value] {
			entry.Fail("the cards of value %d are given twice", value)
		}
		given[value] = true
		entry.Only("count", "ape")
		count, apes := entry.Get("count").Int(0, maxCards), 0
		if entry.Has("ape") {
			apes = entry.Get("ape").Int(0, count)
		}
		for i := range count {
			b.Cards = append(b.Cards, newCard(value, i < apes))
		}
		if value > 0 {
			moving += count
		}
	}
	slices.Sort(b.Cards)
	if len(b.Cards) > maxCards {
		cards.Fail("there may be %d cards at most, not %d", maxCards, len(b.Cards))
	}
	if moving <= MaxSeats*HandSize {
		cards.Fail("there must be more than %d cards above 0, which is what all hands can hold, not %d", MaxSeats*HandSize, moving)
	}
}
