package formats_test

import (
	"fmt"
	"testing"

	"github.com/xuri/excelize/v2"

	"perceptrail/internal/dataset/datasettest"
)

// workbookOf writes the typed table below a title, on the second sheet, in formats that hide digits.
func workbookOf(t *testing.T) string {
	book := excelize.NewFile()
	defer book.Close()
	datasettest.Check(t, book.SetCellValue("Sheet1", "A1", "Read me"))
	_, err := book.NewSheet("Data")
	datasettest.Check(t, err)
	datasettest.Check(t, book.SetCellValue("Data", "B1", "Trial run"))
	datasettest.Check(t, book.SetSheetRow("Data", "B3", &typedNames))
	for i, row := range typedRows {
		datasettest.Check(t, book.SetSheetRow("Data", fmt.Sprint("B", 4+2*i), &row))
	}
	// SetSheetRow rounds to 15 digits.
	datasettest.Check(t, book.SetCellFloat("Data", "C4", typedRows[0][1].(float64), 17, 64))
	for column, style := range map[string]*excelize.Style{"C": {NumFmt: 9}, "D": {CustomNumFmt: new(`0 "days"`)}, "F": {CustomNumFmt: new("d mmm")}} {
		id, err := book.NewStyle(style)
		datasettest.Check(t, err)
		datasettest.Check(t, book.SetCellStyle("Data", column+"4", column+"4", id))
	}
	content, err := book.WriteToBuffer()
	datasettest.Check(t, err)
	return content.String()
}

func TestWorkbook(t *testing.T) {
	book, want := workbookOf(t), datasettest.MustPrepare(t, typedText, typedFlags).Digest
	datasettest.Equal(t, "sheet by name", datasettest.MustPrepare(t, book, typedFlags+" --sheet data").Digest, want)
	datasettest.Equal(t, "sheet by number, in gzip", datasettest.MustPrepare(t, gzipOf(t, book), typedFlags+" --sheet 2 --skip 2").Digest, want)
	datasettest.Equal(t, "dates and gaps", datasettest.MustPrepare(t, book, "--sheet Data").Digest, datasettest.MustPrepare(t, typedText, "").Digest)

	datasettest.RunImports(t, []datasettest.ImportCase{
		{"sheet of notes", book, "--sheet 1", "", "no data rows"},
		{"no such sheet", book, "--sheet Other", "", `"Sheet1", "Data"`},
		{"sheet of a text file", datasettest.Lihang, "--sheet Data", "", "has no sheets"},
		{"cut off", book[:len(book)/2], "", "", "cannot read the … xlsx workbook"},
		{"other archive", zipOf(t, "[Content_Types].xml", "<Types/>"), "", "", "not an xlsx workbook"},
	})
}

func TestWorkbookGaps(t *testing.T) {
	book := excelize.NewFile()
	defer book.Close()
	for place, row := range map[string][]any{"A1": {"a", "twice", "y"}, "A2": {1, nil, 0}, "A4": {2, nil, 1}} {
		datasettest.Check(t, book.SetSheetRow("Sheet1", place, &row))
	}
	datasettest.Check(t, book.SetCellFormula("Sheet1", "B2", "2*A2"))
	content, err := book.WriteToBuffer()
	datasettest.Check(t, err)
	const cause = `formulas in "twice" have no saved results`
	datasettest.RunImports(t, []datasettest.ImportCase{
		{"formulas as a feature", content.String(), "", "0 [1]; 1 [2]", cause},
		{"formulas as the label", content.String(), "--label twice", "", cause},
	})
	got, _, err := datasettest.Apply(t, datasettest.MustPrepare(t, content.String(), "--missing zero").Encoding, "-", content.String(), false)
	datasettest.Check(t, err)
	datasettest.Equal(t, "rows around a blank one", got, datasettest.Listing{"[1]", "[0]", "[2]"})
}

func TestWorkbookTimes(t *testing.T) {
	book := excelize.NewFile()
	defer book.Close()
	for i, row := range [][]any{{"at", "took", "lasted", "y"}, {0, 0.25, 0.5, "a"}, {0.40625, 1.5, 40, "b"}} {
		datasettest.Check(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	for column, style := range map[string]*excelize.Style{"A": {NumFmt: 20}, "B": {NumFmt: 46}, "C": {CustomNumFmt: new("[h]:mm")}} {
		id, err := book.NewStyle(style)
		datasettest.Check(t, err)
		datasettest.Check(t, book.SetCellStyle("Sheet1", column+"2", column+"3", id))
	}
	content, err := book.WriteToBuffer()
	datasettest.Check(t, err)
	runReads(t, []readCase{{"times of day and elapsed times", content.String(), "", "at|took|lasted|y; 00:00:00|0.25|0.5|a; 09:45:00|1.5|40|b", ""}})
}
