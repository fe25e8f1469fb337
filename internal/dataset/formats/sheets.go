package formats

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"perceptrail/internal/phrase"
)

// A sheet is a worksheet whose first rows have been read.
type sheet struct {
	reader *sheetReader
	layout *layout
	err    error // why it has no layout, or none that is sure
}

// How well a sheet suits, from worst to best.
const (
	emptySheet = iota
	sheetOfNotes
	sheetWithTable
	sheetWithColumns // that were asked for
)

// chooseSheet opens the sheet that --sheet names, or else the first visible one that suits best.
func (s *Source) chooseSheet(ctx context.Context, w *workbook) (*sheet, error) {
	names := w.book.GetSheetList()
	if flag := s.options.Sheet; flag != "" {
		at, err := Resolve(names, "--sheet", flag)
		if err != nil {
			return nil, Refuse("give one of "+phrase.QuoteAll(names), "has no sheet %s", phrase.Quote(flag))
		}
		return s.openSheet(ctx, w, names[at[0]])
	}
	enough := sheetWithTable
	if known := s.request.Known; s.request.Label != "" || known != nil && known.Header {
		enough = sheetWithColumns
	}
	var best *sheet
	bestRank := absent
	for _, name := range names {
		if visible, err := w.book.GetSheetVisible(name); err != nil {
			return nil, err
		} else if !visible || bestRank >= enough {
			continue
		}
		candidate, err := s.openSheet(ctx, w, name)
		if err != nil {
			return nil, err
		}
		if rank := candidate.rank(s.request); rank > bestRank {
			best, bestRank = candidate, rank
		}
	}
	if best == nil {
		return nil, Refuse("name one with --sheet: "+phrase.QuoteAll(names), "has only hidden sheets")
	}
	if others := slices.DeleteFunc(names, func(name string) bool { return name == best.reader.sheet }); len(others) > 0 {
		s.asides = append(s.asides, fmt.Sprintf("read the sheet %s; --sheet chooses another: %s", phrase.Quote(best.reader.sheet), phrase.QuoteAll(others)))
	}
	return best, nil
}

func (s *Source) openSheet(ctx context.Context, w *workbook, name string) (*sheet, error) {
	merges, err := w.scanSheet(ctx, name)
	if err != nil {
		return nil, err
	}
	r := &sheetReader{book: w.book, sheet: name, merges: merges}
	for _, rows := range []**excelize.Rows{&r.stored, &r.shown} {
		if *rows, err = w.book.Rows(name); err != nil {
			return nil, err
		}
		s.onClose((*rows).Close)
	}
	rows, width, err := r.sample(s.options.Skip)
	if err != nil {
		return nil, err
	}
	l, err := findLayout(rows, width, s.options, s.request)
	return &sheet{reader: r, layout: l, err: err}, nil
}

func (s *sheet) rank(r Request) int {
	if s.layout == nil {
		return emptySheet
	}
	header, body := s.layout.rows[s.layout.titles].cells, s.layout.rows[s.layout.start:]
	mayBeHeader := s.layout.names != nil || s.err != nil
	hasLabel := func(name string) bool { return r.Label != "" && strings.EqualFold(cleanName(name), cleanName(r.Label)) }
	if r.Known.IsNamedBy(header) && len(body) > 0 {
		return sheetWithColumns
	}
	least := 2
	if r.Known != nil {
		least = min(least, len(r.Known.Names))
	}
	// A list of terms and their meanings has two columns too, but no numbers, and nothing in it repeats.
	full := slices.DeleteFunc(slices.Clone(body), func(row record) bool { return row.count(isFilled) < least })
	if len(full) < least || !slices.Contains(s.layout.numeric, true) && !hasRepeats(full) {
		return sheetOfNotes
	}
	if mayBeHeader && slices.ContainsFunc(header, hasLabel) {
		return sheetWithColumns
	}
	return sheetWithTable
}

// hasRepeats reports whether some column has the same value in two rows.
func hasRepeats(rows []record) bool {
	type value struct {
		column int
		text   string
	}
	seen := map[value]bool{}
	for _, r := range rows {
		for j, text := range r.cells {
			if seen[value{j, text}] {
				return true
			}
			seen[value{j, text}] = text != ""
		}
	}
	return false
}
