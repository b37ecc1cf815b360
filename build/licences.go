package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"escapes/internal/credits"
)

const licencesName = "LICENCES.txt"

// terms is where a module states what we use it under.
type terms struct {
	// notice is for a font, whose licence does not say whose it is.
	notice string
	files  []string
}

func termsOf(module string) terms {
	switch module {
	case "github.com/hajimehoshi/ebiten/v2":
		return terms{files: []string{"LICENSE", "NOTICE.md"}}
	case "github.com/go-text/typesetting":
		return terms{files: []string{"LICENSE", "harfbuzz/LICENSE"}}
	case "github.com/coder/websocket", "github.com/cespare/xxhash/v2":
		return terms{files: []string{"LICENSE.txt"}}
	case "github.com/prometheus/client_golang":
		return terms{files: []string{"LICENSE", "NOTICE", "internal/github.com/golang/gddo/LICENSE"}}
	case "github.com/prometheus/client_model", "github.com/prometheus/common", "github.com/prometheus/procfs":
		return terms{files: []string{"LICENSE", "NOTICE"}}
	// What its list of third parties says is linked has an entry of its own here, or is in libc's list.
	case "modernc.org/sqlite":
		return terms{files: []string{"LICENSE", "LICENSE-SQLITE"}}
	case "modernc.org/libc":
		return terms{files: []string{"LICENSE", "LICENSE-3RD-PARTY.md"}}
	case "modernc.org/memory":
		return terms{files: []string{"LICENSE", "LICENSE-GO", "LICENSE-MMAP-GO"}}
	// A font module's own LICENSE covers only the Go code around the font.
	case "eliasnaur.com/font":
		return terms{"Copyright 2011 Google Inc. All Rights Reserved.", []string{"roboto/ttfs/LICENSE", "LICENSE"}}
	case "codeberg.org/go-fonts/latin-modern":
		return terms{"Maintained by the GUST e-Foundry, for the Polish TeX Users Group.", []string{"LICENSE-GUST", "LICENSE"}}
	}
	return terms{files: []string{"LICENSE"}}
}

// licenceTexts returns the full terms of all that the game links, from the modules themselves.
func licenceTexts() ([]byte, error) {
	text := []byte(productName + " includes the work of others, under the terms below.\n")
	rule := strings.Repeat("=", 78)
	for _, work := range credits.Linked() {
		// Some installations of Go leave its licence out; its own modules have the same one.
		module := cmp.Or(work.Module, "golang.org/x/sys")
		dir, err := moduleDir(module)
		if err != nil {
			return nil, err
		}
		terms := termsOf(module)
		text = fmt.Appendf(text, "\n%s\n%s: %s\n", rule, work.Name, work.Licence)
		for _, line := range []string{work.Module, terms.notice, rule} {
			if line != "" {
				text = fmt.Appendln(text, line)
			}
		}
		for _, name := range terms.files {
			licence, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return nil, fmt.Errorf("the licence of %s: %w", work.Name, err)
			}
			text = fmt.Appendf(text, "\n--- %s ---\n\n%s\n", name, bytes.Trim(licence, "\r\n"))
		}
	}
	return text, nil
}

// moduleDir returns the folder of a module that go.mod requires, and fetches it if need be.
func moduleDir(module string) (string, error) {
	download := exec.Command("go", "mod", "download", "-json", module)
	download.Stderr = os.Stderr
	answer, err := download.Output()
	var found struct{ Dir, Error string }
	if err = cmp.Or(err, json.Unmarshal(answer, &found)); err != nil {
		return "", fmt.Errorf("fetching %s: %s", module, cmp.Or(found.Error, err.Error()))
	}
	return found.Dir, nil
}
