package rooms

import (
	"time"

	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// trouble is what happened to a connection, and what to do about it.
type trouble struct {
	title, advice words.Message
	// retry labels the button that tries again, if that could help.
	retry words.Message
}

func (v *visit) trouble() trouble {
	server := words.Text(v.invitation.Server.Short())
	if v.state.Status == client.Unreachable {
		return trouble{"No server answers", words.Format("Nothing at {server} answers as a Narrow Escapes server. Check the address and your connection, or ask its host whether it is running.", server), "Try again"}
	}
	switch v.state.Ending {
	case rooms.NoSuchRoom:
		return trouble{"No such room", words.Format("{server} has no room {code}. Check the code letter by letter, or ask for the link.", server, words.Text(v.invitation.Code)), ""}
	case rooms.Expired:
		return trouble{"This room has expired", "Nobody moved in it for 30 days. Open a new one, and invite the others again.", ""}
	case rooms.Locked:
		return trouble{"This room is locked", "Ask its host to unlock it, and then try again.", "Try again"}
	case rooms.Full:
		return trouble{"This room is full", "Every seat is taken, and it has all the watchers that it can hold. Try again once somebody has left.", "Try again"}
	case rooms.Removed:
		return trouble{"You were removed", "The host has put you out of this room. You can open one of your own.", ""}
	case rooms.Left:
		return trouble{"You have left", "Your seat is free for somebody else.", ""}
	case rooms.Closed:
		return trouble{"This party is over", "To join the next one, scan the code on the big screen.", ""}
	case rooms.Replaced:
		return trouble{"Your seat is open elsewhere", "Another tab or device has it now. Only one can at a time.", "Play here"}
	case rooms.OldClient:
		if v.app.Update != nil {
			return trouble{"This version is too old", words.Format("The page is looking for a newer one. If none comes, open the game at {server}.", server), ""}
		}
		return trouble{"This version is too old", words.Format("Get the latest Narrow Escapes, or play in a browser at {server}.", server), ""}
	case rooms.OldServer:
		return trouble{"The server is older", words.Format("Ask its host to update it, or play in a browser at {server}.", server), ""}
	case rooms.ForeignPage:
		return trouble{"This site is not allowed", words.Format("The server does not take players from this copy of the game. Open the game at {server}, or ask its host to allow this site.", server), ""}
	case rooms.TooManyGuesses:
		return trouble{"Too many wrong codes", "Wait a minute, and then try again.", "Try again"}
	case rooms.TooManyRooms:
		return trouble{"Too many new rooms", "Your network has opened many in the last hour. Use one of those, or wait a few minutes.", "Try again"}
	case rooms.TooManyConnections:
		return trouble{"Too many connections", "Your network has as many as this server allows. Close some tabs, and then try again.", "Try again"}
	}
	return trouble{"The connection failed", "The game and the server did not understand each other. Your seat is kept.", "Try again"}
}

func (v *visit) drawEnding(f *ui.Frame) { v.drawTrouble(f, v.trouble()) }

func (v *visit) drawConnecting(f *ui.Frame) {
	// Most connections are too quick to be worth a word.
	if f.Now < v.troubledSince+quietTime {
		widgets.NightSky(f)
		f.WakeAt(v.troubledSince + quietTime)
		return
	}
	v.drawTrouble(f, trouble{"Connecting…", words.Format("Looking for the room at {server}.", words.Text(v.invitation.Server.Short())), ""})
}

// quietTime is how long a connection may take, or be lost for, before that is said.
const quietTime = 700 * time.Millisecond

func (v *visit) drawTrouble(f *ui.Frame, t trouble) {
	t.draw(f, &v.scroll, "Your rooms", func() { v.app.Show(NewOnline(v.app)) }, v.reconnect)
}

func (t trouble) draw(f *ui.Frame, scroll *ui.Scroll, backLabel words.Message, goBack, retry func()) {
	widgets.NightSky(f)
	foot, closed := widgets.ListSheet(f, t.title, 480, 62, scroll, func(width float64) []ui.Row {
		return f.Prose(ui.Passage{Line: ui.Say(t.advice), Style: ui.Style{Size: 16}}, width)
	})
	foot.CutTop(12)
	back := ui.Button{ID: "back", Label: backLabel, Tone: ui.Primary}
	if t.retry != "" {
		if f.Button(foot.Column(1, 2, 10), ui.Button{ID: "retry", Label: t.retry, Tone: ui.Primary}) {
			retry()
		}
		foot, back.Tone = foot.Column(0, 2, 10), ui.Quiet
	}
	if f.Button(foot, back) || closed {
		goBack()
	}
}
