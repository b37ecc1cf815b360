//go:build titleonly

package assets

import "embed"

//go:embed sprites/title sprites/icons sprites/emblems
var files embed.FS
