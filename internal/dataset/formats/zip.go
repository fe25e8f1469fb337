package formats

import (
	"archive/zip"
	"context"
	"io"
	"regexp"
	"strings"

	"perceptrail/internal/phrase"
)

const zipArchive = "zip archive or xlsx workbook"

// notData matches what lies beside the data in an archive: folders, the files that operating
// systems add, and descriptions.
var notData = regexp.MustCompile(`(?i)/$|(^|/)(__MACOSX/|\.[^./]|(thumbs\.db|desktop\.ini|index|(readme|licen[cs]e|copying)(\.txt)?)$)|\.(md|pdf|names)$`)

// openZip opens a workbook, or the one data file in an archive. Depth counts the archives around it.
func (s *Source) openZip(ctx context.Context, content io.Reader, packed bool, depth int) (*Table, error) {
	file, size, err := s.randomAccess(content, packed, zipArchive)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, damaged(zipArchive, err)
	}
	var names []string
	var entry *zip.File
	for _, f := range archive.File {
		switch name := strings.ToLower(f.Name); {
		case name == "[content_types].xml", name == "xl/workbook.xml":
			return s.openWorkbook(ctx, archive, io.NewSectionReader(file, 0, size))
		case name == "mimetype":
			return nil, Refuse("save it as xlsx or CSV", "is an OpenDocument file, which cannot be read")
		case !notData.MatchString(name):
			names, entry = append(names, f.Name), f
		}
	}
	const encrypted = 1
	switch {
	case depth > 0:
		return nil, Refuse("unpack it once first", "is a zip archive that holds another")
	case len(names) == 0:
		return nil, Refuse("check that the export or download finished", "is a zip archive with no data file in it")
	case len(names) > 1:
		return nil, Refuse("unpack it and name one of them, or pipe one in through unzip -p, with - as the file",
			"is a zip archive with %s: %s", phrase.Count(len(names), "file"), phrase.QuoteAll(names))
	case entry.Flags&encrypted != 0:
		return nil, Refuse("unpack it first", "is a zip archive with a password")
	}
	inner, err := entry.Open()
	if err != nil {
		return nil, damaged("zip archive", err)
	}
	// Closing an entry only repeats the error of its last read.
	s.onClose(func() error { _ = inner.Close(); return nil })
	s.asides = append(s.asides, "read "+phrase.Quote(entry.Name)+" in the zip archive")
	raw := &meter{r: &unpacked{r: inner, packed: &meter{done: size}}, report: func(done int64) {
		if file == s.file {
			s.progress(int64(float64(size) * float64(done) / float64(max(1, entry.UncompressedSize64))))
		}
	}}
	return s.openContent(ctx, raw, depth+1)
}
