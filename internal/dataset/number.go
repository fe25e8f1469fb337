package dataset

import (
	"bytes"
	"math"
	"regexp"
	"strconv"
	"unsafe"
)

// A notation says which decimal marks a source's numbers may have.
type notation struct {
	mark, otherMark byte
	grouped         bool // whole numbers may have thousands separators
}

var (
	plainNotation = notation{'.', '.', false}
	pointNotation = notation{'.', '.', true}
	commaNotation = notation{',', ',', true}
	// eitherNotation reads each cell on its own evidence; marks.doubt then judges the columns.
	eitherNotation = notation{'.', ',', false}
)

// marks records which decimal marks a column's numbers had. A mark is doubtful where it could be
// a thousands separator instead, as in 1,234.
type marks uint8

const (
	surePoint marks = 1 << iota
	doubtfulPoint
	sureComma
	doubtfulComma

	anyPoint = surePoint | doubtfulPoint
	anyComma = sureComma | doubtfulComma
)

// exactDigits is the longest run of digits that always fits a float64 exactly.
const exactDigits = 15

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// scan reads the decimal number that starts at data[start], correctly rounded and never −0. It
// returns start as the end if there is none, or if it is too large for a float64.
func (n notation) scan(data []byte, start int) (value float64, end int, seen marks) {
	i, sign := start, uint64(0)
	if i < len(data) {
		// Signs come in no order that a branch predictor could learn, so this has no branch.
		sign = flag(data[i] == '-')
		i += int(sign | flag(data[i] == '+'))
	}
	first := i
	mantissa, i := scanDigits(data, i, 0)
	whole, fraction := i-first, 0
	if i < len(data) && (data[i] == n.mark || data[i] == n.otherMark) {
		at := i
		mantissa, i = scanDigits(data, i+1, mantissa)
		fraction, seen = i-at-1, surePoint
		if fraction == 3 && whole >= 1 && whole <= 3 && data[first] != '0' {
			seen = doubtfulPoint
		}
		if data[at] == ',' {
			if fraction == 0 {
				return 0, start, 0
			}
			seen <<= 2
		}
	}
	if whole+fraction == 0 {
		return 0, start, 0
	}
	if whole+fraction > exactDigits || i < len(data) && data[i]|0x20 == 'e' {
		return scanLong(data, start, i, seen)
	}
	// Both operands are exact, so the division's one rounding is the correct one.
	value = float64(int64(mantissa)) / powersOfTen[fraction]
	return math.Float64frombits(math.Float64bits(value)|sign<<63) + 0, i, seen
}

func flag(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func scanDigits(data []byte, i int, mantissa uint64) (uint64, int) {
	for ; uint(i) < uint(len(data)) && data[i]-'0' <= 9; i++ {
		mantissa = mantissa*10 + uint64(data[i]-'0')
	}
	return mantissa, i
}

// scanLong finishes a number with many digits or an exponent, whose digits end at data[end].
func scanLong(data []byte, start, end int, seen marks) (float64, int, marks) {
	if end+1 < len(data) && data[end]|0x20 == 'e' {
		digits := end + 1 + int(flag(data[end+1] == '-' || data[end+1] == '+'))
		if _, after := scanDigits(data, digits, 0); after > digits {
			end = after
			if seen&(doubtfulPoint|doubtfulComma) != 0 {
				seen >>= 1
			}
		}
	}
	text := data[start:end]
	if seen&anyComma != 0 {
		var scratch [32]byte
		text = append(scratch[:0], text...)
		text[bytes.IndexByte(text, ',')] = '.'
	}
	value, err := strconv.ParseFloat(unsafe.String(&text[0], len(text)), 64)
	if err != nil {
		return 0, start, 0
	}
	return value + 0, end, seen
}

// A plain space is no separator here: "100 200" is more often two numbers than one.
var (
	groupedWithPoint = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([,'’\x{a0}\x{202f}]\d{3})+(\.\d+)?$`)
	groupedWithComma = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([.'’\x{a0}\x{202f}]\d{3})+(,\d+)?$`)
)

// parse reads a whole cell as a number.
func (n notation) parse(text []byte) (value float64, seen marks, ok bool) {
	value, end, seen := n.scan(text, 0)
	if end == 0 || end == len(text) || n == plainNotation {
		return value, seen, end > 0 && end == len(text)
	}
	mark, seen := byte('.'), surePoint
	switch {
	case n.mark == '.' && groupedWithPoint.Match(text):
	case n.otherMark == ',' && groupedWithComma.Match(text):
		mark, seen = ',', sureComma
	default:
		return 0, 0, false
	}
	if !n.grouped && bytes.IndexByte(text, mark) < 0 {
		return 0, 0, false
	}
	digits := bytes.Map(func(r rune) rune {
		if r == rune(mark) || r == '-' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, text)
	value, end, _ = n.scan(digits, 0)
	return value, seen, end > 0
}

func (n notation) reads(text string) bool {
	_, _, ok := n.parse([]byte(text))
	return ok
}

// doubt says why a column's numbers cannot be trusted, given the marks of the whole table, or
// returns "" if they can.
func (m marks) doubt(table marks) string {
	switch {
	case m&anyComma == doubtfulComma:
		return "its commas could mark decimals or thousands"
	case m&anyComma != 0 && m&anyPoint != 0:
		return "it has both decimal commas and points"
	case m == doubtfulPoint && table&sureComma != 0:
		return "its points could mark thousands, since other columns have decimal commas"
	}
	return ""
}

// appendNumber appends the shortest decimal that reads back as value, with no exponent.
func appendNumber(dst []byte, value float64) []byte {
	if whole := int32(value); float64(whole) == value {
		return strconv.AppendInt(dst, int64(whole), 10)
	}
	return strconv.AppendFloat(dst, value, 'f', -1, 64)
}
