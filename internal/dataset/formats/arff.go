package formats

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"perceptrail/internal/phrase"
)

// arffValue matches a value in single quotes, in double quotes or in none.
const arffValue = `'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^\s{]+`

var (
	arffStart     = regexp.MustCompile(`(?i)^(\s*%[^\r\n]*[\r\n])*\s*@relation\s`)
	arffAttribute = regexp.MustCompile(`(?i)^@attribute\s+(` + arffValue + `)\s*(?:\{(.*)\}|(\w+))`)
	arffEscapes   = strings.NewReplacer(`\\`, `\`, `\'`, `'`, `\"`, `"`, `\%`, `%`, `\n`, "\n", `\r`, "\r", `\t`, "\t")
)

// An arffHeader holds the attributes that an ARFF file declares.
type arffHeader struct {
	names    []string
	declared []map[string]bool // the values of each nominal attribute, in both spellings; nil for any other
	na       NA                // ARFF's own mark alone, if a value such as NA is declared; else nil
}

// openARFF reads the header, and leaves text at the first line of data.
func (s *Source) openARFF(text *textReader) (*Table, error) {
	if err := s.options.checkNoLayout("ARFF"); err != nil {
		return nil, err
	}
	var h arffHeader
	for done := false; !done; {
		line, number, err := text.nextLine()
		if errors.Is(err, io.EOF) {
			return nil, Refuse("check that the file is whole", "is ARFF, but has no @data line after its attributes")
		}
		if err != nil {
			return nil, err
		}
		if done, err = h.add(string(line), number); err != nil {
			return nil, err
		}
	}
	t := newTable(h.names, true, "line")
	t.NA = h.na
	for j, values := range h.declared {
		if values != nil {
			t.Nominal = append(t.Nominal, j)
		}
	}
	t.read = func(ctx context.Context, uses []Use, fn func(*Block) error) error {
		return text.parseAll(ctx, lastLineEnd, func(b *Block, data []byte, line int64) error {
			w := valueWriter{table: t, uses: uses}
			return eachLine(data, line, func(text []byte, line int64) error {
				w.line = line
				return h.appendRow(b, &w, string(text))
			})
		}, fn)
	}
	return t, nil
}

// add takes in one line of the header, and reports whether it is the last.
func (h *arffHeader) add(text string, line int64) (done bool, err error) {
	lower := strings.ToLower(text)
	switch {
	case text[0] == '%', strings.HasPrefix(lower, "@relation"):
		return false, nil
	case strings.HasPrefix(lower, "@data") && h.names != nil:
		return true, nil
	}
	parts := arffAttribute.FindStringSubmatch(text)
	if parts == nil {
		return false, Refuse("an attribute is declared as in: @attribute size numeric", "line %d: %s declares no attribute", line, phrase.Quote(text))
	}
	var declared map[string]bool
	switch kind := strings.ToLower(parts[3]); kind {
	case "numeric", "real", "integer", "string", "date":
	case "":
		values, err := splitARFF(parts[2], line)
		if err != nil {
			return false, err
		}
		declared = map[string]bool{"": true}
		for _, value := range values {
			declared[value], declared[Canonical(value)] = true, true
			if isMissing(value) && !slices.Contains(alwaysMissing, value) {
				h.na = ParseNA([]string{"?"})
			}
		}
	default:
		return false, Refuse("save the data as a flat table", "line %d: an attribute of type %s cannot be read", line, phrase.Quote(kind))
	}
	h.names, h.declared = append(h.names, unquoteARFF(parts[1])), append(h.declared, declared)
	return false, checkWidth(len(h.names))
}

func (h *arffHeader) appendRow(b *Block, w *valueWriter, text string) error {
	if text[0] == '{' {
		return Refuse("save it as LIBSVM or as dense ARFF", "line %d is sparse ARFF, which cannot be read", w.line)
	}
	values, err := splitARFF(text, w.line)
	switch {
	case err != nil || len(values) == 0:
		return err
	case len(values) != len(h.names):
		return Refuse("write ? for a missing value, quote a value that holds a space or a comma, and leave out any {weight}",
			"line %d has %s, but the header declares %s", w.line, phrase.Count(len(values), "value"), phrase.Count(len(h.names), "attribute"))
	}
	for j, value := range values {
		if declared := h.declared[j]; declared != nil && w.uses[j] != Unused && !declared[value] && !declared[Canonical(value)] {
			return Refuse("fix the value, or add it to the @attribute line", "%s: %s is not among the declared values", w.table.Place(w.line, j), phrase.Quote(value))
		}
		b.add([]byte(value), w.uses[j])
	}
	b.endRow(w.line)
	return nil
}

// splitARFF returns the values before any comment. As in Weka, commas and blanks both separate them.
func splitARFF(text string, line int64) (values []string, err error) {
	for {
		if text = strings.TrimLeft(text, ", \t"); text == "" || text[0] == '%' {
			return values, nil
		}
		end := 1
		if quote := text[0]; quote == '\'' || quote == '"' {
			for ; end < len(text) && text[end] != quote; end++ {
				end += int(flag(text[end] == '\\'))
			}
			if end++; end > len(text) {
				return nil, Refuse(`close it, and write a quote inside a value as \'`, "line %d: a quote is never closed", line)
			}
		} else if end = strings.IndexAny(text, ", \t"); end < 0 {
			end = len(text)
		}
		values, text = append(values, unquoteARFF(text[:end])), text[end:]
	}
}

func unquoteARFF(value string) string {
	if len(value) < 2 || value[0] != '\'' && value[0] != '"' {
		return value
	}
	return arffEscapes.Replace(value[1 : len(value)-1])
}
