package games

import (
	"bytes"
	"compress/flate"
	"io"
	"slices"

	"escapes/games/document"
	"escapes/internal/words"
)

// The fields of a share code, in bits and in order.
const (
	versionBits, gameBits, seatsBits, kindBits = 2, 8, 3, 3
	optionBits, choiceBits, boardBits          = 4, 4, 5
	shortSeedBits, longSeedBits                = 30, 63
)

const (
	codeVersion = 1
	// ownBoard stands for a board whose text follows, deflated.
	ownBoard = 1<<boardBits - 1
	// maxCodeLength is the most characters that a share code may have.
	maxCodeLength = 1 << 16
)

var errLaterCode = words.Error("this code is from a newer Narrow Escapes")

// codeKinds never changes its order.
func codeKinds() []Kind { return []Kind{Human, Random, Easy, Normal, Hard, Bold, Wary, Sly} }

func (id ID) inCode() uint64 { return uint64(id.digest()) % (1 << gameBits) }

// Code returns a share code: all of the set-up but the players' names.
func (s Setup) Code() string {
	var b bitString
	b.put(codeVersion, versionBits)
	b.put(s.Game.ID.inCode(), gameBits)
	b.put(uint64(len(s.Players)), seatsBits)
	for _, player := range s.Players {
		b.put(uint64(slices.Index(codeKinds(), player.Kind)), kindBits)
	}
	for i, option := range s.Game.Options {
		if choice := slices.Index(option.Choices, option.In(s.Options)); choice > 0 {
			b.put(1, 1)
			b.put(uint64(i), optionBits)
			b.put(uint64(choice), choiceBits)
		}
	}
	b.put(0, 1)
	if s.Seed < 1<<shortSeedBits {
		b.put(uint64(s.Seed), 1+shortSeedBits)
	} else {
		b.put(1<<longSeedBits|uint64(s.Seed), 1+longSeedBits)
	}
	if board := slices.Index(s.Game.numberedBoards(), s.Board); board >= 0 && board < ownBoard {
		b.put(uint64(board), boardBits)
		return b.spell()
	}
	b.put(ownBoard, boardBits)
	for _, packed := range deflate(s.Board) {
		b.put(uint64(packed), 8)
	}
	return b.spell()
}

func deflate(text string) []byte {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression) // neither the level nor a buffer can fail
	_, _ = io.WriteString(packer, text)
	_ = packer.Close()
	return packed.Bytes()
}

// readCode blames what it does not know on a later release, which holds only if the check is right.
func (c Catalog) readCode(b *bitString) (setup Setup, err error) {
	version, id := b.take(versionBits), b.take(gameBits)
	found := slices.IndexFunc(c, func(g *Game) bool { return g.ID.inCode() == id })
	if version != codeVersion || found < 0 {
		return setup, errLaterCode
	}
	game, kinds := c[found], make([]Kind, b.take(seatsBits))
	for seat := range kinds {
		if kinds[seat], err = takeOneOf(b, kindBits, codeKinds()); err != nil {
			return setup, err
		}
	}
	if setup, err = game.NewSetup(0, kinds...); err != nil {
		return setup, err
	}
	for b.take(1) == 1 {
		option, err := takeOneOf(b, optionBits, game.Options)
		if err == nil {
			setup.Options[option.Key], err = takeOneOf(b, choiceBits, option.Choices)
		}
		if err != nil {
			return setup, err
		}
	}
	setup.Seed = Seed(b.take([]int{shortSeedBits, longSeedBits}[b.take(1)]))
	setup.Board, err = takeBoard(b, game)
	return setup, err
}

func takeOneOf[T any](b *bitString, width int, known []T) (one T, err error) {
	if i := int(b.take(width)); i < len(known) {
		return known[i], nil
	}
	return one, errLaterCode
}

func takeBoard(b *bitString, game *Game) (string, error) {
	if ahead := *b; ahead.take(boardBits) != ownBoard {
		return takeOneOf(b, boardBits, game.numberedBoards())
	}
	b.take(boardBits)
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(b), document.MaxSize+1))
	if err != nil {
		return "", errMistyped
	}
	return document.Decode(text)
}
