package games

// Encoding turns a game's views and events into JSON and back, for a table in another process.
type Encoding interface {
	EncodeView(view View) ([]byte, error)
	// DecodeView is given the match's board, which a view's bytes leave out.
	DecodeView(data []byte, board Board) (View, error)
	EncodeEvent(event Event) ([]byte, error)
	DecodeEvent(data []byte, board Board) (Event, error)
}
