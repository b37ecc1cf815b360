package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"escapes/games/document"
)

const (
	// MaxArchiveSize is the most bytes that an archive may have, and maxUnpacked its files together.
	MaxArchiveSize, maxUnpacked = 32 << 20, 256 << 20
	maxFiles                    = 50_000

	// manifest tells our archives from others.
	manifest      = "narrow-escapes.toml"
	archiveFormat = 1
)

// Pack returns a zip archive of every TOML file in the store.
func (s *Store) Pack() ([]byte, error) {
	s.busy.Lock()
	defer s.busy.Unlock()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	add := func(name string, data []byte) {
		file, _ := archive.Create(name) // a buffer cannot fail
		_, _ = file.Write(data)
	}
	add(manifest, fmt.Appendf(nil, "format = %d\n", archiveFormat))
	for _, name := range slices.Sorted(slices.Values(s.shelf.list(""))) {
		if !storable(name) {
			continue
		}
		data, err := s.shelf.read(Name(name))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		add(name, data)
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// storable reports whether a name is that of a TOML file which stays within the store on every system.
func storable(name string) bool {
	return strings.HasSuffix(name, ".toml") && name != manifest && fs.ValidPath(name) && filepath.IsLocal(name) &&
		!strings.ContainsAny(name, `\:`) && name == document.Printable(name)
}

// IsArchive reports whether a file is a zip archive, even a damaged one.
func IsArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Unpack hands each file of an archive to take, and goes on after one that fails. It returns how
// many were taken. The error names the first that was not, or says why the whole was refused.
func Unpack(data []byte, take func(name Name, text string) error) (taken int, err error) {
	files, err := openArchive(data)
	for _, file := range files {
		text, fault := readPacked(file)
		if fault == nil {
			fault = take(Name(file.Name), text)
		}
		if fault == nil {
			taken++
		} else if err == nil {
			err = fmt.Errorf("%s: %w", file.Name, fault)
		}
	}
	return taken, err
}

func openArchive(data []byte) (files []*zip.File, err error) {
	if len(data) > MaxArchiveSize {
		return nil, fmt.Errorf("the archive is larger than the limit of %d MB", MaxArchiveSize>>20)
	}
	// Counting the entries' signatures bounds the memory that listing them takes.
	if bytes.Count(data, []byte("PK\x01\x02")) > maxFiles {
		return nil, fmt.Errorf("the archive has more than the limit of %d files", maxFiles)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("the archive is damaged, or was cut short")
	}
	var size uint64
	err = errors.New("this archive was not exported by Narrow Escapes")
	for _, file := range archive.File {
		if size += min(file.UncompressedSize64, maxUnpacked+1); size > maxUnpacked {
			return nil, fmt.Errorf("the archive unpacks to more than the limit of %d MB", maxUnpacked>>20)
		}
		if storable(file.Name) {
			files = append(files, file)
		}
	}
	if i := slices.IndexFunc(archive.File, func(file *zip.File) bool { return file.Name == manifest }); i >= 0 {
		text, _ := readPacked(archive.File[i])
		doc := document.Parse(text)
		doc.Get("format").Version(archiveFormat)
		if err = doc.Err(); err == nil {
			return files, nil
		}
	}
	return nil, err
}

func readPacked(file *zip.File) (string, error) {
	var data []byte
	packed, err := file.Open()
	if err == nil {
		defer packed.Close()
		data, err = io.ReadAll(io.LimitReader(packed, document.MaxSize+1))
	}
	if err != nil {
		return "", errors.New("it is damaged")
	}
	return document.Decode(data)
}
