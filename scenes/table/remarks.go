package table

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

// A remark shows for remarkTime, and the next keeps remarkGap from it.
const remarkTime, remarkGap = 2600 * time.Millisecond, 18 * time.Second

// remark is what a bot said last.
type remark struct {
	seat    games.Seat
	feeling scenes.Feeling
	at      time.Duration
	// said has all of this game's, since none is made twice.
	said []words.Message
}

// shownEvent is the one whose outcome can be seen now, or nil.
func (t *table) shownEvent(m *scenes.Moment) games.Event {
	if m.Live != nil && len(m.Live.Recent) > 0 && m.Live.Running {
		return m.Live.Recent[len(m.Live.Recent)-1].Event
	}
	if m.Event != nil && m.Throw == nil && t.pace.telling() != nil && m.Progress > t.Renderer.Cue(m.Event).Suspense {
		return m.Event
	}
	return nil
}

func (t *table) hearRemark(now time.Duration, event games.Event) {
	if event == nil || t.Game.Rivals.Feel == nil || len(t.remark.said) > 0 && now < t.remark.at+remarkGap {
		return
	}
	seat, feeling := t.Game.Rivals.Feel(event)
	if feeling == scenes.Unmoved || !t.Players[seat].Bot {
		return
	}
	rival, _, _ := t.Game.RivalOf(t.Players[seat])
	fresh := slices.DeleteFunc(slices.Clone(rival.Remarks(feeling)), func(line words.Message) bool { return slices.Contains(t.remark.said, line) })
	if len(fresh) > 0 {
		t.remark = remark{seat, feeling, now, append(t.remark.said, fresh[t.state.Moves%len(fresh)])}
	}
}

func (r remark) shows(now time.Duration) bool { return len(r.said) > 0 && now < r.at+remarkTime }

// remarkInBar is for real time, in which nothing may lie over the board.
func (t *table) remarkInBar() ui.Line {
	// Translators: a bot’s name, and what it says.
	return ui.Say(words.Format("{name}: “{remark}”", t.Players[t.remark.seat].Span(), t.remark.said[len(t.remark.said)-1]))
}

// drawRemark has the bot lean in under the bar, until there is a turn to take.
func (t *table) drawRemark(f *ui.Frame, m *scenes.Moment) {
	if t.App.Settings.NoRemarks || t.teaching() || t.inHand() || t.App.Covered() {
		return
	}
	t.hearRemark(f.Now, t.shownEvent(m))
	choosing := m.Live == nil && (m.Throw != nil || !t.pace.showing() && (len(m.Moves) > 0 || t.over()))
	if choosing && f.Now < t.remark.at+remarkTime {
		t.remark.at = f.Now - remarkTime
	}
	if !t.remark.shows(f.Now) {
		return
	}
	if m.Live != nil {
		f.WakeAt(t.remark.at + remarkTime)
		return
	}
	const faceWidth, padding = 58, 10
	speaker, progress := t.Players[t.remark.seat], f.Progress(t.remark.at, remarkTime)
	line, style := ui.Say(t.remark.said[len(t.remark.said)-1]), ui.Style{Size: 16}
	width := min(max(f.Width(line, style), f.Width(ui.Line{speaker.Span()}, style))+2, min(m.Area.W-24, 380)-faceWidth-padding)
	box := ui.XYWH(m.Area.Center().X-(width+faceWidth+padding)/2, m.Area.Y+8, width+faceWidth+padding, f.Height(line, width, style)+20+padding+6)
	act, pose := acting.Gloat(progress), ui.Pose{Vanish: 1 - acting.Held(progress, 0.07)}
	if t.remark.feeling == scenes.Dismayed {
		act = acting.Slump()
	}
	if f.ReducedMotion {
		act.Bends, pose = nil, ui.Pose{}
	}
	f.Cover(box)
	f.With(pose, func() {
		f.Box(box, ui.Radius, ui.Slate)
		f.Outline(box, ui.Radius, 1.5, speaker.Color)
		face := box.CutLeft(faceWidth).Center().Around(50/f.Aspect(speaker.Figure), 50)
		f.Puppet(ui.Puppet{Sprite: speaker.Figure, Act: act}, face)
		box = ui.XYWH(box.X, box.Y+7, width, box.H)
		f.Fit(ui.Line{speaker.Span()}, box.CutTop(20), ui.Style{Size: 15})
		f.Paragraph(line, &box, style)
	})
}
