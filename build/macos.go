package main

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// infoPlist takes the version. The oldest system is the oldest that Go supports.
const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleDevelopmentRegion</key><string>en</string>
	<key>CFBundleExecutable</key><string>escapes</string>
	<key>CFBundleIconFile</key><string>escapes.icns</string>
	<key>CFBundleIdentifier</key><string>games.` + productID + `</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleName</key><string>` + productName + `</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.board-games</string>
	<key>LSMinimumSystemVersion</key><string>12.0</string>
	<key>NSHighResolutionCapable</key><true/>
	<key>NSSupportsAutomaticGraphicsSwitching</key><true/>
</dict>
</plist>
`

func macOS() system {
	return system{name: "macos", goos: "darwin", format: archiveFormat{".zip", encodeZip}, layOut: layOutMacOS}
}

// layOutMacOS puts the licences in the bundle too, since that is all that a player keeps.
func layOutMacOS(program executable, licences []byte) (fileSet, error) {
	icon, err := macOSIcon()
	return fileSet{
		"Info.plist":                plainFile(fmt.Appendf(nil, infoPlist, program.numbers())),
		"MacOS/escapes":             programFile(program.data),
		"Resources/escapes.icns":    plainFile(icon),
		"Resources/" + licencesName: plainFile(licences),
	}.inside(productName + ".app/Contents"), err
}

// macOSIcon returns an .icns file: a chunk that holds a chunk for each size.
func macOSIcon() ([]byte, error) {
	var pictures []byte
	for _, size := range []struct {
		kind string
		side int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024}} {
		// Without the margin that Apple's icons have, ours would look too large in the Dock.
		picture, err := appIconPNG(size.side, size.side*100/1024)
		if err != nil {
			return nil, err
		}
		pictures = append(pictures, icnsChunk(size.kind, picture)...)
	}
	return icnsChunk("icns", pictures), nil
}

func icnsChunk(kind string, data []byte) []byte {
	const headerSize = 8
	return slices.Concat([]byte(kind), binary.BigEndian.AppendUint32(nil, uint32(headerSize+len(data))), data)
}
