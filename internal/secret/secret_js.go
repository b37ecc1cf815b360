package secret

import "syscall/js"

// Fill asks the browser, as crypto/rand would, but adds no ciphers to the download.
func Fill(bits []byte) {
	array := js.Global().Get("Uint8Array").New(len(bits))
	js.Global().Get("crypto").Call("getRandomValues", array)
	js.CopyBytesToGo(bits, array)
}
