package dataset

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"maps"
	"math"
	"slices"
)

// readingHints are the keys of an encoding that say how its own file was saved. Leaving them
// out gives a table the same digest however it is saved. Every other key is covered.
var readingHints = []string{"header", "delimiter", "decimal", "fasttext", "labels", "sparse"}

// encodingDigest hashes a stored encoding, as docs/data.md specifies.
func encodingDigest(stored json.RawMessage) (string, error) {
	var encoding map[string]any
	if err := json.Unmarshal(stored, &encoding); err != nil {
		return "", err
	}
	for _, key := range readingHints {
		delete(encoding, key)
	}
	columns, _ := encoding["columns"].([]any)
	encoding["columns"] = slices.DeleteFunc(columns, func(column any) bool {
		fields, _ := column.(map[string]any)
		return fields["feature"] == nil
	})
	sum := sha256.Sum256(appendValue(nil, encoding))
	return hex.EncodeToString(sum[:]), nil
}

// appendValue appends a JSON value as a letter for its type, a number, and its content.
func appendValue(b []byte, value any) []byte {
	start := func(letter byte, n uint64) []byte { return binary.BigEndian.AppendUint64(append(b, letter), n) }
	switch v := value.(type) {
	case map[string]any:
		b = start('o', uint64(len(v)))
		for _, key := range slices.Sorted(maps.Keys(v)) {
			b = appendValue(appendValue(b, key), v[key])
		}
		return b
	case []any:
		b = start('a', uint64(len(v)))
		for _, element := range v {
			b = appendValue(b, element)
		}
		return b
	case string:
		return append(start('s', uint64(len(v))), v...)
	case float64:
		return start('n', math.Float64bits(v))
	case bool:
		return start(map[bool]byte{true: 't', false: 'f'}[v], 0)
	}
	return start('z', 0)
}
