package dataset

import (
	"archive/zip"
	"bytes"
	"fmt"
	"testing"

	"github.com/xuri/excelize/v2"
)

// workbookOf writes the typed table below a title, on the second sheet, in formats that hide digits.
func workbookOf(t *testing.T) string {
	book := excelize.NewFile()
	defer book.Close()
	check(t, book.SetCellValue("Sheet1", "A1", "Read me"))
	_, err := book.NewSheet("Data")
	check(t, err)
	check(t, book.SetCellValue("Data", "B1", "Trial run"))
	check(t, book.SetSheetRow("Data", "B3", &typedNames))
	for i, row := range typedRows {
		check(t, book.SetSheetRow("Data", fmt.Sprint("B", 4+2*i), &row))
	}
	// SetSheetRow rounds to 15 digits.
	check(t, book.SetCellFloat("Data", "C4", typedRows[0][1].(float64), 17, 64))
	for column, style := range map[string]*excelize.Style{"C": {NumFmt: 9}, "D": {CustomNumFmt: new(`0 "days"`)}, "F": {CustomNumFmt: new("d mmm")}} {
		id, err := book.NewStyle(style)
		check(t, err)
		check(t, book.SetCellStyle("Data", column+"4", column+"4", id))
	}
	content, err := book.WriteToBuffer()
	check(t, err)
	return content.String()
}

func TestWorkbook(t *testing.T) {
	book, want := workbookOf(t), mustPrepare(t, typedText, typedFlags).Digest
	equal(t, "sheet by name", mustPrepare(t, book, typedFlags+" --sheet data").Digest, want)
	equal(t, "sheet by number, in gzip", mustPrepare(t, gzipOf(t, book), typedFlags+" --sheet 2 --skip 2").Digest, want)

	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	_, err := w.Create("iris.csv")
	check(t, err)
	check(t, w.Close())
	runImports(t, []importCase{
		{"dates and gaps", book, "--sheet Data", "", `row 6, column "size" … "2024-01-31" … --drop day`},
		{"notes come first", book, "", "", `--sheet … "Data"`},
		{"no such sheet", book, "--sheet Other", "", `"Sheet1", "Data"`},
		{"sheet of a text file", lihang, "--sheet Data", "", "has no sheets"},
		{"cut off", book[:len(book)/2], "", "", "cannot read the xlsx workbook"},
		{"other archive", archive.String(), "", "", "not an xlsx workbook"},
	})
}

func TestWorkbookGaps(t *testing.T) {
	book := excelize.NewFile()
	defer book.Close()
	for place, row := range map[string][]any{"A1": {"a", "twice", "y"}, "A2": {1, nil, 0}, "A4": {2, nil, 1}} {
		check(t, book.SetSheetRow("Sheet1", place, &row))
	}
	check(t, book.SetCellFormula("Sheet1", "B2", "2*A2"))
	content, err := book.WriteToBuffer()
	check(t, err)
	const cause = `formulas in "twice" have no saved results`
	runImports(t, []importCase{
		{"formulas as a feature", content.String(), "", "0 [1]; 1 [2]", cause},
		{"formulas as the label", content.String(), "--label twice", "", cause},
	})
	got, _, err := apply(t, mustPrepare(t, content.String(), "--missing zero").Encoding, "-", content.String(), false)
	check(t, err)
	equal(t, "rows around a blank one", got, listing{"[1]", "[0]", "[2]"})
}
