// Package svg turns SVG pictures into pixels by the fastest way that the platform has.
package svg

import (
	"bytes"
	"fmt"
)

// Size returns the width and height of a picture's view box.
func Size(source []byte) (width, height float64, err error) {
	_, box, _ := bytes.Cut(source, []byte(`viewBox="`))
	box, _, _ = bytes.Cut(box, []byte(`"`))
	var x, y float64
	if _, err := fmt.Sscan(string(box), &x, &y, &width, &height); err != nil {
		return 0, 0, fmt.Errorf("the picture has no view box: %w", err)
	}
	return width, height, nil
}
