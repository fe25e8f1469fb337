package formats

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"perceptrail/internal/phrase"
)

const labelPrefix = "__label__"

// labelWord matches a label that stands as a word of its own, and so is no cell of a CSV file.
var labelWord = regexp.MustCompile(`(^|\s)` + labelPrefix + `[^\s,;|"]+(\s|$)`)

// looksLikeFastText reports whether the first line has a label. New lines for a dataset that was
// read from such lines need none, so for that dataset anything is fastText that is not a table
// with a column named text.
func looksLikeFastText(head []byte, known *Expected) bool {
	first, _ := cutLine(bytes.TrimSpace(head))
	if labelWord.Match(first) {
		return known == nil || known.IsNamedBy([]string{"text"})
	}
	if known == nil || !known.FastText {
		return false
	}
	return !slices.ContainsFunc(sniff(head, 1, nil).rows, func(r record) bool { return len(r.cells) > 1 && known.IsNamedBy(r.cells) }) &&
		!known.IsNamedBy([]string{strings.Trim(string(first), `"`)})
}

// openFastText gives a table with the columns text and, if the first lines have any, label.
func openFastText(text *textReader, head []byte) *Table {
	names := []string{"text"}
	if bytes.Contains(head, []byte(labelPrefix)) {
		names = append(names, "label")
	}
	t := newTable(names, true, "line")
	t.FastText = true
	t.read = func(ctx context.Context, uses []Use, fn func(*Block) error) error {
		return text.parseAll(ctx, lastLineEnd, func(b *Block, data []byte, line int64) error {
			for ; len(data) > 0; line++ {
				var text []byte
				text, data = cutLine(data)
				if err := parseFastTextRow(b, text, line, uses); err != nil {
					return err
				}
			}
			return nil
		}, fn)
	}
	return t
}

func parseFastTextRow(b *Block, line []byte, number int64, uses []Use) error {
	if len(bytes.TrimSpace(line)) == 0 {
		if len(uses) == 1 {
			b.Blanks = append(b.Blanks, number)
		}
		return nil
	}
	text, labels := cutLabels(line)
	b.add(text, uses[0])
	if len(uses) > 1 {
		if len(labels) > 1 && uses[1] != Unused {
			return Refuse("a sample belongs to one class; keep one label on each line, or make a file for each label",
				"line %d has several labels: %s", number, phrase.QuoteAll(labels))
		}
		b.add([]byte(strings.Join(labels, "")), uses[1])
	}
	b.endRow(number)
	return nil
}

// cutLabels returns a line without its labels, which may stand anywhere, and the distinct labels.
func cutLabels(line []byte) (text []byte, labels []string) {
	for len(line) > 0 {
		start := len(line) - len(bytes.TrimLeftFunc(line, unicode.IsSpace))
		end := len(line)
		if n := bytes.IndexFunc(line[start:], unicode.IsSpace); n >= 0 {
			end = start + n
		}
		if label, ok := bytes.CutPrefix(line[start:end], []byte(labelPrefix)); ok {
			labels = append(labels, string(label))
		} else {
			text = append(text, line[:end]...)
		}
		line = line[end:]
	}
	slices.Sort(labels)
	return text, slices.Compact(labels)
}
