package formats

import "slices"

// A Request says what the caller is looking for in a source.
type Request struct {
	Known *Expected
	Label string // the column that --label names, which helps to choose a workbook's sheet
	na    NA
}

// Expected describes the file that a dataset came from. It settles what a file of new rows, which
// may be very short, cannot show by itself. A nil *Expected stands for a new dataset.
type Expected struct {
	LIBSVM, FastText, Header bool
	Delimiter, Decimal       string
	Names                    []string   // of the columns that features come from
	Categories               [][]string // by column
	Labels                   []string
	OneText                  bool // features come from one column alone, which is text
	NA                       NA
}

// IsNamedBy reports whether the cells hold every one of the names.
func (e *Expected) IsNamedBy(cells []string) bool {
	if e == nil || len(e.Names) == 0 {
		return false
	}
	names := make(map[string]bool, len(cells))
	for _, text := range cells {
		names[foldName(cleanName(text))] = true
	}
	return !slices.ContainsFunc(e.Names, func(name string) bool { return !names[foldName(name)] })
}

// hasCategoryIn reports whether r holds a known category in its place, and so is no header.
func (e *Expected) hasCategoryIn(r record) bool {
	for j := 0; e != nil && j < len(e.Categories); j++ {
		if slices.Contains(e.Categories[j], Canonical(r.cell(j))) {
			return true
		}
	}
	return false
}
