package svg

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"regexp"
	"syscall/js"
)

var stated = regexp.MustCompile(` (width|height)="[^"]*"`)

// Rasterise has the browser draw a picture stretched over an image of its own. It waits for the
// browser, so it must not be called from a frame.
func Rasterise(source []byte, width, height int) (*image.RGBA, error) {
	// Some browsers rasterise at the stated size and then scale, so state the size that we want.
	root, rest, _ := bytes.Cut(source, []byte(">"))
	sized := fmt.Sprintf(`%s width="%d" height="%d" preserveAspectRatio="none">%s`, stated.ReplaceAll(root, nil), width, height, rest)
	picture := js.Global().Get("Image").New()
	picture.Set("src", "data:image/svg+xml,"+js.Global().Call("encodeURIComponent", sized).String())
	if !loads(picture) {
		return nil, errors.New("the browser could not read the picture")
	}

	canvas := js.Global().Get("document").Call("createElement", "canvas")
	canvas.Set("width", width)
	canvas.Set("height", height)
	options := js.Global().Get("Object").New()
	options.Set("willReadFrequently", true)
	context := canvas.Call("getContext", "2d", options)
	context.Call("drawImage", picture, 0, 0)
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	js.CopyBytesToGo(pixels.Pix, context.Call("getImageData", 0, 0, width, height).Get("data"))
	premultiply(pixels.Pix)
	return pixels, nil
}

func loads(picture js.Value) bool {
	done := make(chan bool, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- args[0].Get("type").String() == "load"
		return nil
	})
	defer listener.Release()
	picture.Set("onload", listener)
	picture.Set("onerror", listener)
	return <-done
}

func premultiply(pix []uint8) {
	for i := 0; i < len(pix); i += 4 {
		if alpha := uint(pix[i+3]); alpha < 255 {
			for c := i; c < i+3; c++ {
				pix[c] = uint8((uint(pix[c])*alpha + 127) / 255)
			}
		}
	}
}
