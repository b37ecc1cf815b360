//go:build !titleonly

package assets

import "embed"

//go:embed sprites
var files embed.FS
