package formats

import (
	"bytes"
	"context"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"perceptrail/internal/phrase"
)

const jsonLinesHint = `JSON Lines has one whole object on each line, such as {"text": "hello", "label": 1}`

// objectStart looks past comments, so that they are refused for what they are.
var objectStart = regexp.MustCompile(`^\s*((#|//|\x60{3}).*\n\s*)*\{[ \t]*["}]`)

// openJSONLines reads the text once to find its columns, because any line may bring a new key.
func (s *Source) openJSONLines(ctx context.Context, text *textReader) (*Table, error) {
	if err := s.options.checkNoLayout("JSON Lines"); err != nil {
		return nil, err
	}
	again, err := s.keepCopy(text)
	if err != nil {
		return nil, err
	}
	var names []string
	columns := map[string]int{}
	err = text.parseAll(ctx, lastLineEnd, parseJSONKeys, func(b *Block) error {
		for _, c := range b.cells {
			name, _ := b.stored(c)
			if _, ok := columns[string(name)]; !ok {
				columns[string(name)], names = len(names), append(names, string(name))
			}
		}
		return checkWidth(len(names))
	})
	if err != nil {
		return nil, err
	}
	if names == nil {
		return nil, Refuse(jsonLinesHint, "has only empty objects")
	}
	t := newTable(names, true, "line")
	t.read = func(ctx context.Context, uses []Use, fn func(*Block) error) error {
		// A short line still gives a cell for every column, so blocks are cut by cells and not by text.
		p := jsonParser{valueWriter: valueWriter{table: t, uses: uses}, columns: columns, setOn: make([]int64, len(uses))}
		return readRows(ctx, func(b *Block) error {
			text, line, err := again.nextLine()
			if err != nil {
				return err
			}
			return p.row(b, text, line)
		}, fn)
	}
	return t, nil
}

// parseJSONKeys checks the lines, and gives b a cell for each distinct column name in them.
func parseJSONKeys(b *Block, data []byte, line int64) error {
	seen := map[string]bool{}
	return eachLine(data, line, func(text []byte, line int64) error {
		if err := checkJSON(text, line); err != nil {
			return err
		}
		return eachMember(gjson.ParseBytes(text), "", line, func(name string, _ gjson.Result) error {
			if !seen[name] {
				seen[name], b.cells = true, append(b.cells, b.store(wordKind, []byte(name)))
			}
			return nil
		})
	})
}

// checkJSON accepts one object. It may hold NaN, which is how Python writes a missing number.
func checkJSON(text []byte, line int64) error {
	if !json.Valid(text) {
		if err := json.Unmarshal(bytes.ReplaceAll(text, []byte("NaN"), []byte("null")), new(json.RawMessage)); err != nil {
			return Refuse(jsonLinesHint, "line %d is not valid JSON: %w", line, err)
		}
	}
	if text[0] != '{' {
		return Refuse(jsonLinesHint, "line %d is not a JSON object", line)
	}
	return nil
}

// eachMember calls fn for every value of an object. Those of an inner object are named outer.inner.
func eachMember(object gjson.Result, prefix string, line int64, fn func(name string, value gjson.Result) error) (err error) {
	if len(prefix) > MaxNestedNameBytes {
		return Refuse("flatten the objects", "line %d: the keys of nested objects make a name longer than the limit of %s",
			line, phrase.Count(MaxNestedNameBytes, "byte"))
	}
	object.ForEach(func(key, value gjson.Result) bool {
		if value.IsObject() {
			err = eachMember(value, prefix+key.Str+".", line, fn)
		} else {
			err = fn(prefix+key.Str, value)
		}
		return err == nil
	})
	return err
}

// A jsonParser turns lines that checkJSON has accepted into rows.
type jsonParser struct {
	valueWriter
	columns map[string]int
	setOn   []int64 // the last line that gave each column a value
}

func (p *jsonParser) row(b *Block, text []byte, line int64) error {
	p.line = line
	start := len(b.cells)
	for range p.uses {
		b.cells = append(b.cells, Missing)
	}
	b.endRow(line)
	return eachMember(gjson.ParseBytes(text), "", line, func(name string, value gjson.Result) error {
		j := p.columns[name]
		if p.uses[j] == Unused {
			return nil
		}
		if p.setOn[j] == line {
			return Refuse("keep one of its values", "line %d has the key %s twice", line, phrase.Quote(name))
		}
		p.setOn[j] = line
		if err := p.appendValue(b, j, value); err != nil {
			return err
		}
		last := len(b.cells) - 1
		b.cells[start+j], b.cells = b.cells[last], b.cells[:last]
		return nil
	})
}

func (p *jsonParser) appendValue(b *Block, j int, value gjson.Result) error {
	switch {
	case value.Type == gjson.Null, value.Raw == "NaN":
		return p.value(b, j, nil)
	case value.Type == gjson.String:
		return p.value(b, j, value.Str)
	case !value.IsArray():
		return p.value(b, j, value.Raw)
	}
	numbers := true
	value.ForEach(func(_, element gjson.Result) bool {
		numbers = element.Type == gjson.Number || element.Type == gjson.Null
		p.elements.add([]byte(element.Raw), AsValue)
		return numbers
	})
	if numbers {
		p.endArray(b, j)
		return nil
	}
	p.elements.reset()
	return p.value(b, j, spellList(value))
}

// spellList writes an array as jsonb does, which is how the SQL functions see it: with a space after
// each comma, and with characters in place of escapes such as \u00e9.
func spellList(array gjson.Result) string {
	var elements []string
	for _, element := range array.Array() {
		if element.Type != gjson.String {
			elements = append(elements, element.Get("@ugly").Raw)
			continue
		}
		var quoted strings.Builder
		encoder := json.NewEncoder(&quoted)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(element.Str) // Any string can be encoded.
		elements = append(elements, strings.TrimSpace(quoted.String()))
	}
	return "[" + strings.Join(elements, ", ") + "]"
}
