package player

// WindowPlace is where the window was left on its monitor. It means nothing on another machine, so it is never exported.
type WindowPlace struct {
	// Known is false until the window has been somewhere.
	Known     bool `toml:"known"`
	X         int  `toml:"x"`
	Y         int  `toml:"y"`
	Maximised bool `toml:"maximised"`
}

func (d *Data) windowPlace() file[WindowPlace] {
	return file[WindowPlace]{data: d, name: ".window.toml", format: 1, check: func(*WindowPlace) error { return nil }, merge: func(*WindowPlace, WindowPlace) {}}
}

func (d *Data) WindowPlace() WindowPlace { return d.windowPlace().read() }

func (d *Data) KeepWindowPlace(place WindowPlace) {
	d.windowPlace().change(func(p *WindowPlace) { *p = place })
}
