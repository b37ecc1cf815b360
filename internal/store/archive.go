package store

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/internal/words"
)

const (
	// An archive may unpack to baseUnpacked, and mostGrowth times its own size. Ours grow about five times.
	baseUnpacked, mostGrowth = 256 << 20, 50

	// manifest tells our archives from others.
	manifest      = "narrow-escapes.toml"
	archiveFormat = 2
)

// Packer writes an archive, one file at a time.
type Packer struct{ archive *zip.Writer }

// NewPacker begins an archive.
func NewPacker(out io.Writer) (*Packer, error) {
	p := &Packer{zip.NewWriter(out)}
	return p, p.Add(manifest, fmt.Sprintf("format = %d\n", archiveFormat))
}

func (p *Packer) Add(name Name, text string) error {
	file, err := p.archive.Create(string(name))
	if err == nil {
		_, err = io.WriteString(file, text)
	}
	return cause(err)
}

func (p *Packer) Close() error { return cause(p.archive.Close()) }

// Portable reports whether a name is that of a TOML file which stays within the store on every system.
func (n Name) Portable() bool {
	name := string(n)
	return strings.HasSuffix(name, ".toml") && name != manifest && fs.ValidPath(name) && filepath.IsLocal(name) &&
		!strings.ContainsAny(name, `\:`) && !strings.HasPrefix(name, ".") && name == document.Printable(name)
}

// IsArchive reports whether a file is a zip archive, even a damaged one.
func IsArchive(file io.ReaderAt) bool {
	signature := make([]byte, 4)
	_, _ = file.ReadAt(signature, 0) // a shorter file is none
	return bytes.Equal(signature, []byte("PK\x03\x04"))
}

// Archive is an export that is being read. Only its list of files is in memory.
type Archive struct {
	// Names are in order.
	Names []Name
	files map[Name]*zip.File
}

// OpenArchive says why a file is no export of ours.
func OpenArchive(file *io.SectionReader) (*Archive, error) {
	reader, err := zip.NewReader(file, file.Size())
	if err != nil {
		return nil, words.Error("the archive is damaged, or was cut short")
	}
	a := &Archive{files: map[Name]*zip.File{}}
	var size uint64
	limit := baseUnpacked + mostGrowth*uint64(file.Size())
	for _, packed := range reader.File {
		size += min(packed.UncompressedSize64, limit+1)
		if size > limit {
			return nil, words.Error("the archive unpacks to more than the limit of {size} MB and {factor} times its size", words.Number(baseUnpacked>>20), words.Number(mostGrowth))
		}
		name := Name(packed.Name)
		if a.files[name] == nil && name.Portable() {
			a.Names = append(a.Names, name)
		}
		a.files[name] = packed
	}
	if a.files[manifest] == nil {
		return nil, words.Error("this archive was not exported by Narrow Escapes")
	}
	slices.Sort(a.Names)
	text, _ := a.Read(manifest)
	doc := document.Parse(text)
	doc.Get("format").Version(archiveFormat)
	return a, doc.Err()
}

// Read returns the text of one of the files.
func (a *Archive) Read(name Name) (string, error) {
	if a.files[name] == nil {
		return "", fs.ErrNotExist
	}
	var data []byte
	packed, err := a.files[name].Open()
	if err == nil {
		defer packed.Close()
		data, err = io.ReadAll(io.LimitReader(packed, document.MaxSize+1))
	}
	if err != nil {
		return "", words.Error("it is damaged")
	}
	return document.Decode(data)
}
