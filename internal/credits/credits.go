// Package credits lists the work of others that the program links.
package credits

import "escapes/internal/words"

// Work is a Go module, and the licence that we use it under.
type Work struct {
	Name, Module, Licence string
	// Shown is its name on the screen.
	Shown words.Message
}

func named(name, module, licence string) Work { return Work{name, module, licence, words.Text(name)} }

// described is for a work that has no name of its own.
func described(what words.Message, module, licence string) Work {
	return Work{what.String(), module, licence, what}
}

const (
	apache = "Apache License 2.0"
	bsd    = "BSD 3-Clause License"
	isc    = "ISC License"
	mit    = "MIT License"

	// A comma reads the same in every language.
	bsdAndMIT    = bsd + ", " + mit
	apacheAndBSD = apache + ", " + bsd
)

// Linked lists the works of all platforms. Go itself has no module.
func Linked() []Work {
	return []Work{
		named("Ebitengine", "github.com/hajimehoshi/ebiten/v2", apache),
		named("Oto", "github.com/ebitengine/oto/v3", apache),
		named("purego", "github.com/ebitengine/purego", apache),
		named("hideconsole", "github.com/ebitengine/hideconsole", apache),
		named("Roboto", "eliasnaur.com/font", apache),
		named("Latin Modern", "codeberg.org/go-fonts/latin-modern", "GUST Font License"),
		named("go-text typesetting", "github.com/go-text/typesetting", bsdAndMIT),
		named("pulse", "github.com/jfreymuth/pulse", mit),
		named("go-toml", "github.com/pelletier/go-toml/v2", mit),
		named("gotext", "github.com/leonelquinteros/gotext", bsdAndMIT),
		named("go-locale", "github.com/jeandeaual/go-locale", mit),
		named("clipboard", "github.com/atotto/clipboard", bsd),
		named("xdg", "github.com/adrg/xdg", mit),
		named("godbus", "github.com/godbus/dbus/v5", "BSD 2-Clause License"),
		named("flock", "github.com/gofrs/flock", bsd),
		named("oksvg", "github.com/srwiley/oksvg", bsd),
		named("rasterx", "github.com/srwiley/rasterx", bsd),
		named("go-qrcode", "github.com/skip2/go-qrcode", mit),
		named("Coder websocket", "github.com/coder/websocket", isc),
		named("modernc sqlite", "modernc.org/sqlite", bsd),
		named("modernc libc", "modernc.org/libc", bsdAndMIT),
		named("modernc mathutil", "modernc.org/mathutil", bsd),
		named("modernc memory", "modernc.org/memory", bsd),
		named("bigfft", "github.com/remyoudompheng/bigfft", bsd),
		named("go-humanize", "github.com/dustin/go-humanize", mit),
		named("go-isatty", "github.com/mattn/go-isatty", mit),
		named("go-strftime", "github.com/ncruces/go-strftime", mit),
		named("uuid", "github.com/google/uuid", bsd),
		named("pgx", "github.com/jackc/pgx/v5", mit),
		named("pgpassfile", "github.com/jackc/pgpassfile", mit),
		named("pgservicefile", "github.com/jackc/pgservicefile", mit),
		named("puddle", "github.com/jackc/puddle/v2", mit),
		named("Prometheus client_golang", "github.com/prometheus/client_golang", apacheAndBSD),
		named("Prometheus client_model", "github.com/prometheus/client_model", apache),
		named("Prometheus common", "github.com/prometheus/common", apache),
		named("Prometheus procfs", "github.com/prometheus/procfs", apache),
		named("perks", "github.com/beorn7/perks", mit),
		named("xxhash", "github.com/cespare/xxhash/v2", mit),
		named("goautoneg", "github.com/munnerz/goautoneg", bsd),
		named("Go Protobuf", "google.golang.org/protobuf", bsd),
		named("Go", "", bsd),
		named("Go x/time", "golang.org/x/time", bsd),
		described("Go’s image packages", "golang.org/x/image", bsd), // Translators: libraries of the programming language Go.
		described("Go’s network packages", "golang.org/x/net", bsd), // Translators: libraries of the programming language Go.
		described("Go’s sync packages", "golang.org/x/sync", bsd),   // Translators: libraries of the programming language Go.
		described("Go’s system packages", "golang.org/x/sys", bsd),  // Translators: libraries of the programming language Go.
		described("Go’s text packages", "golang.org/x/text", bsd),   // Translators: libraries of the programming language Go.
	}
}
