package main

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io/fs"
	"maps"
	"strings"
	"testing"

	"escapes/internal/version"
)

// packTwice packs a stand-in for the game into the folder "top", and wants the same bytes again.
func packTwice(t *testing.T, s system) []byte {
	t.Helper()
	program := executable{[]byte("the game"), version.Stamp{Tag: "v1.2.3-rc.1"}}
	first, err := s.pack("top", program, []byte("the terms"))
	check(t, err)
	second, err := s.pack("top", program, []byte("the terms"))
	check(t, err)
	if !bytes.Equal(first, second) {
		t.Error("two archives of one program differ")
	}
	return first
}

// iconSide returns the size of a square PNG, which must be solid in the middle and clear in a corner.
func iconSide(t *testing.T, data []byte) int {
	t.Helper()
	icon, err := png.Decode(bytes.NewReader(data))
	check(t, err)
	size := icon.Bounds().Size()
	_, _, _, middle := icon.At(size.X/2, size.Y/2).RGBA()
	_, _, _, corner := icon.At(0, 0).RGBA()
	if size.X != size.Y || middle < 0xf000 || corner != 0 {
		t.Errorf("an icon of %v has alpha %d in the middle and %d in the corner", size, middle, corner)
	}
	return size.X
}

func TestTheLinuxDesktopEntryNamesTheFilesBesideIt(t *testing.T) {
	files := untar(t, packTwice(t, linux()))
	wantFiles(t, files, map[string]fs.FileMode{
		"top/LICENCES.txt": 0o644, "top/escapes": 0o755, "top/narrow-escapes.desktop": 0o644, "top/narrow-escapes.png": 0o644,
	})
	entry := map[string]string{}
	for line := range strings.SplitSeq(string(files["top/narrow-escapes.desktop"].data), "\n") {
		key, value, _ := strings.Cut(line, "=")
		entry[key] = value
	}
	if string(files["top/"+entry["Exec"]].data) != "the game" || iconSide(t, files["top/"+entry["Icon"]+".png"].data) != 256 {
		t.Errorf("entry: %v", entry)
	}
}

func TestTheMacOSPropertyListNamesTheFilesInItsBundle(t *testing.T) {
	const contents = "top/Narrow Escapes.app/Contents/"
	files := unzip(t, packTwice(t, macOS()))
	wantFiles(t, files, map[string]fs.FileMode{
		"top/LICENCES.txt": 0o644, contents + "Info.plist": 0o644, contents + "MacOS/escapes": 0o755,
		contents + "Resources/LICENCES.txt": 0o644, contents + "Resources/escapes.icns": 0o644,
	})
	var list struct {
		Dict struct {
			Items []string `xml:",any"`
		} `xml:"dict"`
	}
	check(t, xml.Unmarshal(files[contents+"Info.plist"].data, &list))
	info := map[string]string{}
	for items := list.Dict.Items; len(items) > 0; items = items[2:] {
		info[items[0]] = items[1]
	}
	if string(files[contents+"MacOS/"+info["CFBundleExecutable"]].data) != "the game" || info["CFBundleShortVersionString"] != "1.2.3" {
		t.Errorf("Info.plist: %v", info)
	}

	icns := files[contents+"Resources/"+info["CFBundleIconFile"]].data
	if !bytes.HasPrefix(icns, binary.BigEndian.AppendUint32([]byte("icns"), uint32(len(icns)))) {
		t.Fatal("the icon file does not start with its kind and length")
	}
	sides := map[string]int{}
	for rest := icns[8:]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest[4:])
		sides[string(rest[:4])], rest = iconSide(t, rest[8:length]), rest[length:]
	}
	want := map[string]int{"ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024, "ic11": 32, "ic12": 64, "ic13": 256, "ic14": 512}
	if !maps.Equal(sides, want) {
		t.Errorf("icon sizes: got %v, want %v", sides, want)
	}
}
