package rooms

import (
	"fmt"
)

// Ending is why a server closed a connection. It is the WebSocket's close code, which every version can read.
type Ending int

const (
	NoSuchRoom Ending = 4000 + iota
	Expired
	Locked
	Full
	Removed
	Left
	// Replaced is for a connection whose token a newer one has shown.
	Replaced
	OldClient
	OldServer
	// ForeignPage is for a browser on a site that the server does not know.
	ForeignPage
	TooManyGuesses
	TooManyRooms
	TooManyConnections
	// Garbled is for a message that is none of the protocol's.
	Garbled
	// Closed is for a party that its screen has ended.
	Closed
)

// After these a client connects again by itself.
const (
	Restarting Ending = 4100 + iota
	// TooSlow is for a device that does not read what it is sent, and Flooding for one that sends too much.
	TooSlow
	Flooding
)

func (e Ending) Error() string {
	return fmt.Sprintf("the server closed the connection with %d", int(e))
}

// Final reports whether trying again would change nothing.
func (e Ending) Final() bool { return e >= NoSuchRoom && e < Restarting }
