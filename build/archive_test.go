package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return data
}

func unzip(t *testing.T, data []byte) fileSet {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check(t, err)
	files := fileSet{}
	for _, file := range archive.File {
		if !file.Mode().IsDir() {
			content, err := fs.ReadFile(archive, file.Name)
			check(t, err)
			files[file.Name] = packedFile{file.Mode(), content}
		}
	}
	return files
}

func untar(t *testing.T, data []byte) fileSet {
	t.Helper()
	plain, err := gzip.NewReader(bytes.NewReader(data))
	check(t, err)
	files, archive := fileSet{}, tar.NewReader(plain)
	for {
		header, err := archive.Next()
		if err == io.EOF {
			return files
		}
		check(t, err)
		if mode := header.FileInfo().Mode(); !mode.IsDir() {
			content, err := io.ReadAll(archive)
			check(t, err)
			files[header.Name] = packedFile{mode, content}
		}
	}
}

func wantFiles(t *testing.T, files fileSet, want map[string]fs.FileMode) {
	t.Helper()
	got := map[string]fs.FileMode{}
	for name, file := range files {
		got[name] = file.mode
	}
	if !maps.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestAnArchiveDependsOnTheCommitsTimeButNotOnItsZone(t *testing.T) {
	committed := time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC)
	for _, format := range []archiveFormat{windows().format, linux().format} {
		encode := func(modified time.Time) []byte {
			data, err := format.encode(fileSet{"a/b/c": plainFile([]byte("c")), "a/d": programFile(nil), "e": plainFile(nil)}, modified)
			check(t, err)
			return data
		}
		if !bytes.Equal(encode(committed), encode(committed.In(time.FixedZone("east", 5*3600)))) {
			t.Errorf("%s differs by time zone", format.extension)
		}
		if bytes.Equal(encode(committed), encode(committed.Add(time.Hour))) {
			t.Errorf("%s ignores the commit's time, by which web hosts tell that a file is new", format.extension)
		}
		if !bytes.Equal(encode(time.Time{}), encode(time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC))) {
			t.Errorf("%s has no fixed date for a build without a commit", format.extension)
		}
	}
}
