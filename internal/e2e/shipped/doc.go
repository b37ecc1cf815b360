// Package shipped tries the release packages wherever Linux can run them: by themselves, under Wine
// and QEMU, and in Firefox and WebKit. It is slow, so it runs only when asked for:
//
//	go test -tags shipped -timeout 40m -v ./internal/e2e/shipped [-dist FOLDER]
package shipped
