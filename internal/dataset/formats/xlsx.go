package formats

import (
	"context"
	"errors"
	"fmt"
	"io"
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

// openWorkbook opens one sheet of an xlsx file.
func (s *Source) openWorkbook(content io.Reader, known *Expected) (*Table, error) {
	if s.options.Delimiter != "" || s.options.Decimal != "" {
		return nil, Refuse("leave out --delimiter and --decimal", "is a workbook, not delimited text")
	}
	var r *sheetReader
	size := &meter{r: content, report: func(int64) {}}
	if err := guard("xlsx workbook", func() (err error) { r, err = s.openSheet(size); return err }); err != nil {
		return nil, err
	}
	rows, width, err := r.sample(s.options.Skip)
	if err != nil {
		return nil, err
	}
	l, err := findLayout(rows, width, s.options, known)
	if err != nil {
		return nil, err
	}
	t := l.table("row")
	if size.done <= formulaSearchBytes {
		if err := guard("xlsx workbook", func() error { return s.noteFormulas(r, t) }); err != nil {
			return nil, err
		}
	}
	t.Notes = append(t.Notes, s.asides...)
	r.pending, r.passed = t.head, rows[l.titles].line
	t.Read = l.refuseRepeats(t, func(ctx context.Context, uses []Use, fn func(*Block) error) error {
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
	line          int64
	pending       []record // sampled, but not yet passed on
	passed        int64    // the line of the header, or of the last row passed on
}

func (s *Source) openSheet(content io.Reader) (*sheetReader, error) {
	book, err := excelize.OpenReader(content, excelize.Options{UnzipSizeLimit: MaxWorkbookBytes, UnzipXMLSizeLimit: sheetMemoryBytes})
	if book != nil {
		s.onClose(book.Close)
	}
	if err != nil && strings.Contains(err.Error(), "unzip size exceeds") {
		return nil, Refuse("save it as CSV", "unpacks to more than the limit of %s for a workbook", humanize.IBytes(MaxWorkbookBytes))
	}
	if book != nil && len(book.GetSheetList()) == 0 {
		return nil, Refuse("unpack it and name the file inside, or save it as xlsx", "is a zip archive, but not an xlsx workbook")
	}
	if err != nil {
		return nil, err
	}
	sheet, err := s.chooseSheet(book.GetSheetList())
	if err != nil {
		return nil, err
	}
	if err := showOnlyDates(book); err != nil {
		return nil, err
	}
	r := &sheetReader{book: book, sheet: sheet}
	for _, rows := range []**excelize.Rows{&r.stored, &r.shown} {
		if *rows, err = book.Rows(sheet); err != nil {
			return nil, err
		}
		s.onClose((*rows).Close)
	}
	return r, nil
}

func (s *Source) chooseSheet(sheets []string) (string, error) {
	flag := s.options.Sheet
	if flag == "" {
		if len(sheets) > 1 {
			s.asides = append(s.asides, fmt.Sprintf("read the sheet %s; --sheet chooses another: %s", phrase.Quote(sheets[0]), phrase.QuoteAll(sheets[1:])))
		}
		return sheets[0], nil
	}
	at, err := Resolve(sheets, "--sheet", flag)
	if err != nil {
		return "", Refuse("give one of "+phrase.QuoteAll(sheets), "has no sheet %s", phrase.Quote(flag))
	}
	return sheets[at[0]], nil
}

// showOnlyDates gives every date style one format, and takes the format from all other styles.
func showOnlyDates(book *excelize.File) error {
	iso, err := book.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd hh:mm:ss")})
	if err != nil {
		return err
	}
	custom := map[int]bool{}
	for _, format := range book.Styles.NumFmts.NumFmt {
		custom[format.NumFmtID] = isDateFormat(format.FormatCode)
	}
	styles := book.Styles.CellXfs.Xf
	isoFormat := styles[iso].NumFmtID
	for i, style := range styles {
		if styles[i].NumFmtID = nil; style.NumFmtID == nil {
			continue
		}
		if date, ok := custom[*style.NumFmtID]; date || !ok && isBuiltInDate(*style.NumFmtID) {
			styles[i].NumFmtID = isoFormat
		}
	}
	return nil
}

// isBuiltInDate knows the date and time formats of ECMA-376, East Asian and Thai ones included.
func isBuiltInDate(id int) bool {
	return 14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 47 || 50 <= id && id <= 58 || 71 <= id && id <= 81
}

func isDateFormat(code string) bool {
	parser := nfp.NumberFormatParser()
	return slices.ContainsFunc(parser.Parse(code), func(section nfp.Section) bool {
		return slices.ContainsFunc(section.Items, func(token nfp.Token) bool {
			return token.TType == nfp.TokenTypeDateTimes || token.TType == nfp.TokenTypeElapsedDateTimes
		})
	})
}

// next returns the next row that is not blank, or io.EOF.
func (r *sheetReader) next() (row record, err error) {
	err = guard("xlsx workbook", func() error {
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
	return row, err
}

// cellValue spells a cell as a text file would have it.
func cellValue(stored, shown string) string {
	value, _, isNumber := plainNotation.parse([]byte(stored))
	switch {
	case !isNumber || stored == shown:
		return stored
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
	for j := range w.uses {
		if err := w.value(b, j, row.cell(j)); err != nil {
			return err
		}
	}
	b.endRow(row.line)
	return nil
}
