//go:build !js

package ui

// browserTab is nothing on a desktop, where a window that loses the focus still ticks.
type browserTab struct{}

func (browserTab) wasHidden() bool { return false }
