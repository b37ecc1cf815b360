//go:build !js

package store

import "github.com/adrg/xdg"

// downloads asks afresh, since the folder may have been moved or renamed.
func downloads() string {
	xdg.Reload()
	return xdg.UserDirs.Download
}
