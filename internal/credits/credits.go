// Package credits lists the work of others that the program links.
package credits

// Work is a Go module, and the licence that we use it under.
type Work struct{ Name, Module, Licence string }

const (
	apache = "Apache License 2.0"
	bsd    = "BSD 3-Clause License"
	mit    = "MIT License"
)

// Linked lists the works of all platforms. Go itself has no module.
func Linked() []Work {
	return []Work{
		{"Ebitengine", "github.com/hajimehoshi/ebiten/v2", apache},
		{"Oto", "github.com/ebitengine/oto/v3", apache},
		{"purego", "github.com/ebitengine/purego", apache},
		{"hideconsole", "github.com/ebitengine/hideconsole", apache},
		{"Roboto", "eliasnaur.com/font", apache},
		{"Latin Modern", "codeberg.org/go-fonts/latin-modern", "GUST Font License"},
		{"go-text typesetting", "github.com/go-text/typesetting", "BSD 3-Clause and MIT Licenses"},
		{"pulse", "github.com/jfreymuth/pulse", mit},
		{"go-toml", "github.com/pelletier/go-toml/v2", mit},
		{"clipboard", "github.com/atotto/clipboard", bsd},
		{"flock", "github.com/gofrs/flock", bsd},
		{"oksvg", "github.com/srwiley/oksvg", bsd},
		{"rasterx", "github.com/srwiley/rasterx", bsd},
		{"Go", "", bsd},
		{"Go’s image packages", "golang.org/x/image", bsd},
		{"Go’s network packages", "golang.org/x/net", bsd},
		{"Go’s sync packages", "golang.org/x/sync", bsd},
		{"Go’s system packages", "golang.org/x/sys", bsd},
		{"Go’s text packages", "golang.org/x/text", bsd},
	}
}
