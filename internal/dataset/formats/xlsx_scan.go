package formats

import (
	"archive/zip"
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"perceptrail/internal/phrase"
)

// A workbook is an xlsx file, both as excelize has opened it and as the archive that it is.
//
// When excelize streams a sheet it takes invalid XML for the end of the rows, and an unreadable
// cell for an empty one. It shows merged cells only after loading every cell. So each sheet is
// scanned here before it is read.
type workbook struct {
	book    *excelize.File
	archive *zip.Reader
	strings int               // how many shared strings there are
	parts   map[string]string // the end of each part's name, by relationship id
}

// scanIndexes reads the parts that all sheets refer to.
func (w *workbook) scanIndexes(ctx context.Context) error {
	w.parts = map[string]string{}
	return errors.Join(
		w.scan(ctx, "/_rels/workbook.xml.rels", func(_ *xml.Decoder, e xml.StartElement) error {
			w.parts[attribute(e, "Id")] = path.Join("/", attribute(e, "Target"))
			return nil
		}),
		w.scan(ctx, "/sharedStrings.xml", func(_ *xml.Decoder, e xml.StartElement) error {
			w.strings += int(flag(e.Name.Local == "si"))
			return nil
		}))
}

// scan calls fn for each element of the first part whose name has the given end, if there is one.
func (w *workbook) scan(ctx context.Context, end string, fn func(*xml.Decoder, xml.StartElement) error) error {
	normal := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, `\`, "/")) }
	i := slices.IndexFunc(w.archive.File, func(f *zip.File) bool { return strings.HasSuffix("/"+normal(f.Name), normal(end)) })
	if i < 0 {
		return nil
	}
	part, err := w.archive.File[i].Open()
	if err != nil {
		return err
	}
	defer part.Close()
	decoder := xml.NewDecoder(part)
	decoder.CharsetReader = w.book.CharsetReader
	for ctx.Err() == nil {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if element, ok := token.(xml.StartElement); ok {
			err = fn(decoder, element)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// scanSheet refuses a damaged sheet, and returns the merged cells of a sound one.
func (w *workbook) scanSheet(ctx context.Context, name string) (*mergedCells, error) {
	s := sheetScan{strings: w.strings}
	err := errors.New("its content is missing")
	for _, listed := range w.book.WorkBook.Sheets.Sheet {
		if part := w.parts[listed.ID]; listed.Name == name && part != "" {
			err = cmp.Or(w.scan(ctx, part, s.element), s.checkFound())
		}
	}
	if err != nil {
		return nil, Refuse("open the workbook in a spreadsheet program and save it again, or export it again",
			"the sheet %s is damaged at row %d: %w", phrase.Quote(name), max(s.row, 1), err)
	}
	slices.SortFunc(s.merges, func(a, b merge) int { return cmp.Compare(a.top, b.top) })
	return &mergedCells{below: s.merges}, nil
}

// A sheetScan follows the elements of one sheet.
type sheetScan struct {
	strings int
	found   bool
	row     int
	shared  bool // the current cell refers to a shared string
	merges  []merge
}

func (s *sheetScan) checkFound() error {
	if !s.found {
		return errors.New("its content is missing")
	}
	return nil
}

func (s *sheetScan) element(decoder *xml.Decoder, e xml.StartElement) error {
	s.found = true
	switch e.Name.Local {
	case "row":
		row, err := strconv.Atoi(cmp.Or(attribute(e, "r"), strconv.Itoa(s.row+1)))
		if err != nil || row <= s.row {
			return fmt.Errorf("the next row has the number %s", phrase.Quote(attribute(e, "r")))
		}
		s.row = row
	case "c":
		s.shared = attribute(e, "t") == "s"
		if _, err := strconv.Atoi(cmp.Or(attribute(e, "s"), "0")); err != nil {
			return errors.New("a cell's style is not a number")
		}
	case "v":
		if s.shared {
			return s.checkSharedString(decoder, e)
		}
	case "mergeCell":
		m, err := parseMerge(attribute(e, "ref"))
		s.merges = append(s.merges, m)
		return err
	}
	return nil
}

func (s *sheetScan) checkSharedString(decoder *xml.Decoder, e xml.StartElement) error {
	var text string
	if err := decoder.DecodeElement(&text, &e); err != nil || text == "" {
		return err
	}
	if i, err := strconv.Atoi(strings.TrimSpace(text)); err != nil || i < 0 || i >= s.strings {
		return errors.New("a cell refers to a text that the workbook does not have")
	}
	return nil
}
