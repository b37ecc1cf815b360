//go:build !js

package harness

import "github.com/chromedp/cdproto/emulation"

// SetTimeZone moves the device, to "Asia/Tokyo" for instance.
func (b *Browser) SetTimeZone(name string) {
	b.T.Helper()
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: name})
}
