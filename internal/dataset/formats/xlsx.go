package formats

import (
	"archive/zip"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"

	"perceptrail/internal/phrase"
)

// sheetMemoryBytes is the largest sheet that excelize unpacks in memory. It puts a larger one in a
// temporary file, which a killed process would leave behind.
const sheetMemoryBytes = 128 << 20

const xlsxWorkbook = "xlsx workbook"

// openWorkbook opens one sheet of an xlsx file, which archive and file both read.
func (s *Source) openWorkbook(ctx context.Context, archive *zip.Reader, file *io.SectionReader) (*Table, error) {
	if s.options.Delimiter != "" || s.options.Decimal != "" || s.options.Quotes != nil {
		return nil, Refuse("leave out --delimiter, --decimal and --quotes", "is a workbook, not delimited text")
	}
	var chosen *sheet
	err := guard(xlsxWorkbook, func() (err error) {
		w := &workbook{archive: archive}
		if w.book, err = s.openBook(file); err != nil {
			return err
		}
		if err := w.scanIndexes(ctx); err != nil {
			return err
		}
		chosen, err = s.chooseSheet(ctx, w)
		return err
	})
	if err != nil {
		return nil, err
	}
	if chosen.err != nil {
		return nil, chosen.err
	}
	r, l := chosen.reader, chosen.layout
	t := l.table("row")
	if file.Size() <= formulaSearchBytes {
		if err := guard(xlsxWorkbook, func() error { return s.noteFormulas(r, t) }); err != nil {
			return nil, err
		}
	}
	r.pending, r.passed = t.head, l.rows[l.titles].line
	t.read = l.refuseRepeats(t, func(ctx context.Context, uses []Use, fn func(*Block) error) error {
		w := valueWriter{table: t, uses: uses}
		return readRows(ctx, func(b *Block) error { return r.appendRow(b, &w) }, fn)
	})
	return t, nil
}

// formulaSearchBytes is the largest workbook that is searched for formulas, since excelize shows
// one only after loading every cell of its sheet.
const formulaSearchBytes = 2 << 20

// noteFormulas names the columns that look empty because their formulas were never calculated.
func (s *Source) noteFormulas(r *sheetReader, t *Table) error {
	var names []string
	for j, name := range t.Given {
		if name == "" || len(t.head) == 0 || slices.ContainsFunc(t.head, func(row record) bool { return row.cell(j) != "" }) {
			continue
		}
		place, err := excelize.CoordinatesToCellName(j+1, int(t.head[0].line))
		if err != nil {
			return err
		}
		formula, err := r.book.GetCellFormula(r.sheet, place)
		if err != nil {
			return err
		}
		if formula != "" {
			names = append(names, name)
		}
	}
	if names != nil {
		s.asides = append(s.asides, "the formulas in "+phrase.QuoteAll(names)+" have no saved results; open the workbook in a spreadsheet program and save it again")
	}
	return nil
}

// A sheetReader goes through a sheet twice in step. Stored values alone do not tell a date from a
// number, or TRUE from 1, and displayed values are rounded.
type sheetReader struct {
	book          *excelize.File
	sheet         string
	stored, shown *excelize.Rows
	merges        *mergedCells
	line          int64
	pending       []record // sampled, but not yet passed on
	passed        int64    // the line of the header, or of the last row passed on
}

func (s *Source) openBook(content io.Reader) (*excelize.File, error) {
	book, err := excelize.OpenReader(content, excelize.Options{UnzipSizeLimit: MaxWorkbookBytes, UnzipXMLSizeLimit: sheetMemoryBytes})
	if book != nil {
		s.onClose(book.Close)
	}
	if err != nil && strings.Contains(err.Error(), "unzip size exceeds") {
		return nil, Refuse("save it as CSV", "unpacks to more than the limit of %s for a workbook", humanize.IBytes(MaxWorkbookBytes))
	}
	if book != nil && len(book.GetSheetList()) == 0 {
		return nil, Refuse("save the table as xlsx or CSV", "is an Office file, but not an xlsx workbook")
	}
	if err != nil {
		return nil, err
	}
	return book, showOnlyDates(book)
}

// showOnlyDates gives every date style one format, and takes the format from all other styles.
func showOnlyDates(book *excelize.File) error {
	styles := book.Styles
	if styles.CellXfs == nil {
		return nil
	}
	// NewStyle panics where a workbook lists no fonts, fills or borders, so the format is added as XML.
	const isoFormat = math.MaxInt32
	iso := fmt.Sprintf(`<numFmts><numFmt numFmtId="%d" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>`, isoFormat)
	if err := xml.Unmarshal([]byte(iso), &styles.NumFmts); err != nil {
		return err
	}
	custom := map[int]bool{}
	for _, format := range styles.NumFmts.NumFmt {
		custom[format.NumFmtID] = isDateFormat(format.FormatCode)
	}
	for i, style := range styles.CellXfs.Xf {
		if styles.CellXfs.Xf[i].NumFmtID = nil; style.NumFmtID == nil {
			continue
		}
		if date, ok := custom[*style.NumFmtID]; date || !ok && isBuiltInDate(*style.NumFmtID) {
			styles.CellXfs.Xf[i].NumFmtID = new(isoFormat)
		}
	}
	return nil
}

// isBuiltInDate knows the date and time formats of ECMA-376, East Asian and Thai ones included.
// Those of elapsed time, 46 and 79, are not among them.
func isBuiltInDate(id int) bool {
	return 14 <= id && id <= 22 || 27 <= id && id <= 36 || id == 45 || id == 47 || 50 <= id && id <= 58 || 71 <= id && id <= 81 && id != 79
}

// isDateFormat is false of an elapsed time such as [h]:mm, which is a number of days.
func isDateFormat(code string) bool {
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(code)
	has := func(tokenType string) bool {
		return slices.ContainsFunc(sections, func(section nfp.Section) bool {
			return slices.ContainsFunc(section.Items, func(token nfp.Token) bool { return token.TType == tokenType })
		})
	}
	return has(nfp.TokenTypeDateTimes) && !has(nfp.TokenTypeElapsedDateTimes)
}

// next returns the next row that is not blank, or io.EOF.
func (r *sheetReader) next() (row record, err error) {
	err = guard(xlsxWorkbook, func() error {
		for row.filledWidth() == 0 && r.stored.Next() && r.shown.Next() {
			r.line++
			stored, storedErr := r.stored.Columns(excelize.Options{RawCellValue: true})
			shown, shownErr := r.shown.Columns()
			if err := errors.Join(storedErr, shownErr); err != nil {
				return err
			}
			for j := range stored {
				stored[j] = cellValue(strings.TrimSpace(stored[j]), record{cells: shown}.cell(j))
			}
			row = record{line: r.line, cells: stored}
		}
		return r.stored.Error()
	})
	if err == nil && row.filledWidth() == 0 {
		return row, io.EOF
	}
	r.merges.fillDown(&row)
	return row, err
}

// cellValue spells a cell as a text file would have it.
func cellValue(stored, shown string) string {
	value, _, isNumber := plainNotation.parse([]byte(stored))
	switch {
	case !isNumber || stored == shown:
		return stored
	case value < 1 && strings.Contains(shown, ":"):
		_, clock, _ := strings.Cut(shown, " ") // A time of day is stored as a part of day 0.
		return clock
	case shown == "TRUE" || shown == "FALSE" || strings.Contains(shown, ":"):
		return strings.TrimSuffix(shown, " 00:00:00")
	case isInteger([]byte(stored)):
		return stored
	}
	return string(appendNumber(nil, value))
}

// sample returns the first rows below the skipped ones, all padded to the width of the widest.
func (r *sheetReader) sample(skip *int) (rows []record, width int, err error) {
	var sample rowSample
	for !sample.full() {
		row, err := r.next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, 0, err
		}
		if skip == nil || row.line > int64(*skip) {
			sample.add(row)
			width = max(width, row.filledWidth())
		}
	}
	for i, row := range sample.rows {
		sample.rows[i].cells = append(row.cells, make([]string, max(0, width-len(row.cells)))...)[:width]
	}
	return sample.rows, width, nil
}

func (r *sheetReader) appendRow(b *Block, w *valueWriter) (err error) {
	var row record
	if len(r.pending) > 0 {
		row, r.pending = r.pending[0], r.pending[1:]
	} else if row, err = r.next(); err != nil {
		return err
	}
	if row.filledWidth() > len(w.uses) {
		return Refuse("clear the cells to the right of the table", "row %d has %s, but the table has %s",
			row.line, phrase.Count(row.filledWidth(), "cell"), phrase.Count(len(w.uses), "column"))
	}
	for line := r.passed + 1; line < row.line; line++ {
		b.Blanks = append(b.Blanks, line)
	}
	w.line, r.passed = row.line, row.line
	fillAcross(&row, w.table)
	for j := range w.uses {
		if err := w.value(b, j, row.cell(j)); err != nil {
			return err
		}
	}
	b.endRow(row.line)
	return nil
}
