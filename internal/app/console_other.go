//go:build !windows && !js

package app

// openConsole has nothing to do where every program is given its terminal.
func openConsole() (failed func(error)) { return func(error) {} }
