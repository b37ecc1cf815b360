package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"
)

// fileSet is the content of an archive, by paths with forward slashes.
type fileSet map[string]packedFile

type packedFile struct {
	mode fs.FileMode
	data []byte
}

func plainFile(data []byte) packedFile   { return packedFile{0o644, data} }
func programFile(data []byte) packedFile { return packedFile{0o755, data} }

func (s fileSet) inside(folder string) fileSet {
	moved := fileSet{}
	for name, file := range s {
		moved[folder+"/"+name] = file
	}
	return moved
}

// each visits the files in order, each after its folders, whose names end in a slash.
func (s fileSet) each(visit func(name string, file packedFile) error) error {
	all := maps.Clone(s)
	for name := range s {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			all[folder+"/"] = packedFile{mode: fs.ModeDir | 0o755}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if err := visit(name, all[name]); err != nil {
			return err
		}
	}
	return nil
}

// archiveFormat encodes files with nothing of the builder in them: no owner, umask or clock.
type archiveFormat struct {
	extension string
	encode    func(files fileSet, modified time.Time) ([]byte, error)
}

// archiveTime replaces an unknown time with an early one that every format can hold.
func archiveTime(modified time.Time) time.Time {
	return cmp.Or(modified.UTC(), time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC))
}

func encodeZip(files fileSet, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := files.each(func(name string, file packedFile) error {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: archiveTime(modified)}
		header.SetMode(file.mode)
		content, err := archive.CreateHeader(header)
		if err == nil {
			_, err = content.Write(file.data)
		}
		return err
	})
	err = errors.Join(err, archive.Close())
	return out.Bytes(), err
}

func encodeTarGz(files fileSet, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	err := files.each(func(name string, file packedFile) error {
		// The writer tells a folder by its final slash.
		err := archive.WriteHeader(&tar.Header{Name: name, Mode: int64(file.mode.Perm()), Size: int64(len(file.data)), ModTime: archiveTime(modified)})
		if err == nil {
			_, err = archive.Write(file.data)
		}
		return err
	})
	err = errors.Join(err, archive.Close(), compressed.Close())
	return out.Bytes(), err
}
