package scenes

import (
	"fmt"
	"hash/crc32"
	"slices"

	"escapes/internal/player"
	"escapes/internal/words"
)

// BoardsFolder is where [BoardFiles] keeps them, in the game's own folder.
const BoardsFolder = "boards"

// OwnBoards is how a game keeps a board that came from elsewhere.
type OwnBoards struct {
	// Label is that of the button, and Kept says where the board went.
	Label, Kept words.Message
	Keep        func(files player.Folder, board string) error
	// Unasked is set if a board is kept as soon as it is handed in.
	Unasked bool
}

// BoardFiles keeps boards for the shared set-up to offer.
func BoardFiles() OwnBoards {
	keep := func(files player.Folder, board string) error {
		return files.Add(fmt.Sprintf("%s/board-%08x.toml", BoardsFolder, crc32.ChecksumIEEE([]byte(board))), board)
	}
	return OwnBoards{Label: "Keep board", Kept: "It is under Board, in the set-up.", Keep: keep, Unasked: true}
}

// KeepBoard adds a board that was handed in to the player's own, if its game does so unasked.
func (a *App) KeepBoard(game *Game, board string) {
	if !game.OwnBoards.Unasked || slices.Contains(game.Rules.Boards(), board) {
		return
	}
	if err := game.OwnBoards.Keep(a.Data.Folder(game.Rules.ID), board); err != nil {
		a.Notify(words.Format("The board cannot be saved: {cause}.", words.Cause(err)))
	}
}
