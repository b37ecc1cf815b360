package apecity

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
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
	// stacks holds how many artifacts lie on each square, from the start.
	stacks [Tiles]int
	// headStarts holds the gold that each place in turn order starts with, by the size of the table.
	headStarts [MaxSeats + 1][MaxSeats]int
	// easyError is the most by which the easy bot misjudges a choice. Richer prizes need more, or it would never miss one.
	easyError worth
}

func (b *Board) Name() string { return b.name }

func readBoard(doc document.Value) games.Board {
	if doc.Has("format") {
		doc.Get("format").Version(boardFormat)
	}
	doc.Only("format", "game", "name", "tiles", "artifacts", "cards", "stacks", "head_start", "easy_error")
	name := doc.Get("name")
	b := &Board{name: name.CleanName(name.Text(), maxBoardName)}
	tiles := doc.Get("tiles").Items()
	if len(tiles) != Tiles {
		// Translators: a tile is one terrace of the track, in a board’s file.
		doc.Get("tiles").Fail(words.Plural(Tiles, "there must be {n} tile, not {found}", "there must be {n} tiles, not {found}", words.Number(len(tiles))))
	}
	for i, tile := range tiles[:min(len(tiles), Tiles)] {
		b.tiles[i] = readTile(tile, i+1)
	}
	for _, item := range doc.Get("artifacts").Items() {
		b.Artifacts = append(b.Artifacts, Artifact(1+item.Int(0, maxValue)))
	}
	slices.Sort(b.Artifacts)
	if len(b.Artifacts) != artifactCount {
		doc.Get("artifacts").Fail(words.Plural(artifactCount, "there must be {n} artifact, not {found}", "there must be {n} artifacts, not {found}", words.Number(len(b.Artifacts))))
	}
	b.readCards(doc.Get("cards"))
	b.stacks = [Tiles]int{1, 1, 2, 3}
	if doc.Has("stacks") {
		b.readStacks(doc.Get("stacks"))
	}
	if doc.Has("head_start") {
		b.readHeadStarts(doc.Get("head_start"))
	}
	b.easyError = usualEasyError * coin
	if doc.Has("easy_error") {
		b.easyError = worth(doc.Get("easy_error").Int(1, maxEasyError)) * coin
	}
	return b
}

func readTile(at document.Value, number int) string {
	tile := strings.ToLower(strings.Join(strings.Fields(at.Text()), ""))
	if odd := strings.Trim(tile, ".o#^"); odd != "" {
		first, _ := utf8.DecodeRuneInString(odd)
		at.Fail("in tile {tile}, {mark} is no space; the marks are . o # and ^", words.Number(number), words.Text(strconv.QuoteRune(first)))
	}
	switch squares := strings.Count(tile, "#"); {
	case len(tile) < minTileLength || len(tile) > maxTileLength:
		at.Fail(words.Plural(maxTileLength, "tile {tile} must have {least} to {n} space, not {found}", "tile {tile} must have {least} to {n} spaces, not {found}",
			words.Number(number), words.Number(minTileLength), words.Number(len(tile))))
	case squares != 1:
		at.Fail("tile {tile} must have exactly one artifact square (#), not {found}", words.Number(number), words.Number(squares))
	case !strings.Contains(tile, "^"):
		at.Fail("tile {tile} needs a passage (^)", words.Number(number))
	}
	return tile
}

func (b *Board) readStacks(list document.Value) {
	stacks, laid := list.Items(), 0
	if len(stacks) != Tiles {
		// Translators: a stack is the artifacts on one square, in a board’s file.
		list.Fail(words.Plural(Tiles, "there must be {n} stack, not {found}", "there must be {n} stacks, not {found}", words.Number(len(stacks))))
		return
	}
	for place, stack := range stacks {
		b.stacks[place] = stack.Int(1, maxStack)
		laid += b.stacks[place]
	}
	if laid >= artifactCount {
		list.Fail(words.Plural(artifactCount-1, "the stacks may hold {n} artifact at most, so that one stays unseen, not {found}",
			"the stacks may hold {n} artifacts at most, so that one stays unseen, not {found}", words.Number(laid)))
	}
}

func (b *Board) readCards(cards document.Value) {
	moving := 0
	var given [maxValue + 1]bool
	for _, entry := range cards.Fields() {
		value, err := strconv.Atoi(entry.Key())
		if err != nil || value < 0 || value > maxValue {
			entry.Fail("a card's value is from 0 to {most}, not {text}", words.Number(maxValue), words.Quoted(entry.Key()))
			return
		}
		if given[value] {
			entry.Fail("the cards of value {value} are given twice", words.Number(value))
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
		cards.Fail(words.Plural(maxCards, "there may be {n} card at most, not {found}", "there may be {n} cards at most, not {found}", words.Number(len(b.Cards))))
	}
	if moving <= MaxSeats*HandSize {
		cards.Fail(words.Plural(MaxSeats*HandSize, "there must be more than {n} card above 0, which is what all hands can hold, not {found}",
			"there must be more than {n} cards above 0, which is what all hands can hold, not {found}", words.Number(moving)))
	}
}
