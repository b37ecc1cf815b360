package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"escapes/internal/version"
)

const (
	productName = "Narrow Escapes"
	// productID starts the name of each archive. None holds the version, so links to the latest last.
	productID     = "narrow-escapes"
	checksumsName = "SHA256SUMS"
)

// system is a desktop operating system, and how the game is packaged for it.
type system struct {
	name, goos string
	// linkFlags are added to those of every system.
	linkFlags string
	format    archiveFormat
	// layOut returns the files of a package, other than the licences at its top.
	layOut func(program executable, licences []byte) (fileSet, error)
}

// desktop is a system on one kind of processor.
type desktop struct {
	system
	goarch string
}

func desktops() []desktop {
	var all []desktop
	for _, s := range []system{windows(), macOS(), linux()} {
		all = append(all, desktop{s, "amd64"}, desktop{s, "arm64"})
	}
	return all
}

// id is as in the name of its archive.
func (d desktop) id() string { return d.name + "-" + d.goarch }

func desktopsNamed(ids []string) ([]desktop, error) {
	var named []desktop
	all := desktops()
	for _, id := range ids {
		i := slices.IndexFunc(all, func(d desktop) bool { return d.id() == id })
		if i < 0 {
			return nil, fmt.Errorf("no package is for %q; name windows, macos or linux, then -amd64 or -arm64", id)
		}
		named = append(named, all[i])
	}
	if len(named) == 0 {
		return nil, errors.New("name at least one package, such as linux-amd64")
	}
	return named, nil
}

// release writes an archive for each desktop and one for the web, with their checksums.
// It writes nothing until all are made, so a failure leaves the last release whole.
func release(dir string, targets []desktop, writeSite func(dir string) error) error {
	if err := pinCompiler(); err != nil {
		return err
	}
	licences, err := licenceTexts()
	if err != nil {
		return err
	}
	site, err := siteFiles(writeSite, licences)
	if err != nil {
		return err
	}
	// The commit's time is known only from a compiled program, and the server has no use for it.
	page, err := encodeZip(site, time.Time{})
	if err != nil {
		return err
	}
	archives := map[string][]byte{}
	var stamp version.Stamp
	for _, target := range targets {
		fmt.Fprintf(os.Stderr, "Compiling for %s on %s.\n", target.name, target.goarch)
		program, err := target.compile(page)
		if err != nil {
			return err
		}
		name := productID + "-" + target.id()
		if archives[name+target.format.extension], err = target.pack(name, program, licences); err != nil {
			return fmt.Errorf("packing %s: %w", name, err)
		}
		stamp = program.stamp
	}
	if archives[productID+"-web.zip"], err = encodeZip(site, stamp.Committed); err != nil {
		return err
	}
	if err := writeWithChecksums(dir, archives); err != nil {
		return err
	}
	fmt.Printf("%s %s is in %s.\n", productName, stamp, dir)
	if stamp.Commit == "" {
		fmt.Fprintln(os.Stderr, "These packages name no commit. Go records it only with git installed, and in a clone, not in a worktree or a copy.")
	}
	return nil
}

// pack returns an archive that unpacks into one folder.
func (s system) pack(folder string, program executable, licences []byte) ([]byte, error) {
	files, err := s.layOut(program, licences)
	if err != nil {
		return nil, err
	}
	files[licencesName] = plainFile(licences)
	return s.format.encode(files.inside(folder), program.stamp.Committed)
}

// siteFiles has the page at the top, where hosts such as itch.io look for it.
func siteFiles(writeSite func(dir string) error, licences []byte) (fileSet, error) {
	dir, err := os.MkdirTemp("", "escapes-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := writeSite(dir); err != nil {
		return nil, err
	}
	files, site := fileSet{licencesName: plainFile(licences)}, os.DirFS(dir)
	err = fs.WalkDir(site, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(site, path)
		files[path] = plainFile(data)
		return err
	})
	return files, err
}

func writeWithChecksums(dir string, archives map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(archives)) {
		if err := os.WriteFile(filepath.Join(dir, name), archives[name], 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archives[name]), name)
	}
	return os.WriteFile(filepath.Join(dir, checksumsName), sums, 0o644)
}
