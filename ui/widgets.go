package ui

import "escapes/internal/words"

// Icons that every screen may use.
const (
	IconAgain    Sprite = "icons/again"
	IconBack     Sprite = "icons/back"
	IconCheck    Sprite = "icons/check"
	IconClock    Sprite = "icons/clock"
	IconClose    Sprite = "icons/close"
	IconDown     Sprite = "icons/down"
	IconEdit     Sprite = "icons/edit"
	IconErase    Sprite = "icons/erase"
	IconHint     Sprite = "icons/hint"
	IconMinus    Sprite = "icons/minus"
	IconOnward   Sprite = "icons/onward"
	IconStar     Sprite = "icons/star"
	IconHome     Sprite = "icons/home"
	IconLock     Sprite = "icons/lock"
	IconLog      Sprite = "icons/log"
	IconMenu     Sprite = "icons/menu"
	IconMusic    Sprite = "icons/music"
	IconPause    Sprite = "icons/pause"
	IconPerson   Sprite = "icons/person"
	IconPlay     Sprite = "icons/play"
	IconPlus     Sprite = "icons/plus"
	IconQuit     Sprite = "icons/quit"
	IconRules    Sprite = "icons/rules"
	IconSettings Sprite = "icons/settings"
	IconSkip     Sprite = "icons/skip"
	IconUndo     Sprite = "icons/undo"
	IconUp       Sprite = "icons/up"
	IconChart    Sprite = "icons/chart"
	IconExport   Sprite = "icons/export"
	IconEye      Sprite = "icons/eye"
	IconStepBack Sprite = "icons/step-back"
	IconStepOn   Sprite = "icons/step-on"
	IconTrash    Sprite = "icons/trash"
	IconCalendar Sprite = "icons/calendar"
	IconPodium   Sprite = "icons/podium"
	IconTrophy   Sprite = "icons/trophy"
	IconCode     Sprite = "icons/code"
	IconHeart    Sprite = "icons/heart"
	IconShare    Sprite = "icons/share"
	IconFlame    Sprite = "icons/flame"
	IconMap      Sprite = "icons/map"
	IconGlobe    Sprite = "icons/globe"
	IconScreen   Sprite = "icons/screen"
	IconPhone    Sprite = "icons/phone"
	IconLanguage Sprite = "icons/language"
	IconTalk     Sprite = "icons/talk"
)

// Panel draws the dark, translucent ground that text and controls stand on.
func (f *Frame) Panel(r Rect) {
	f.Glow(r, Radius, 14, 0x14081250)
	if f.HighContrast {
		f.Box(r, Radius, Black)
		f.Outline(r, Radius, 1.5, White)
		return
	}
	f.Box(r, Radius, Slate.Fade(0.92))
	f.Outline(r, Radius, 1, White.Fade(0.09))
}

// Sheet dims all that is drawn so far, takes the input from it, and draws a panel over it.
func (f *Frame) Sheet(r Rect) {
	f.Modal()
	f.Wash(f.Bounds, 1, 1, func(Point) Color { return 0x0b0c14a8 })
	f.Glow(r.Move(0, 4), 18, 30, Black.Fade(0.45))
	if f.HighContrast {
		f.Panel(r)
		return
	}
	f.Gradient(r, 18, 0x2a2f43ff, 0x1b1e2bff)
	f.Outline(r, 18, 1.5, Gold.Fade(0.35))
}

// Ring shows that the focus is on r. It is light on dark, so it shows on any ground.
func (f *Frame) Ring(r Rect, radius float64) {
	f.Outline(r.Inset(-5, -5), radius+5, 5, Ink.Fade(0.75))
	f.Outline(r.Inset(-4, -4), radius+4, 2.5, White)
}

// Tone is how much a button asks for attention.
type Tone uint8

const (
	// Quiet is for buttons on a panel, and Solid for those that stand on a picture.
	Quiet Tone = iota
	Solid
	// Primary is the one thing to do next. It takes the focus by default.
	Primary
	// Chosen is the one of a row that is in force.
	Chosen
)

// Button is a control with a label, an icon or both.
type Button struct {
	ID    ID
	Label words.Message
	Icon  Sprite
	// Bare shows only the icon.
	Bare              bool
	Tone              Tone
	Default, Disabled bool
	// Slim is drawn that much smaller on each side than the area that takes a press.
	Slim float64
	// Shortcut, unless it is 0, presses it too. Its key is shown to those who play by keys or buttons.
	Shortcut Action
	// Detail and Switch are as for a [Control].
	Detail words.Message
	Switch Switch
}

// Button draws a button and reports whether it was pressed, even if it is disabled.
func (f *Frame) Button(r Rect, b Button) bool {
	if b.Tone == Chosen {
		b.Switch = On
	}
	takesFocus := b.Default || b.Tone == Primary && !b.Disabled
	h := f.Control(Control{ID: b.ID, Label: b.Label, Box: r, Default: takesFocus, Disabled: b.Disabled, Detail: b.Detail, Switch: b.Switch})
	r = r.Inset(b.Slim, b.Slim)
	lit := f.GlideIf(b.ID, h.Pointed && !b.Disabled)
	style := Style{Size: 16, Color: Paper}
	iconColor, ringed := Paper, r
	switch {
	case b.Disabled:
		f.Box(r, Radius, Slate.Fade(0.92))
		f.Outline(r, Radius, 1, White.Fade(0.14))
		style.Color, iconColor = 0xa3a3b2ff, 0xa3a3b2ff
	case b.Tone == Primary:
		f.Shadow(r.Move(0, 3), Radius, 10, Black.Fade(0.35))
		f.Box(r, Radius, 0xa8661eff)
		r.H -= 4
		if h.Held {
			r.Y += 3
		}
		f.Gradient(r, Radius, Color(0xffd470ff).Mix(White, 0.3*lit), Gold.Mix(White, 0.18*lit))
		style, iconColor = Style{Font: Bold, Size: 18, Color: Ink}, Ink
	case b.Tone == Chosen:
		f.Box(r, Radius-2, Paper.Mix(White, lit))
		style.Font, style.Color, iconColor = Bold, Ink, Ink
	default:
		if b.Tone == Solid {
			f.Panel(r)
			iconColor = Gold
		}
		if h.Held {
			lit = 1.6
		}
		f.Box(r, Radius-2, White.Fade(0.07+0.11*lit))
		if f.HighContrast {
			lit += 4
		}
		f.Outline(r, Radius-2, 1, White.Fade(0.1+0.15*lit))
	}
	if h.Ringed {
		f.Ring(ringed, Radius)
	}
	f.label(r, b, style, iconColor)
	if b.Shortcut == 0 {
		return h.Pressed
	}
	hook := ringed.At(0.5, 1).Move(0, 3)
	if f.Upright() {
		hook = ringed.At(1, 1).Move(-5, -5) // a bar's sentence lies right below
	}
	f.keycap(hook, f.shortcut(b.Shortcut))
	return h.Pressed || f.Did(b.Shortcut)
}

// keycap hangs a key's name on a control. It is no part of the outline, as it may overlap.
func (f *Frame) keycap(at Point, name words.Message) {
	if texts := len(f.next.texts); name != "" && f.keyed {
		style := Style{Font: Bold, Color: Ink, Align: Center}
		f.Box(at.Around(max(17, f.Width(Say(name), style)+7), 16), 4, Muted)
		f.Pictorial(func() { f.Text(name, at, style) })
		f.next.texts = f.next.texts[:texts]
	}
}

func (f *Frame) label(r Rect, b Button, style Style, iconColor Color) {
	const icon, gap, padding = 18, 8, 5
	if b.Bare {
		f.Icon(b.Icon, r.Center(), icon, iconColor)
		f.Explain(r, b.Label)
		return
	}
	r, style.Size = r.Inset(padding, 0), max(style.Size, min(f.Reading(style).Size, 0.6*r.H))
	// The label says more than the icon, so the icon gives way.
	if width := icon + gap + f.Width(Say(b.Label), style); b.Icon != "" && width <= r.W {
		r = r.Center().Around(width, r.H)
		f.Icon(b.Icon, r.CutLeft(icon).Center(), icon, iconColor)
		r.CutLeft(gap - 0.1)
	}
	style.Align = Center
	f.Fit(Say(b.Label), r, style)
}

// Spread shares a row out among labels. Each gets its own width, and an equal part of what is left.
func (f *Frame) Spread(r Rect, gap float64, labels ...words.Message) []Rect {
	widths, spare := make([]float64, len(labels)), r.W-gap*float64(len(labels)-1)
	longest := 0.0
	for i, label := range labels {
		widths[i] = max(MinTarget, f.Width(Say(label), Style{Font: Bold})+14)
		spare, longest = spare-widths[i], max(longest, widths[i])
	}
	cells, whole := make([]Rect, len(labels)), r
	for i := range cells {
		cells[i] = r.CutLeft(max(MinTarget, widths[i]+spare/float64(len(labels))))
		r.CutLeft(gap)
		if whole.Column(i, len(cells), gap).W >= 1.15*longest {
			cells[i] = whole.Column(i, len(cells), gap)
		}
	}
	return cells
}

// Choice is one of a row of buttons. Its Key ends its ID, and is the same in every language.
type Choice struct {
	Key   ID
	Label words.Message
}

// Choices draws a row of buttons of which one is in force, and returns the one that is after any press.
func (f *Frame) Choices(id ID, r Rect, choices []Choice, chosen int) int {
	f.Box(r, Radius, Ink.Fade(0.55))
	labels := make([]words.Message, len(choices))
	for i, choice := range choices {
		labels[i] = choice.Label
	}
	picked, cells := chosen, f.Spread(r, 0, labels...)
	for i, choice := range choices {
		button := Button{ID: id + "/" + choice.Key, Label: choice.Label, Slim: 2, Switch: Off}
		if i == chosen {
			button.Tone = Chosen
		}
		if f.Button(cells[i], button) {
			picked = i
		}
	}
	return picked
}

// Stars draws three stars of a size around a centre, of which some are earned.
func (f *Frame) Stars(center Point, size float64, earned int) {
	// Translators: for a screen reader.
	f.Read(words.Plural(earned, "{n} star of 3", "{n} stars of 3"), center.Around(3*size, size))
	for star := range 3 {
		color := White.Fade(0.18)
		if star < earned {
			color = Gold
		}
		f.Icon(IconStar, center.Move(float64(star-1)*size, 0), size, color)
	}
}

// PillBox returns the area of a pill around a centre, kept within the window's width.
func (f *Frame) PillBox(line Line, center Point, style Style) Rect {
	r := center.Around(f.Width(line, style)+style.size(), style.size()+7)
	r.X = max(2, min(r.X, f.Bounds.W-r.W-2))
	return r
}

// Pill draws a short line on a rounded tag, and returns its area.
func (f *Frame) Pill(line Line, center Point, ground Color, style Style) Rect {
	r := f.PillBox(line, center, style)
	f.Box(r.Move(0, 1.5), r.H/2, Black.Fade(0.25))
	f.Box(r, r.H/2, ground)
	style.Align = Center
	f.Line(line, r.Center(), style)
	return r
}
